// When a position is won, lost or open, as replay tells it.
#include <gtest/gtest.h>

#include "tests/machine/scenario.h"

namespace interleave::scenarios {
namespace {

TEST(Wins, Steps) {
    constexpr auto table = std::to_array<Scenario>({
        {"a failure counts its step", "", {"failure;"}, "0", "won failure"},
        {"standing at it is no win", "", {"failure_instruction();"}, "", "open 0"},
        {"a true assert passes", "int x;", {"Debug.Assert(x == 0); Debug.Assert(x == 1);"}, "0 0", "won failure"},
        {"a message is not evaluated", "int x;", {"Debug.Assert(true, $\"{1 / x}\");"}, "0", "lost"},
        {"throw", "", {"throw new InvalidOperationException(\"no\");"}, "0", "won exception"},
        {"no finally runs after an exception",
         "",
         {"try { throw new Exception(); } finally { failure; }"},
         "0 0",
         "illegal 1"},
        {"division by zero, in the step that reads it", "int x, y;", {"y = 1 / x;"}, "0", "won exception"},
        {"a remainder too", "long x;", {"long r = 1 % x;"}, "0 0", "won exception"},
        {"not for a double", "", {"double r = 0; r = 1 / r;"}, "0 0", "lost"},
        {"an index is checked after the right-hand side",
         "int i = 2, x; int[] a = new int[2];",
         {"a[i] = x;"},
         "0 0",
         "won exception"},
        {"a negative index", "", {"int[] a = {1}; int i = -1; a[i] = 0;"}, "0*3", "won exception"},
        {"an index of an object", "object[] m = new object[1]; int i = 1;", {"lock (m[i]) { }"}, "0", "won exception"},
        {"Exit is no win", "", {"Environment.Exit(1);", "failure;"}, "0", "lost"},
        {"nothing moves after it", "", {"Environment.Exit(0);", "failure;"}, "0 1", "illegal 1"},
        {"a step that ends the program makes no state",
         "int x;",
         {"atomic { x = 1; Environment.Exit(0); }", "INVARIANT:\nx == 0;"},
         "0",
         "lost"},
    });
    check("", table);
}

TEST(Wins, States) {
    constexpr auto table = std::to_array<Scenario>({
        {"the first state can win", "", {"P[2]:\ncritical_section();"}, "", "won critical-section"},
        {"a win ends the game", "", {"P[2]:\ncritical_section();"}, "0", "illegal 0"},
        {"one thread is no crowd", "", {"P[2]:\n; critical_section(); ;"}, "0 0 1", "open 0 1"},
        {"nobody stands inside atomic", "", {"P[2]:\natomic { critical_section(); }"}, "", "open 0 1"},
        {"a thread can stand in a method's critical section",
         "void F() { critical_section(); }",
         {"P[2]:\nF();"},
         "0 1",
         "won critical-section"},
        {"a FINALLY stands nowhere", "", {"critical_section();", "FINALLY:\ncritical_section();"}, "", "open 0"},
        {"an invariant comes before the critical section",
         "int x;",
         {"P[2]:\ncritical_section();", "INVARIANT:\nx == 1;"},
         "",
         "won invariant"},
        {"and before deadlock", "int x;", {"await (false);", "INVARIANT:\nx == 0; x == 1;"}, "", "won invariant"},
        {"an invariant that throws is false", "int x;", {";", "INVARIANT:\n1 / x == 0 || true;"}, "", "won invariant"},
        {"an invariant sees a torn value", "long x;", {"x = -1;", "INVARIANT:\nx <= 0;"}, "0", "won invariant"},
        {"but nothing inside atomic", "int x;", {"atomic { x = 1; x = 0; }", "INVARIANT:\nx == 0;"}, "0", "lost"},
        {"an invariant reads objects",
         "Queue<int> q;",
         {"q.Enqueue(1);", "INVARIANT:\nMath.Abs(q.Count) == 0;"},
         "0 0",
         "won invariant"},
        {"a cycle of locks", "object a, b;", {"lock (a) lock (b) { }", "lock (b) lock (a) { }"}, "0 1", "won deadlock"},
        {"ending is no deadlock", "", {";", ";"}, "0 1", "lost"},
        {"a running thread puts it off", "", {"await (false);", "while (true) { }"}, "1", "open 1"},
        {"FINALLY waits for all", "", {";", ";", "FINALLY:\nfailure;"}, "0", "open 1"},
        {"threads are numbered in file order", "", {"FINALLY:\nfailure;", ";"}, "1 0", "won failure"},
        {"a FINALLY that has started can deadlock", "", {";", "FINALLY:\nawait (false);"}, "0", "won deadlock"},
        {"a thread with no statement has ended", "", {"{ }", "FINALLY:\n;"}, "", "open 1"},
    });
    check("", table);
}

TEST(Wins, Background) {
    constexpr auto table = std::to_array<Scenario>({
        {"its threads are owed nothing", "", {";", "SERVER[2]:\nawait (false);"}, "0", "lost"},
        {"FINALLY doesn't wait for them", "", {";", "SERVER:\nwhile (true) { }", "FINALLY:\n;"}, "0", "open 1 2"},
        {"they run on after all others", "", {";", "SERVER:\nfailure;"}, "0 1", "won failure"},
    });
    check("Background: SERVER", table);
}

TEST(Wins, OtherGoals) {
    constexpr auto table = std::to_array<Scenario>({
        {"a failure ends the program", "", {"failure;", ";"}, "0", "lost"},
        {"so does an exception", "", {"throw new Exception();", ";"}, "0 1", "illegal 1"},
        {"and an unsafe call", "Queue<int> q;", {"P[2]:\nq.Enqueue(1);"}, "0 1", "lost"},
        {"the critical section is ignored", "", {"P[2]:\ncritical_section();"}, "", "open 0 1"},
        {"so is deadlock", "", {"await (false);"}, "", "lost"},
    });
    check("Goal: invariant", table);
}

TEST(Wins, InvariantsThatAreNoGoal) {
    constexpr auto table = std::to_array<Scenario>({
        {"they are ignored",
         "int x;",
         {"P[2]:\ncritical_section();", "INVARIANT:\nx == 1;"},
         "",
         "won critical-section"},
    });
    check("Goal: critical-section", table);
}

TEST(Wins, Starvation) {
    constexpr auto table = std::to_array<Scenario>({
        {"a spinning thread starves", "", {"while (true) { }"}, "( 0", "won starvation"},
        {"not without a loop", "", {"while (true) { }"}, "0", "open 0"},
        {"the loop must close", "", {"while (true) ;"}, "( 0", "open 0"},
        {"progress() is progress", "", {"while (true) progress();"}, "( 0 0", "open 0"},
        {"so is the critical section, inside atomic too",
         "",
         {"while (true) atomic { critical_section(); }"},
         "( 0 0",
         "open 0"},
        {"another thread's progress doesn't help",
         "",
         {"while (true) progress();", "while (true) { }"},
         "( 0 0 1",
         "won starvation"},
        {"a thread that can always step must", "", {"while (true) { }", ";"}, "( 0", "open 0 1"},
        {"one that is sometimes blocked need not",
         "object m;",
         {"while (true) lock (m) progress();", "lock (m) { }"},
         "( 0*4",
         "won starvation"},
        {"a timed wait must wake",
         "object m;",
         {"lock (m) Monitor.Wait(m, 1);", "while (true) { }"},
         "0 0 ( 1",
         "open w0 1"},
        {"a resting thread is excused", "", {"while (true) { }", "noncritical_section();"}, "( 0", "won starvation"},
        {"and doesn't starve", "", {"while (true) progress();", "noncritical_section();"}, "( 0 0", "open 0 1"},
        {"passing through is not resting", "", {"while (true) noncritical_section();"}, "0 ( 0 0", "won starvation"},
        {"nobody rests inside atomic",
         "",
         {"while (true) { }", "atomic { noncritical_section(); }"},
         "( 0",
         "open 0 1"},
        {"a loop may be empty", "", {"await (false);", "noncritical_section();"}, "(", "won starvation"},
        {"a cut step is a step that the thread has",
         "ConcurrentQueue<int> q;",
         {"q.Enqueue(1); q.Enqueue(1);", "while (true) { }"},
         "0 ( 1",
         "open cut0 1"},
    });
    check("Goal: starvation\nCapacity: 1", table);
}

TEST(Wins, FairCaches) {
    constexpr auto table = std::to_array<Scenario>({
        {"a cache that is never empty writes through",
         "int x;",
         {"x = 1;", "while (x == 0) { }"},
         "0 ( 1",
         "open t0 1"},
        {"a resting thread's too",
         "int x;",
         {"x = 1; noncritical_section();", "while (x == 0) { }"},
         "0 ( 1",
         "open 0 t0 1"},
        {"and then the loop is fair", "int x;", {"while (true) x = 0;"}, "0 0 ( 0 0 t0", "won starvation"},
    });
    check("Goal: starvation\nMemory: tso", table);
}

TEST(Wins, FairSwaps) {
    constexpr auto table = std::to_array<Scenario>({
        {"a swap is no step", "int x, y;", {"x = 1; y = 1;"}, "( s0:1 s0:1", "open 0 s0:1"},
        {"a spurious wake need not come", "object m;", {"lock (m) Monitor.Wait(m);"}, "0 0 (", "won starvation"},
    });
    check("Goal: starvation\nAllow: reorder, spurious-wakeup", table);
}

TEST(Wins, IllegalMoves) {
    constexpr auto table = std::to_array<Scenario>({
        {"no such thread", "", {";"}, "1", "illegal 0"},
        {"a negative thread", "", {";"}, "-1", "illegal 0"},
        {"an ended thread", "", {";", ";"}, "0 0", "illegal 1"},
        {"a blocked thread", "", {";", "await (false);"}, "1", "illegal 0"},
        {"a FINALLY that is early", "", {";", "FINALLY:\n;"}, "1", "illegal 0"},
        {"a missing choice", "", {"int r = Random.Next(0, 2);"}, "0", "illegal 0"},
        {"a choice out of range", "", {"int r = Random.Next(0, 2);"}, "0=2", "illegal 0"},
        {"a choice too many", "", {"int r = Random.Next(0, 2);"}, "0=1,1", "illegal 0"},
        {"a swap that isn't allowed", "int x, y;", {"x = 1; y = 1;"}, "s0:1", "illegal 0"},
    });
    check("", table);
}

}  // namespace
}  // namespace interleave::scenarios
