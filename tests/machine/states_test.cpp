// What is part of a state, shown by counting states.
#include <gtest/gtest.h>

#include "tests/machine/scenario.h"
#include "tests/random/reference.h"

namespace interleave::scenarios {
namespace {

struct StateCount {
    std::string_view rule;
    std::string_view globals;
    Threads threads;
    std::size_t states;
};

TEST(States, HoldWhatTheRulesSayAndNoMore) {
    constexpr auto table = std::to_array<StateCount>({
        {"a local out of scope is no part of it", "", {"{ int r = Random.Next(0, 3); } ;"}, 3},
        {"a local in scope is, even if it is dead", "", {"int r = Random.Next(0, 3); ;"}, 5},
        {"an ended thread has no locals", "", {"int r = Random.Next(0, 3);"}, 2},
        {"a loop's local goes with each round", "", {"while (true) { int r = Random.Next(0, 3); }"}, 2},
        {"a value that a statement still needs is", "int x;", {"int r = x + x;", "x = 1;"}, 7},
        {"one that it no longer needs is not", "int x, y;", {"y = x * 0;", "x = 1;"}, 6},
        {"nor a test that has been decided", "int x, y;", {"if (x < 2 && y == 0) { }", "x = 1;"}, 6},
        {"nor a value that is thrown away", "int x;", {"Interlocked.Exchange(ref x, 1); ;", "x = 1;"}, 6},
        {"output is no part of it", "", {"Debug.Print(Random.Next(0, 3)); ;"}, 3},
        {"nor is what is left to print", "int x, y;", {"Debug.Print(x); ;", "x = 1;"}, 6},
        {"a caller's locals are", "void F() { ; }", {"int r = Random.Next(0, 2); F();"}, 6},
        {"readers have no order", "ReaderWriterLockSlim l;", {"R[2]:\nl.EnterReadLock();"}, 4},
        {"a barrier doesn't count its phases", "Barrier b = new Barrier(1);", {"while (true) b.SignalAndWait();"}, 3},
        {"a waiting line has an order", "object m;", {"W[2]:\nMonitor.Enter(m); Monitor.Wait(m);"}, 9},
        {"an empty queue keeps nothing of its items",
         "ConcurrentQueue<int> q;",
         {"q.Enqueue(Random.Next(0, 3)); q.Dequeue();"},
         5},
    });
    for (const StateCount& row : table) {
        const Machine machine = machine_of("Goal: failure", row.globals, row.threads);
        const auto graph = random_levels::explore(machine, machine.first_state(), 100);
        EXPECT_EQ(graph ? graph->size() : 0, row.states) << row.rule;
    }
}

}  // namespace
}  // namespace interleave::scenarios
