#include "solver/plan/aided_search.h"

#include <algorithm>
#include <atomic>

#include "solver/hunt/hunter.h"
#include "solver/hunt/level_terrain.h"
#include "solver/plan/engines.h"
#include "solver/plan/level_search.h"
#include "solver/plan/sideline.h"
#include "solver/search/limited.h"

namespace interleave {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool has_threads = false;
#else
constexpr bool has_threads = true;
#endif

constexpr double seconds_before_hunting = 0.25;
constexpr double seconds_before_symbolic = 1;

// Most wins that hunting finds at all, it finds in its first second. So it gets that sooner than its steady share would
// give it, though not at the cost of a short search, unless a timeout is near.
double hunting_allowance(double seconds, std::optional<double> timeout) {
    constexpr double steady = 0.02;
    constexpr double head_start = 0.08;
    constexpr double by_the_timeout = 0.3;
    constexpr double short_search = 2;
    const double early =
        std::max(head_start * (seconds - short_search), timeout ? by_the_timeout * seconds * seconds / *timeout : 0);
    return (steady * seconds) + std::min(early, 1.0);
}

// Likewise, diagrams that stay small finish at once, and those that grow mostly go on growing.
double symbolic_allowance(double seconds) {
    constexpr double steady = 0.04;
    constexpr double head_start = 0.05;
    return (steady * seconds) + std::min(head_start * seconds, 2.0);
}

class AidedSearch {
public:
    AidedSearch(const Machine& machine, const State& first, const SolveOptions& options)
        : machine_(machine), first_(first), options_(options), budget_(watched(options.search)) {}

    Solution run() && {
        Solution found = search_level(machine_, first_, options_, budget_);
        is_searching_ = false;
        if (proving_) proving_->finish();
        if (found.win) return calmed(std::move(found));
        if (hunting_) hunting_->finish();
        if (found.verdict == Verdict::unknown && is_proved_) return *std::move(proof_);
        if (!is_hunted_ && (found.reason == Reason::states || found.reason == Reason::memory)) hunt_after(found);
        if (!is_hunted_) return found;
        found.verdict = Verdict::winnable;
        found.engine = Engine::hunt;
        found.win = terrain_->kept_win();
        found.trace = {.moves = terrain_->kept()};
        found.stopped_by = std::exchange(found.reason, std::nullopt);
        found.growth.reset();
        return found;
    }

private:
    // The search asks this often, one worker at a time.
    SearchOptions watched(SearchOptions limits) {
        if constexpr (has_threads) {
            limits.is_interrupted = [this] {
                if (is_searching_) start_what_is_due();
                return is_proved_ || (options_.search.is_interrupted && options_.search.is_interrupted());
            };
        }
        return limits;
    }

    void start_what_is_due() {
        const double seconds = budget_.seconds();
        if (!hunting_ && seconds > seconds_before_hunting) {
            const auto allowance = [this](double now) { return hunting_allowance(now, options_.search.timeout); };
            hunting_.emplace(budget_, Sideline::Terms{allowance, budget_.max_bytes()},
                             [this](Budget& own, Sideline& line) {
                                 hunt(own, hunt::Schedule::endless, [&] { line.see_through(); });
                             });
        }
        if (!proving_ && seconds > seconds_before_symbolic && options_.reduce != Reduce::none && !is_hunted_) {
            const Sideline::Terms terms{symbolic_allowance, budget_.max_bytes() / 4};
            proving_.emplace(budget_, terms, [this](Budget& own, Sideline& /*line*/) {
                proof_ = solve_symbolically(machine_, first_, own, Traces::unwanted);
                is_proved_ = proof_->verdict == Verdict::safe;
            });
        }
    }

    void hunt(Budget& budget, std::uint64_t work, const std::function<void()>& on_win) {
        hunt::Hunter hunter(terrain_.emplace(machine_, first_), budget, options_.seed);
        if (!hunter.hunt_until(work)) return;
        on_win();
        is_hunted_ = true;
        if (const std::optional<WinKind> win = terrain_->kept_win(); win && options_.on_hunted)
            options_.on_hunted(*win);
        hunter.shrink();
    }

    // A limit on size can end a large search before the hunter's share of time has come to much.
    void hunt_after(const Solution& search) {
        constexpr std::uint64_t large = 50'000;
        constexpr std::uint64_t most_work = 4'000'000;
        if (search.states < large) return;
        try {
            std::ignore = limit_reached_by([&] { hunt(budget_, std::min(search.transitions, most_work), [] {}); });
        } catch (const InputError&) {
            return;  // the search did not get that far
        }
    }

    // A depth-first trace can be as long as the level has states.
    Solution calmed(Solution found) {
        constexpr std::size_t long_trace = 10'000;
        if (options_.search.strategy != Strategy::dfs || found.trace.moves.size() < long_trace) return found;
        if (row_of(found.win.value_or(WinKind::stuck)).won_by == WonBy::future) return found;
        Solution shrunk = shrunk_win(machine_, first_, found.trace.moves, budget_);
        found.win = shrunk.win;
        found.trace = std::move(shrunk.trace);
        return found;
    }

    const Machine& machine_;
    const State& first_;
    const SolveOptions& options_;
    Budget budget_;
    std::optional<hunt::LevelTerrain> terrain_;
    std::optional<Solution> proof_;
    bool is_searching_ = true;
    std::atomic<bool> is_hunted_ = false;
    std::atomic<bool> is_proved_ = false;
    std::optional<Sideline> hunting_;
    std::optional<Sideline> proving_;
};

}  // namespace

Solution search_with_aid(const Machine& machine, const State& first, const SolveOptions& options) {
    return AidedSearch(machine, first, options).run();
}

}  // namespace interleave
