// Where a program starts: `Main`, a method that is named, or a test.
#include "tests/compiler/support.h"

namespace interleave::compiler {
namespace {

Lines names_of(const Project& project) {
    Lines names;
    for (const TestCase& test : project.tests())
        names.push_back(test.name + (test.is_skipped ? " ~" + test.skip_reason : ""));
    return names;
}

TEST(Entries, MainMayHaveAnyOfItsForms) {
    for (const std::string main : {"static void Main() => Say(0);", "static int Main(string[] a) => Say(a.Length);",
                                   "static async Task<int> Main() { await Task.Yield(); return Say(0); }"}) {
        EXPECT_THAT(outputs_in("class P { static int Say(int n) { Console.WriteLine(n); return n; } " + main + " }"),
                    ElementsAre("0\n"));
    }
}

TEST(Entries, MayBeNamed) {
    const std::string text = R"(
        namespace N;
        class A { static void Main() => Console.WriteLine("A"); void Run() => Console.WriteLine("run"); void Of(int n) { } }
        class B { static void Main() => Console.WriteLine("B"); })";
    EXPECT_THAT(errors_in(text),
                ElementsAre("a.cs:4: there is more than one `Main`; give `--entry` `N.A.Main` or `N.B.Main`"));
    EXPECT_THAT(outputs_in(text, {.entry = "B.Main"}), ElementsAre("B\n"));
    EXPECT_THAT(outputs_in(text, {.entry = "N.A.Run"}), ElementsAre("run\n"));
    EXPECT_THAT(errors_in(text, {.entry = "A.Rum"}),
                ElementsAre("`--entry A.Rum` names no method; did you mean `A.Run`?"));
    EXPECT_THAT(errors_in(text, {.entry = "Main"}), ElementsAre(HasSubstr("may mean")));
    EXPECT_THAT(errors_in(text, {.entry = "A.Of"}), ElementsAre(HasSubstr("with parameters")));
    EXPECT_THAT(errors_in("class A { }"), ElementsAre(StartsWith("a.cs:1: there is no static `Main`")));
}

TEST(TestMethods, OfXunitHaveRowsFixturesAndDisposal) {
    const Project project({SourceFile{"a.cs", R"(using Xunit;
        class Shared : IDisposable { public void Dispose() => Console.Write("unshared"); }
        public abstract class Common { [Fact] public void Inherited() => Assert.Equal(1, 2); }
        public class Tests : Common, IClassFixture<Shared>, IDisposable {
            const int Two = 2;
            public Tests(Shared shared, Xunit.Abstractions.ITestOutputHelper output) => Console.Write("made ");
            public void Dispose() => Console.Write("disposed ");
            [Theory, InlineData(Two, "a"), InlineData(3, null, Skip = "slow"), InlineData(Two, "a")]
            public async Task Rows(long n, string text) { await Task.CompletedTask; Console.Write(n + text + " "); }
            [Theory, MemberData(nameof(Rows))] public void Computed(int n) { }
            [Fact] public async void Unawaited() { await Task.Yield(); }
        })"}});
    EXPECT_FALSE(project.has_main());
    EXPECT_THAT(names_of(project), ElementsAre("Tests.Inherited", "Tests.Rows(Two, \"a\")", "Tests.Rows(3, null) ~slow",
                                               "Tests.Rows(Two, \"a\") #2", "Tests.Computed", "Tests.Unawaited"));
    const Compiled row = project.compile({.entry = project.tests()[1].name});
    EXPECT_TRUE(row.settings.timeouts_last);
    EXPECT_THAT(outputs_of(row), ElementsAre("made 2a disposed unshared\n"));
    EXPECT_THAT(outputs_of(project.compile({.entry = "Tests.Inherited"})), ElementsAre(testing::EndsWith("exception")));
    EXPECT_THROW((void)project.compile({.entry = "Tests.Rows"}), InputError);
    EXPECT_THROW((void)project.compile({.entry = "Tests.Computed"}), CompileErrors);
    EXPECT_THROW((void)project.compile({.entry = "Tests.Unawaited"}), CompileErrors);
}

TEST(TestMethods, OfNunitAreSetUpFromTheBaseDown) {
    const Project project({SourceFile{"a.cs", R"(using NUnit.Framework;
        public class Base {
            [SetUp] protected void Up() => Console.Write("up ");
            [TearDown] protected void Down() => Console.Write("down");
        }
        public class Tests : Base {
            [OneTimeSetUp] public static void Once() => Console.Write("once ");
            [SetUp] public void Ready() => Console.Write("ready ");
            [TearDown] public void Done() => Console.Write("done ");
            [TestCase(2, ExpectedResult = 4), TestCase(3, ExpectedResult = 4)] public int Twice(int n) => n * 2;
            [Test, Ignore("later")] public void Skipped() { }
        })"}});
    EXPECT_THAT(names_of(project), ElementsAre("Tests.Twice(2)", "Tests.Twice(3)", "Tests.Skipped ~later"));
    EXPECT_THAT(outputs_of(project.compile({.entry = "Twice(2)"})), ElementsAre("once up ready done down\n"));
    EXPECT_THAT(outputs_of(project.compile({.entry = "Twice(3)"})), ElementsAre(testing::EndsWith("exception")));
}

TEST(TestMethods, OfMstestMayExpectAnException) {
    const Project project({SourceFile{"a.cs", R"(using Microsoft.VisualStudio.TestTools.UnitTesting;
        [TestClass] public class Tests {
            [ClassInitialize] public static void Once(TestContext context) => Console.Write("once ");
            [TestInitialize] public void Up() => Console.Write("up ");
            [TestCleanup] public void Down() => Console.Write("down");
            [TestMethod, DataRow(0), DataRow(1), ExpectedException(typeof(DivideByZeroException))]
            public void Divides(int n) => _ = 1 / n;
        })"}});
    EXPECT_THAT(outputs_of(project.compile({.entry = "Divides(0)"})), ElementsAre("once up down\n"));
    EXPECT_THAT(outputs_of(project.compile({.entry = "Divides(1)"})), ElementsAre(testing::EndsWith("exception")));
}

}  // namespace
}  // namespace interleave::compiler
