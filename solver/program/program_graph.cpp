#include "solver/program/program_graph.h"

#include <algorithm>
#include <utility>

#include "solver/program/held_graph.h"
#include "solver/program/property_search.h"
#include "solver/program/timeouts.h"
#include "solver/program/victims.h"
#include "solver/program/win_search.h"
#include "solver/search/limited.h"

namespace interleave::program {

struct ProgramGraph::Parts {
    std::unique_ptr<runtime::Machine> machine;
    std::optional<ProgramSpace> space;
    std::optional<HeldGraph> held;
    std::optional<StateGraph> cut_short;  // in its place, if a limit came outside its making
};

// A subject whose settings ask for a tuned machine gets the graph of one that has learned all its guesses.
ProgramGraph::ProgramGraph(const Subject& subject, Budget& budget, std::optional<std::uint32_t> max_depth,
                           const std::optional<runtime::State>& first)
    : parts_(std::make_unique<Parts>()) {
    Parts& parts = *parts_;
    parts.machine = machine_for(subject, subject.settings.is_tuned);
    const std::optional<Reason> limit = limit_reached_by([&] {
        while (true) {
            ProgramSpace& space = parts.space.emplace(*parts.machine, budget, ProgramSpace::Setup{.first = first});
            do {
                parts.held.emplace(space, budget, max_depth);
            } while (!space.is_surprised() && !parts.held->part().limit &&
                     release_timeouts(space, parts.held->part(), budget));
            if (!space.is_surprised()) return;
            parts.held.reset();
            learn_from_surprise(*parts.machine);
        }
    });
    if (limit) parts.cut_short = StateGraph{.limit = limit};
}

ProgramGraph::~ProgramGraph() = default;

const runtime::Machine& ProgramGraph::machine() const {
    return *parts_->machine;
}

const StateGraph& ProgramGraph::graph() const {
    return parts_->cut_short ? *parts_->cut_short : parts_->held->part();
}

runtime::State ProgramGraph::state(StateIndex index) const {
    return parts_->space->state(graph().words[index]);
}

const runtime::Move& ProgramGraph::move(std::uint32_t label) const {
    return parts_->space->label(label).move;
}

bool ProgramGraph::has_forgotten() const {
    return parts_->space && parts_->space->has_forgotten();
}

WinMap ProgramGraph::map_wins(Budget& budget, const Past& past) const {
    std::vector<RegionWin> regions;
    for (const WinKind win : {WinKind::stuck, WinKind::starvation}) {
        if (graph().size() == 0 || !machine().settings().rules.goals.has(win)) continue;
        regions.push_back({.win = static_cast<WinCode>(win),
                           .states = states_with_victims(*parts_->space, graph(), win, budget),
                           .needs_loop = win == WinKind::starvation});
    }
    if (graph().size() > 0 && checks_properties(machine())) {
        regions.push_back({.win = static_cast<WinCode>(WinKind::property),
                           .states = breaking_states(*parts_->space, graph(), past, budget),
                           .needs_loop = true});
    }
    return WinMap(graph(), std::move(regions));
}

std::vector<const Arc*> ProgramGraph::follow(const Trace& trace) const {
    std::vector<const Arc*> path;
    runtime::Playback playback(machine());
    for (runtime::Move wanted : trace.moves) {
        const std::vector<int> serials = playback.serials();
        wanted.thread = static_cast<int>(std::ranges::find(serials, wanted.thread) - serials.begin());
        const auto arcs = graph().arcs_from(path.empty() ? 0 : path.back()->target);
        const auto taken =
            std::ranges::find_if(arcs, [&](const Arc& arc) { return !arc.is_cut() && move(arc.label) == wanted; });
        if (taken == arcs.end() || !playback.play(wanted)) break;
        path.push_back(&*taken);
    }
    return path;
}

Trace ProgramGraph::trace_along(std::span<const Arc* const> arcs) const {
    std::vector<runtime::Move> moves;
    for (const Arc* arc : arcs) moves.push_back(move(arc->label));
    runtime::Playback playback(machine());
    return {.moves = with_serials(playback, moves)};
}

}  // namespace interleave::program
