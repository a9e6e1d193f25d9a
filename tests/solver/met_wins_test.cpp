// A win that a search has met is reported, whatever limit comes after it.
#include <gtest/gtest.h>

#include <map>

#include "solver/plan/solve.h"
#include "src/language/load.h"
#include "tests/random/generator.h"
#include "tests/random/tier.h"

namespace interleave {
namespace {

Machine lost_updates(int workers) {
    return Machine(load_program(
        "test.level", "GLOBAL:\nint n;\nP[" + std::to_string(workers) +
                          "]:\nn++; n++;\nFINALLY:\nDebug.Assert(n == " + std::to_string(2 * workers) + ");\n"));
}

void expect_a_win_that_replays(const Machine& machine, const Solution& found, Reason limit) {
    ASSERT_EQ(found.verdict, Verdict::winnable);
    EXPECT_FALSE(found.optimal);
    EXPECT_EQ(found.stopped_by, limit);
    EXPECT_EQ(found.reason, std::nullopt);
    EXPECT_EQ(std::get<JudgedTrace>(judge_trace(machine, found.trace)).replay.win, found.win);
}

TEST(MetWins, ThatOfTheReducedSearchOutlastsTheExactOne) {
    const Machine machine = lost_updates(5);
    expect_a_win_that_replays(machine, solve(machine, {.search = {.max_states = 10'000}}), Reason::states);
    const Machine slow(
        load_program("test.level", "GLOBAL:\nint n;\nP[6]:\n; ; ; ; n++;\nFINALLY:\nDebug.Assert(n == 6);"));
    expect_a_win_that_replays(slow, solve(slow, {.search = {.workers = 1, .max_memory = 2 << 20}}), Reason::memory);
}

TEST(MetWins, TheFewestMovesStandInForTheFewestSwitches) {
    const Machine machine(
        load_program("test.level", "GLOBAL:\nint x;\nA:\nwhile (true) x++;\nB:\nDebug.Assert(x == 0);"));
    for (const Reduce reduce : {Reduce::none, Reduce::automatic}) {
        const Solution found =
            solve(machine, {.search = {.max_states = 2'000}, .minimize = Minimize::switches, .reduce = reduce});
        expect_a_win_that_replays(machine, found, Reason::states);
        EXPECT_EQ(found.trace.moves.size(), 4U);
    }
}

// The count of polls stops the run at each point in turn: in the winning layer, and while the path is rebuilt.
TEST(MetWins, OutlastAnInterruptAtAnyLaterMoment) {
    const Machine machine = lost_updates(2);
    for (const Reduce reduce : {Reduce::none, Reduce::automatic}) {
        int wins = 0;
        for (int allowed = 0, polls = 0; polls >= allowed; ++allowed) {
            polls = 0;
            const Solution found = solve(
                machine,
                {.search = {.workers = 1, .is_interrupted = [&] { return ++polls > allowed; }}, .reduce = reduce});
            if (found.verdict == Verdict::winnable) ++wins;
            EXPECT_EQ(found.verdict, wins > 0 ? Verdict::winnable : Verdict::unknown) << allowed;
            EXPECT_TRUE(!found.optimal || found.trace.moves.size() == 9);
        }
        EXPECT_GT(wins, 5);
    }
}

// The search is deep and narrow, so its layers take far more memory than its table.
TEST(MetWins, AreRetracedWhenTheLayersDoNotFit) {
    const Machine machine(
        load_program("test.level",
                     "GLOBAL:\nint x, y;\nA:\nwhile (true) atomic { x = (x + 1) % 100; if (x == 0) y++; }\n"
                     "INVARIANT:\ny < 100;\n"));
    const Solution free = solve(machine, {.search = {.workers = 1}, .reduce = Reduce::none});
    const Solution tight = solve(machine, {.search = {.workers = 1, .max_memory = 3 << 20}, .reduce = Reduce::none});
    EXPECT_TRUE(tight.optimal);
    EXPECT_EQ(tight.trace, free.trace);
    EXPECT_EQ(tight.states, free.states);
}

// Each level gets one state fewer than its exact search needs. Whatever is reported has been replayed.
TEST(MetWins, OfRandomLevelsAreRealWins) {
    constexpr std::uint64_t most_states = 3'000;
    std::map<WinKind, int> tally;
    for (std::uint64_t seed = 0; seed < random_levels::by_tier(150, 10'000); ++seed) {
        const auto profile = seed % 3 == 0 ? random_levels::Profile::symmetric : random_levels::Profile::everything;
        const std::string text = random_levels::generate(seed, profile);
        SCOPED_TRACE(text);
        const Machine machine(
            load_program("test.level", text,
                         {.goal = seed % 3 == 1 ? std::optional<std::string>(seed % 2 == 0 ? "stuck" : "starvation")
                                                : std::nullopt}));
        const Solution exact = solve(machine, {.search = {.workers = 1, .max_states = most_states}});
        if (!exact.win || exact.stopped_by || exact.states < 2) continue;
        const Solution found = solve(machine, {.search = {.workers = 1, .max_states = exact.states - 1}});
        if (!found.stopped_by) continue;
        ++tally[*found.win];
        expect_a_win_that_replays(machine, found, Reason::states);
    }
    for (const WinKind win : {WinKind::failure, WinKind::stuck, WinKind::starvation}) EXPECT_GT(tally[win], 0);
}

TEST(MetWins, AStepOfManyLargeOutcomesIsRetracedInLittleMemory) {
    const Machine machine(load_program(
        "wide", "A:\nint[] a = new int[1000]; int x = Random.Next(0, 20000);\nif (x == 19000) failure;\n"));
    const Solution found = solve(machine, {.search = {.workers = 1, .max_memory = 16U << 20}});
    EXPECT_EQ(found.win, WinKind::failure);
    EXPECT_EQ(found.stopped_by, Reason::memory);
}

}  // namespace
}  // namespace interleave
