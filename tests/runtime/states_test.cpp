// What counts as one state, and what as one step.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "src/runtime/playback.h"
#include "tests/runtime/explore.h"

namespace interleave::runtime {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string in_order = "//! Memory: sequential\n//! Allow: none";

std::size_t states_of(const std::string& members, const std::vector<std::string>& bodies, bool is_tuned = false) {
    const Explored found = explore(program_of(in_order, members, bodies), is_tuned);
    EXPECT_EQ(found.cuts, Strings{});
    return found.states;
}

TEST(RuntimeStates, ALoneThreadRunsInOneStep) {
    const Explored found = explore(R"(
        class P {
            static int total;
            static void Main() {
                for (int i = 0; i < 50_000; i++) total += new int[] { i & 3 }[0];
                lock (typeof(P)) Console.WriteLine(total);
            }
        })");
    EXPECT_EQ(found.outcomes, Strings{"75000"});
    EXPECT_EQ(found.states, 2);
}

TEST(RuntimeStates, GarbageAndAddressesDoNotCount) {
    const std::string body = "while (true) box = new Box { next = new Box() };";
    EXPECT_LT(states_of("Box box;", {body, body}), 20);
}

TEST(RuntimeStates, HashesOfNewObjectsComeBack) {
    const std::string body = "while (true) { var b = new Box(); b.GetHashCode(); box = b; }";
    EXPECT_LT(states_of("Box box;", {body, body}), 200);
}

TEST(RuntimeStates, DeadLocalsDoNotCount) {
    EXPECT_EQ(states_of("int x, y;", {"x = 1; x = 2;", "int seen = x; y = 1; y = 2;"}),
              states_of("int x, y;", {"x = 1; x = 2;", "_ = x; y = 1; y = 2;"}));
}

TEST(RuntimeStates, EqualStringsAreOne) {
    EXPECT_LT(states_of("string text = \"ab\";", {"while (true) text = text.Substring(0, 1) + \"b\";", "_ = text;"}),
              20);
}

TEST(RuntimeStates, ABuiltStringIsAnObjectOfItsOwn) {
    const auto outcomes = [](const std::string& gate) {
        const std::string body = "lock (" + gate + ") Console.WriteLine(++x);";
        return explore(program_of(in_order, "int x; readonly string id = \"1\";", {body, body})).outcomes;
    };
    EXPECT_EQ(outcomes("\"key\""), Strings{"1 2"});
    EXPECT_EQ(outcomes("\"key\" + id"), (Strings{"1 1", "1 2"}));
}

TEST(RuntimeStates, PrivateObjectsMakeNoSteps) {
    const std::string work = "var b = new Box(); lock (b) for (int i = 0; i < 9; i++) b.value++; ";
    EXPECT_EQ(states_of("int x;", {"x = 1; " + work + "x = 2;", "x = 3;"}),
              states_of("int x;", {"x = 1; x = 2;", "x = 3;"}));
}

TEST(RuntimeStates, StoringAReferenceSharesAllThatItReaches) {
    const std::string program =
        program_of(in_order, "Box box;",
                   {"var inner = new Box(); box = new Box { next = inner }; inner.value = 1; inner.value = 2;",
                    "if (box is { } b) Console.WriteLine(b.next.value);"});
    for (const bool is_tuned : {false, true})
        EXPECT_EQ(explore(program, is_tuned).outcomes, (Strings{"", "0", "1", "2"}));
}

TEST(RuntimeStates, AReadonlyFieldIsNoStepUnlessItsObjectEscaped) {
    EXPECT_EQ(states_of("readonly int fixedValue = 1; int x;", {"x = 1; x = fixedValue + fixedValue;", "x = 3;"}),
              states_of("int x;", {"x = 1; x = 2;", "x = 3;"}));
    const std::string escapes = program_of(
        in_order, "Leaky leaked; class Leaky { public readonly int n; public Leaky(S s) { s.leaked = this; n = 1; } }",
        {"new Leaky(this);", "if (leaked is { } l) Console.WriteLine($\"{l.n}{l.n}\");"});
    for (const bool is_tuned : {false, true})
        EXPECT_EQ(explore(escapes, is_tuned).outcomes, (Strings{"", "00", "01", "11"}));
}

TEST(RuntimeStates, ThreadsThatDifferOnlyInNumberAreOne) {
    const compiler::Compiled compiled = compiled_from(R"(
        class P {
            static int x;
            static void Main() { for (int i = 0; i < 4; i++) ThreadPool.QueueUserWorkItem(_ => { x = 1; x = 1; x = 1; }); }
        })");
    Settings settings{.rules = {.memory = MemoryModel::sequential}};
    Machine sorting(compiled.image, settings);
    settings.keeps_order = true;
    Machine keeping(compiled.image, settings);
    EXPECT_LT(2 * explore(sorting).states, explore(keeping).states);
}

TEST(RuntimeStates, AnEndlessPrivateLoopIsACycle) {
    EXPECT_LT(states_of("int x;", {"x = 1; for (int i = 0; ; i = (i + 1) % 3) { }", "x = 2;"}), 30);
    EXPECT_LT(states_of("int x;", {"var b = new Box(); while (true) b.value = (b.value + 1) % 7;", "x = 2;"}), 60);
}

TEST(RuntimeStates, ATunedMachineMakesNoStepsUnderALock) {
    const std::string body = "lock (this) for (int i = 0; i < 20; i++) x++;";
    const Explored tuned = explore(program_of(in_order, "int x;", {body, body}), true);
    EXPECT_FALSE(tuned.has_race);
    EXPECT_LT(4 * tuned.states, states_of("int x;", {body, body}));
}

TEST(RuntimeStates, ATunedMachineSeesARaceWithAThreadThatHasEnded) {
    for (const std::string first : {"Console.WriteLine(x);", "x = 1;"}) {
        const std::string second = first == "x = 1;" ? "Console.WriteLine(x);" : "x = 1;";
        const Explored found = explore("int x = 0; new Thread(() => { " + second + " }).Start(); " + first, true);
        EXPECT_EQ(found.outcomes, (Strings{"0", "1"})) << first;
    }
    const std::string last_read =
        "int x = 0; new Thread(() => x = 1).Start(); System.Diagnostics.Debug.Assert(x == 0);";
    EXPECT_EQ(explore(last_read, true).wins, Strings{"failure"});
}

TEST(RuntimeStates, AThreadIsBoundToItsChoice) {
    const Explored found = explore(R"(
        var never = new ManualResetEventSlim();
        if (Random.Shared.Next(2) == 1) never.Wait();)");
    EXPECT_EQ(found.wins, Strings{"deadlock"});
}

TEST(RuntimeCuts, EachLimitNamesItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"int Down(int n) => Down(n + 1) + 1; Down(0);", "1,000 calls"},
        {"object[] list = null; while (true) list = new object[] { list };", "100,000 objects"},
        {"Console.WriteLine(Random.Shared.Next(300));", "more than 256"},
        {"var huge = new long[100_000, 100_000];", "8,000,000 values"},
    };
    for (const auto& [line, cause] : cases) {
        const Explored found = explore("\n\n" + line);
        ASSERT_THAT(found.cuts, ElementsAre(HasSubstr(cause))) << line;
        EXPECT_THAT(*found.cuts.begin(), testing::StartsWith("3: ")) << line;
    }
}

TEST(RuntimeCuts, TooManyThreads) {
    const auto machine = machine_from(compiled_from("while (true) new Thread(() => { }).Start();"));
    Playback playback(*machine);
    Story last;
    while (last.successor.result == Result::continues) last = playback.play({.thread = 0}).value();
    EXPECT_THAT(last.successor.cause, HasSubstr("256 threads"));
    EXPECT_EQ(playback.serials().size(), 256);
}

TEST(RuntimeCuts, ReorderIsRefused) {
    EXPECT_THROW(Machine(compiled_from("int x = 0;").image, {.rules = {.allow_reorder = true}}), std::invalid_argument);
}

}  // namespace
}  // namespace interleave::runtime
