// What the game asks the solver: hints, claims, `stuck` and the Map; and wins by starvation.
#include <algorithm>

#include "tests/game/core/player.h"

namespace interleave::game {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class SolverTest : public testing::Test, protected Player {};

constexpr const char* racy =
    "Hint: first\nHint: second\nGLOBAL:\nint n = 0;\nW[2]:\nn++;\nFINALLY:\nDebug.Assert(n == 2);\n";
constexpr const char* sound =
    "GLOBAL:\nint n = 0;\nW[2]:\nInterlocked.Increment(ref n);\nFINALLY:\nDebug.Assert(n == 2);\n";
constexpr const char* unbounded = "Capacity: 2\nGLOBAL:\nConcurrentQueue<int> q;\nONE:\nwhile (true) q.Enqueue(1);\n";
constexpr const char* greedy =
    "Goal: starvation\nGLOBAL:\nobject o;\nW[2]:\nwhile (true) {\nlock (o) { progress(); }\n}\n";

TEST_F(SolverTest, EachPressGivesAwayALittleMore) {
    open_text(racy);
    EXPECT_EQ(screen["level"]["hint"], "first");
    const Json one = ask_here("hint", {{"depth", 1}});
    EXPECT_THAT(each(one["hints"], "text"), ElementsAre("second"));
    EXPECT_EQ(one["more"], true);
    EXPECT_EQ(ask_here("hint", {{"depth", 4}})["more"], true);
    const Json all = all_hints();
    EXPECT_THAT(each(all, "kind"), ElementsAre("written", "distance", "thread", "move", "trace"));
    EXPECT_EQ(all[1]["text"], "From here you can reach a failure in 5 moves.");
    EXPECT_EQ(all[3]["control"], "advance_inside");
    press(1, "advance_inside");
    EXPECT_EQ(all_hints().back()["steps"].size(), 4);
}

TEST_F(SolverTest, WithNoWinLeftTheHintOffersTheWayBack) {
    open_text(racy);
    play({"0", "0", "1"});
    const Json last = all_hints().back();
    EXPECT_EQ(last["kind"], "dead-end");
    EXPECT_EQ(last["back_to"], 1);
    EXPECT_EQ(screen["message"], nullptr) << "unasked, this would tell that the level is not safe";
}

TEST_F(SolverTest, AnEarlyLevelWarnsOfADeadEndUnasked) {
    open({{"id", "2-multithreading"}});
    EXPECT_EQ(screen["level"]["uses"]["claim"], false);
    play({"0", "0", "0"});
    EXPECT_EQ(screen["message"], "No win is left from here.");
    EXPECT_EQ(screen["back_to"], 1);
}

TEST_F(SolverTest, OnlyATrueClaimWins) {
    open_text(racy);
    play({"0", "0"});
    EXPECT_EQ(ask_here("claim")["result"], "false");
    open_text(sound);
    EXPECT_EQ(all_hints().back()["kind"], "safe");
    const Json win = ask_here("claim")["screen"]["win"];
    EXPECT_EQ(win["kind"], "safe");
    EXPECT_GT(win["states"], 2);
}

TEST_F(SolverTest, ACutOrALimitIsNeverTakenForSafety) {
    open_text(unbounded);
    EXPECT_EQ(all_hints().back()["kind"], "unknown");
    EXPECT_EQ(ask_here("claim")["result"], "unknown");
    EXPECT_THAT(each(ask_here("map")["states"], "region"), Not(Contains("dead")));
    limits.max_states = 100;
    open_text("GLOBAL:\nint n;\nONE:\nwhile (true) n++;\n");
    EXPECT_THAT(str(all_hints().back()["text"]), HasSubstr("too many states"));
}

TEST_F(SolverTest, AFairLoopStarvesAndAnUnfairOneIsExplained) {
    open_text(greedy);
    play({"0", "0", "0", "0"});
    EXPECT_EQ(screen["outcome"], "open");
    EXPECT_THAT(str(screen["message"]), HasSubstr("W[1] could move all the way round"));
    play({"1", "0", "0", "0", "0"});
    EXPECT_EQ(screen["win"]["kind"], "starvation");
    EXPECT_EQ(screen["win"]["loop"], 5);
    EXPECT_EQ(screen["win"]["threads"], Json::array({1}));
}

TEST_F(SolverTest, HintsLeadRoundAStarvingLoopFromAnywhere) {
    open_text(greedy);
    play({"1", "1", "0"});
    win_by_hints();
    EXPECT_EQ(screen["win"]["kind"], "starvation");
}

TEST_F(SolverTest, TheSolverTellsWhenAThreadIsStuck) {
    open_text("Goal: stuck\nGLOBAL:\nbool go = true;\nONE:\nwhile (!go) ;\nTWO:\ngo = false;\n");
    EXPECT_EQ(screen["outcome"], "open");
    press(1, "advance");
    EXPECT_EQ(screen["win"]["kind"], "stuck");
    EXPECT_EQ(screen["win"]["threads"], Json::array({0}));
    EXPECT_EQ(ask_here("position")["ask_solver"], true);
}

TEST_F(SolverTest, AFalsePlanIsIgnored) {
    open_text(racy);
    const Json answer = ask_here("hint", {{"depth", 9}, {"plan", {{"moves", {"0", "0"}}, {"loop", nullptr}}}});
    EXPECT_EQ(answer["plan"]["moves"].size(), 5);
}

TEST_F(SolverTest, EachStateOfTheMapIsWhereItsClickGoes) {
    open_text(racy);
    press(1, "advance_inside");
    const Json map = ask_here("map");
    EXPECT_EQ(map["whole"], true);
    EXPECT_EQ(map["states"][map["path"].back().get<int>()]["moves"], screen["moves"]);
    EXPECT_EQ(std::ranges::count(each(map["edges"], "on_path"), "true"), 1);
    EXPECT_THAT(each(map["states"], "region"), testing::IsSupersetOf({"win", "alive", "dead"}));
    for (const Json& state : map["states"]) {
        go_to(state["moves"]);
        ASSERT_EQ(screen["moves"], state["moves"]);
        const Json last = all_hints().back();
        const std::map<std::string, std::string> hint_of{{"win", "won"}, {"alive", "trace"}, {"dead", "dead-end"}};
        EXPECT_EQ(last["kind"], hint_of.at(state["region"]));
        if (last["kind"] == "trace") {
            EXPECT_EQ(last["steps"].size(), state["distance"]);
        }
    }
}

TEST_F(SolverTest, ALargeMapShowsThePartAroundThePlayer) {
    limits.max_states = 200;
    open_text("GLOBAL:\nint n;\nW[3]:\nwhile (true) n++;\n");
    for (const int length : {0, 3, 60}) {
        go_to(std::vector<std::string>(length, "0"));
        const Json map = ask_here("map");
        EXPECT_EQ(map["whole"], false);
        EXPECT_LE(map["states"].size(), 100);
        EXPECT_GT(map["states"].size(), 10);
        EXPECT_EQ(map["states"][map["path"].back().get<int>()]["moves"], screen["moves"]);
        EXPECT_THAT(each(map["states"], "region"), testing::Each("unknown"));
    }
}

}  // namespace
}  // namespace interleave::game
