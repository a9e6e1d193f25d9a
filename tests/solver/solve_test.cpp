// The solver on levels made to strain it: limits, cuts, and states that are wide or widen late.
#include "solver/plan/solve.h"

#include <gtest/gtest.h>

#include "src/language/load.h"
#include "tests/solver/differential.h"

namespace interleave {
namespace {

Machine machine_for(const std::string& text) {
    return Machine(load_program("test.level", text));
}

constexpr const char* endless_level = "GLOBAL:\nint x, y;\nA:\nwhile (true) x++;\nB:\nwhile (true) y += x;\n";

void expect_limit(SearchOptions search, Reason reason) {
    for (const char* goal : {"", "Goal: stuck, starvation\n"}) {
        for (const Strategy strategy : {Strategy::bfs, Strategy::dfs}) {
            for (const Reduce reduce : {Reduce::none, Reduce::automatic}) {
                search.strategy = strategy;
                const Solution found =
                    solve(machine_for(std::string(goal) + endless_level), {.search = search, .reduce = reduce});
                EXPECT_EQ(found.verdict, Verdict::unknown);
                EXPECT_EQ(found.reason, reason);
            }
        }
    }
}

TEST(Limits, EachEndsInUnknownWithItsReason) {
    expect_limit({.max_states = 5'000}, Reason::states);
    expect_limit({.max_memory = 2 << 20}, Reason::memory);
    expect_limit({.timeout = 0.02}, Reason::time);
    expect_limit({.is_interrupted = [] { return true; }}, Reason::interrupted);
}

TEST(Limits, ALevelThatJustFitsIsProved) {
    const Machine machine = machine_for("P[3]:\n; ; ; ; ; ; ; ; ;\n");
    EXPECT_EQ(solve(machine, {.search = {.max_states = 1'000}, .reduce = Reduce::none}).verdict, Verdict::safe);
    EXPECT_EQ(solve(machine, {.search = {.max_states = 999}, .reduce = Reduce::none}).reason, Reason::states);
}

TEST(Limits, AShallowWinIsFoundInAnEndlessSpace) {
    const Solution found = solve(machine_for(std::string(endless_level) + "C:\nDebug.Assert(x < 2);\n"));
    EXPECT_EQ(found.trace.moves.size(), 7U);
    EXPECT_TRUE(found.optimal);
}

TEST(Limits, AnEndlessAtomicBlockIsBadInput) {
    const Machine machine = machine_for("GLOBAL:\nint x;\nA:\nx = 1;\nB:\natomic { while (x == 1) { } }\n");
    EXPECT_THROW(std::ignore = solve(machine), InputError);
}

// The first cut is one move from the start.
TEST(Cuts, SpoilOptimalOnlyIfTheyCouldHideAShorterWin) {
    const std::string cut = "Capacity: 1\nGLOBAL:\nConcurrentQueue<int> q;\nA:\nq.Enqueue(1); q.Enqueue(1);\nB:\n";
    for (const Reduce reduce : {Reduce::none, Reduce::automatic}) {
        EXPECT_TRUE(solve(machine_for(cut + "; failure;"), {.reduce = reduce}).optimal);
        EXPECT_FALSE(solve(machine_for(cut + "; ; failure;"), {.reduce = reduce}).optimal);
        EXPECT_EQ(solve(machine_for(cut + ";"), {.reduce = reduce}).reason, Reason::capacity);
    }
}

TEST(Hints, RefuseAnIllegalTraceAndEndWithTheProgram) {
    const Machine machine = machine_for("A:\nfailure;\nB:\nEnvironment.Exit(0);\n");
    EXPECT_EQ(std::get<IllegalMove>(hint(machine, {.moves = {{.thread = ThreadId{1}}, {.thread = ThreadId{0}}}})).index,
              1U);
    EXPECT_EQ(std::get<Solution>(hint(machine, {.moves = {{.thread = ThreadId{1}}}})).verdict, Verdict::safe);
    const auto won = std::get<Solution>(hint(machine, {.moves = {{.thread = ThreadId{0}}}}));
    EXPECT_EQ(won.win, WinKind::failure);
    EXPECT_TRUE(won.trace.moves.empty());
}

TEST(Shapes, AgreeWithTheReference) {
    const std::vector<std::string> levels = {
        // More variables than a word has bits.
        "GLOBAL:\nbool[] a = new bool[150];\nA:\nfor (int i = 0; i < 150; i++) a[i] = true;\n"
        "B:\nif (a[70]) Debug.Assert(a[69]);\n",
        // More threads than a word has bits.
        "GLOBAL:\nint turn;\nP[70]:\nawait (turn == me); turn++;\nFINALLY:\nDebug.Assert(turn == 70);\n",
        // Narrow for a long time, and then many large values at once.
        "GLOBAL:\nlong[] a = new long[12];\nA:\nfor (int i = 0; i < 200; i++) { }\n"
        "atomic { int r = Random.Next(0, 300); for (int i = 0; i < 12; i++) a[i] = r * 98765432101L * i; }\n"
        "Debug.Assert(a[1] != 1);\nB:\n;\n",
        // A win that differs from a state seen before only in a late value.
        "GLOBAL:\nint x;\nA:\nwhile (true) x = (x + 1) % 300;\nB:\nDebug.Assert(x != 299);\n",
        // One step that reads many variables.
        "GLOBAL:\nint[] a = new int[5];\nP[5]:\na[me] = Random.Next(1, 3);\n"
        "INVARIANT:\na[0] + a[1] + a[2] + a[3] + a[4] < 10;\n",
        // A long queue, and a long cache.
        "Capacity: 40\nGLOBAL:\nQueue<int> q;\nA:\nfor (int i = 0; i < 40; i++) "
        "q.Enqueue(i);\nB:\nDebug.Assert(q.Count <= 40);\n",
        "Memory: pso\nGLOBAL:\nint[] a = new int[2];\nA:\nfor (int i = 0; i < 16; i++) a[i % 2] = i;\n",
    };
    for (const std::string& level : levels) {
        const differential::Comparison comparison = differential::compare(level, 0);
        EXPECT_EQ(comparison.fault, "") << level;
        EXPECT_NE(comparison.kind, "large") << level;
    }
}

// Large enough for all workers to share each layer, and for the visited set to grow as the states widen.
TEST(Shapes, ManyWorkersFindTheSameTraceInALargeSpace) {
    const Machine machine =
        machine_for("GLOBAL:\nint x;\nP[3]:\nfor (int i = 0; i < 4; i++) x = x + 1;\nFINALLY:\nDebug.Assert(x > 2);\n");
    for (const Minimize minimize : {Minimize::moves, Minimize::switches}) {
        const Solution alone = solve(machine, {.search = {.workers = 1}, .minimize = minimize, .reduce = Reduce::none});
        EXPECT_EQ(alone.trace.moves.size(), 55U);
        const Solution many = solve(machine, {.search = {.workers = 4}, .minimize = minimize, .reduce = Reduce::none});
        EXPECT_EQ(many.trace, alone.trace);
        EXPECT_EQ(many.states, alone.states);
    }
}

}  // namespace
}  // namespace interleave
