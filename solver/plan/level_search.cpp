#include "solver/plan/level_search.h"

#include <algorithm>

#include "solver/level/level_space.h"
#include "solver/liveness/victim_space.h"
#include "solver/reduce/dead_locals.h"
#include "solver/reduce/eager_steps.h"
#include "solver/reduce/symmetry.h"
#include "solver/search/limited.h"
#include "solver/search/search.h"
#include "solver/search/switch_counting.h"

namespace interleave {
namespace {

class LevelSearch {
public:
    LevelSearch(const Machine& machine, const State& first, const SolveOptions& options, Budget& budget,
                const Searcher& searcher)
        : machine_(machine), first_(first), options_(options), budget_(budget), searcher_(searcher), plain_(machine) {}

    Solution run() && {
        const Goals goals = machine_.rules().goals;
        const std::optional<Reason> limit = limit_reached_by([&] {
            if (options_.reduce == Reduce::none || has_doubt_when_reduced()) look_for_win();
            if (solution_.win || !(goals.has(WinKind::stuck) || goals.has(WinKind::starvation))) return;
            if (options_.reduce == Reduce::none || has_victim_when_reduced()) look_for_victim();
        });
        if (solution_.win && !limit) {
            solution_.verdict = Verdict::winnable;
        } else if (limit || met_cut_) {
            solution_ = {.reason = limit.value_or(Reason::capacity),
                         .states = solution_.states,
                         .transitions = solution_.transitions,
                         .reductions = solution_.reductions};
        } else {
            solution_.verdict = Verdict::safe;
        }
        return std::move(solution_);
    }

private:
    // The strong reductions keep no lengths, so they only tell whether there is anything to look for.
    bool has_doubt_when_reduced() {
        solution_.reductions = {"dead-locals", "private-steps"};
        std::optional<Sharing> sharing;
        if (machine_.rules().memory == MemoryModel::sequential) {
            sharing.emplace(machine_);
            solution_.reductions.emplace_back("partial-order");
        }
        const bool is_symmetric = !alike_threads(machine_.program()).empty();
        if (is_symmetric) solution_.reductions.emplace_back("symmetry");

        const DeadLocals forgetful(machine_, plain_);
        const EagerSteps eager(machine_, forgetful, sharing ? &*sharing : nullptr);
        const SearchResult result = with_enough_folding([&](Folding folding) {
            LevelSpace level({&machine_, &eager, &first_}, folding, budget_);
            SymmetricSpace symmetric(level);
            return search_space(is_symmetric ? static_cast<StateSpace&>(symmetric) : level, level, Wanted::any_doubt);
        });
        count(result);
        return !result.wins.empty() || result.first_cut.has_value();
    }

    void look_for_win() {
        const DeadLocals forgetful(machine_, plain_);
        LevelSpace::Setup setup{&machine_, &plain_, &first_};
        solution_.reductions.clear();
        if (options_.reduce == Reduce::automatic) {
            setup.rules = &forgetful;
            solution_.reductions.emplace_back("dead-locals");
        }
        if (counts_switches()) setup.word_bits -= SwitchCounting::bits_for(machine_.thread_count());
        if (counts_switches() && !is_worth_counting_switches(setup)) return;
        with_enough_folding([&](Folding folding) {
            LevelSpace level(setup, folding, budget_);
            SwitchCounting switches(level, machine_.thread_count());
            const SearchResult result =
                search_space(counts_switches() ? static_cast<StateSpace&>(switches) : level, level, Wanted::one_win);
            count(result);
            met_cut_ = result.first_cut.has_value();
            if (!result.wins.empty()) take_win(result, level.parts());
        });
    }

    // Counting switches multiplies the states, and one thread alone may go on for ever without a switch.
    // So a level with no win is searched, and counted, as it is.
    bool is_worth_counting_switches(const LevelSpace::Setup& setup) {
        const SearchResult result = with_enough_folding([&](Folding folding) {
            LevelSpace level(setup, folding, budget_);
            return search_space(level, level, Wanted::one_win);
        });
        count(result);
        met_cut_ = result.first_cut.has_value();
        return !result.wins.empty();
    }

