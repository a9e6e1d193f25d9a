#include "solver/plan/level_search.h"

#include <algorithm>
#include <tuple>

#include "solver/level/level_space.h"
#include "solver/liveness/level_doubts.h"
#include "solver/plan/reduced_trace.h"
#include "solver/plan/victim_trace.h"
#include "solver/reduce/dead_locals.h"
#include "solver/reduce/eager_steps.h"
#include "solver/reduce/race_freedom.h"
#include "solver/reduce/symmetry.h"
#include "solver/search/limited.h"
#include "solver/search/search.h"
#include "solver/search/switch_counting.h"
#include "src/machine/memory_system.h"

namespace interleave {
namespace {

// A state graph never refunds its memory. Made just before one, this does so when both are gone.
class GraphCharges {
public:
    explicit GraphCharges(Budget& budget) : budget_(&budget), bytes_before_(budget.bytes()) {}
    GraphCharges(const GraphCharges&) = delete;
    GraphCharges& operator=(const GraphCharges&) = delete;
    ~GraphCharges() { budget_->refund(budget_->bytes() - bytes_before_); }

private:
    Budget* budget_;
    std::uint64_t bytes_before_;
};

class LevelSearch {
public:
    LevelSearch(const Machine& machine, const State& first, const SolveOptions& options, Budget& budget,
                const Searcher& searcher)
        : machine_(machine), first_(first), options_(options), budget_(budget), searcher_(searcher), plain_(machine) {}

    Solution run() && {
        const std::optional<Reason> limit = limit_reached_by([&] {
            if (options_.reduce == Reduce::none || has_doubt_when_reduced()) look_for_win();
            if (solution_.win || !wants_victim() || has_no_victim_) return;
            if (options_.reduce == Reduce::none || has_victim_when_reduced()) look_for_victim();
        });
        // Other processes may be waiting to hear of a searcher's limit, so its owner looks for the trace.
        if (limit && !solution_.win && met_win_ && !searcher_) settle_for_any_win();
        return conclude(limit);
    }

    Solution run_for_any_win() && {
        settle_for_any_win();
        return conclude(Reason::interrupted);
    }

private:
    Solution conclude(std::optional<Reason> limit) {
        if (solution_.win) {
            solution_.verdict = Verdict::winnable;
            solution_.optimal = solution_.optimal && !limit && !solution_.bounds_staleness;
            solution_.stopped_by = limit;
            solution_.growth.reset();
        } else if (limit || met_cut_) {
            solution_.reason = limit.value_or(Reason::capacity);
            if (!limit) solution_.growth = nearest_cut(machine_, first_, options_.search);
        } else {
            solution_.verdict = Verdict::safe;
        }
        return std::move(solution_);
    }

    void settle_for_any_win() {
        const Overtime overtime(budget_);
        std::ignore = limit_reached_by([&] {
            if (options_.reduce == Reduce::none) {
                search_exactly({&machine_, &plain_, &first_}, Minimize::moves);
            } else if (met_win_ == WinKind::stuck || met_win_ == WinKind::starvation) {
                take_reduced_victim(*met_win_);
            } else {
                std::ignore = search_reduced(Wanted::one_win);
            }
        });
    }

    // The strong reductions keep no lengths, so at first they only tell whether there is anything to look for.
    bool has_doubt_when_reduced() {
        solution_.reductions = {"dead-locals", "private-steps"};
        if (has_partial_order()) solution_.reductions.emplace_back("partial-order");
        if (is_symmetric()) solution_.reductions.emplace_back("symmetry");
        const SearchResult result = search_reduced(Wanted::any_doubt);
        if (!result.wins.empty()) met_win_ = static_cast<WinKind>(result.wins.front().win);
        count(result);
        return !result.wins.empty() || result.first_cut.has_value();
    }

