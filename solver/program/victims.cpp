#include "solver/program/victims.h"

#include <algorithm>

#include "solver/liveness/doubts.h"
#include "solver/liveness/liveness.h"
#include "solver/liveness/victim_space.h"
#include "solver/program/tracked_graph.h"
#include "solver/search/search.h"
#include "solver/search/switch_counting.h"

namespace interleave::program {
namespace {

LabelFacts facts_as_one(const Label& label) {
    return {.makes_progress = label.makes_progress && label.is_alone_owed};
}

// All threads as one, which makes progress when the last that is owed any does. Where that is not stuck nobody is, and
// most proofs need no more.
class ThreadsAsOne final : public ThreadGraph {
public:
    ThreadsAsOne(const ProgramSpace& space, const StateGraph& graph) : space_(&space), graph_(&graph) {}

    [[nodiscard]] const StateGraph& graph() const override { return *graph_; }
    [[nodiscard]] int thread_count() const override { return 1; }
    [[nodiscard]] bool is_ever_owed_progress(int /*thread*/) const override { return true; }
    [[nodiscard]] StandingReader standing_reader() const override {
        return [this, all = Standing{}](Word word) mutable {
            all.is_owed_progress = space_->is_anyone_owed(word);
            return std::span<const Standing>(&all, 1);
        };
    }

    [[nodiscard]] std::uint32_t label_count() const override { return space_->label_count(); }
    [[nodiscard]] LabelFacts facts(std::uint32_t label) const override { return facts_as_one(space_->label(label)); }
    [[nodiscard]] std::span<const Location> stale_at(std::uint32_t /*label*/) const override { return {}; }
    [[nodiscard]] std::span<const Location> renewed(std::uint32_t /*label*/) const override { return {}; }

private:
    const ProgramSpace* space_;
    const StateGraph* graph_;
};

// The same, with no graph. A state in which nobody is owed progress gives no hope.
class ReaderAsOne final : public ThreadReader {
public:
    explicit ReaderAsOne(ProgramSpace& space) : space_(&space), all_(space.expander()), some_(space.sampler()) {}

    void edges(Word state, std::vector<Edge>& edges) override { all_->edges(state, edges); }
    bool some_edges(Word state, std::vector<Edge>& found) override {
        some_->edges(state, found);
        return false;
    }
    [[nodiscard]] std::span<const Standing> standings(Word /*state*/) override { return {}; }
    [[nodiscard]] bool is_idle(Word state) override { return !space_->is_anyone_owed(state); }

private:
    [[nodiscard]] LabelFacts find_facts(std::uint32_t label) override { return facts_as_one(space_->label(label)); }

    ProgramSpace* space_;
    std::unique_ptr<Expander> all_;
    std::unique_ptr<Expander> some_;
};

bool has_any(const Victims& victims) {
    return std::ranges::any_of(victims, [](std::int16_t victim) { return victim != no_victim; });
}

bool may_have_victim(const ProgramSpace& space, const StateGraph& graph, WinKind win, Budget& budget) {
    return win == WinKind::starvation || has_any(stuck_threads(ThreadsAsOne(space, graph), budget));
}

Victims victims_in(const ThreadGraph& threads, WinKind win, Budget& budget) {
    return win == WinKind::stuck ? stuck_threads(threads, budget) : starving_threads(threads, budget);
}

}  // namespace

std::optional<Finding> find_victim(ProgramSpace& space, const StateGraph& graph, WinKind win, Minimize minimize,
                                   Budget& budget) {
    if (!may_have_victim(space, graph, win, budget)) return std::nullopt;
    const bool counts_switches = minimize == Minimize::switches;
    const TrackedGraph tracked(space, win == WinKind::starvation || counts_switches, budget);
    const Victims victims = victims_in(tracked, win, budget);
    if (!has_any(victims)) return std::nullopt;

    const Overtime overtime(budget);
    VictimSpace ways(tracked, victims, win);
    SwitchCounting switches(ways, tracked.thread_count());
    const bool is_breadth_first = budget.options().strategy == Strategy::bfs;
    const SearchResult result = search(counts_switches ? static_cast<StateSpace&>(switches) : ways, budget,
                                       is_breadth_first ? Wanted::one_win : Wanted::every_win);
    if (result.wins.empty()) throw LimitReached(result.limit.value());

    const FoundWin& way = result.wins.front();
    Finding found{.win = win,
                  .is_shortest = is_breadth_first && win == WinKind::stuck && result.no_cut_hides_less_than(way.cost)};
    StateIndex state = 0;
    for (const Edge& edge : way.path) {
        found.moves.push_back(tracked.label(edge.label).move);
        state = std::ranges::find(tracked.graph().arcs_from(state), edge.label, &Arc::label)->target;
    }
    const Row numbers = tracked.space().numbers(tracked.graph().words[state]);
    found.victim =
        static_cast<int>(std::ranges::find(numbers, static_cast<std::uint32_t>(victims[state])) - numbers.begin());
    if (win == WinKind::starvation) {
        found.loop = found.moves.size();
        for (const Arc& arc : starving_loop(tracked, state, ThreadId{victims[state]}, budget))
            found.moves.push_back(tracked.label(arc.label).move);
    }
    return found;
}

bool may_be_stuck(ProgramSpace& space, const Roll& roll, Budget& budget) {
    return may_be_stuck(RollIndex(roll, budget), {1, [&] { return std::make_unique<ReaderAsOne>(space); }}, budget);
}

std::vector<bool> states_with_victims(ProgramSpace& space, const StateGraph& graph, WinKind win, Budget& budget) {
    if (graph.expanded == 0 || !may_have_victim(space, graph, win, budget)) return std::vector<bool>(graph.size());
    const TrackedGraph tracked(space, win == WinKind::starvation, budget, whole_depth_of(graph));
    std::vector<bool> suffers;
    for (const std::int16_t victim : victims_in(tracked, win, budget)) suffers.push_back(victim != no_victim);
    return tracked.marks_in(graph, suffers, budget);
}

}  // namespace interleave::program
