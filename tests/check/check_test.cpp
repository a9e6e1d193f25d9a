// Warnings, measures and pars.
#include "solver/check/check.h"

#include <gmock/gmock.h>

#include "solver/check/record_par.h"
#include "src/language/load.h"

namespace interleave {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;

LevelCheck checked(const std::string& text, const CheckOptions& options = {}) {
    return check_level(Machine(load_program("test.level", text)), options);
}

std::vector<int> lines_warned(WarningKind kind, const std::string& text) {
    std::vector<int> lines;
    for (const Warning& warning : checked(text).warnings) {
        if (warning.kind == kind) lines.push_back(warning.line);
    }
    return lines;
}

constexpr const char* race = "GLOBAL:\nint n;\nT[2]:\nn++;\nFINALLY:\nDebug.Assert(n == 2);\n";
constexpr const char* store_buffering =
    "GLOBAL:\nint x, y, a, b;\nA:\nx = 1;\na = y;\nB:\ny = 1;\nb = x;\nFINALLY:\nDebug.Assert(a + b > 0);\n";
constexpr const char* message_passing =
    "GLOBAL:\nint data, flag;\nA:\ndata = 1;\nflag = 1;\nB:\nif (flag == 1) Debug.Assert(data == 1);\n";

TEST(Warnings, AGoodPuzzleHasNone) {
    EXPECT_THAT(checked(race).warnings, IsEmpty());
}

TEST(Warnings, Unreachable) {
    const auto lines = [](const std::string& text) { return lines_warned(WarningKind::unreachable, text); };
    const std::string start = "GLOBAL:\nint x; object o;\nA:\n";
    EXPECT_THAT(lines(start + "if (x == 1) {\nx = 2;\nx = 3;\ncritical_section();\nDebug.Assert(x > 0);\n}\n"),
                ElementsAre(5, 7, 8));
    EXPECT_THAT(lines(start + "if (x == 1)\nx = 2;\nB:\nx = 1;\n"), IsEmpty());
    EXPECT_THAT(lines("GLOBAL:\nvoid Unused() {\nbusiness_logic();\n}\nA:\n;\n"), ElementsAre(3));
    EXPECT_THAT(lines("GLOBAL:\nint x;\nT[2]:\nif (me == 0)\nx = 1;\nelse\nx = 2;\n"), IsEmpty());
    EXPECT_THAT(lines(start + "atomic {\nif (x == 1)\nx = 2;\n}\n"), ElementsAre(6));
    EXPECT_THAT(lines(start + "atomic {\nif (x == 1)\nx = 2;\n}\nB:\nx = 1;\n"), IsEmpty());
    EXPECT_THAT(lines(start + "await (x == 1);\nx = 2;\n"), ElementsAre(5))
        << "a blocked thread has reached its statement";
    EXPECT_THAT(lines("T[2]:\ncritical_section();\n"), IsEmpty()) << "and so has one that stands there at the win";
}

TEST(Warnings, AFailureIsMeantToBeUnreachableOnlyInASafeLevel) {
    const std::string code = "GLOBAL:\nint x;\nA:\nif (x == 1)\nfailure;\nif (x == 2)\nthrow new Exception();\n";
    EXPECT_THAT(lines_warned(WarningKind::unreachable, code), IsEmpty());
    EXPECT_THAT(lines_warned(WarningKind::unreachable, code + "B:\nx = 1;\n"), ElementsAre(7));
}

TEST(Warnings, NothingBeyondACutIsCalledUnreachable) {
    EXPECT_THAT(lines_warned(WarningKind::unreachable,
                             "Capacity: 2\nGLOBAL:\nConcurrentQueue<int> q;\nA:\nwhile (q.Count < 5) "
                             "q.Enqueue(1);\nbusiness_logic();\nB:\nfailure;\n"),
                IsEmpty());
}

TEST(Warnings, ImpossibleGoal) {
    const std::vector<std::pair<std::string, std::string>> constructs = {{"failure", "Debug.Assert(x == 0);"},
                                                                         {"exception", "x = 1 / (x + 1);"},
                                                                         {"exception", "a[x] = 1;"},
                                                                         {"exception", "throw new Exception();"},
                                                                         {"unsafe-call", "q.Enqueue(1);"},
                                                                         {"invariant", ";\nINVARIANT:\nx == 0;"},
                                                                         {"critical-section", "critical_section();"},
                                                                         {"deadlock", "lock (o) { }"},
                                                                         {"stuck", "while (x == 1) { }"},
                                                                         {"starvation", "await (x == 0);"}};
    for (const auto& [goal, construct] : constructs) {
        const std::string start =
            "Title: T\nGoal: " + goal + "\nGLOBAL:\nint x; int[] a = {1}; object o; Queue<int> q;\nA:\n";
        EXPECT_THAT(lines_warned(WarningKind::impossible_goal, start + "a[0] = x / 2;\n"), ElementsAre(2)) << goal;
        EXPECT_THAT(lines_warned(WarningKind::impossible_goal, start + construct + "\n"), IsEmpty()) << construct;
    }
    EXPECT_THAT(lines_warned(WarningKind::impossible_goal, "A:\n;\n"), IsEmpty()) << "no goal is stated";
}

TEST(Warnings, NoSwitch) {
    EXPECT_THAT(lines_warned(WarningKind::no_switch, "A:\n;\nB:\nfailure;\n"), ElementsAre(3));
    EXPECT_THAT(
        lines_warned(WarningKind::no_switch, "GLOBAL:\nint x;\nA:\nx = 1;\nB:\nif (x == 0) { ; ; ; ; }\nfailure;\n"),
        ElementsAre(5))
        << "though the shortest win has one";
    EXPECT_THAT(lines_warned(WarningKind::no_switch, race), IsEmpty());
}

TEST(Warnings, NeedlessAllow) {
    const auto lines = [](const std::string& text) { return lines_warned(WarningKind::needless_allow, text); };
    const std::string waits = "GLOBAL:\nobject o;\nA:\nlock (o) { Monitor.Wait(o); failure; }\n";
    EXPECT_THAT(lines(std::string("\nAllow: reorder\n") + race), ElementsAre(2));
    EXPECT_THAT(lines(std::string("Allow: reorder\n") + message_passing), IsEmpty());
    EXPECT_THAT(lines(std::string("Allow: reorder, spurious-wakeup\n") + message_passing), ElementsAre(1));
    EXPECT_THAT(lines("Goal: failure\nAllow: spurious-wakeup\n" + waits), IsEmpty());
}

TEST(Warnings, NeedlessMemory) {
    const auto lines = [](const std::string& text) { return lines_warned(WarningKind::needless_memory, text); };
    EXPECT_THAT(lines(std::string("Memory: tso\n") + race), ElementsAre(1));
    EXPECT_THAT(lines(std::string("Memory: tso\n") + store_buffering), IsEmpty());
    EXPECT_THAT(lines(std::string("Memory: pso\n") + store_buffering), ElementsAre(1)) << "tso is enough";
    EXPECT_THAT(lines(std::string("Memory: pso\n") + message_passing), IsEmpty());
}

TEST(Warnings, NeedlessRelaxedMemoryAndHoisting) {
    const auto lines = [](const std::string& text) { return lines_warned(WarningKind::needless_memory, text); };
    const std::string no_acquire =
        "GLOBAL:\nint data, flag;\nA:\ndata = 1;\nVolatile.Write(ref flag, 1);\nB:\nif (flag == 1) Debug.Assert(data "
        "== 1);\n";
    EXPECT_THAT(lines(std::string("Memory: relaxed\n") + race), ElementsAre(1));
    EXPECT_THAT(lines("Memory: relaxed\n" + no_acquire), IsEmpty());
    const std::string spins = "Goal: stuck\nAllow: hoist\nGLOBAL:\nbool stop;\nA:\nwhile (!stop) { }\nB:\n";
    EXPECT_THAT(lines_warned(WarningKind::needless_allow, spins + "stop = true;\n"), IsEmpty());
    EXPECT_THAT(lines_warned(WarningKind::needless_allow, spins + "stop = false;\n"), ElementsAre(2));
}

TEST(Warnings, ShorterWin) {
    const std::string code = "GLOBAL:\nint x;\nA:\nx = 1 / x;\nB:\n;\n;\nfailure;\n";
    EXPECT_THAT(lines_warned(WarningKind::shorter_win, "Goal: failure\n" + code), ElementsAre(1));
    EXPECT_THAT(lines_warned(WarningKind::shorter_win, "Goal: exception\n" + code), IsEmpty());
    EXPECT_THAT(lines_warned(WarningKind::shorter_win, code), IsEmpty());
}

TEST(Warnings, IntendedAcceptsByName) {
    const LevelCheck check = checked("Intended: No-Switch\nA:\nfailure;\nbusiness_logic();\n");
    ASSERT_EQ(check.warnings.size(), 2U);
    EXPECT_TRUE(check.warnings[0].is_intended);
    EXPECT_FALSE(check.warnings[1].is_intended);
    EXPECT_THAT(check.problems, IsEmpty());
    EXPECT_THAT(checked("Intended: no-swich\nA:\nfailure;\n").problems, ElementsAre(HasSubstr("no-swich")));
}

TEST(Check, HoldsALevelToItsHeaders) {
    EXPECT_THAT(checked(std::string("Par: 5\n") + race).problems, IsEmpty());
    EXPECT_THAT(checked(std::string("Par: 4\n") + race).problems, ElementsAre(HasSubstr("takes 5 moves")));
    EXPECT_THAT(checked(std::string("Expect: safe\n") + race).problems, ElementsAre(HasSubstr("failure in 5 moves")));
    EXPECT_THAT(checked("A:\n;\n").problems, ElementsAre(HasSubstr("is safe")));
    EXPECT_THAT(checked("Expect: safe\nPar: 1\nA:\n;\n").problems, ElementsAre(HasSubstr("Par is 1")));
}

TEST(Difficulty, OfARace) {
    const Difficulty difficulty = checked(race).difficulty.value_or(Difficulty{});
    EXPECT_EQ(difficulty.length, 5);
    EXPECT_EQ(difficulty.fewest_switches, 3);
    EXPECT_THAT(difficulty.random_win, Optional(DoubleNear(0.5, 1e-9)));
    EXPECT_EQ(difficulty.has_dead_end, true);
}

// A round wins with 1 in 4, loses with 1 in 4, and otherwise starts again.
TEST(Difficulty, OfAGameWithALoop) {
    const std::string start = "A:\nwhile (true) {\nswitch (Random.Next(0, 4)) {\ncase 0: failure; break;\n";
    const Difficulty risky = checked(start + "case 1: return;\n}\n}\n").difficulty.value_or(Difficulty{});
    EXPECT_EQ(risky.length, 3);
    EXPECT_THAT(risky.random_win, Optional(DoubleNear(0.5, 1e-6)));
    EXPECT_THAT(risky.quick_random_win, Optional(DoubleNear(0.25 + (0.5 * 0.25), 1e-9)));
    const Difficulty certain = checked(start + "}\n}\n").difficulty.value_or(Difficulty{});
    EXPECT_EQ(certain.random_win, 1.0);
    EXPECT_EQ(certain.has_dead_end, false);
}

TEST(Difficulty, CountsStuckStatesAsWins) {
    const auto difficulty = checked("Goal: stuck\nGLOBAL:\nint x;\nA:\nx = 1;\nB:\nwhile (x == 1) { }\n").difficulty;
    EXPECT_THAT(difficulty.value_or(Difficulty{}).random_win, Optional(DoubleNear(0.5, 1e-9)));
}

TEST(Difficulty, ALargeLevelGetsItsVerdictWithoutAllTheMeasures) {
    const LevelCheck check =
        checked("GLOBAL:\nint n;\nA:\nwhile (true) n++;\nB:\nDebug.Assert(n == 0);\n", {.measure_states = 500});
    EXPECT_EQ(check.solution.verdict, Verdict::winnable);
    EXPECT_EQ(check.measure_limit, Reason::states);
    EXPECT_EQ(check.difficulty.value_or(Difficulty{}).random_win, std::nullopt);
}

TEST(RecordPar, KeepsEveryOtherByte) {
    const std::vector<std::pair<std::string, std::string>> files = {
        {"Par: 7\nA:\n;", "Par: 12\nA:\n;"},
        {"\xEF\xBB\xBFTitle: é\r\n\r\nPAR :\t100  \r\nA:\r\n;\r\n",
         "\xEF\xBB\xBFTitle: é\r\n\r\nPAR :\t12  \r\nA:\r\n;\r\n"},
        {"Hint: one\r\n  two  \r\n\r\nA:\n; // Par: 3\n", "Hint: one\r\n  two  \r\nPar: 12\r\n\r\nA:\n; // Par: 3\n"},
        {"Title: T\rA:\r;\r", "Title: T\rPar: 12\rA:\r;\r"},
        {"\xEF\xBB\xBF"
         "A:\r\n;",
         "\xEF\xBB\xBFPar: 12\r\nA:\r\n;"},
        {"  A:\n;", "Par: 12\n  A:\n;"}};
    for (const auto& [before, after] : files) {
        EXPECT_EQ(with_par(before, load_program("test.level", before), 12), after);
        EXPECT_EQ(load_program("test.level", after).headers.par, 12);
    }
}

}  // namespace
}  // namespace interleave
