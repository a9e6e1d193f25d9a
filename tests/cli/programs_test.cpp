// The commands, on C# programs.
#include <algorithm>

#include "tests/cli/fixtures.h"

namespace interleave::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

constexpr const char* racy_counter = R"(using System.Diagnostics;
class Program
{
    const int N = 2;
    static int count;

    static void Work()
    {
        count++;
    }

    static void Main()
    {
        var threads = new Thread[N];
        for (int i = 0; i < N; i++) threads[i] = new Thread(Work);
        foreach (var thread in threads) thread.Start();
        foreach (var thread in threads) thread.Join();
        Console.WriteLine(count);
        Debug.Assert(count == N, $"counted {count}");
    }

    static void Alone() => Work();
}
)";

constexpr const char* stale_message = R"(using System.Diagnostics;
class Program
{
    static int data;
    static bool ready;
    static void Main()
    {
        new Thread(() => { data = 42; ready = true; }).Start();
        if (ready) Debug.Assert(data == 42);
    }
}
)";

std::string shipped_bug(const std::string& name) {
    return project_path("tests/cases/programs/bugs/" + name + ".cs");
}

class Programs : public testing::Test {
protected:
    Programs() { folder.write("Counter.cs", racy_counter); }

    [[nodiscard]] RunResult run(const Words& words, const std::string& input = {}) const {
        return run_interleave(words, {.input = input, .folder = folder.path(), .environment = {"COLUMNS=200"}});
    }

    [[nodiscard]] nlohmann::json json(Words words, int exit_code, const std::string& input = {}) const {
        words.emplace_back("--json");
        const RunResult result = run(words, input);
        EXPECT_EQ(result.exit_code, exit_code) << result.err;
        return nlohmann::json::parse(result.out);
    }

    TempFolder folder;
};

TEST_F(Programs, ABugExitsWithOneAndItsMovesHaveAFile) {
    const nlohmann::json found = json({"solve", "Counter.cs"}, 1);
    EXPECT_EQ(found["verdict"], "winnable");
    EXPECT_EQ(found["win"], "failure");
    EXPECT_EQ(found["assumptions"]["memory"], "sequential");
    EXPECT_EQ(found["length"], found["trace"].size());
    for (const nlohmann::json& move : found["trace"]) EXPECT_EQ(move["file"], "Counter.cs");
    EXPECT_EQ(found["trace"].back()["line"], 19);
}

TEST_F(Programs, TheTraceNamesThingsAsTheCodeDoes) {
    EXPECT_THAT(
        run({"solve", "Counter.cs"}).out,
        AllOf(HasSubstr("bug: failure in "), HasSubstr("starts threads[0]"), HasSubstr("reads count = 0"),
              HasSubstr("writes count = 1, over the 1 that threads["), HasSubstr("prints \"1\""),
              HasSubstr("FAILS: \"counted 1\""), HasSubstr("in Program.Main, Counter.cs:19"), Not(HasSubstr(" win"))));
}

TEST_F(Programs, AllStepsGivesEachMoveARow) {
    const std::string out = run({"solve", "Counter.cs", "--all-steps"}).out;
    const int length = json({"solve", "Counter.cs"}, 1)["length"];
    for (int move = 1; move <= length; ++move) EXPECT_THAT(out, HasSubstr(' ' + std::to_string(move) + " | "));
}

TEST_F(Programs, OptionsChangeTheRunAndTheProofNamesThem) {
    const nlohmann::json proof =
        json({"solve", "Counter.cs", "-D", "N=1", "--bits", "32", "--timeouts", "last", "--pool", "3"}, 0);
    EXPECT_EQ(proof["verdict"], "safe");
    EXPECT_EQ(proof["assumptions"]["memory"], "relaxed");
    EXPECT_EQ(proof["assumptions"]["bits"], 32);
    EXPECT_EQ(proof["assumptions"]["timeouts"], "last");
    EXPECT_EQ(proof["assumptions"]["pool"], 3);
    EXPECT_EQ(json({"solve", "Counter.cs", "--entry", "Program.Alone"}, 0)["entry"], "Program.Alone");
    EXPECT_EQ(json({"solve", "Counter.cs", "--goal", "deadlock"}, 0)["verdict"], "safe");
    EXPECT_EQ(json({"solve", "Counter.cs", "--max-states", "2"}, 3)["reason"], "states");
    EXPECT_THAT(run({"solve", "Counter.cs", "-D", "N=1..2"}).out, HasSubstr("The first bug is at N=2."));
}

TEST_F(Programs, AStaleReadIsToldWithTheNewestValue) {
    folder.write("MESSAGE.CS", stale_message);
    EXPECT_THAT(run({"solve", "MESSAGE.CS"}).out, HasSubstr("reads data = 0 (stale: the newest value is 42)"));
    EXPECT_EQ(run({"solve", "MESSAGE.CS", "--memory", "sequential"}).exit_code, 0);
}