    SearchResult search_reduced(Wanted wanted) {
        std::optional<Sharing> sharing;
        if (has_partial_order()) sharing.emplace(machine_.program(), machine_.code());
        const DeadLocals forgetful(machine_, plain_);
        const EagerSteps eager(machine_, forgetful, sharing ? &*sharing : nullptr);
        const Opening opening = eager.opening(first_);
        return with_enough_folding([&](Folding folding) {
            LevelSpace level({&machine_, &eager, &opening.state}, folding, budget_);
            SymmetricSpace symmetric(level);
            StateSpace& space = is_symmetric() ? static_cast<StateSpace&>(symmetric) : level;
            SearchResult result = search_space(space, level, wanted);
            if (wanted == Wanted::one_win && !result.wins.empty()) {
                const FoundWin& found = result.wins.front();
                solution_.trace = with_every_step({.moves = moves_along(found.path, space, level)}, level,
                                                  {&machine_, &forgetful, &first_}, opening.moves);
                solution_.win = static_cast<WinKind>(found.win);
            }
            return result;
        });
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
        // Counting switches multiplies the states, and one thread alone may go on for ever without a switch.
        // So moves are counted first: that tells a level with no win, and leaves a win to fall back on.
        search_exactly(setup, Minimize::moves);
        if (solution_.win && counts_switches()) search_exactly(setup, Minimize::switches);
    }

    void search_exactly(const LevelSpace::Setup& setup, Minimize minimize) {
        with_enough_folding([&](Folding folding) {
            LevelSpace level(setup, folding, budget_);
            SwitchCounting switches(level, machine_.thread_count());
            Roll roll(level, budget_);
            const bool keeps_roll = wants_victim() && options_.reduce == Reduce::none && !searcher_;
            StateSpace& by_moves = keeps_roll ? static_cast<StateSpace&>(roll) : level;
            const SearchResult result =
                search_space(minimize == Minimize::switches ? switches : by_moves, level, Wanted::one_win);
            met_cut_ = result.first_cut.has_value();
            if (!result.wins.empty()) take_win(result, level.parts());
            count(result);
            has_no_victim_ = !solution_.win && roll.size() == result.states && !may_have_victim(level, roll, budget_);
        });
    }

    // Taking private steps early leaves memory going through the same values, so it keeps every fair loop.
    bool has_victim_when_reduced() {
        const DeadLocals forgetful(machine_, plain_);
        const EagerSteps eager(machine_, forgetful, nullptr);
        const GraphCharges charges(budget_);
        const LevelGraph level(machine_, eager.opening(first_).state, budget_, std::nullopt, &eager);
        solution_.reductions = {"dead-locals", "private-steps"};
        count(level);
        for (const WinKind win : {WinKind::stuck, WinKind::starvation}) {
            if (!met_win_ && has_any(victims_of(win, level))) met_win_ = win;
        }
        return met_win_.has_value();
    }

    void take_reduced_victim(WinKind win) {
        const DeadLocals forgetful(machine_, plain_);
        const EagerSteps eager(machine_, forgetful, nullptr);
        const Opening opening = eager.opening(first_);
        const LevelGraph level(machine_, opening.state, budget_, std::nullopt, &eager);
        if (const std::optional<Reason> limit = level.graph().limit) throw LimitReached(*limit);
        VictimTrace found = trace_to_victim(level, victims_of(win, level), win, Minimize::moves, budget_);
        if (Trace& trace = found.trace; trace.loop) {
            // The first round may still change locals that the search forgot. The second changes nothing.
            const std::vector<Move> round(trace.moves.begin() + static_cast<std::ptrdiff_t>(*trace.loop),
                                          trace.moves.end());
            trace.loop = trace.moves.size();
            trace.moves.insert(trace.moves.end(), round.begin(), round.end());
        }
        found.trace = with_every_step(found.trace, level.space(), {&machine_, &forgetful, &first_}, opening.moves);
        take_victim(std::move(found), win);
    }

    void look_for_victim() {
        const GraphCharges charges(budget_);
        const LevelGraph level(machine_, first_, budget_);
        solution_.reductions.clear();
        count(level);
        for (const WinKind win : {WinKind::stuck, WinKind::starvation}) {
            const Victims victims = victims_of(win, level);
            if (!has_any(victims)) continue;
            {
                const Overtime overtime(budget_);
                take_victim(trace_to_victim(level, victims, win, Minimize::moves, budget_), win);
            }
            if (counts_switches()) take_victim(trace_to_victim(level, victims, win, Minimize::switches, budget_), win);
            return;
        }
    }

