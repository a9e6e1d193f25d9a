// Hunting in levels: by itself, and beside a search.
#include <gtest/gtest.h>

#include <atomic>
#include <iostream>
#include <thread>

#include "solver/plan/sideline.h"
#include "solver/plan/solve.h"
#include "src/language/load.h"
#include "tests/random/generator.h"
#include "tests/random/tier.h"

namespace interleave {
namespace {

Machine counting_level(int threads, int rounds) {
    return Machine(load_program(
        "test.level", "GLOBAL:\nint n;\nP[" + std::to_string(threads) + "]:\nfor (int i = 0; i < " +
                          std::to_string(rounds) +
                          "; i++) n++;\nFINALLY:\nDebug.Assert(n == " + std::to_string(threads * rounds) + ");\n"));
}

Solution hunted(const Machine& machine, std::uint64_t seed = 0, std::uint64_t most_moves = 1'000'000) {
    return solve(machine, {.search = {.max_states = most_moves}, .engine = Engine::hunt, .seed = seed});
}

TEST(Hunt, WinsALongRaceWithFewSwitches) {
    const Solution found = hunted(counting_level(2, 2'000));
    EXPECT_EQ(found.win, WinKind::failure);
    EXPECT_EQ(found.engine, Engine::hunt);
    EXPECT_FALSE(found.optimal);
    EXPECT_LE(count_switches(found.trace.moves), 3);
}

TEST(Hunt, WinsAWideRaceWithOneNeedlessSwitchAtMost) {
    const Solution found = hunted(counting_level(20, 2));
    EXPECT_EQ(found.win, WinKind::failure);
    EXPECT_LE(count_switches(found.trace.moves), 22);
}

TEST(Hunt, BringsAllThreadsToOnePoint) {
    const Solution found = hunted(Machine(load_program("test.level",
                                                       "GLOBAL:\nobject[] fork = new object[50];\nP[50]:\nwhile (true) "
                                                       "lock (fork[me]) lock (fork[(me + 1) % 50]) ;\n")));
    EXPECT_EQ(found.win, WinKind::deadlock);
    EXPECT_EQ(found.trace.moves.size(), 100U);
}

TEST(Hunt, NeverSaysSafe) {
    const Solution found = hunted(Machine(load_program("test.level", "GLOBAL:\nint x;\nA:\nx = 1;\n")), 0, 1'000);
    EXPECT_EQ(found.verdict, Verdict::unknown);
    EXPECT_EQ(found.reason, Reason::states);
}

TEST(Hunt, FindsMostWinsOfRandomLevelsAndNoFalseOne) {
    int winnable = 0;
    int won = 0;
    const unsigned seeds = random_levels::by_tier(random_levels::is_sanitized ? 40 : 200, 3'000);
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const auto profile = seed % 3 == 0 ? random_levels::Profile::hardware : random_levels::Profile::everything;
        const Machine machine(load_program("random.level", random_levels::generate(seed, profile)));
        const Solution listed = solve(machine, {.search = {.workers = 1, .max_states = 20'000}});
        const bool can_be_hunted = listed.win && row_of(*listed.win).won_by != WonBy::future;
        const Solution found = hunted(machine, seed, can_be_hunted ? 50'000 : 2'000);
        winnable += can_be_hunted ? 1 : 0;
        if (!found.win && can_be_hunted)
            std::cout << "missed: seed " << seed << ", " << name_of(*listed.win) << " in " << listed.trace.moves.size()
                      << " moves\n";
        if (!found.win) continue;
        won += can_be_hunted ? 1 : 0;
        EXPECT_NE(listed.verdict, Verdict::safe);
        EXPECT_EQ(std::get<Replay>(replay(machine, found.trace)).win, found.win);
        EXPECT_EQ(hunted(machine, seed).trace, found.trace);
    }
    EXPECT_GE(won, winnable * 97 / 100) << "of " << winnable;
}

TEST(Hunt, StandsInForALargeSearchThatALimitEnds) {
    const Machine machine = counting_level(2, 2'000);
    std::atomic<int> announced = 0;
    const Solution found =
        solve(machine, {.search = {.max_states = 60'000}, .on_hunted = [&](WinKind /*win*/) { ++announced; }});
    EXPECT_EQ(found.win, WinKind::failure);
    EXPECT_EQ(found.stopped_by, Reason::states);
    EXPECT_FALSE(found.optimal);
    EXPECT_EQ(announced, 1);
    EXPECT_EQ(found.trace, hunted(machine).trace);
    EXPECT_EQ(solve(machine, {.search = {.max_states = 1'000}}).verdict, Verdict::unknown);
}

TEST(Sideline, RestsWhileItHasNoAllowanceAndEndsWhenTold) {
    const Budget search({});
    std::atomic<bool> is_allowed = false;
    std::atomic<int> asked = 0;
    std::atomic<int> rounds = 0;
    const auto allowance = [&](double /*seconds*/) {
        ++asked;
        return is_allowed ? 1e9 : -1;
    };
    Sideline line(search, {allowance, 1 << 20}, [&](Budget& own, Sideline& /*self*/) {
        for (;; ++rounds) own.poll();
    });
    while (asked < 2) std::this_thread::yield();
    EXPECT_EQ(rounds, 0);
    is_allowed = true;
    while (rounds == 0) std::this_thread::yield();
    line.finish();
}

TEST(Sideline, GivesWayToTheSearchsMemory) {
    Budget search({.max_memory = 1 << 20});
    search.charge(900'000);
    std::atomic<bool> has_ended = false;
    bool went_on = false;
    Sideline line(search, {[](double /*seconds*/) { return 1e9; }, 1 << 20}, [&](Budget& own, Sideline& /*self*/) {
        const std::shared_ptr<void> on_exit(nullptr, [&](void* /*nothing*/) { has_ended = true; });
        own.charge(200'000);
        own.poll();
        went_on = true;
    });
    while (!has_ended) std::this_thread::yield();
    line.finish();
    EXPECT_FALSE(went_on);
}

}  // namespace
}  // namespace interleave
