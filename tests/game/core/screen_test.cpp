// The level screen and its controls.
#include "tests/game/core/player.h"

namespace interleave::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ScreenTest : public testing::Test, protected Player {
protected:
    [[nodiscard]] std::vector<std::string> lines(int index) const {
        std::vector<std::string> texts;
        for (const Json& line : thread(index).at("lines")) texts.push_back(text_of(line.at("tokens")));
        return texts;
    }
    [[nodiscard]] std::vector<std::string> expansion(const std::string& globals, const std::string& code) {
        open_text("GLOBAL:\n" + globals + "\nONE:\n" + code + "\n");
        return each(thread(0).at("expansion"), "text");
    }
};

constexpr const char* counter_level = "GLOBAL:\nint n = 0;\nW[2]:\nn = n + 1;\nFINALLY:\nDebug.Assert(n == 2);\n";

TEST_F(ScreenTest, AdvanceRunsAStatementAndAdvanceInsideOneStep) {
    open_text(counter_level);
    EXPECT_EQ(control(0, "advance")["options"][0]["moves"], Json::array({"0", "0"}));
    EXPECT_EQ(thread(2)["status"], "not-started");
    press(0, "advance_inside");
    EXPECT_EQ(thread(0)["mid_statement"], true);
    EXPECT_EQ(thread(0)["temporaries"], Json::parse(R"([{"name": "t2", "of": "n + 1", "value": "1"}])"));
    EXPECT_THAT(each(thread(0)["expansion"], "status"), ElementsAre("done", "done", "next"));
    press(1, "advance");
    EXPECT_EQ(screen["shared"][0]["value"], "1");
    EXPECT_EQ(screen["shared"][0]["was"], "0");
    EXPECT_EQ(screen["undo_to"], 1);
    press(0, "advance");
    EXPECT_EQ(screen["history"][3]["changes"], Json::array({"n = 1, as it already was", "ends"}));
    press(2, "advance");
    EXPECT_EQ(screen["win"]["explanation"], "FINALLY fails at line 6: the assertion `n == 2` is false.");
    EXPECT_EQ(control(2, "advance")["reason"], "The game is won.");
}

TEST_F(ScreenTest, ExpandNamesEachReadComputeAndWrite) {
    EXPECT_THAT(expansion("int a; int b;", "a = a * (b + 2);"),
                ElementsAre("t1 = a", "t2 = b", HasSubstr("t2 + 2"), HasSubstr("t4 = t1 * "), "a = t4"));
    EXPECT_THAT(expansion("int a;", "a++;"), ElementsAre("t1 = a", "t2 = t1 + 1", "a = t2"));
    EXPECT_THAT(expansion("int i; bool[] f = new bool[2];", "f[i] = true;"), ElementsAre("t1 = i", "f[t1] = true"));
    EXPECT_THAT(expansion("bool a; bool b;", "if (a && b) failure;"),
                ElementsAre("t1 = a", "test t1", "t2 = b", "test t1 && t2"));
    EXPECT_THAT(expansion("long a;", "a = 1;"), ElementsAre(HasSubstr("a (low half) ="), HasSubstr("a (high half) =")));
    EXPECT_THAT(expansion("Queue<int> q;", "q.Enqueue(1);"),
                ElementsAre("q.Enqueue(1): begin", "q.Enqueue(1): finish"));
    EXPECT_THAT(expansion("object o;", "lock (o) { }"), ElementsAre("Monitor.Enter(o)"));
    EXPECT_THAT(expansion("int a;", "atomic { a++; }"), ElementsAre(HasSubstr("atomic")));
}

TEST_F(ScreenTest, AHalfReadValueIsAmongTheTemporaries) {
    open_text("GLOBAL:\nlong big = 7;\nONE:\nlong copy = big;\nbusiness_logic();\n");
    press(0, "advance_inside");
    EXPECT_EQ(thread(0)["temporaries"],
              Json::parse(R"x([{"name": "t1 (low half)", "of": "big (low half)", "value": "7"}])x"));
    EXPECT_THAT(thread(0)["locals"], IsEmpty());
    press(0, "advance");
    EXPECT_THAT(each(thread(0)["locals"], "value"), ElementsAre("7"));
}

