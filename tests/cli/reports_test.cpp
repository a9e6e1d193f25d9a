// What `solve` tells a person: of a trace, of a proof, and of a search that gave up.
#include "tests/cli/fixtures.h"

namespace interleave::test {
namespace {

using testing::AllOf;

std::string report_on(const std::string& level, Words options = {}) {
    options.insert(options.begin(), "solve");
    return run_on(level, options, {"COLUMNS=300"}).out;
}

TEST(Reports, SafeListsItsThreadsAndWhatItLeftOut) {
    const Words safe = {"-D", "LEAST=1"};
    EXPECT_THAT(report_on(lost_update, safe),
                AllOf(HasSubstr("3 threads: WORKER[0], WORKER[1] and FINALLY."),
                      HasSubstr("did not look for data races (data-race), hangs (stuck) or starvation."),
                      HasSubstr("stale reads")));
    EXPECT_THAT(
        report_on("Goal: stuck\nMemory: relaxed\nA[9]:\n;\n"),
        AllOf(HasSubstr("A[0] to A[8]"), HasSubstr("deadlocks"), Not(HasSubstr("hangs")), Not(HasSubstr("stale"))));
    EXPECT_EQ(json_on("Expect: safe\nA:\n;\nB:\n;\n", {"solve"}, 0)["threads"], (Words{"A", "B"}));
}

TEST(Reports, ABoundOnStalenessIsNamed) {
    const std::string heartbeat =
        "Expect: safe\nGLOBAL:\nvolatile bool alive;\nA:\nwhile (true) alive = true;\nB:\nwhile (!alive) { }\n";
    EXPECT_THAT(report_on(heartbeat, {"--memory", "relaxed"}), HasSubstr("only the newest 16 writes"));
    EXPECT_EQ(json_on(heartbeat, {"solve", "--memory", "relaxed", "--capacity", "3"}, 0)["assumptions"]["staleness"],
              3);
    EXPECT_FALSE(json_on(heartbeat, {"solve"}, 0)["assumptions"].contains("staleness"));
}

TEST(Reports, AdviceOnACutCanWork) {
    const std::string busy =
        "Memory: tso\nExpect: safe\nGLOBAL:\nbool stop, busy;\nA:\nwhile (!stop) busy = true;\nB:\nstop = true;\n";
    EXPECT_THAT(report_on(busy), AllOf(HasSubstr("the cache of A grows at line 6"), HasSubstr("--memory relaxed"),
                                       Not(HasSubstr("--capacity"))));
    EXPECT_EQ(json_on(busy, {"solve", "--memory", "relaxed"}, 0)["verdict"], "safe");
    EXPECT_THAT(report_on("GLOBAL:\nQueue<int> q;\nA:\nwhile (true) q.Enqueue(1);\n"),
                AllOf(HasSubstr("`q` grows"), Not(HasSubstr("--capacity"))));
    EXPECT_THAT(report_on("GLOBAL:\nQueue<int> q;\nA:\nfor (int i = 0; i < 20; i++) q.Enqueue(1);\n"),
                HasSubstr("to at least 20. Raise --capacity."));
}

TEST(Reports, AnUnknownNamesWhatGrew) {
    const Words limited = {"solve", "--max-states", "500", "--reduce", "none"};
    EXPECT_EQ(json_on("GLOBAL:\nint small, x;\nA:\nwhile (true) { small = 1 - small; x++; }\n", limited, 3)["grew"],
              "`x`");
    EXPECT_EQ(json_on("A:\nint i = 0;\nwhile (true) i++;\n", limited, 3)["grew"], "`i` in A");
    EXPECT_EQ(json_on("Memory: tso\nGLOBAL:\nint x;\nA:\nwhile (true) x = Random.Next(0, 2);\n", limited, 3)["grew"],
              "the cache of A");
    EXPECT_EQ(json_on("Goal: stuck\nGLOBAL:\nint x;\nA:\nwhile (true) x++;\n", limited, 3)["grew"], "`x`");
}

TEST(Reports, MessagesAreFilledInAndOutputIsShown) {
    const std::string start =
        "GLOBAL:\nint[] a = {4, 5};\nQueue<int> q;\nint F() => 1;\nA:\nint i = 1;\nConsole.WriteLine($\"i is {i}\");\n";
    EXPECT_THAT(report_on(start + "Debug.Assert(i == 0, $\"{a[i] + 1} of {q.Count}, \" + a[i + 1] + F());\n"),
                AllOf(HasSubstr("prints \"i is 1\""), HasSubstr("is false: \"6 of 0, {a[i + 1]}{F()}\".")));
    EXPECT_THAT(report_on(start + "throw new Exception($\"got {a[0]}\");\n"), HasSubstr("Exception(\"got 4\")"));
}

TEST(Reports, ADeadlockGivesLinesAndValues) {
    EXPECT_THAT(report_on("GLOBAL:\nbool[] done = new bool[2];\nW[2]:\nint who = 1 - me;\nawait (done[who]);\n"),
                HasSubstr("W[0] waits until `done[1]` (line 5; who = 1, done[1] = false); W[1] waits until `done[0]`"));
    EXPECT_THAT(report_on(two_locks), HasSubstr("ONE waits for `b`, which TWO holds (line 7)"));
}

TEST(Reports, AStuckThreadGetsACause) {
    const std::string globals = "Goal: stuck\nGLOBAL:\nbool stop; object m;\n";
    EXPECT_THAT(report_on(globals + "A:\n;\nwhile (!stop)\n    business_logic();\n"),
                HasSubstr("It goes round lines 6 to 7, where it reads stop = false."));
    EXPECT_THAT(report_on(globals + "A:\nlock (m) { }\nB:\nMonitor.Enter(m);\n"),
                HasSubstr("A waits for `m`, which B held when it ended (line 5)"));
    EXPECT_THAT(report_on(globals + "A:\nwhile (!stop) { }\nB:\nstop = true;\n", {"--allow", "hoist"}),
                AllOf(HasSubstr("hoists stop"), HasSubstr("its hoisted stop = false")));
}

TEST(Reports, AnAtomicBlockShowsWhatItDid) {
    EXPECT_THAT(
        report_on(
            "GLOBAL:\nint x, y;\nA:\natomic\n{\n    x = 1;\n    if (x > 1)\n        y = 5;\n    y++;\n}\nfailure;\n"),
        HasSubstr("4: atomic { x = 1; if (x > 1) y++; } | reads y = 0; x = 1; y = 1"));
}

TEST(Reports, NoNameIsBroken) {
    const std::string name = "theNumberOfCustomersWhoHaveBeenServedSoFar";
    for (const std::string columns : {"40", "80", "120"}) {
        const std::string level = "GLOBAL:\nint " + name + ";\nW[3]:\nInterlocked.Increment(ref " + name +
                                  ");\nFINALLY:\nDebug.Assert(" + name + "==0);\n";
        const std::string out = run_on(level, {"solve"}, {"COLUMNS=" + columns}).out;
        for (std::size_t at = out.find("theN"); at != std::string::npos; at = out.find("theN", at + 1))
            EXPECT_EQ(out.substr(at, name.size()), name);
        EXPECT_THAT(out, HasSubstr("Increment"));
    }
}

TEST(Reports, AStaleReadSaysWhatItMissedAndARaceNamesBothLines) {
    const std::string level =
        "GLOBAL:\nint data, flag;\nA:\ndata = 7;\nflag = 1;\nB:\nif (flag == 1)\nDebug.Assert(data == 7);\n";
    EXPECT_THAT(report_on(level, {"--memory", "relaxed"}), HasSubstr("reads data = 0; stale: misses data = 7"));
    EXPECT_THAT(report_on(level, {"--goal", "data-race"}),
                HasSubstr("A is about to write it at line 5, and B is about to read it at line 7"));
    const nlohmann::json won = json_on(level, {"solve", "--memory", "relaxed"}, 0);
    EXPECT_EQ(won["trace"].back()["stale"], 1);
    const TempFolder folder;
    const std::string trace = folder.write("trace.json", won.dump());
    EXPECT_EQ(json_on(level, {"replay", trace, "--memory", "relaxed"}, 0)["win"], "failure");
    expect_refusal(run_on(level, {"replay", trace}), "stale");
    for (const Words& rule : {Words{"--memory", "relaxed"}, {"--allow", "hoist"}, {"--goal", "data-race"}})
        expect_refusal(run_on(level, {"export", "--format", "promela", rule[0], rule[1]}), rule[1]);
}

}  // namespace
}  // namespace interleave::test
