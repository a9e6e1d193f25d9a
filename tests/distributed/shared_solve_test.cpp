// A search shared among ranks gives one process's answers, and keeps to its limits.
#include <gtest/gtest.h>

#include "src/language/load.h"
#include "src/shipped/shipped.h"
#include "tests/distributed/thread_cluster.h"
#include "tests/random/generator.h"
#include "tests/random/tier.h"

namespace interleave::test {
namespace {

using random_levels::by_tier;

void expect_same_answer(const Machine& machine, const SolveOptions& options, unsigned ranks) {
    const Solution alone = solve(machine, options);
    if (alone.reason == Reason::states) return;
    SolveOptions unlimited = options;
    unlimited.search.max_states.reset();
    EXPECT_EQ(gist_of(solve_on_ranks(ranks, machine, unlimited), options), gist_of(alone, options))
        << ranks << " ranks";
}

Machine without_goals_of_whole_graphs(const std::string& text) {
    Program program = load_program("test.level", text);
    program.headers.rules.goals.remove(WinKind::stuck);
    program.headers.rules.goals.remove(WinKind::starvation);
    program.headers.rules.goals.remove(WinKind::property);
    return Machine(std::move(program));
}

TEST(SharedSolve, AgreesOnShippedLevels) {
    unsigned turn = 0;
    for (const EmbeddedFile& file : shipped_files_of_type(".level")) {
        SCOPED_TRACE(file.id());
        const Machine machine = without_goals_of_whole_graphs(std::string(file.bytes));
        for (unsigned i = 0; i < by_tier(1, 8); ++i, ++turn) {
            const Reduce reduce = turn / 4 % 2 == 0 ? Reduce::automatic : Reduce::none;
            expect_same_answer(machine, {.search = {.max_states = by_tier(20'000, 2'000'000)}, .reduce = reduce},
                               1 + (turn % 4));
        }
    }
}

TEST(SharedSolve, AgreesOnRandomLevels) {
    for (unsigned seed = 0; seed < by_tier(60, 500); ++seed) {
        const std::string text = random_levels::generate(
            seed, seed % 2 == 0 ? random_levels::Profile::everything : random_levels::Profile::symmetric);
        SCOPED_TRACE(text);
        const Machine machine = without_goals_of_whole_graphs(text);
        const SearchOptions search{.workers = 1 + (seed % 3), .max_states = 20'000};
        for (unsigned i = 0; i < by_tier(1, 4); ++i) {
            const unsigned ranks = 1 + (((seed / 2) + i) % 4);
            expect_same_answer(machine, {.search = search, .reduce = Reduce::none}, ranks);
            expect_same_answer(machine, {.search = search}, ranks);
            expect_same_answer(machine, {.search = search, .minimize = Minimize::switches}, ranks);
        }
    }
}

TEST(SharedSolve, AgreesOnWideLayersAndLateWidening) {
    for (const std::string& text : {counter_level(3, 2), counter_level(4, 3), late_widening_level(),
                                    late_widening_level("Debug.Assert(x != 3);")}) {
        SCOPED_TRACE(text);
        const Machine machine = machine_of_text(text);
        for (unsigned ranks = 1; ranks <= 4; ++ranks) {
            expect_same_answer(machine, {.search = {.workers = 1 + (ranks % 2)}, .reduce = Reduce::none}, ranks);
        }
        expect_same_answer(machine, {}, 3);
    }
    expect_same_answer(machine_of_text(counter_level(3, 3)), {.minimize = Minimize::switches}, 2);
}

TEST(SharedSolve, OneRanksLimitEndsAll) {
    const Machine machine = machine_of_text(counter_level(40, 2));
    const auto reason_with = [&](const SearchOptions& limit) {
        const auto adjust = [&](unsigned rank, SolveOptions& options) {
            if (rank == 2) options.search = limit;
        };
        return solve_on_ranks(3, machine, {.reduce = Reduce::none}, {}, adjust).reason;
    };
    EXPECT_EQ(reason_with({.max_memory = 1 << 20}), Reason::memory);
    EXPECT_EQ(reason_with({.max_memory = 1}), Reason::memory);
    EXPECT_EQ(reason_with({.timeout = 0.05}), Reason::time);
    EXPECT_EQ(reason_with({.is_interrupted = [] { return true; }}), Reason::interrupted);
}

TEST(SharedSolve, CountsStatesOverAllRanks) {
    const Machine machine = machine_of_text(counter_level(3, 2));
    EXPECT_EQ(solve_on_ranks(3, machine, {.search = {.max_states = 39'032}, .reduce = Reduce::none}).verdict,
              Verdict::safe);
    EXPECT_EQ(solve_on_ranks(3, machine, {.search = {.max_states = 39'031}, .reduce = Reduce::none}).reason,
              Reason::states);
}

TEST(SharedSolve, MoreRanksHoldMore) {
    const Machine machine = machine_of_text(counter_level(6, 2));
    const SolveOptions options{.search = {.workers = 1, .max_memory = 8 << 20}, .reduce = Reduce::none};
    EXPECT_EQ(solve_on_ranks(1, machine, options).reason, Reason::memory);
    EXPECT_EQ(solve_on_ranks(4, machine, options).verdict, Verdict::safe);
}

TEST(SharedSolve, BadInputInOneRanksStateReachesAll) {
    const Machine machine = machine_of_text(counter_level(3, 2) + "ODD:\natomic { while (x == 7) { } }\n");
    EXPECT_THROW(std::ignore = solve_on_ranks(2, machine, {.reduce = Reduce::none}), InputError);
}

}  // namespace
}  // namespace interleave::test