TEST_F(Programs, TracesGoRoundThroughReplayAndHint) {
    folder.write("Message.cs", stale_message);
    const std::vector<Words> subjects = {
        {"Counter.cs"}, {"Message.cs"}, {"Message.cs", "--memory", "pso"}, {shipped_bug("stop-flag")}};
    for (const Words& subject : subjects) {
        const auto command = [&](Words words) {
            words.insert(words.begin() + 1, subject.begin(), subject.end());
            return words;
        };
        nlohmann::json found = json(command({"solve"}), 1);
        EXPECT_EQ(json(command({"replay", "-"}), 0, found.dump())["win"], found["win"]);
        EXPECT_EQ(json(command({"hint", "--after", "-"}), 0, found.dump())["length"], 0);
        nlohmann::json moves = nlohmann::json::array({found["trace"][0]});
        EXPECT_EQ(json(command({"replay", "-"}), 1, moves.dump())["outcome"], "open");
        const nlohmann::json rest = json(command({"hint", "--after", "-"}), 0, moves.dump())["trace"];
        moves.insert(moves.end(), rest.begin(), rest.end());
        EXPECT_EQ(json(command({"replay", "-"}), 0, moves.dump())["outcome"], "won");
    }
}

TEST_F(Programs, AnIllegalMoveIsBadInput) {
    for (const char* move : {R"({"move": "step", "thread": 7})", R"({"move": "swap", "thread": 0, "position": 1})",
                             R"({"move": "hoist", "thread": 0, "variable": "nothing"})"}) {
        expect_refusal(run({"replay", "Counter.cs", "-"}, '[' + std::string(move) + ']'),
                       "move 0 (counting from 0) is illegal");
    }
}

TEST_F(Programs, OutcomesListsEachOutput) {
    std::vector<std::string> outcomes;
    const nlohmann::json found = json({"outcomes", "Counter.cs"}, 0);
    for (const nlohmann::json& each : found["outcomes"]) {
        outcomes.push_back(each["ending"].get<std::string>() + ' ' + each["output"][0].get<std::string>());
    }
    EXPECT_THAT(outcomes, ElementsAre("ends 2", "failure 1"));
}

TEST_F(Programs, TheGraphHasVariablesAndLines) {
    const nlohmann::json graph = json({"graph", "Counter.cs", "--memory", "sequential"}, 0);
    EXPECT_EQ(graph["complete"], true);
    const auto has = [](const nlohmann::json& list, const char* pointer, const nlohmann::json& value) {
        return std::ranges::any_of(list, [&](const nlohmann::json& each) {
            return each.value(nlohmann::json::json_pointer(pointer), nlohmann::json()) == value;
        });
    };
    EXPECT_TRUE(has(graph["states"], "/variables/Program.count", 2));
    EXPECT_TRUE(has(graph["transitions"], "/text", "count++;"));
    EXPECT_TRUE(has(graph["transitions"], "/file", "Counter.cs"));
    EXPECT_TRUE(has(graph["transitions"], "/win", "failure"));
    for (const char* format : {"dot", "graphml", "aut"}) {
        EXPECT_EQ(run({"graph", "Counter.cs", "--format", format, "--only", "trace"}).exit_code, 0);
    }
}

TEST_F(Programs, WithAddsFoldersButNotBinOrObjAndNoFileTwice) {
    folder.write("app/Main.cs", "Console.WriteLine(Helper.Answer);\n");
    folder.write("app/lib/Helper.cs", "static class Helper { public static int Answer => 42; }\n");
    folder.write("app/bin/Broken.cs", "class {");
    folder.write("app/lib/obj/Broken.cs", "class {");
    EXPECT_EQ(json({"outcomes", "app/Main.cs", "--with", "./app", "--with", "app/lib/Helper.cs"},
                   0)["outcomes"][0]["output"][0],
              "42");
    expect_refusal(run({"solve", "app/Main.cs"}), "app/Main.cs:1:19: error:");
    expect_refusal(run({"solve", "app/Main.cs", "--with", "missing"}), "missing");
}

TEST_F(Programs, WhatCantApplyIsRefused) {
    expect_refusal(run({"export", "Counter.cs"}), "is a C# program");
    expect_refusal(run({"play", "--trace", "bug.json", "--no-open"}), "--trace needs the file");
    expect_refusal(run({"solve", "Counter.cs", "--checkpoint", "saved"}), "--checkpoint takes a level");
    expect_refusal(run({"solve", "Counter.cs", "--allow", "reorder"}), "reorder");
    expect_refusal(run({"solve", "3-deadlocks", "--with", "Counter.cs"}), "--with is for a C# program");
    expect_refusal(run({"solve", "3-deadlocks", "--entry", "A.B"}), "--entry is for a C# program");
    expect_refusal(run({"repair", "3-deadlocks"}), "ATTEMPT");
}