    Victims victims_of(WinKind win, const LevelGraph& level) {
        if (!machine_.rules().goals.has(win)) return {};
        return win == WinKind::stuck ? stuck_threads(level, budget_) : starving_threads(level, budget_);
    }

    static bool has_any(const Victims& victims) {
        return std::ranges::any_of(victims, [](std::int16_t victim) { return victim != no_victim; });
    }

    void take_victim(VictimTrace found, WinKind win) {
        solution_.win = win;
        solution_.optimal = is_breadth_first() && found.is_shortest;
        solution_.trace = std::move(found.trace);
        solution_.victim = found.victim;
    }

    [[nodiscard]] bool wants_victim() const {
        return machine_.rules().goals.has(WinKind::stuck) || machine_.rules().goals.has(WinKind::starvation);
    }
    [[nodiscard]] bool has_partial_order() const { return !machine_.memory_system().delays_writes(); }
    [[nodiscard]] bool is_symmetric() const { return !alike_threads(machine_).empty(); }
    [[nodiscard]] bool is_breadth_first() const { return options_.search.strategy == Strategy::bfs; }
    [[nodiscard]] bool counts_switches() const { return is_breadth_first() && options_.minimize == Minimize::switches; }

    // `space` is the level's, or wraps it.
    SearchResult search_space(StateSpace& space, LevelSpace& level, Wanted wanted) {
        SearchResult result =
            searcher_ ? searcher_(space, level.vocabulary(), budget_, wanted) : search(space, budget_, wanted);
        solution_.bounds_staleness = level.has_forgotten();
        if (result.limit && result.wins.empty() && !solution_.win)
            solution_.growth = most_varied(machine_, level.parts());
        return result;
    }

    void count(const LevelGraph& level) {
        const StateGraph& graph = level.graph();
        solution_.bounds_staleness |= level.has_forgotten();
        if (graph.limit && graph.size() > 0) solution_.growth = most_varied(machine_, level.space().parts());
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
        solution_.optimal = is_breadth_first() && result.no_cut_hides_less_than(found.cost);
        solution_.trace = {};
        for (const Edge& edge : found.path) solution_.trace.moves.push_back(parts.label(edge.label).move);
    }

    const Machine& machine_;
    const State& first_;
    const SolveOptions& options_;
    Budget& budget_;
    const Searcher& searcher_;
    PlainRules plain_;
    Solution solution_;
    std::optional<WinKind> met_win_;  // by a reduced search, which left no trace
    bool met_cut_ = false;
    bool has_no_victim_ = false;
};

std::optional<Solution> search_if_race_free(const Machine& machine, State first, const SolveOptions& options,
                                            Budget& budget, const Searcher& searcher) {
    const std::optional<Machine> sequential =
        options.reduce == Reduce::none ? std::nullopt : watching_for_races(machine, first);
    if (!sequential) return std::nullopt;
    first.histories = {};
    Solution found = LevelSearch(*sequential, first, options, budget, searcher).run();
    // A starving loop must bring the views back too.
    if (found.win == WinKind::data_race || found.win == WinKind::starvation) return std::nullopt;
    found.reductions.emplace_back("race-free");
    return found;
}

}  // namespace

Solution search_level(const Machine& machine, const State& first, const SolveOptions& options, Budget& budget,
                      const Searcher& searcher) {
    if (std::optional<Solution> found = search_if_race_free(machine, first, options, budget, searcher))
        return *std::move(found);
    return LevelSearch(machine, first, options, budget, searcher).run();
}

Solution search_level_for_any_win(const Machine& machine, const SolveOptions& options, Budget& budget) {
    return LevelSearch(machine, machine.first_state(), options, budget, {}).run_for_any_win();
}

}  // namespace interleave
