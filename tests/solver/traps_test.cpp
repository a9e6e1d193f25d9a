// Inputs that each catch one shortcut taken too far, and that random levels seldom are.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>

#include "solver/level/tree_nodes.h"
#include "solver/plan/solve.h"
#include "solver/search/visited_set.h"
#include "src/language/load.h"
#include "tests/solver/differential.h"

namespace interleave {
namespace {

struct Trap {
    const char* rule;
    const char* answer;
    const char* level;
};

TEST(Traps, AgreeWithTheReference) {
    constexpr auto table = std::to_array<Trap>({
        {"no number of moves outweighs a switch", "failure",
         "GLOBAL:\nint x;\nA:\n; if (x == 1) failure; for (int i = 0; i < 10; i++) { } failure;\nB:\nx = 1;\n"},
        {"leaving the critical section is seen", "critical-section", "P[2]:\n; critical_section(); ;\n"},
        {"TryEnter sees a lock that is held", "failure",
         "Goal: failure\nGLOBAL:\nobject m;\nA:\nlock (m) { }\nB:\nDebug.Assert(Monitor.TryEnter(m));\n"},
        {"an invariant sees a thread's own variable", "invariant",
         "GLOBAL:\nint x;\nA:\n; x = 1; x = 0;\nINVARIANT:\nx == 0;\n"},
        {"FINALLY races with the background", "failure",
         "Background: A\nGLOBAL:\nint x;\nA:\n; x = 1; x = 0;\nFINALLY:\nDebug.Assert(x == 0);\n"},
        {"two locks of one array guard nothing together", "failure",
         "GLOBAL:\nint x;\nobject[] m = new object[2];\nA:\nint i = 0; lock (m[i]) { x = 1; x = 0; }\n"
         "B:\nint i = 1; lock (m[i]) Debug.Assert(x == 0);\n"},
        {"a lock guards nothing once it is left", "failure",
         "GLOBAL:\nint x;\nobject m;\nA:\nlock (m) { } x = 1; x = 0;\nB:\nlock (m) Debug.Assert(x == 0);\n"},
        {"like threads keep their places in a line", "failure",
         "Goal: failure\nGLOBAL:\nint n;\nobject m;\nP[3]:\n"
         "lock (m) { int place = ++n; if (place == 3) Monitor.Pulse(m); Monitor.Wait(m); Debug.Assert(place != 1); "
         "}\n"},
        {"writing one element leaves the others alive", "failure",
         "GLOBAL:\nint x = 1;\nA:\nint[] a = {1, 1}; int i = x; a[i] = 0; Debug.Assert(a[0] == 0);\n"},
        {"a thread that ends in its first steps starts FINALLY", "failure", "P[2]:\n; ;\nFINALLY:\nfailure;\n"},
        {"first steps lead into the critical section and no further", "critical-section",
         "A:\n; critical_section(); ;\nB:\nint i = 0; i++; critical_section();\n"},
        {"a first step that writes a thread's own variable is kept", "failure",
         "GLOBAL:\nint own, x;\nA:\nown = 1; x = 1; Debug.Assert(own == 0);\nB:\nx = 2;\n"},
        {"progress in the first steps does not excuse what follows", "stuck",
         "Goal: stuck\nA:\nprogress(); while (true) { }\n"},
        {"hope flows back along a long chain", "safe",
         "Goal: stuck\nA:\nwhile (true) { int i = Random.Next(0, 40); while (i > 0) i--; progress(); }\n"},
        {"the ninth thread can be stuck", "stuck",
         "Goal: stuck\nGLOBAL:\nint turn;\nP[8]:\nawait (turn == me); turn++;\nLAST:\nawait (turn < 0);\n"},
        {"a state that leads only to deadlock is stuck", "deadlock",
         "Goal: deadlock, stuck\nA:\nfor (int i = 0; i < 9; i++) { } await (false);\n"},
    });
    for (const Trap& trap : table) {
        const differential::Comparison comparison = differential::compare(trap.level, 0);
        EXPECT_EQ(comparison.fault, "") << trap.rule;
        EXPECT_EQ(comparison.kind, trap.answer) << trap.rule;
    }
}

// A reduction that invents a win is put right by the plain search, so only the result's list shows it.
TEST(Traps, SymmetryInventsNoWinInAWaitingLine) {
    const Machine machine(load_program("line.level",
                                       "Goal: failure\nGLOBAL:\nint n;\nobject m;\nP[3]:\nlock (m) {\n"
                                       "int place = ++n; if (place == 3) Monitor.Pulse(m);\n"
                                       "Monitor.Wait(m); Debug.Assert(place == 1);\n}\n"));
    const Solution found = solve(machine, {.search = {.max_states = 10'000}});
    EXPECT_EQ(found.verdict, Verdict::safe);
    EXPECT_EQ(std::ranges::count(found.reductions, "symmetry"), 1);
}

TEST(Traps, ThreadsDoNotTakeTheirFirstPrivateStepsInEveryOrder) {
    const Machine machine(load_program(
        "ring.level", "GLOBAL:\nint turn;\nP[20]:\nwhile (true) { await (turn == me); turn = (me + 1) % 20; }\n"));
    const Solution found = solve(machine);
    EXPECT_EQ(found.verdict, Verdict::safe);
    EXPECT_EQ(found.states, 40U);
}

TEST(Traps, OneChangeAtEachPlaceOfATreeIsAStateOfItsOwn) {
    const Machine machine(
        load_program("wide.level", "GLOBAL:\nbool[] a = new bool[4096];\nA:\na[Random.Next(0, 4096)] = true;\n"));
    EXPECT_EQ(solve(machine, {.reduce = Reduce::none}).states, 4097U);
}

// So many that some have the same hash.
TEST(Traps, TreeNodesAreComparedExactly) {
    Budget budget({});
    Vocabulary vocabulary;
    TreeNodes nodes(2, vocabulary, budget);
    std::mt19937_64 engine(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same nodes on every run
    constexpr std::uint32_t count = 700'000;
    std::uint32_t last = 0;
    for (std::uint32_t i = 1; i <= count; ++i) {
        const TreeNode node{0, {engine()}};
        last = nodes.id_of(node, TreeNodes::hash_of(node));
    }
    EXPECT_EQ(last, count * TreeNode::sizes);
}

TEST(Traps, WordsThatCrowdOnePartOfTheTableAreAllKept) {
    std::vector<Word> words;
    for (std::uint64_t i = 0; i < 6'000; ++i) words.push_back(unscramble(Key{i << 20}));
    words.push_back(~Word{0});
    Budget budget({});
    VisitedSet visited(budget);
    std::vector<Word> fresh;
    for (int round = 0; round < 2; ++round) {
        for (const Word& word : words) visited.insert({&word, 1}, fresh, false);
        EXPECT_EQ(fresh.size(), words.size());
    }
}

}  // namespace
}  // namespace interleave