TEST_F(Programs, ACutIsUnknownAndNamesItsLine) {
    folder.write("Deep.cs", "static int Down(int n) => Down(n + 1) + 1;\nDown(0);\n");
    EXPECT_EQ(json({"solve", "Deep.cs"}, 3)["cuts"][0]["line"], 1);
    EXPECT_THAT(run({"solve", "Deep.cs"}).out, HasSubstr("unknown: no bug was found, but a step was cut at Deep.cs:1"));
}

TEST_F(Programs, AnEndlessTimerIsNamed) {
    folder.write("Tick.cs",
                 "int ticks = 0;\nusing var timer = new Timer(_ => ticks++, null, 1, 1);\nThread.Sleep(1);\n");
    EXPECT_THAT(run({"solve", "Tick.cs", "--max-states", "300"}).out, HasSubstr("A periodic timer (Tick.cs:2)"));
}

TEST_F(Programs, DecimalsLocksAndCollectionsAreToldWhole) {
    folder.write("Till.cs", R"(decimal total = -1.25m;
var gate = new Lock();
var sold = new List<int>();
void Sell() { lock (gate) total += 0.5m; sold.Add(1); }
new Thread(Sell) { Name = "clerk" }.Start();
Sell();
)");
    EXPECT_THAT(run({"solve", "Till.cs"}).out, AllOf(HasSubstr("locks gate; reads total = -1.25; writes total = -0.75"),
                                                     HasSubstr("uses `sold`"), HasSubstr("hread `clerk`")));
}

TEST_F(Programs, BitsDecideWhetherALongTears) {
    folder.write("long.level", "GLOBAL:\nlong x;\nA:\nx = -1;\nB:\nlong y = x;\nDebug.Assert(y == 0 || y == -1);\n");
    EXPECT_EQ(json({"solve", "long.level"}, 0)["verdict"], "winnable");
    EXPECT_EQ(json({"solve", "long.level", "--bits", "64"}, 1)["verdict"], "safe");
    folder.write("Long.cs",
                 "long x = 0;\nnew Thread(() => x = -1).Start();\nSystem.Diagnostics.Debug.Assert(x is 0 or -1);\n");
    EXPECT_EQ(run({"solve", "Long.cs"}).exit_code, 0);
    EXPECT_THAT(run({"solve", "Long.cs", "--bits", "32"}).out, HasSubstr("by halves"));
}

TEST_F(Programs, AProgramsTextStaysText) {
    folder.write("Loud.cs", "Console.WriteLine(\"\\u001b[2J\");\nthrow new Exception(\"\\u001b[31m\\n\");\n");
    const RunResult result = run({"solve", "Loud.cs"});
    EXPECT_THAT(result.out, AllOf(HasSubstr("[2J"), HasSubstr("[31m"), Not(HasSubstr("\x1b"))));
}

TEST_F(Programs, AHangSaysWhyAndHowToLeaveItOut) {
    EXPECT_THAT(run({"solve", shipped_bug("stop-flag")}).out,
                AllOf(HasSubstr("hoists _stop"), HasSubstr("on a copy of `_stop`"), HasSubstr("leave `stuck` out")));
}

TEST_F(Programs, ADeadlockFollowsItsChain) {
    EXPECT_THAT(
        run({"solve", shipped_bug("bank-transfer")}).out,
        AllOf(HasSubstr("`t1` waits for the lock on `b`, which thread `t2` holds"), HasSubstr("closes the circle")));
    EXPECT_THAT(run({"solve", shipped_bug("result-deadlock")}).out,
                AllOf(HasSubstr("the task of `Program.LoadAsync`"), HasSubstr("posted to `ui`"),
                      HasSubstr("waits for itself")));
    EXPECT_THAT(run({"solve", shipped_bug("hijacked-pump")}).out,
                AllOf(HasSubstr("runs inline"), HasSubstr("lies in `_requests`"), HasSubstr("waits for itself")));
}

TEST_F(Programs, EachSampleBugFitsInThirtyRows) {
    for (const char* name :
         {"bank-transfer", "closed-channel", "double-checked", "factory-twice", "hijacked-pump", "michael-scott-queue",
          "parallel-sum", "pipeline", "release-unentered", "result-deadlock", "stop-flag", "treiber-stack"}) {
        const RunResult result = run_interleave({"solve", shipped_bug(name)}, {.environment = {"COLUMNS=120"}});
        ASSERT_EQ(result.exit_code, 1) << name;
        const std::size_t table = result.out.find("-+-");
        const std::string rows = result.out.substr(table, result.out.find("\n\n", table) - table);
        EXPECT_LE(std::ranges::count(rows, '\n'), 30) << result.out;
    }
}

