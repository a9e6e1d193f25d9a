// `interleave replay` and `interleave hint`, from end to end.
#include "tests/cli/fixtures.h"

namespace interleave::test {
namespace {

class Traces : public testing::Test {
protected:
    // A file of steps by these threads.
    [[nodiscard]] std::string steps(const std::vector<int>& threads) const {
        nlohmann::json moves = nlohmann::json::array();
        for (const int thread : threads) moves.push_back({{"move", "step"}, {"thread", thread}});
        return saved(moves);
    }
    [[nodiscard]] std::string saved(const nlohmann::json& json) const { return folder_.write("t.json", json.dump()); }

private:
    TempFolder folder_;
};

TEST_F(Traces, WhatSolvePrintsReplaysAsAWin) {
    for (const char* level : {
             two_locks,
             "T:\nDebug.Assert(Random.Next(-2, 5) != 3);\n",
             "Memory: pso\nGLOBAL:\nint[] a = new int[2];\nA:\na[0] = 1;\na[1] = 1;\nB:\nDebug.Assert(a[1] <= a[0]);\n",
             "Allow: reorder\nGLOBAL:\nint x;\nint y;\nA:\nx = 1;\ny = 1;\nB:\nDebug.Assert(y <= x);\n",
             "Allow: spurious-wakeup\nGoal: failure\nGLOBAL:\nobject o;\nT:\nlock (o) Monitor.Wait(o);\nfailure;\n",
             "Goal: stuck\nGLOBAL:\nint x;\nA:\nwhile (x == 1) ;\nB:\nx = 1;\n",
             "Goal: starvation\nT:\nwhile (true) ;\n",
             "T[2]:\ncritical_section();\n",
         }) {
        SCOPED_TRACE(level);
        const nlohmann::json win = json_on(level, {"solve"}, 0);
        const nlohmann::json end = json_on(level, {"replay", saved(win)}, 0);
        EXPECT_EQ(end["outcome"], "won");
        EXPECT_EQ(end["win"], win["win"]);
        EXPECT_EQ(end["length"], win["length"]);
        EXPECT_EQ(json_on(level, {"hint", "--after", saved(win)}, 0)["length"], 0);
        EXPECT_THAT(run_on(level, {"replay", saved(win)}).out, HasSubstr("won: " + win["win"].get<std::string>()));
        EXPECT_EQ(run_on(level, {"hint", "--after", saved(win)}).exit_code, 0);
    }
}

TEST_F(Traces, ATraceWithNoWinIsOpenOrLost) {
    EXPECT_EQ(json_on(two_locks, {"replay", steps({0})}, 1),
              nlohmann::json::parse(R"({"format": 1, "outcome": "open", "win": null, "length": 1, "switches": 0})"));
    EXPECT_EQ(json_on(two_locks, {"replay", steps({0, 0, 0, 0, 1, 1, 1, 1})}, 1)["outcome"], "lost");
    EXPECT_THAT(run_on("Goal: deadlock\nT:\nfailure;\n", {"replay", steps({0})}).out,
                HasSubstr("has ended with no win"));
}

TEST_F(Traces, AnIllegalMoveIsNamedByIndexPlaceAndReason) {
    expect_refusal(run_on(two_locks, {"replay", steps({0, 0, 1})}),
                   "t.json:1:56: error: move 2 (counting from 0) is illegal: TWO is blocked");
    expect_refusal(run_on(two_locks, {"replay", steps({0, 1, 0})}), "move 2 (counting from 0) is illegal");
    expect_refusal(run_on(two_locks, {"hint", "--after", steps({9})}), "move 0 (counting from 0) is illegal");
}

TEST_F(Traces, OneInputMayComeFromStandardInput) {
    const std::string win = run_interleave({"solve", "3-deadlocks", "--json"}).out;
    EXPECT_EQ(run_interleave({"replay", "3-deadlocks", "-"}, {.input = win}).exit_code, 0);
    expect_refusal(run_interleave({"replay", "-", "-"}), "only one of the level and the trace");
}

TEST_F(Traces, AHintHoldsOnlyTheMovesThatRemain) {
    EXPECT_EQ(json_on(two_locks, {"hint"}, 0)["length"], 2);
    EXPECT_EQ(
        json_on(two_locks, {"hint", "--after", steps({1})}, 0)["trace"],
        nlohmann::json::parse(R"([{"move": "step", "thread": 0, "line": 6, "text": "Monitor.Enter(a);  // first"}])"));
    EXPECT_THAT(run_on(two_locks, {"hint", "--after", steps({1})}).out,
                testing::AllOf(HasSubstr("in 1 more move"), HasSubstr("2 | 6: "), Not(HasSubstr("1 | "))));
}

TEST_F(Traces, AHintIsSafeWhenNoWinIsLeft) {
    const std::string level = std::string("Expect: safe\n") + two_locks;
    EXPECT_EQ(json_on(level, {"hint", "--after", steps({0, 0})}, 1)["verdict"], "safe");
    EXPECT_EQ(json_on(endless, {"hint", "--max-states", "100"}, 3)["reason"], "states");
}

}  // namespace
}  // namespace interleave::test
