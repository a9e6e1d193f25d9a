// `interleave solve`, from end to end.
#include <csignal>
#include <sstream>

#include "tests/cli/fixtures.h"

namespace interleave::test {
namespace {

TEST(Solve, TheJsonOfAWin) {
    nlohmann::json answer = json_on(two_locks, {"solve"}, 0);
    for (const char* field : {"states", "transitions", "seconds"}) EXPECT_TRUE(answer[field].is_number()) << field;
    EXPECT_TRUE(answer.contains("why"));
    for (const char* field : {"states", "transitions", "seconds", "reductions", "assumptions", "why"})
        answer.erase(field);
    EXPECT_EQ(answer, nlohmann::json::parse(R"({
        "format": 1, "verdict": "winnable", "win": "deadlock", "optimal": true, "length": 2, "switches": 1,
        "engine": "explicit",
        "trace": [{"move": "step", "thread": 0, "line": 6, "text": "Monitor.Enter(a);  // first"},
                  {"move": "step", "thread": 1, "line": 11, "text": "Monitor.Enter(b);"}]})"));
}

TEST(Solve, AWinIsATableWithAColumnForEachThread) {
    EXPECT_THAT(run_on(two_locks, {"solve"}).out,
                HasSubstr("# | ONE                            | TWO                   | What changed\n"
                          "--+--------------------------------+-----------------------+---------------\n"
                          "1 | 6: Monitor.Enter(a);  // first |                       | a: held by ONE\n"
                          "2 |                                | 11: Monitor.Enter(b); | b: held by TWO\n"));
}

TEST(Solve, ManyThreadsAndLongLinesStayWithinTheTerminal) {
    for (const int threads : {2, 6, 30}) {
        const std::string level = "GLOBAL:\nint x;\nT[" + std::to_string(threads) +
                                  "]:\natomic { await (x == me); x++; } // " + std::string(60, 'w') +
                                  "\nFINALLY:\nfailure;\n";
        std::istringstream lines(run_on(level, {"solve"}, {"COLUMNS=80"}).out);
        int moves = 0;
        for (std::string line; std::getline(lines, line);) {
            if (line.find('|') != std::string::npos) {
                EXPECT_LE(line.size(), 80U) << line;
            }
            moves += line.find("4: atomic") != std::string::npos ? 1 : 0;
        }
        EXPECT_EQ(moves, threads);
    }
}

TEST(Solve, ALevelsControlCharactersNeverReachTheTerminal) {
    const RunResult result = run_on("Title: a\x1b[2Jb\nT:\nfailure; // \x1b]0;title\x07\n", {"solve"});
    EXPECT_EQ(result.exit_code, 0) << result.err;
    EXPECT_EQ(result.out.find_first_of("\x1b\x07"), std::string::npos);
}

TEST(Solve, SafeNamesItsStatesAndAssumptions) {
    const std::string level = "Expect: safe\nGLOBAL:\nint x;\nT:\nx = 1;\n";
    const Words words = {"solve", "--reduce", "none", "--goal", "deadlock", "--memory", "TSO", "--allow", "reorder"};
    EXPECT_THAT(run_on(level, words).out, testing::AllOf(HasSubstr("goals: deadlock; memory: tso; allowances: reorder"),
                                                         HasSubstr("covered 3 states")));
    const nlohmann::json answer = json_on(level, words, 0);
    EXPECT_EQ(answer["verdict"], "safe");
    EXPECT_EQ(answer["reductions"], nlohmann::json::array());
    EXPECT_EQ(
        answer["assumptions"],
        nlohmann::json::parse(R"({"goals": ["deadlock"], "memory": "tso", "allow": ["reorder"], "capacity": 16})"));
}

TEST(Solve, AVerdictAgainstExpectExitsWithOne) {
    EXPECT_EQ(json_on(lost_update, {"solve", "-D", "N=1"}, 1)["verdict"], "safe");
    EXPECT_EQ(json_on(std::string("Expect: safe\n") + lost_update, {"solve"}, 1)["verdict"], "winnable");
    EXPECT_THAT(run_on("A:\n;\n", {"solve"}).out, HasSubstr("has no `Expect: safe`"));
    EXPECT_THAT(run_on("Expect: safe\nA:\nfailure;\n", {"solve"}).out, HasSubstr("has `Expect: safe`"));
}

TEST(Solve, TheSearchOptionsReachTheSolver) {
    EXPECT_EQ(json_on(lost_update, {"solve", "--strategy", "dfs"}, 0)["optimal"], false);
    const std::string level = "GLOBAL:\nint x;\nA:\nx = 1;\n;\n;\nfailure;\nB:\nDebug.Assert(x == 0);\n";
    EXPECT_EQ(json_on(level, {"solve"}, 0)["length"], 2);
    const nlohmann::json calm = json_on(level, {"solve", "--minimize", "switches"}, 0);
    EXPECT_EQ(calm["switches"], 0);
    EXPECT_EQ(calm["length"], 4);
}

TEST(Solve, StarvationIsALeadInAndALoop) {
    const std::string level = "Goal: starvation\nGLOBAL:\nint x;\nT:\nx = 1;\nwhile (x == 1) ;\n";
    EXPECT_THAT(run_on(level, {"solve"}).out, testing::ContainsRegex("Lead-in:.*x = 1.*Loop.*while.*T starves"));
    const nlohmann::json answer = json_on(level, {"solve"}, 0);
    EXPECT_GE(answer["loop"], 1);
    EXPECT_LT(answer["loop"], answer["length"]);
}

TEST(Solve, EachLimitEndsInUnknownWithItsReason) {
    for (const Words& limit :
         {Words{"--max-states", "1000", "states"}, {"--max-memory", "1M", "memory"}, {"--timeout", "0.05", "time"}}) {
        const nlohmann::json answer = json_on(endless, {"solve", limit[0], limit[1]}, 3);
        EXPECT_EQ(answer["verdict"], "unknown");
        EXPECT_EQ(answer["reason"], limit[2]);
    }
    const std::string unbounded = "GLOBAL:\nConcurrentQueue<int> q;\nT:\nwhile (true) q.Enqueue(1);\n";
    EXPECT_THAT(run_on(unbounded, {"solve", "--capacity", "3"}).out, HasSubstr("cut at the capacity of 3"));
}

TEST(Solve, ALongSearchShowsProgressAndCtrlCEndsItInUnknown) {
    Process search({interleave_path(), "solve", "-", "--json", "--progress", "--threads", "1"}, {.input = endless});
    ASSERT_TRUE(search.wait_for_output("states/s, depth"));
    search.signal(SIGINT);
    const RunResult result = search.wait();
    EXPECT_EQ(result.exit_code, 3);
    EXPECT_EQ(nlohmann::json::parse(result.out)["reason"], "interrupted");
}

TEST(Solve, ABadLevelGetsItsPlaceLineAndCaret) {
    expect_refusal(run_on("GLOBAL:\nint counter;\nT:\ncountr = 1;\n", {"solve", "--json"}), "<stdin>:4:1: error: ");
    expect_refusal(run_on("GLOBAL:\nint counter;\nT:\ncountr = 1;\n", {"solve"}), "`counter`?\ncountr = 1;\n^");
}

TEST(Solve, AFileComesBeforeAShippedLevelAndAFolderDoesNot) {
    const TempFolder folder;
    folder.write("3-deadlocks", "T:\nfailure;\n");
    folder.write("1-advancing/notes", "");
    EXPECT_THAT(run_interleave({"solve", "3-deadlocks"}).out, HasSubstr("winnable: deadlock"));
    EXPECT_THAT(run_interleave({"solve", "3-deadlocks"}, {.folder = folder.path()}).out,
                HasSubstr("winnable: failure"));
    EXPECT_EQ(run_interleave({"solve", "1-advancing"}, {.folder = folder.path()}).exit_code, 0);
}

TEST(SolveRanges, SolvesEachCombinationInOrder) {
    const nlohmann::json answer = json_on(lost_update, {"solve", "-D", "N=2..3", "-DLEAST=1..2"}, 1);
    std::string verdicts;
    for (const nlohmann::json& run : answer["runs"]) verdicts += run["constants"].dump() + run["verdict"].dump();
    EXPECT_EQ(verdicts, R"({"LEAST":1,"N":2}"safe"{"LEAST":2,"N":2}"winnable")"
                        R"({"LEAST":1,"N":3}"safe"{"LEAST":2,"N":3}"winnable")");
}

TEST(SolveRanges, TheTableSaysWhereItBreaks) {
    EXPECT_THAT(run_on(lost_update, {"solve", "-D", "N=1..3"}).out,
                testing::ContainsRegex("1  safe.*2  winnable  failure +5 .*The first win is at N=2"));
    EXPECT_EQ(run_on(lost_update, {"solve", "-D", "N=2..3"}).exit_code, 0);
    EXPECT_EQ(run_on(lost_update, {"solve", "-D", "N=3..4", "--max-states", "2"}).exit_code, 3);
}

TEST(SolveRanges, BadRangesAreRefusedBeforeAnySearch) {
    expect_refusal(run_on(lost_update, {"solve", "-D", "N=3..2"}), "the range is empty");
    expect_refusal(run_on(lost_update, {"solve", "-D", "N=1..x"}), "two whole numbers");
    expect_refusal(run_on(lost_update, {"solve", "-D", "N=1..2000000000"}), "limit of 10,000 combinations");
    expect_refusal(run_on(lost_update, {"solve", "-D", "N=250..260"}), "with N=256:");
}

}  // namespace
}  // namespace interleave::test
