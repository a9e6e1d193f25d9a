// The file: its encoding, headers and sections, the options that replace them, and how errors are shown.
#include "tests/language/loading.h"

namespace interleave::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> names_of_threads(const Program& program) {
    std::vector<std::string> names;
    names.reserve(program.threads.size());
    for (const Thread& thread : program.threads) names.push_back(thread.name);
    return names;
}

TEST(Headers, AreAllRead) {
    const Program program = load_text(
        "// A comment.\nTitle: One: two\nObjective: Win.\nHint: First\n  and then this:\n\tGoal: none\n\nHint:\n  "
        "Second\n"
        "Tutorial: See http://a/b\nLesson: L\nSource: S\ngoal : Deadlock,\n  STUCK // why\nBackground: the server\n"
        "MEMORY: Tso\nAllow: reorder , spurious-wakeup\nCapacity: 3\nExpect: Safe\nPar: 0\nIntended: a-b, C\n"
        "the server[2]:\n;\nONE:\n;");
    const Headers& headers = program.headers;
    EXPECT_EQ(headers.title, "One: two");
    EXPECT_THAT(headers.hints, ElementsAre("First and then this: Goal: none", "Second"));
    EXPECT_THAT(headers.tutorial, ElementsAre("See http://a/b"));
    EXPECT_EQ(headers.objective + headers.lesson + headers.source, "Win.LS");
    EXPECT_THAT(kinds_in(headers.rules.goals), ElementsAre(WinKind::deadlock, WinKind::stuck));
    EXPECT_EQ(headers.rules, (Rules{headers.rules.goals, MemoryModel::tso, Fairness::weak, true, true, false, 3}));
    EXPECT_EQ(headers.expect, Expectation::safe);
    EXPECT_EQ(headers.par, 0);
    EXPECT_THAT(headers.intended, ElementsAre("a-b", "c"));
    EXPECT_TRUE(program.threads[1].is_background);
    EXPECT_FALSE(program.threads[2].is_background);
    const HeaderPlace& par = program.header_places[program.header_places.size() - 2];
    EXPECT_EQ(program.source.slice(par.entry), "Par: 0");
    EXPECT_EQ(program.source.slice(par.value), "0");
}

TEST(Headers, HaveDefaults) {
    const Headers headers = load_text("ONE:\n;").headers;
    EXPECT_EQ(headers.title, "test");
    EXPECT_EQ(headers.rules, Rules{});
    EXPECT_FALSE(headers.goal_is_stated);
    EXPECT_EQ(load_text("Goal: deadlock, failure\nONE:\n;").headers.objective, "Reach a failure or cause a deadlock.");
}

TEST(File, ReadsAsPeopleSaveIt) {
    const Program clean = load_text("Title: T\nGLOBAL:\nint x = 1;\nONE:\nx++;\n");
    for (const char* saved : {"\xEF\xBB\xBFTitle: T\r\nGLOBAL:\r\nint x = 1;\r\nONE:\r\nx++;",
                              "Title: T\rGLOBAL:\rint x = 1;\rONE:\rx++;\r",
                              "  title:\tT \n\t global : \nint\u00A0x = 1;\n ONE : // first\n\tx++;\n\n\n"}) {
        const Program program = load_text(saved);
        EXPECT_EQ(program.headers, clean.headers);
        EXPECT_THAT(program.globals.at(0).initial, ElementsAre(1));
        EXPECT_THAT(names_of_threads(program), ElementsAre("ONE"));
        EXPECT_EQ(program.source.position(program.bodies[0].block.children[0].span.begin).line, 5);
    }
}

TEST(Sections, StartOnlyAtANameAndAColon) {
    const Program program = load_text(
        "Source:\nint a = 0;\nswitch (a) {\ncase 1:\ndefault:\nbreak;\n}\na = a > 0 ?\na :\n2;\n/*\nHIDDEN:\n*/\n"
        "Vlákno číslo 2[N + 1]:\n線:\ncases:\nfinally:\nGLOBAL:\nconst int N = 1;");
    EXPECT_THAT(names_of_threads(program),
                ElementsAre("Source", "Vlákno číslo 2[0]", "Vlákno číslo 2[1]", "線", "cases", "finally"));
    EXPECT_TRUE(program.threads.back().is_finally);
}

