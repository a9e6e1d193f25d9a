#include "solver/plan/property_search.h"

#include <algorithm>
#include <utility>

#include "solver/plan/reduced_trace.h"
#include "solver/reduce/dead_locals.h"
#include "solver/reduce/eager_steps.h"
#include "solver/reduce/race_freedom.h"
#include "solver/reduce/watched_threads.h"
#include "solver/search/limited.h"
#include "solver/temporal/level_properties.h"

namespace interleave {
namespace {

class PropertySearch {
public:
    PropertySearch(Past past, Budget& budget, Solution& solution)
        : past_(std::move(past)), budget_(budget), solution_(solution), bytes_before_(budget.bytes()) {}

    // A level with no race has the runs of sequential memory. But a loop must bring the views back too, so this can
    // only clear the properties.
    [[nodiscard]] bool is_clear_if_race_free(const Machine& machine, State first) {
        if (std::ranges::count(solution_.reductions, "race-free") == 0) return false;
        const std::optional<Machine> sequential = watching_for_races(machine, first);
        if (!sequential) return false;
        first.histories = {};
        if (reduced_run(*sequential, first)) return false;
        solution_.reductions.emplace_back("race-free");
        return true;
    }

    void look_reduced(const Machine& machine, const State& first) {
        constexpr std::uint64_t most_states_to_shorten = 300'000;
        take(reduced_run(machine, first));
        if (solution_.win && solution_.states <= most_states_to_shorten) look_exactly(machine, first);
    }

    void look_exactly(const Machine& machine, const State& first) {
        forget_last_graph();
        const LevelGraph level(machine, first, budget_);
        solution_.reductions.clear();
        take(run_in(level));
    }

private:
    std::optional<Trace> reduced_run(const Machine& machine, const State& first) {
        const PlainRules plain(machine);
        const DeadLocals forgetful(machine, plain);
        const EagerSteps eager(machine, forgetful, nullptr);
        const WatchedThreads rules(machine, forgetful, eager);
        forget_last_graph();
        const LevelGraph level(machine, first, budget_, std::nullopt, &rules);
        solution_.reductions = {"dead-locals"};
        if (!rules.are_all()) solution_.reductions.emplace_back("private-steps");
        std::optional<Trace> trace = run_in(level);
        if (!trace) return std::nullopt;
        // The first round may still change locals that the search forgot. The second changes nothing.
        const std::size_t size = trace->moves.size();
        for (std::size_t index = std::exchange(trace->loop, size).value_or(size); index < size; ++index)
            trace->moves.push_back(trace->moves[index]);
        const Overtime overtime(budget_);
        return with_every_step(*trace, level.space(), {&machine, &forgetful, &first}, {});
    }

    std::optional<Trace> run_in(const LevelGraph& level) {
        const StateGraph& graph = level.graph();
        solution_.states = graph.size();
        solution_.transitions =
            graph.arcs.size() - (graph.has_cut ? std::ranges::count_if(graph.arcs, &Arc::is_cut) : 0);
        solution_.bounds_staleness |= level.has_forgotten();
        if (graph.limit) {
            if (graph.size() > 0) solution_.growth = most_varied(level.machine(), level.space().parts());
            throw LimitReached(*graph.limit);
        }
        const temporal::Properties properties = temporal::properties_of(level, budget_);
        if (const std::optional<temporal::BreakingRun> run = properties.breaking_run(past_))
            return temporal::trace_of(level, *run);
        if (graph.is_complete() && past_.empty()) solution_.warnings = properties.idle_premises();
        return std::nullopt;
    }

    void take(std::optional<Trace> trace) {
        if (!trace) return;
        solution_.win = WinKind::property;
        solution_.trace = *std::move(trace);
    }

    // A state graph never refunds its own memory.
    void forget_last_graph() { budget_.refund(budget_.bytes() - bytes_before_); }

    Past past_;
    Budget& budget_;
    Solution& solution_;
    std::uint64_t bytes_before_;
};

}  // namespace

Solution with_properties(Solution others, const Machine& machine, const State& first, std::span<const Move> played,
                         Reduce reduce, Budget& budget) {
    Solution solution = std::move(others);
    const bool was_limited = solution.reason && solution.reason != Reason::capacity;
    if (solution.win || was_limited || !machine.rules().goals.has(WinKind::property) ||
        machine.program().properties.empty())
        return solution;
    const std::optional<Reason> limit = limit_reached_by([&] {
        PropertySearch search(temporal::past_of(machine, played), budget, solution);
        if (reduce == Reduce::none) {
            search.look_exactly(machine, first);
        } else if (!search.is_clear_if_race_free(machine, first)) {
            search.look_reduced(machine, first);
        }
    });
    if (solution.win) {
        solution.verdict = Verdict::winnable;
        solution.optimal = false;
        solution.stopped_by = limit;
        solution.reason.reset();
        solution.growth.reset();
    } else if (limit) {
        solution.verdict = Verdict::unknown;
        solution.reason = limit;
    }
    return solution;
}

}  // namespace interleave