TEST_F(ScreenTest, TheHistoryNamesEachHalfOfAWideWrite) {
    open_text("GLOBAL:\nlong big = 0;\nONE:\nbig = -1;\n");
    press(0, "advance");
    EXPECT_EQ(screen["history"][0]["changes"], Json::array({"writes the low half", "big = 4294967295"}));
    EXPECT_EQ(screen["history"][1]["changes"], Json::array({"writes the high half", "big = -1", "ends"}));
}

TEST_F(ScreenTest, ABlockedThreadSaysOnWhatAndOnWhom) {
    open_text("GLOBAL:\nobject a; object b;\nONE:\nlock (a) lock (b) { }\nTWO:\nlock (b) lock (a) { }\n");
    press(0, "advance");
    press(0, "advance");
    EXPECT_EQ(thread(1)["blocked"],
              Json::parse(R"({"text": "TWO waits for `b`, which ONE holds.", "on": "b", "by": [0]})"));
    EXPECT_EQ(control(1, "advance")["reason"], thread(1)["blocked"]["text"]);
    go_to({"0", "1"});
    EXPECT_EQ(screen["win"]["explanation"],
              "No thread can move: ONE waits for `b`, which TWO holds (line 4); TWO waits for `a`, which ONE holds "
              "(line 6).");
    EXPECT_EQ(screen["win"]["threads"], Json::array({0, 1}));
}

TEST_F(ScreenTest, AdvanceStopsWhereThePlayerMustChoose) {
    open_text("GLOBAL:\nint a; int b; int c;\nONE:\nc = a + b + Random.Next(-1, 2);\n");
    press(0, "advance");
    EXPECT_EQ(screen["moves"], Json::array({"0"}));
    EXPECT_THAT(each(control(0, "advance")["options"], "label"), ElementsAre("-1", "0", "1"));
    press(0, "advance", 0);
    EXPECT_EQ(screen["moves"], Json::array({"0", "0:-1", "0"}));
    EXPECT_EQ(screen["shared"][2]["value"], "-1");
    EXPECT_EQ(screen["outcome"], "lost");
}

TEST_F(ScreenTest, ThePlayerPicksWhichWriteGoesThrough) {
    open_text("Memory: pso\nGLOBAL:\nint x; int[] y = {0, 0};\nONE:\nx = 1;\ny[1] = 2;\n");
    EXPECT_EQ(control(0, "write_through")["reason"], "ONE has no pending write.");
    play({"0", "0"});
    EXPECT_THAT(each(control(0, "write_through")["options"], "label"), ElementsAre("x = 1", "y[1] = 2"));
    press(0, "write_through", 1);
    EXPECT_THAT(each(thread(0)["cache"], "name"), ElementsAre("x"));
    EXPECT_THAT(each(screen["shared"], "value"), ElementsAre("0", "0", "2"));
}

TEST_F(ScreenTest, ASwapMovesLinesAndARefusalNamesTheDependency) {
    open_text("Allow: reorder\nGLOBAL:\nint x; int y;\nONE:\nx = 1;\nint r = y;\ny = x;\n");
    EXPECT_THAT(str(thread(0)["run"][2]["up"]["reason"]), HasSubstr("writes `y`"));
    play(thread(0)["run"][0]["down"]["options"][0]["moves"]);
    EXPECT_THAT(lines(0), ElementsAre("int r = y;", "x = 1;", "y = x;"));
    EXPECT_EQ(thread(0)["lines"][0]["mark"], "active");
    press(0, "advance");
    EXPECT_THAT(lines(0), ElementsAre("int r = y;", "x = 1;", "y = x;"));
    EXPECT_THAT(each(thread(0)["locals"], "name"), ElementsAre("r"));
}