TEST(Sections, ShareABodyUnlessTheyMentionMe) {
    const Program program = load_text("A[3]:\nint x = 1;\nB[2]:\nint x = me + 5;");
    ASSERT_EQ(program.bodies.size(), 3);
    EXPECT_EQ(program.threads[2].body, 0);
    EXPECT_EQ(program.bodies[program.threads[4].body].block.children[0].exprs[0].operands[1].value, 6);
}

TEST(Overrides, ReplaceConstantsAndHeaders) {
    const char* level =
        "Allow: reorder\nGLOBAL:\nenum E { A, B }\nconst int N = 1, M = N * 2;\nconst E P = E.A;\nint[] a = new "
        "int[M];\n"
        "W[N]:\nconst bool LOCAL = false;\nbool b = LOCAL;";
    const Program program =
        load_text(level, {{{"N", "9"}, {"N", "3"}, {"P", "E.B"}, {"LOCAL", "true"}}, "stuck", "PSO", "none", "2"});
    EXPECT_EQ(program.threads.size(), 3);
    EXPECT_EQ(program.globals[0].type.length(), 6);
    EXPECT_EQ(program.constants[2].value, 1);
    EXPECT_EQ(program.bodies[0].block.children[1].exprs[0].operands[1].value, 1);
    EXPECT_THAT(kinds_in(program.headers.rules.goals), ElementsAre(WinKind::stuck));
    EXPECT_EQ(program.headers.rules,
              (Rules{program.headers.rules.goals, MemoryModel::pso, Fairness::weak, false, false, false, 2}));

    EXPECT_THAT(error_in(level, {{{"n", "2"}}}),
                HasSubstr("`n`, which is no `const` of this level; did you mean `N`?"));
    EXPECT_THAT(error_in(level, {{{"N", "true"}}}), HasSubstr("expected `int`, but this is `bool`"));
    EXPECT_THAT(error_in(level, {{{"N", ""}}}), HasSubstr("`-D N=`"));
    EXPECT_THAT(error_in(level, {{{"N", "N + 1"}}}), HasSubstr("in terms of itself"));
    EXPECT_THAT(error_in(level, {{{"N", "1 / 0"}}}), HasSubstr("no constant"));
    EXPECT_THAT(error_in(level, {.goal = "dedlock"}), HasSubstr("did you mean `deadlock`?"));
    EXPECT_THAT(error_in(level, {.capacity = "-1"}), HasSubstr("`--capacity` must be a whole number"));
}

TEST(Errors, PutTheCaretUnderTabsAndWideCharacters) {
    EXPECT_EQ(error_in("ONE:\n\tint 数 = é;"),
              "t.level:2:10: error: unknown name `é`; declare it above this line, or in `GLOBAL:`\n"
              "\tint 数 = é;\n\t         ^");
}

TEST(Errors, ExcerptALongLine) {
    const std::string padding(5000, ' ');
    const std::string message = error_in("ONE:\n;" + padding + "oops();" + padding + ";");
    EXPECT_THAT(message, HasSubstr("t.level:2:5002: "));
    EXPECT_LT(message.size(), 600);
    const std::size_t line = message.find("\n...");
    const std::size_t caret_line = message.rfind('\n');
    EXPECT_EQ(message.rfind("oops") - line, message.rfind('^') - caret_line);
}

TEST(Errors, ShowControlCharactersHarmlessly) {
    for (const std::string control :
         {"\x1B", "\x07", "\u009B", "\xE2\x80\xAE"}) {  // NOLINT(misc-misleading-bidirectional)
        EXPECT_THAT(error_in("Goal: a" + control + "\nONE:\n;"),
                    testing::AllOf(HasSubstr("\uFFFD"), Not(HasSubstr(control))));
    }
}

TEST(Errors, NameAWrongEncoding) {
    EXPECT_THAT(error_in("Title: caf\xE9\n"), HasSubstr("t.level:1:11: error: this is not UTF-8"));
    EXPECT_THAT(error_in(std::string("O\0N\0E\0", 6)), HasSubstr("t.level:1:2: error: this is not UTF-8"));
}

}  // namespace
}  // namespace interleave::test
