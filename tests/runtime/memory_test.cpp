// Litmus tests on the fields of objects.
#include <gtest/gtest.h>

#include "tests/runtime/explore.h"

namespace interleave::runtime {
namespace {

struct Litmus {
    std::string name;
    std::string members;
    std::vector<std::string> bodies;
    std::string outcome;
    Strings allowed_by;
};

std::string say(const std::string& label, const std::string& values) {
    return "Console.WriteLine($\"" + label + values + "\");";
}

void expect_outcome(const Litmus& test, const std::string& headers = "") {
    for (const std::string model : {"sequential", "tso", "pso", "relaxed"}) {
        SCOPED_TRACE(test.name + " under " + model);
        const compiler::Compiled compiled =
            compiled_from(program_of(headers + "//! Memory: " + model, test.members, test.bodies));
        const Explored tuned = explore(*machine_from(compiled, true));
        EXPECT_EQ(tuned.outcomes.contains(test.outcome), test.allowed_by.contains(model));
        EXPECT_EQ(tuned.cuts, Strings{});
        if (test.bodies.size() <= 2) {
            EXPECT_EQ(explore(*machine_from(compiled)).outcomes, tuned.outcomes);
        }
    }
}

TEST(RuntimeMemory, StoreBuffering) {
    const auto bodies = [](const std::string& between) -> std::vector<std::string> {
        return {"x = 1; " + between + say("a", "{y}"), "y = 1; " + between + say("b", "{x}")};
    };
    expect_outcome({"plain", "int x, y;", bodies(""), "a0 b0", {"tso", "pso", "relaxed"}});
    expect_outcome({"volatile", "volatile int x, y;", bodies(""), "a0 b0", {"tso", "pso", "relaxed"}});
    expect_outcome({"fenced", "int x, y;", bodies("Thread.MemoryBarrier();"), "a0 b0", {}});
    expect_outcome(
        {"Interlocked on a local", "int x, y;", bodies("int n = 0; Interlocked.Increment(ref n);"), "a0 b0", {}});
    expect_outcome({"locks of their own", "int x, y;", bodies("lock (new object()) { }"), "a0 b0", {"relaxed"}});
}

TEST(RuntimeMemory, MessagePassing) {
    const std::vector<std::string> bodies{"data = 1; flag = 1;", say("", "{flag}{data}")};
    expect_outcome({"plain", "int data, flag;", bodies, "10", {"pso", "relaxed"}});
    expect_outcome({"volatile", "int data; volatile int flag;", bodies, "10", {}});
    expect_outcome({"a release alone",
                    "int data, flag;",
                    {"data = 1; Volatile.Write(ref flag, 1);", bodies[1]},
                    "10",
                    {"relaxed"}});
}

TEST(RuntimeMemory, AReferencePublishesItsObjectAndNothingElse) {
    const std::string members = "Box box, early = new Box { next = new Box() }; int other;";
    const std::string writer = "other = 1; early.next.value = 1; box = early;";
    expect_outcome({"new", members, {"box = new Box { value = 1 };", say("v", "{box?.value}")}, "v0", {}});
    expect_outcome({"already shared", members, {writer, say("v", "{box?.next.value}")}, "v0", {}});
    expect_outcome(
        {"another field", members, {writer, "if (box != null) " + say("v", "{other}")}, "v0", {"pso", "relaxed"}});
}

TEST(RuntimeMemory, IndependentReadsOfIndependentWrites) {
    expect_outcome({"volatile",
                    "volatile int x, y;",
                    {"x = 1;", "y = 1;", say("a", "{x}{y}"), say("b", "{y}{x}")},
                    "a10 b10",
                    {"relaxed"}});
}

TEST(RuntimeMemory, Coherence) {
    expect_outcome({"reads", "int x;", {"x = 1; x = 2;", say("", "{x}{x}")}, "21", {}});
    expect_outcome({"writes", "int x;", {"x = 1; " + say("a", "{x}"), "x = 2; " + say("b", "{x}")}, "a2 b1", {}});
}

TEST(RuntimeMemory, ALongTearsOnlyOn32Bits) {
    const std::vector<std::string> bodies{"x = -1;", say("", "{x}")};
    expect_outcome({"64", "long x;", bodies, "4294967295", {}});
    expect_outcome({"32", "long x;", bodies, "4294967295", {"sequential", "tso", "pso", "relaxed"}}, "//! Bits: 32\n");
    expect_outcome({"Interlocked",
                    "long x;",
                    {"Interlocked.Exchange(ref x, -1);", say("", "{Interlocked.Read(ref x)}")},
                    "4294967295",
                    {}},
                   "//! Bits: 32\n");
}

TEST(RuntimeMemory, ACollectionIsOnePlainLocation) {
    expect_outcome({"stale",
                    "List<int> list = new(); int flag;",
                    {"list.Add(1); flag = 1;", say("", "{flag}{list.Count}")},
                    "10",
                    {"relaxed"}});
    for (const bool is_tuned : {false, true}) {
        EXPECT_EQ(explore(program_of("", "List<int> list = new();", {"list.Add(1);", "list.Add(2);"}), is_tuned).wins,
                  Strings{"unsafe-call"});
    }
}

TEST(RuntimeMemory, AnEndlessHeartbeatForgetsItsOldestWrites) {
    const Explored found =
        explore(program_of("//! Capacity: 3", "volatile int x;", {"while (true) x = 1;", "while (true) _ = x;"}), true);
    EXPECT_TRUE(found.forgets);
}

TEST(RuntimeMemory, AThreadThatOnlyJoinsKeepsNoOldWrites) {
    const Explored found = explore(R"(
        int gate = 0, inside = 0;
        void Work() {
            while (true) {
                while (Interlocked.Exchange(ref gate, 1) == 1) { }
                System.Diagnostics.Debug.Assert(++inside == 1);
                inside--;
                Volatile.Write(ref gate, 0);
            }
        }
        Thread a = new(Work), b = new(Work);
        a.Start(); b.Start(); a.Join(); b.Join();)",
                                   true);
    EXPECT_EQ(found.wins, Strings{});
    EXPECT_FALSE(found.forgets);
}

bool can_hoist(const std::string& members, const std::string& in_loop) {
    const std::string reader = "for (int i = 0; i < 2; i++) { int seen = x; " + in_loop + " last = seen; }";
    const auto machine =
        machine_from(compiled_from(program_of("", "int other, last; " + members, {reader, "other = 1;"})));
    Runner runner(*machine);
    std::set<State> seen{runner.first_state()};
    std::vector<State> pending(seen.begin(), seen.end());
    while (!pending.empty()) {
        const State state = std::move(pending.back());
        pending.pop_back();
        for (const Successor& successor : runner.expand(state).successors) {
            if (successor.move.kind == MoveKind::hoist && machine->name_of(successor.move.variable) == "S.x")
                return true;
            if (successor.result == Result::continues && seen.insert(successor.next).second)
                pending.push_back(successor.next);
        }
    }
    return false;
}

TEST(RuntimeMemory, WhatPreventsAHoist) {
    EXPECT_TRUE(can_hoist("int x;", ""));
    EXPECT_TRUE(can_hoist("int x { get; set; }", "Math.Abs(seen);"));
    EXPECT_TRUE(
        can_hoist("int x; static class C { public static int n = Make(); static int Make() => new List<int>().Count; }",
                  "_ = C.n;"));
    EXPECT_TRUE(can_hoist("int x; Action nothing = () => { };", "nothing();"));
    EXPECT_FALSE(can_hoist("volatile int x;", ""));
    EXPECT_FALSE(can_hoist("int x; void Bump() => x++;", "if (seen < 0) Bump();"));
    EXPECT_FALSE(can_hoist("int x;", "if (seen < 0) Thread.MemoryBarrier();"));
    EXPECT_FALSE(can_hoist("int x;", "Thread.Sleep(1);"));
    EXPECT_FALSE(can_hoist("int x;", "lock (this) { }"));
    EXPECT_FALSE(can_hoist("int x; volatile int v;", "_ = v;"));
}

TEST(RuntimeMemory, AHoistEndsAtWhatTheScanCouldNotSee) {
    const auto last_reads = [](const std::string& in_delegate) {
        const std::string reader = "Action act = () => { " + in_delegate +
                                   " }; int seen = 0; for (int i = 0; i < 2; i++) { seen = y * 10 + x; act(); } " +
                                   say("", "{seen}");
        return explore(program_of("//! Memory: sequential\n//! Allow: hoist", "int x, y; volatile int v;",
                                  {reader, "x = 1; y = 1;"}),
                       true)
            .outcomes;
    };
    EXPECT_TRUE(last_reads("").contains("10"));
    EXPECT_FALSE(last_reads("_ = v;").contains("10"));
    EXPECT_FALSE(last_reads("Thread.Sleep(1);").contains("10"));
}

TEST(RuntimeMemory, DataRaces) {
    const auto races = [](const std::string& members, const std::vector<std::string>& bodies) {
        const std::string program = program_of("//! Goal: data-race", members, bodies);
        const Strings wins = explore(program).wins;
        EXPECT_EQ(explore(program, true).wins, wins);
        return wins.contains("data-race");
    };
    EXPECT_TRUE(races("int x;", {"x = 1;", "_ = x + 1;"}));
    EXPECT_TRUE(races("int x;", {"Interlocked.Increment(ref x);", "_ = x + 1;"}));
    EXPECT_FALSE(races("int x;", {"_ = x + 1;", "_ = x + 1;"}));
    EXPECT_FALSE(races("volatile int x;", {"x = 1;", "x = 2;"}));
    EXPECT_FALSE(races("int x;", {"lock (this) x++;", "lock (this) x++;"}));
    EXPECT_FALSE(races("int[] a = new int[2];", {"a[0] = 1;", "a[1] = 1;"}));
}

}  // namespace
}  // namespace interleave::runtime