    // Taking private steps early leaves memory going through the same values, so it keeps every fair loop.
    bool has_victim_when_reduced() {
        const DeadLocals forgetful(machine_, plain_);
        const EagerSteps eager(machine_, forgetful, nullptr);
        const std::uint64_t bytes_before = budget_.bytes();
        bool has_victim = false;
        {
            const LevelGraph level(machine_, first_, budget_, std::nullopt, &eager);
            solution_.reductions = {"dead-locals", "private-steps"};
            count(level.graph());
            const Goals goals = machine_.rules().goals;
            has_victim = (goals.has(WinKind::stuck) && has_any(stuck_threads(level, budget_))) ||
                         (goals.has(WinKind::starvation) && has_any(starving_threads(level, budget_)));
        }
        budget_.refund(budget_.bytes() - bytes_before);  // the graph is gone
        return has_victim;
    }

    static bool has_any(const Victims& victims) {
        return std::ranges::any_of(victims, [](std::int16_t victim) { return victim != no_victim; });
    }

    void look_for_victim() {
        const LevelGraph level(machine_, first_, budget_);
        solution_.reductions.clear();
        count(level.graph());
        const Goals goals = machine_.rules().goals;
        if (goals.has(WinKind::stuck)) reach_victim(level, stuck_threads(level, budget_), WinKind::stuck);
        if (!solution_.win && goals.has(WinKind::starvation)) {
            reach_victim(level, starving_threads(level, budget_), WinKind::starvation);
        }
    }

    void reach_victim(const LevelGraph& level, const Victims& victims, WinKind win) {
        if (!has_any(victims)) return;
        VictimSpace space(level, victims, win);
        // The way there is a shortest one under `dfs` too.
        const SearchResult result = search_cheapest(space, is_breadth_first() ? Wanted::one_win : Wanted::every_win);
        if (result.limit) throw LimitReached(*result.limit);
        take_win(result, level.space().parts());

        StateIndex state = 0;
        for (const Edge& edge : result.wins.front().path) {
            state = std::ranges::find(level.graph().arcs_from(state), edge.label, &Arc::label)->target;
        }
        solution_.victim = victims[state];
        if (win == WinKind::stuck) return;
        solution_.optimal = false;
        solution_.trace.loop = solution_.trace.moves.size();
        std::ranges::move(starving_loop(level, state, victims[state], budget_),
                          std::back_inserter(solution_.trace.moves));
    }

    [[nodiscard]] bool is_breadth_first() const { return options_.search.strategy == Strategy::bfs; }
    [[nodiscard]] bool counts_switches() const { return is_breadth_first() && options_.minimize == Minimize::switches; }

    // `space` is the level's, or wraps it.
    SearchResult search_space(StateSpace& space, LevelSpace& level, Wanted wanted) {
        return searcher_ ? searcher_(space, level.vocabulary(), budget_, wanted) : search(space, budget_, wanted);
    }

    SearchResult search_cheapest(StateSpace& space, Wanted wanted) {
        SwitchCounting switches(space, machine_.thread_count());
        return search(counts_switches() ? switches : space, budget_, wanted);
    }

    void count(const StateGraph& graph) {
        const auto cuts = graph.has_cut ? std::ranges::count_if(graph.arcs, &Arc::is_cut) : 0;
        count(SearchResult{.limit = graph.limit, .states = graph.size(), .transitions = graph.arcs.size() - cuts});
    }

    void count(const SearchResult& result) {
        solution_.states = result.states;
        solution_.transitions = result.transitions;
        if (result.limit) throw LimitReached(*result.limit);
    }

    void take_win(const SearchResult& result, const Parts& parts) {
        const FoundWin& found = result.wins.front();
        solution_.win = static_cast<WinKind>(found.win);
        solution_.optimal = is_breadth_first() && (!result.first_cut || *result.first_cut + 1 >= found.cost);
        for (const Edge& edge : found.path) solution_.trace.moves.push_back(parts.label(edge.label).move);
    }

    const Machine& machine_;
    const State& first_;
    const SolveOptions& options_;
    Budget& budget_;
    const Searcher& searcher_;
    PlainRules plain_;
    Solution solution_;
    bool met_cut_ = false;
};

}  // namespace

Solution search_level(const Machine& machine, const State& first, const SolveOptions& options, Budget& budget,
                      const Searcher& searcher) {
    return LevelSearch(machine, first, options, budget, searcher).run();
}

}  // namespace interleave
