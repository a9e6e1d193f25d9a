// Levels whose answers are known from elsewhere: textbooks, bug reports, litmus tests and other checkers.
#include <gtest/gtest.h>

#include "solver/plan/solve.h"
#include "tests/solver/level_files.h"

namespace interleave {
namespace {

void check_expectation(const Machine& machine, const SolveOptions& options) {
    const Headers& headers = machine.program().headers;
    const Solution found = solve(machine, options);
    EXPECT_EQ(found.verdict, headers.expect == Expectation::safe ? Verdict::safe : Verdict::winnable);
    if (headers.par && options.search.strategy == Strategy::bfs) {
        EXPECT_EQ(std::ssize(found.trace.moves), *headers.par);
        EXPECT_TRUE(found.optimal);
    }
}

void check_folder(const std::string& folder, std::size_t count) {
    const std::vector<std::string> paths = level_files_in(folder);
    EXPECT_GE(paths.size(), count);
    for (const std::string& path : paths) {
        SCOPED_TRACE(path);
        const Machine machine = machine_from_file(path);
        check_expectation(machine, {.reduce = Reduce::none});
        check_expectation(machine, {.reduce = Reduce::automatic});
        check_expectation(machine, {.search = {.strategy = Strategy::dfs}});
    }
}

TEST(KnownAnswers, SeedLevels) {
    check_folder("tests/cases/seed", 13);
}

TEST(KnownAnswers, CourseLevels) {
    check_folder("tests/cases/course", 90);
}

TEST(KnownAnswers, RulesThatFollowDotNet) {
    check_folder("tests/cases/corrections", 18);
}

TEST(KnownAnswers, LoopsOnRelaxedMemory) {
    check_folder("tests/cases/relaxed/loops", 12);
    for (const std::string name : {"peterson-fenced", "spin-lock", "heartbeat", "test-and-test-and-set"}) {
        const Machine machine = machine_from_file("tests/cases/relaxed/loops/" + name + ".level");
        for (const Reduce reduce : {Reduce::none, Reduce::automatic}) {
            EXPECT_EQ(solve(machine, {.reduce = reduce}).bounds_staleness,
                      name == "heartbeat" || name.starts_with("test"))
                << name;
        }
    }
}

TEST(KnownAnswers, LitmusTests) {
    const std::string folder = "../shared/cases/litmus";
    if (level_files_in(folder).empty()) GTEST_SKIP() << "the litmus tests are not at " << folder;
    check_folder(folder, 28);
}

struct PinnedCounts {
    std::string workload;
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
};

// SPIN and Rumur count the same on the workloads' twins.
TEST(KnownAnswers, SmallWorkloads) {
    const std::vector<PinnedCounts> table = {{"filter", 48'711, 146'133},
                                             {"philosophers", 52'224, 298'240},
                                             {"buffer", 248'008, 733'135},
                                             {"counter", 39'032, 107'417},
                                             {"wide", 44'641, 89'164}};
    for (const PinnedCounts& row : table) {
        SCOPED_TRACE(row.workload);
        const Machine machine = machine_from_file("tools/bench/workloads/" + row.workload + ".level");
        for (const SearchOptions& search :
             {SearchOptions{.workers = 1}, {.workers = 3}, {.strategy = Strategy::dfs, .workers = 3}}) {
            const Solution found = solve(machine, {.search = search, .reduce = Reduce::none});
            EXPECT_EQ(found.verdict, Verdict::safe);
            EXPECT_EQ(found.states, row.states);
            EXPECT_EQ(found.transitions, row.transitions);
        }
        const Solution reduced = solve(machine);
        EXPECT_EQ(reduced.verdict, Verdict::safe);
        EXPECT_LE(reduced.states, row.states);
    }
}

}  // namespace
}  // namespace interleave
