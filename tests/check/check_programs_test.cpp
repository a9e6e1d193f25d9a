// `check` on C# programs and their test methods.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace interleave::test {
namespace {

constexpr const char* tally_class =
    "namespace Shop;\npublic class Tally { public int Count; public void Add() => Count++; }\n";

constexpr const char* tally_tests = R"(using Xunit;
namespace Shop;
public class TallyTests
{
    [Theory]
    [InlineData(1)]
    [InlineData(2)]
    public void Adds(int tasks)
    {
        var tally = new Tally();
        Task.WaitAll(Enumerable.Range(0, tasks).Select(_ => Task.Run(tally.Add)).ToArray());
        Assert.Equal(tasks, tally.Count);
    }

    [Fact(Skip = "needs <a> disk")]
    public void Saves() => File.WriteAllText("tally", "");
}
)";

class CheckPrograms : public testing::Test {
protected:
    CheckPrograms() {
        folder.write("src/Tally.cs", tally_class);
        folder.write("tests/TallyTests.cs", tally_tests);
    }

    [[nodiscard]] RunResult check(std::vector<std::string> words) const {
        words.insert(words.begin(), "check");
        return run_interleave(words, {.folder = folder.path()});
    }

    // "path entry ok" for each row.
    [[nodiscard]] std::vector<std::string> rows(std::vector<std::string> words, int exit_code) const {
        words.emplace_back("--json");
        const RunResult result = check(words);
        EXPECT_EQ(result.exit_code, exit_code) << result.err;
        std::vector<std::string> all;
        const nlohmann::json report = nlohmann::json::parse(result.out);
        for (const nlohmann::json& row : report["levels"]) {
            all.push_back(row.value("path", "") + ' ' + row.value("entry", "-") + ' ' +
                          (row.contains("skipped") ? "skipped" : row["ok"].dump()));
        }
        return all;
    }

    TempFolder folder;
};

TEST_F(CheckPrograms, EachRowOfATestIsAnEntry) {
    const auto expected = testing::ElementsAre("tests/TallyTests.cs Shop.TallyTests.Adds(1) true",
                                               "tests/TallyTests.cs Shop.TallyTests.Adds(2) false",
                                               "tests/TallyTests.cs Shop.TallyTests.Saves skipped");
    EXPECT_THAT(rows({"tests/TallyTests.cs", "--with", "src"}, 1), expected);
    EXPECT_THAT(rows({"tests", "--with", "src"}, 1), expected);
    EXPECT_THAT(rows({"tests", "--with", "src", "--entry", "TallyTests.Adds(1)"}, 0), testing::SizeIs(1));
}

TEST_F(CheckPrograms, TheTableAndJUnitShowTheTrace) {
    const RunResult result = check({".", "--junit", "report.xml"});
    EXPECT_THAT(result.out, testing::HasSubstr("writes Count = 1"));
    EXPECT_THAT(result.out, testing::HasSubstr("3 entries: 1 ok, 1 failed, 1 skipped"));
    const std::string junit = folder.read("report.xml");
    for (const char* part :
         {R"(tests="3" failures="1" errors="0" skipped="1")", R"x(classname="Shop.TallyTests" name="Adds(2)")x",
          "writes Count = 1", R"(<skipped message="needs &lt;a&gt; disk"/>)"}) {
        EXPECT_THAT(junit, testing::HasSubstr(part));
    }
}

TEST_F(CheckPrograms, NUnitAndMSTestMethodsAreEntriesToo) {
    folder.write("more/N.cs",
                 "using NUnit.Framework;\nclass N { [Test] public void A() => Assert.That(1, Is.EqualTo(1)); }");
    folder.write("more/M.cs",
                 "using Microsoft.VisualStudio.TestTools.UnitTesting;\n"
                 "[TestClass] public class M { [TestMethod] public void B() => Assert.AreEqual(1, 2); }");
    EXPECT_THAT(rows({"more"}, 1), testing::ElementsAre("more/M.cs M.B false", "more/N.cs N.A true"));
}

TEST_F(CheckPrograms, ProgramsInOneFolderKeepTheirOwnHelpers) {
    for (const std::string name : {"a", "b"}) {
        folder.write("apps/" + name + "/Program.cs",
                     "class Program { static void Main() => System.Diagnostics.Debug.Assert(Helper.Name.Twice() == \"" +
                         name + name + "\"); }");
        folder.write("apps/" + name + "/Helper.cs",
                     "static class Helper { public static string Name => \"" + name + "\"; }");
    }
    folder.write("apps/Words.cs", "static class Words { public static string Twice(this string s) => s + s; }");
    folder.write("apps/a/obj/Broken.cs", "class {");
    EXPECT_THAT(rows({"apps"}, 0),
                testing::ElementsAre("apps/a/Program.cs Program.Main true", "apps/b/Program.cs Program.Main true"));
}

TEST_F(CheckPrograms, AStandInBesideTheTestsServesTheirCompanions) {
    folder.write("lib/Loader.cs", "public class Loader { public static bool Has() => File.Exists(null); }");
    folder.write("io/StandIn.cs", "static class File { public static bool Exists(string path) => true; }");
    folder.write("io/T.cs", "public class T { [Xunit.Fact] public void A() => Xunit.Assert.True(Loader.Has()); }");
    EXPECT_THAT(rows({"io", "--with", "lib"}, 0), testing::ElementsAre("io/T.cs T.A true"));
}

TEST_F(CheckPrograms, InheritedTestsRunOnceForEachClass) {
    folder.write("kin/Base.cs",
                 "public abstract class Base { protected abstract int N { get; }\n"
                 "[Xunit.Fact] public void IsOne() => Xunit.Assert.Equal(1, N); }");
    folder.write("kin/One.cs", "public class One : Base { protected override int N => 1; }");
    folder.write("kin/Two.cs", "public class Two : Base { protected override int N => 2; }");
    EXPECT_THAT(rows({"kin"}, 1), testing::ElementsAre("kin/Base.cs One.IsOne true", "kin/Base.cs Two.IsOne false"));
}

TEST_F(CheckPrograms, ABadFileHidesNoOtherAndNothingToCheckIsAnError) {
    folder.write("tests/Broken.cs", "class {");
    EXPECT_THAT(rows({"tests", "--with", "src"}, 2), testing::SizeIs(4));
    EXPECT_THAT(check({"src"}).err, testing::HasSubstr("no .cs file with a Main or a test"));
    EXPECT_EQ(check({"src/Tally.cs"}).exit_code, 2);
}

}  // namespace
}  // namespace interleave::test
