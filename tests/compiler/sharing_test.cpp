// What other threads can see of the code that the compiler writes.
#include "tests/compiler/support.h"

namespace interleave::compiler {
namespace {

// `other` runs beside `mine`.
std::string race(const std::string& other, const std::string& mine, const std::string& types = "") {
    return "var thread = new Thread(() => { " + other + " }); thread.Start(); " + mine + " thread.Join();\n" + types;
}

TEST(Sharing, AStructIsCopiedFieldByField) {
    EXPECT_THAT(
        outputs_in("//! Memory: sequential\nvar pair = (0, 0);" + race("pair = (1, 1);", "Console.Write(pair);")),
        ElementsAre("(0, 0)\n", "(0, 1)\n", "(1, 0)\n", "(1, 1)\n"));
}

TEST(Sharing, ALongTearsOnlyWith32Bits) {
    const std::string text = "long wide = 0;" + race("wide = -1;", "Console.Write(wide.ToString(\"X\"));");
    EXPECT_THAT(outputs_in(text), ElementsAre("0\n", "FFFFFFFFFFFFFFFF\n"));
    EXPECT_THAT(outputs_in("//! Bits: 32\n" + text),
                ElementsAre("0\n", "FFFFFFFF\n", "FFFFFFFF00000000\n", "FFFFFFFFFFFFFFFF\n"));
}

TEST(Sharing, VolatileIsLostThroughARef) {
    const std::string types =
        "class S { public static int Data; public static volatile int Flag; public static int Read(ref int at) => at; "
        "}";
    const auto reader = [&](const std::string& flag) {
        return race("S.Data = 1; S.Flag = 1;", "Console.Write(" + flag + " == 1 ? S.Data : 1);", types);
    };
    EXPECT_THAT(outputs_in(reader("S.Flag")), ElementsAre("1\n"));
    EXPECT_THAT(outputs_in(reader("S.Read(ref S.Flag)")), ElementsAre("0\n", "1\n"));
}

TEST(Sharing, AReadonlyFieldIsSharedUntilItsConstructorEnds) {
    EXPECT_THAT(outputs_in(race("new Leaky();", "Console.Write(Leaky.Last?.Value ?? 1);",
                                "class Leaky { public static volatile Leaky Last; public readonly int Value;"
                                " public Leaky() { Last = this; Value = 1; } }")),
                ElementsAre("0\n", "1\n"));
}

TEST(Sharing, AStaticConstructorRunsOnceAndIsWaitedFor) {
    EXPECT_THAT(outputs_in(race("Console.Write(C.Runs);", "Console.Write(C.Runs);",
                                "class C { public static int Runs; static C() { Runs++; } }")),
                ElementsAre("11\n"));
}

TEST(Sharing, AStaticConstructorThatJoinsAThreadWhichUsesItsClassDeadlocks) {
    EXPECT_THAT(outputs_in("Console.Write(C.Value); class C { public static int Value; static C() { " +
                           race("Value = 1;", "") + " } }"),
                ElementsAre("deadlock"));
}

TEST(Sharing, AnInitializerThatStartsAThreadRunsInTheProgram) {
    EXPECT_THAT(
        outputs_in("Console.Write(C.Work.Result); class C { public static Task<int> Work = Task.Run(() => 4); }"),
        ElementsAre("4\n"));
}

TEST(Sharing, AnyKindOfLoopMayHoist) {
    for (const std::string loop : {"while (!S.Stop) { }", "do { } while (!S.Stop);", "again: if (!S.Stop) goto again;",
                                   "for (;;) { try { if (!S.Stop) continue; } finally { } break; }"}) {
        const std::string text =
            race(loop, "S.Stop = true;", "class S { public static bool Stop { get; set; } static S() { } }");
        EXPECT_EQ(program::solve(program::subject_from(text), program::bounded()).win, WinKind::stuck) << loop;
    }
}

TEST(Sharing, AVariableThatNeverChangesNeedsNoCell) {
    const auto cells = [](const std::string& text) {
        Lines names;
        const Compiled compiled = compile({{"a.cs", text}});
        for (const image::Class& made : compiled.image->classes) {
            if (made.shape == image::Shape::cell && !made.is_library) names.push_back(made.name);
        }
        return names;
    };
    EXPECT_THAT(cells("int kept = 1, changed = 1; changed++; Func<string> f = () => kept.ToString() + changed; f();"),
                ElementsAre("changed"));
}

}  // namespace
}  // namespace interleave::compiler
