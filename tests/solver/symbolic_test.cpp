// The engine on decision diagrams, against the explicit search and against counts that have a formula.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iostream>
#include <map>

#include "solver/plan/solve.h"
#include "solver/symbolic/forest.h"
#include "src/language/load.h"
#include "tests/random/generator.h"
#include "tests/random/shrink.h"
#include "tests/random/tier.h"

namespace interleave {
namespace {

const SolveOptions symbolically{.engine = Engine::symbolic};

Solution solved_symbolically(const std::string& level, const SolveOptions& options = symbolically) {
    return solve(Machine(load_program("test.level", level)), options);
}

struct SymbolicComparison {
    std::string fault;
    std::string kind;
};

SymbolicComparison compare_with_listing(const std::string& level) {
    Program program = load_program("random.level", level);
    program.headers.rules.goals.remove(WinKind::starvation);
    const Machine machine(std::move(program));
    const Solution listed = solve(machine, {.search = {.workers = 1, .max_states = 20'000}, .reduce = Reduce::none});
    if (listed.reason == Reason::states || listed.stopped_by) return {.kind = "large"};
    // A level with a win may have no end of states, and a diagram of those may be vast.
    const Solution found = solve(machine, {.search = {.max_memory = 64 << 20}, .engine = Engine::symbolic});
    if (listed.win && found.reason == Reason::memory) return {.kind = "vast"};
    if (found.verdict != listed.verdict || found.reason != listed.reason) return {"another verdict"};
    if ((found.win == WinKind::stuck) != (listed.win == WinKind::stuck)) return {"stuck, or not"};
    if (found.win) {
        const bool replays = std::get<JudgedTrace>(judge_trace(machine, found.trace)).replay.win == found.win;
        return {replays && !found.optimal ? "" : "a wrong trace", std::string(name_of(*found.win))};
    }
    if (found.states != listed.states || found.exact_states != std::to_string(listed.states)) return {"other states"};
    if (found.transitions != listed.transitions) return {"other transitions"};
    return {found.bounds_staleness == listed.bounds_staleness ? "" : "staleness", listed.reason ? "cut" : "safe"};
}

TEST(Symbolic, AgreesWithTheUnreducedSearchOnRandomLevels) {
    using random_levels::Profile;
    std::map<std::string, int> tally;
    int faults = 0;
    const unsigned seeds = random_levels::by_tier(random_levels::is_sanitized ? 60 : 400, 12'000);
    for (std::uint64_t seed = 0; seed < seeds && faults < 3; ++seed) {
        const Profile profile = seed % 4 == 0   ? Profile::hardware
                                : seed % 4 == 1 ? Profile::symmetric
                                                : Profile::everything;
        const std::string level = random_levels::generate(seed, profile);
        const SymbolicComparison comparison = compare_with_listing(level);
        ++tally[comparison.kind];
        if (comparison.fault.empty()) continue;
        ++faults;
        ADD_FAILURE() << "seed " << seed << ": " << comparison.fault << '\n'
                      << random_levels::shrink(
                             level, [](const auto& text) { return !compare_with_listing(text).fault.empty(); });
    }
    for (const auto& [kind, count] : tally) std::cout << kind << ": " << count << '\n';
    EXPECT_GT(tally["safe"], seeds / 10);
    EXPECT_LE(tally["vast"], seeds / 100);
}

TEST(Symbolic, CountsPastSixtyFourBits) {
    // Each thread is before, between or past its two steps.
    const Solution found = solved_symbolically("GLOBAL:\nint[] a = new int[50];\nP[50]:\na[me] = 1;\na[me] = 2;\n");
    EXPECT_EQ(found.verdict, Verdict::safe);
    EXPECT_EQ(found.engine, Engine::symbolic);
    EXPECT_EQ(found.exact_states, "717897987691852588770249");  // 3 to the 50th
    EXPECT_EQ(found.states, std::numeric_limits<std::uint64_t>::max());
}

std::string diners(int count, bool is_ordered, const std::string& more = "") {
    return "GLOBAL:\nconst int N = " + std::to_string(count) +
           ";\nobject[] fork = new object[N];\nbool[] eats = new bool[N];\n" + more + "P[N]:\nwhile (true) {\n" +
           (is_ordered ? "lock (fork[me < N - 1 ? me : 0]) lock (fork[me < N - 1 ? me + 1 : me])"
                       : "lock (fork[me]) lock (fork[(me + 1) % N])") +
           " { eats[me] = true; eats[me] = false; progress(); }\n}\n";
}

TEST(Symbolic, FindsTheOneDeadlockAmongCountlessStates) {
    const Solution found = solved_symbolically(diners(30, false));
    EXPECT_EQ(found.win, WinKind::deadlock);
    EXPECT_FALSE(found.optimal);
    EXPECT_EQ(solved_symbolically("Goal: deadlock, stuck\n" + diners(12, true)).verdict, Verdict::safe);
}

TEST(Symbolic, TakesAnInvariantOverAllThreads) {
    const auto with = [](const std::string& test) {
        return diners(20, true,
                      "bool Holds() { int eating = 0; for (int i = 0; i < N; i++) if (eats[i]) eating++; return " +
                          test + "; }\n") +
               "INVARIANT:\nHolds();\n";
    };
    EXPECT_EQ(solved_symbolically(with("eating <= N / 2")).verdict, Verdict::safe);
    EXPECT_EQ(solved_symbolically(with("eating < N / 2")).win, WinKind::invariant);
}

TEST(Symbolic, FindsAWinOfAStateThoughTheStatesHaveNoEnd) {
    EXPECT_EQ(
        solved_symbolically("GLOBAL:\nlong x;\nA:\nwhile (true) Interlocked.Increment(ref x);\nINVARIANT:\nx != 7;\n")
            .win,
        WinKind::invariant);
}

TEST(Symbolic, StartsOverWhenARareMoveWritesWhatSeemedConstant) {
    const std::string level =
        "GLOBAL:\nint[] a = new int[3];\nA:\nint i = 0;\nwhile (i < 40 && Random.Next(0, 2) == 0) i++;\n"
        "if (i == 40) a[Random.Next(0, 3)] = 1;\n";
    EXPECT_EQ(solved_symbolically(level).states, solved_symbolically(level, {.reduce = Reduce::none}).states);
}

TEST(Symbolic, DoesNotLetABackgroundWritePutOffAFinallyThatIsDue) {
    const std::string level =
        "Memory: tso\nBackground: B\nGLOBAL:\nint x;\nint y;\nA:\nInterlocked.Exchange(ref x, 1);\n"
        "B:\nawait (x == 1);\ny = 1;\nFINALLY:\n;\n";
    EXPECT_EQ(solved_symbolically(level).states, solved_symbolically(level, {.reduce = Reduce::none}).states);
}

TEST(Symbolic, KeepsItsLimits) {
    const std::string endless = "GLOBAL:\nint x;\nP[2]:\nwhile (true) x++;\n";
    EXPECT_EQ(solved_symbolically(endless, {.search = {.max_memory = 2 << 20}, .engine = Engine::symbolic}).reason,
              Reason::memory);
    int polls = 0;
    const SearchOptions impatient{.is_interrupted = [&] { return ++polls > 300; }};
    EXPECT_EQ(solved_symbolically(endless, {.search = impatient, .engine = Engine::symbolic}).reason,
              Reason::interrupted);
}

TEST(Symbolic, RefusesByNameWhatItCannotTake) {
    const auto refusal = [](const std::string& level) {
        try {
            std::ignore = solved_symbolically(level);
        } catch (const InputError& error) {
            return error.cause();
        }
        return std::string();
    };
    EXPECT_THAT(refusal("Goal: starvation\n" + diners(2, true)), testing::HasSubstr("`starvation`"));
    EXPECT_THAT(refusal("GLOBAL:\nint[] a = new int[3000];\nA:\natomic { for (int i = 0; i < 3000; i++) a[i] = 1; }\n"),
                testing::HasSubstr("2048"));
}

TEST(Symbolic, TakesALargeArrayOfWhichLittleChanges) {
    const std::string level = "GLOBAL:\nint[] a = new int[3000];\nA:\nif (Random.Next(0, 60000) == 4242) a[5] = 1;\n";
    EXPECT_EQ(solved_symbolically(level).verdict, Verdict::safe);
}

TEST(Forest, FreesWhatNoSetHolds) {
    Budget budget({.max_memory = 1 << 20});
    symbolic::Forest forest(3, budget);
    const symbolic::Set kept(forest, forest.unite(forest.only({0, 1, 2, 3}), forest.only({0, 4, 2, 3})));
    for (symbolic::Digit digit = 0; digit < 100'000; ++digit) {
        EXPECT_TRUE(forest.contains(forest.unite(kept, forest.only({0, digit, 5, 6})), {0, digit, 5, 6}));
        forest.tidy();
    }
    EXPECT_LT(forest.node_count(), 20'000U);
    EXPECT_EQ(forest.subtract(kept, forest.only({0, 4, 2, 3})), forest.only({0, 1, 2, 3}));
}

}  // namespace
}  // namespace interleave
