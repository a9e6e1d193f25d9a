// Takes names and values from the machine, and lines from the source.
#include "solver/export/level_description.h"

#include <utility>

#include "src/describe/describe.h"
#include "src/describe/describe_expansion.h"
#include "src/describe/describe_memory.h"

namespace interleave {
namespace {

NamedTexts as_named_texts(std::vector<NamedValue> values) {
    NamedTexts texts;
    texts.reserve(values.size());
    for (NamedValue& value : values) texts.emplace_back(std::move(value.name), std::move(value.value));
    return texts;
}

ThreadDescription describe_thread_in(const Machine& machine, const State& state, ThreadId index) {
    ThreadDescription thread{.position = state.threads[index].pc == ThreadState::ended ? "ended" : "not started",
                             .locals = as_named_texts(local_values(machine, state.threads[index])),
                             .pending_writes = as_named_texts(pending_writes(machine, state, index)),
                             .hoisted = as_named_texts(hoisted_values(machine, state, index))};
    if (const std::optional<Span> statement = active_statement(machine, state, index)) {
        thread.line = machine.program().source.position(statement->begin).line;
        thread.position = excerpt(machine.program().source, *statement);
        thread.is_midway = is_mid_statement(machine.code(), state.threads[index]);
    }
    return thread;
}

}  // namespace

std::string LevelDescription::title() const {
    return level_->machine().program().headers.title;
}

std::vector<std::string> LevelDescription::thread_names() const {
    std::vector<std::string> names;
    for (const Thread& thread : level_->machine().program().threads) names.push_back(thread.name);
    return names;
}

std::string LevelDescription::win_name(WinCode win) const {
    return std::string(name_of(static_cast<WinKind>(win)));
}

StateDescription LevelDescription::state(StateIndex index) const {
    const Machine& machine = level_->machine();
    const State state = level_->state(index);
    StateDescription description{.variables = as_named_texts(shared_values(machine, state))};
    for (const ThreadId thread : machine.threads()) {
        description.threads.push_back(describe_thread_in(machine, state, thread));
    }
    for (const History& history : histories_in(machine, state)) {
        for (const History::Write& write : std::span(history.writes).first(history.writes.size() - 1)) {
            for (const ThreadId reader : write.readers)
                description.threads[reader].older_writes.emplace_back(history.name, write.value);
        }
    }
    return description;
}

MoveDescription LevelDescription::move(std::uint32_t label) const {
    const MoveLabel& meaning = level_->label(label);
    const Move& move = meaning.move;
    const Source& source = level_->machine().program().source;
    const int line = source.position(meaning.statement.begin).line;
    const std::string_view text = source.trimmed_line(line);
    // A thread that stands at one of these marks is in a state worth seeing. A race is between threads that stand at
    // their accesses.
    const bool may_race = !meaning.is_private && level_->machine().rules().goals.has(WinKind::data_race);
    const bool is_mark =
        meaning.makes_progress || may_race || source.slice(meaning.statement).starts_with("noncritical_section");
    MoveDescription description{.kind = std::string(name_of(move.kind)),
                                .thread = move.thread,
                                .line = line,
                                .text = std::string(text),
                                .is_private = meaning.is_private && move.kind == MoveKind::step,
                                .is_landmark = is_mark || move.kind != MoveKind::step};
    if (!move.choice.empty()) description.details.emplace_back("choice", move.choice);
    if (move.stale != 0) description.details.emplace_back("stale", move.stale);
    if (move.variable) description.details.emplace_back("variable", level_->machine().name_of(move.variable));
    if (move.kind == MoveKind::swap) description.details.emplace_back("position", move.position);
    return description;
}

}  // namespace interleave
