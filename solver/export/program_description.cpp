#include "solver/export/program_description.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "solver/program/loop_watch.h"
#include "src/narrate/film.h"
#include "src/narrate/variables.h"

namespace interleave {
namespace {

MoveDescription describe_program_move(const runtime::Machine& machine, const runtime::Move& move,
                                      const narrate::SourceLine& line, bool is_private) {
    const bool is_step = move.kind == runtime::MoveKind::step;
    MoveDescription description{.kind = std::string(name_of(program::kind_in_levels(move.kind))),
                                .thread = move.thread,
                                .line = line.line,
                                .text = line ? line.text() : "(in the library)",
                                .is_private = is_private && is_step,
                                .is_landmark = !is_step};
    if (line) description.details.emplace_back("file", line.file());
    if (!move.choice.empty()) description.details.emplace_back("choice", move.choice);
    if (move.stale != 0) description.details.emplace_back("stale", move.stale);
    if (move.variable != runtime::Site::none)
        description.details.emplace_back("variable", machine.name_of(move.variable));
    if (move.position != 0) description.details.emplace_back("position", move.position);
    return description;
}

}  // namespace

ProgramDescription::ProgramDescription(const program::ProgramGraph& program, std::string title, Budget& budget)
    : program_(&program), title_(std::move(title)), graph_(program.graph()) {
    const runtime::Machine& machine = program.machine();
    std::map<std::tuple<std::uint32_t, const Source*, int, bool>, std::uint32_t> labels;
    for (StateIndex index = 0; index < graph_.size(); ++index) {
        budget.poll();
        const runtime::State state = program.state(index);
        thread_count_ = std::max(thread_count_, runtime::Playback(machine, state).serials().size());
        for (const Arc& arc : program.graph().arcs_from(index)) {
            const runtime::Move& move = program.move(arc.label);
            const runtime::Story story = runtime::Playback(machine, state).play(move).value_or(runtime::Story{});
            const narrate::SourceLine line = narrate::line_of(machine.image(), story);
            // A move that changes places would run on into another thread's.
            const std::vector<int>& places = story.successor.places;
            const auto mover = static_cast<std::size_t>(move.thread);
            const bool is_private = std::ranges::none_of(story.events, &runtime::Event::is_shared) &&
                                    mover < places.size() && places[mover] == move.thread;
            const auto [label, is_new] = labels.try_emplace({arc.label, line.source, line.line, is_private},
                                                            static_cast<std::uint32_t>(moves_.size()));
            if (is_new) moves_.push_back(describe_program_move(machine, move, line, is_private));
            graph_.arcs[static_cast<std::size_t>(&arc - program.graph().arcs.data())].label = label->second;
        }
    }
}

std::vector<std::string> ProgramDescription::thread_names() const {
    std::vector<std::string> names;
    while (names.size() < thread_count_) names.push_back('T' + std::to_string(names.size()));
    return names;
}

std::string ProgramDescription::win_name(WinCode win) const {
    return std::string(name_of(static_cast<WinKind>(win)));
}

StateDescription ProgramDescription::state(StateIndex index) const {
    const image::Image& image = program_->machine().image();
    const runtime::Snapshot snapshot = runtime::Playback(program_->machine(), program_->state(index)).snapshot();
    StateDescription description{.variables = narrate::variables_in(image, snapshot)};
    for (const runtime::ThreadSnapshot& thread : snapshot.threads) {
        const narrate::SourceLine line = narrate::line_of(image, thread.calls);
        description.threads.push_back({.line = line.line,
                                       .position = line ? line.text() : "(in the library)",
                                       .locals = narrate::locals_in(image, thread)});
    }
    description.threads.resize(thread_count_, {.position = "none"});
    return description;
}

}  // namespace interleave