TEST_F(Programs, ALongLoopIsFolded) {
    folder.write("Long.cs", R"(int sum = 0;
new Thread(() => { Thread.Sleep(-1); sum++; }) { IsBackground = true }.Start();
for (int i = 0; i < 50; i++)
{
    sum += 1;
    sum += 2;
}
System.Diagnostics.Debug.Assert(sum == 0);
)");
    const std::string out = run({"solve", "Long.cs"}).out;
    EXPECT_THAT(out, AllOf(HasSubstr("more rows at these lines"), HasSubstr("writes sum = 150")));
    EXPECT_LT(std::ranges::count(out, '\n'), 40);
}

TEST_F(Programs, ALevelMayUseTheLanguageOfPrograms) {
    folder.write("box.level",
                 "GLOBAL:\nclass Box { public int n; }\nBox box = new Box();\nW[2]:\nbox.n++;\n"
                 "FINALLY:\nDebug.Assert(box.n == 2);\n");
    const nlohmann::json found = json({"solve", "box.level"}, 0);
    EXPECT_EQ(json({"replay", "box.level", "-"}, 0, found.dump())["win"], "failure");
    EXPECT_THAT(run({"solve", "box.level"}).out, HasSubstr("winnable: failure"));
    EXPECT_EQ(json({"check", "box.level"}, 0)["levels"][0]["length"], found["length"]);
    expect_refusal(run({"export", "box.level"}), "needs the language of programs");
}

TEST_F(Programs, RepairProposesChangesThatAreProved) {
    const std::vector<std::pair<std::string, std::string>> kinds = {
        {"Counter.cs", "interlocked"},
        {shipped_bug("stop-flag"), "volatile"},
        {shipped_bug("bank-transfer"), "lock"},
        {shipped_bug("hijacked-pump"), "continuations"},
        {shipped_bug("result-deadlock"), "configure-await"}};
    for (const auto& [path, kind] : kinds) {
        const nlohmann::json best = json({"repair", path}, 0)["attempts"][0];
        EXPECT_EQ(best["kind"], kind) << path;
        EXPECT_EQ(best["verdict"], "accepted") << path;
    }
    EXPECT_THAT(
        run({"repair", "Counter.cs"}).out,
        AllOf(HasSubstr("-        count++;\n+        Interlocked.Increment(ref count);\n"), HasSubstr("lock (Gate)")));
    EXPECT_THAT(run({"repair", "Counter.cs", "-D", "N=1"}).out, HasSubstr("nothing to repair"));
    folder.write("Wrong.cs", "throw new Exception();");
    EXPECT_EQ(run({"repair", "Wrong.cs"}).exit_code, 1);
}

TEST_F(Programs, RepairProposesAnOrderOfLocksAndALoopRoundWait) {
    folder.write("Order.cs", R"(object a = new(), b = new();
new Thread(() => { lock (a) { lock (b) { } } }).Start();
lock (b) { lock (a) { } }
)");
    EXPECT_EQ(json({"repair", "Order.cs"}, 0)["attempts"][0]["kind"], "lock-order");
    folder.write("Wait.cs", R"(object gate = new();
int items = 0;
void Take() { lock (gate) { if (items == 0) Monitor.Wait(gate); System.Diagnostics.Debug.Assert(items-- > 0); } }
new Thread(Take).Start();
new Thread(Take).Start();
for (int i = 0; i < 2; i++) lock (gate) { items++; Monitor.PulseAll(gate); }
)");
    EXPECT_EQ(json({"repair", "Wait.cs"}, 0)["attempts"][0]["kind"], "while");
}

TEST_F(Programs, RepairJudgesAnEditedCopy) {
    const auto judged = [&](const std::string& from, const std::string& to, int exit_code) {
        std::string text = racy_counter;
        folder.write("Attempt.cs", text.replace(text.find(from), from.size(), to));
        return json({"repair", "Counter.cs", "Attempt.cs"}, exit_code);
    };
    EXPECT_EQ(judged("count++", "Interlocked.Increment(ref count)", 0)["verdict"], "accepted");
    EXPECT_EQ(judged("static int count", "static volatile int count", 1)["attack"]["win"], "failure");
    EXPECT_EQ(judged("using", "//! Goal: deadlock\nusing", 1)["rule"], "safety");
    EXPECT_EQ(judged("count == N", "count > 0", 1)["rule"], "checks");
    EXPECT_EQ(judged("Console.WriteLine(count);", "if (N > 0) return;", 1)["rule"], "reach");
    EXPECT_EQ(judged("Console.WriteLine(count);", "Environment.Exit(0);", 1)["rule"], "shortcuts");
    EXPECT_EQ(judged("Console.WriteLine(count);", "Console.WriteLine(count); count = N;", 1)["rule"], "work");
}

}  // namespace
}  // namespace interleave::test