TEST_F(ScreenTest, AControlAppearsOnlyWhereItCanBeUsed) {
    const std::string code = "GLOBAL:\nobject o;\nONE:\nMonitor.Enter(o);\nMonitor.Wait(o);\nTWO:\nbusiness_logic();\n";
    open_text(code);
    EXPECT_EQ(screen["level"]["uses"]["wake"], false);
    EXPECT_EQ(screen["level"]["uses"]["write_through"], false);
    EXPECT_EQ(screen["level"]["uses"]["swap"], false);
    open_text("Allow: spurious-wakeup\n" + code);
    EXPECT_EQ(screen["level"]["uses"]["wake"], true);
    play({"0", "0"});
    EXPECT_EQ(thread(0)["blocked"]["text"], "ONE waits for a pulse on `o`.");
    press(0, "wake");
    EXPECT_EQ(thread(0)["status"], "ready");
}

TEST_F(ScreenTest, AThreadShowsTheMethodsThatItCalls) {
    open_text(
        "GLOBAL:\nint n;\n// Adds.\nvoid Add(ref int to, int k) {\n  to += k;\n}\nvoid Unused() { }\nONE:\nAdd(ref n, "
        "2);\n");
    press(0, "advance");
    EXPECT_THAT(lines(0),
                ElementsAre("Add(ref n, 2);", "// Adds.", "void Add(ref int to, int k) {", "  to += k;", "}"));
    EXPECT_EQ(thread(0)["lines"][0]["mark"], "caller");
    EXPECT_EQ(thread(0)["lines"][3]["mark"], "active");
    EXPECT_THAT(each(thread(0)["locals"], "value"), ElementsAre("ref n", "2"));
    EXPECT_EQ(screen["level"]["globals"].size(), 1);
}

TEST_F(ScreenTest, AnEndThatIsNoGoalIsLost) {
    open_text("Goal: deadlock\nONE:\nDebug.Print(\"<b>\");\nfailure;\n");
    play({"0", "0"});
    EXPECT_EQ(screen["outcome"], "lost");
    EXPECT_THAT(str(screen["message"]), HasSubstr("not this level's goal"));
    EXPECT_THAT(each(screen["output"], "text"), ElementsAre("<b>"));
}

TEST_F(ScreenTest, AStaleLinkKeepsTheMovesThatStillFit) {
    open_text(counter_level);
    for (const char* bad : {"0", "7", "-1", "w0", "s1", "s1:9", "c1:n", "1:5", "1:", "x", "", "99999999999"}) {
        go_to({"0", "0", bad, "1"});
        EXPECT_EQ(screen["moves"].size(), 2) << bad;
        EXPECT_THAT(str(screen["message"]), HasSubstr("Move 3")) << bad;
    }
}

TEST_F(ScreenTest, AFileFromAnotherSystemGivesTheSameScreen) {
    open_text(counter_level);
    const Json clean = screen;
    std::string saved = "\xEF\xBB\xBF";
    for (const char byte : std::string(counter_level))
        saved += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
    open_text(saved);
    EXPECT_EQ(screen, clean);
}

TEST_F(ScreenTest, BadRequestsFailWithTheirKind) {
    const auto kind = [&](const char* request) { return str(send(Json::parse(request))["error"]["kind"]); };
    EXPECT_EQ(kind("[]"), "bad-request");
    EXPECT_EQ(kind(R"({"type": "dance"})"), "bad-request");
    EXPECT_EQ(kind(R"({"type": "position", "level": 3, "moves": []})"), "bad-request");
    EXPECT_EQ(kind(R"({"type": "position", "level": {"text": "A:\n;"}, "moves": [1]})"), "bad-request");
    EXPECT_EQ(kind(R"({"type": "hint", "level": {"text": "A:\n;"}, "moves": [], "depth": -1})"), "bad-request");
    EXPECT_EQ(kind(R"({"type": "position", "level": {"id": "../README"}, "moves": []})"), "not-found");
    EXPECT_FALSE(
        ask("position", Json::parse(R"({"level": {"id": "1-advancing"}, "moves": [], "hinted": null})")).empty());
    const Json typo = send({{"type", "position"}, {"level", {{"text", "A:\n;\noops = 1;"}}}, {"moves", Json::array()}});
    EXPECT_EQ(typo["error"]["kind"], "bad-level");
    EXPECT_EQ(typo["error"]["problem"]["line"], 3);
}

}  // namespace
}  // namespace interleave::game
