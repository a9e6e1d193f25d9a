// Takes the actions of a level's move from the story that the machine tells of it.
#include <memory>
#include <set>
#include <stdexcept>

#include "solver/export/actions.h"
#include "src/describe/describe.h"
#include "src/machine/referee.h"

namespace interleave {
namespace {

std::vector<Action> level_accesses(const Machine& machine, const Transition& made) {
    const MoveReport& report = made.report;
    const std::string& thread = machine.program().threads[made.move.thread].name;
    const bool is_step = made.move.kind == MoveKind::step;
    if (made.move.kind == MoveKind::wake) return {{"wake", {thread}}};
    if (is_step ? report.is_private : made.move.kind != MoveKind::write_through) return {};

    std::vector<Action> actions;
    const auto add_words = [&](const char* name, std::span<const WordValue> words) {
        for (NamedValue& word : word_values(machine, words))
            actions.push_back({name, {thread, std::move(word.name), std::move(word.value)}});
    };
    add_words("read", report.reads);
    std::vector<WordValue> written = report.late_write;
    for (const WordValue& old : report.overwritten) written.push_back({old.address, made.next.words[old.address]});
    const std::vector<PendingWrite>& cache = made.next.threads[made.move.thread].cache;
    for (std::size_t index = report.before.cache.size(); index < cache.size(); ++index)
        written.push_back({cache[index].address, cache[index].value});
    add_words(is_step ? "write" : "flush", written);

    std::set<ObjectId> objects(report.changed.begin(), report.changed.end());
    if (report.object) objects.insert(*report.object);
    for (const ObjectId id : objects) {
        actions.push_back({"use",
                           {thread, machine.name_of(machine.code().layout.objects()[id].element),
                            object_text(machine, id, made.next.objects[id])}});
    }
    if (actions.empty() && report.kept_reads.empty() && report.result == MoveResult::continues)
        return {{"fence", {thread}}};
    return actions;
}

}  // namespace

ActionsOf actions_in(const LevelGraph& level, Shown shown) {
    return [&level, shown, referee = std::make_shared<Referee>(level.machine())](StateIndex from, std::size_t arc) {
        Transition made{.next = level.state(from)};
        if (referee->advance(made, level.label(level.graph().arcs[arc].label).move))
            throw std::logic_error("a graph has a move that the rules refuse");
        std::vector<Action> actions;
        if (shown == Shown::accesses) actions = level_accesses(level.machine(), made);
        std::string printed;
        for (const std::string& line : made.report.output) printed += line + '\n';
        if (!printed.empty()) actions.push_back(action_of_printing(printed));
        return actions;
    };
}

}  // namespace interleave
