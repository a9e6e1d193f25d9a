// A slip of the hand gives the meant result, or a message that names its cause.
#include "solver/plan/solve.h"
#include "tests/language/loading.h"
#include "tests/support/process.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;

struct Slip {
    const char* text;
    const char* message;
};

std::string warnings_in(std::string_view text) {
    const Program program = load_text(text);
    std::string all;
    for (const Diagnostic& warning : program.warnings) all += warning_text(program.source, warning);
    return all;
}

std::string slip_file(const std::string& name) {
    return project_file("tests/language/slips/" + name + ".level");
}

TEST(Slips, ThatCanOnlyMeanOneThingAreReadSo) {
    for (const std::string& text :
         {slip_file("line-separator-in-comment"), slip_file("unsigned-literal"), std::string("A:\n// a\u2029failure;"),
          std::string("A: // a\u0085failure;"), std::string("// a\u2028A:\nfailure;"),
          std::string("A:\nint x; Debug.Print(x);\nDebug.Print(\"see http://a\"); x++;\nDebug.Assert(x == 0);"),
          std::string("A:\nint x = 1;\nDebug.Print(\"see http://a\");\nDebug.Assert(x == 0);")}) {
        EXPECT_EQ(warnings_in(text), "");
        EXPECT_EQ(solve(Machine(load_text(text))).verdict, Verdict::winnable) << text;
    }
}

TEST(Slips, ThatNoHonestLevelHoldsAreRefused) {
    EXPECT_THAT(error_in(slip_file("colon-after-while")), HasSubstr(":5:1: error: `while (true):` would start"));
    EXPECT_THAT(error_in(slip_file("hash-comment")), HasSubstr("a comment starts with `//`"));
    EXPECT_THAT(error_in(slip_file("soft-hyphen")),
                HasSubstr(":4:5: error: there is an invisible character here, U+00AD"));
    constexpr auto slips = std::to_array<Slip>({
        {"A:\nint[] a = { 1 };\nif (a[0] > 1):\n;", "no colon here"},
        {"A:\nif (1 == 1):\n;", "no colon here"},
        {"A:\nfor (int i = 0; i < 2; i++):\n;", "no colon here"},
        {"A:\nlock(o) :\n;", "no colon here"},
        {"A:\nif (true) ;\nelse if (true):\n;", "no colon here"},
        {"A:\ncritical_section():\n;", "no colon here"},
        {"A:\nDebug.Assert(false):\n", "no colon here"},
        {"A:\nwhile (true) {\nRETRY:\n}", "in the middle of a block"},
        {"# Memory: tso\nA:\n;", "a comment starts with `//`"},
        {"GLOBAL:\nint ab;\nA:\na\u200Bb++;", "U+200B"},
        {"A:\nint x = 1;\nx = -\uFEFF-x;", "U+FEFF"},
        {"A:\nint x\u2060 = 1;", "U+2060"},
        {"GLOBAL:\nint x;\nA:\nx\uFE0F++;", "`x<U+FE0F>`"},
        {"Mem\u00ADory: tso\nA:\n;", "`Mem<U+00AD>ory`; did you mean `Memory`?"},
        {"Background: a\u00A0b\na b:\n;", "`a<U+00A0>b`"},
        {"Par: 1 // a\u2028Memory: tso\nA:\n;", "<U+2028>"},
        {"A:\n;\nB\uFF1A\n;", "U+FF1A"},
        {"Title: T\u2028A:\u2028failure;", "U+2028 ends no line here"},
        {"Title: T\n A:\n failure;", "remove the space before it"},
        {"GLOBAL:\nint x;\nA:\n;\nINVARIANTS:\nx == 0;", "line 5: `INVARIANTS:` starts an ordinary thread"},
    });
    for (const auto& [text, message] : slips) EXPECT_THAT(error_in(text), HasSubstr(message)) << text;
}

TEST(Slips, ThatAnHonestLevelMightHoldGetAWarning) {
    EXPECT_THAT(warnings_in(slip_file("final-for-finally")), HasSubstr(":5:1: warning: `FINAL:` starts an ordinary"));
    EXPECT_THAT(warnings_in(slip_file("count-in-parentheses")), HasSubstr("write `WORKER[2]:`"));
    EXPECT_THAT(warnings_in(slip_file("indented-header")), HasSubstr(":2:2: warning: `Memory: tso` is indented"));
    constexpr auto slips = std::to_array<Slip>({
        {"A:\n;\nFinaly:\n;", "did you mean `FINALLY`?"},
        {"A:\n;\nFINALLY block:\n;", "did you mean `FINALLY`?"},
        {"A:\n;\nFINAL\u00ADLY:\n;", "`FINAL<U+00AD>LY:`"},
        {"GLOBAL:\nconst int N = 2;\nW (N):\n;", "write `W[N]:`"},
        {"W<3>:\n;", "write `W[3]:`"},
        {"W x3:\n;", "write `W[3]:`"},
        {"W * 3:\n;", "write `W[3]:`"},
        {"W\uFF3B3\uFF3D:\n;", "write `W[3]:`"},
        {"3 WORKERS:\n;", "write `WORKERS[3]:`"},
        {"A:\nif (true) ;\n\nelse:\n;", "no colon here"},
        {"A:\n;\n\nwhile True:\n;", "no colon here"},
        {"A:\n;\n\natomic:\n;", "no colon here"},
        {"GLOBAL:\nint x;\nA:\n;\n\nx++:\n;", "no colon here"},
        {"GLOBAL:\nSemaphoreSlim s;\nA:\n;\n\ns.Wait():\n;", "no colon here"},
        {"A:\n;\n\n#note:\n;", "start it with `//`"},
        {"A:\n;\n\n-- Note:\n;", "start it with `//`"},
        {"A:\n;\nnow the update:\n;", "start it with `//`"},
        {"A:\n  ;\n\n  RETRY:\n  ;", "start it with `//`"},
        {"W[2]:\nSTART:\n;", "start it with `//`"},
        {"Hint: a\n\tgoal: deadlock\nA:\n;", "meant as a header"},
        {"Title: a\n Memroy: tso\nA:\n;", "meant as a header"},
        {"Title: a\u2028Memory: tso\nA:\n;", "U+2028"},
        {"Hint: a\n A:\n failure;\nB:\n;", "meant as a section"},
        {"W[2]:\nvar x = 3000000000; x += me;", "`uint`"},
    });
    for (const auto& [text, message] : slips) {
        EXPECT_THAT(warnings_in(text), HasSubstr(message)) << text;
        EXPECT_EQ(load_text(text).warnings.size(), 1) << text;
    }
}

TEST(Slips, AreNotSeenInHonestNames) {
    for (const char* text :
         {"Reader (1):\n;\nReader (2):\n;", "Thread 1:\n;\nThread 2:\n;", "the server:\n;\nthe client[2]:\n;",
          "#1:\n;\n#2:\n;", "Main (the UI):\n;", "FINAL:\n;\nFINALLY:\n;", "  A:\n  ;\n  B:\n  ;",
          "線:\n;\n\nLinux 2:\n;\n", "Hint: Mind\n  this: it is prose.\nA:\nlong x = 3000000000;"}) {
        EXPECT_EQ(warnings_in(text), "") << text;
    }
}

TEST(Slips, AnErrorCitesTheLinesThatItNames) {
    for (const char* text :
         {"A:\nint x;\nint x;", "GLOBAL:\nint x;\nint x;\nA:", "\nA:\nA:", "\nINVARIANTS:\n1 == 1;"}) {
        try {
            load_text(text);
            ADD_FAILURE() << text;
        } catch (const InputError& error) {
            EXPECT_THAT(error.diagnostic().cited_lines, testing::ElementsAre(2)) << text;
        }
    }
}

TEST(Slips, AreWarnedOfByEveryCommand) {
    const TempFolder folder;
    folder.write("slip.level", "GLOBAL:\nconst int N = 1;\nA:\n;\nFINAL:\nfailure;\n");
    folder.write("plain.level", "GLOBAL:\nconst int N = 1;\nA:\nfailure;\n");
    const std::vector<std::vector<std::string>> commands{
        {"solve", "slip.level", "--json"},
        {"solve", "slip.level", "-D", "N=1..2"},
        {"solve", "slip.level", "--checkpoint", "saved"},
        {"check", "slip.level"},
        {"hint", "slip.level"},
        {"graph", "slip.level"},
        {"export", "slip.level", "--format", "promela"},
        {"repair", "slip.level", "plain.level"},
        {"repair", "plain.level", "slip.level"},
    };
    for (const std::vector<std::string>& words : commands) {
        const RunResult result = run_interleave(words, {.folder = folder.path()});
        const std::string warning = "slip.level:5:1: warning: `FINAL:`";
        EXPECT_THAT(result.err, HasSubstr(warning)) << words[0];
        EXPECT_EQ(result.err.find(warning), result.err.rfind(warning)) << words[0];
        EXPECT_NE(result.exit_code, 2) << result.err;
    }
}

}  // namespace
}  // namespace interleave::test
