// `interleave check`, as a designer runs it.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;

constexpr const char* lost_update = "GLOBAL:\nint n;\nT[2]:\nn++;\nFINALLY:\nDebug.Assert(n == 2);\n";

TEST(CheckCommand, EveryShippedLevelAndPuzzlePassesStrictly) {
    const RunResult result = run_interleave({"check", "--strict", "levels"}, {.folder = test::project_path()});
    EXPECT_EQ(result.exit_code, 0) << result.out << result.err;
    EXPECT_THAT(result.out, HasSubstr(".puzzle"));
    EXPECT_THAT(result.out, testing::Not(HasSubstr("skipped")));
}

TEST(CheckCommand, OneBadFileHidesNoOther) {
    const TempFolder folder;
    folder.write("a.level", "A:\nx = 1;\n");
    folder.write("b.LEVEL", lost_update);
    folder.write("deep/c.level", std::string("Par: 4\n") + lost_update);
    folder.write(".hidden/d.level", "?");
    folder.write("notes.txt", "?");
    const RunResult result =
        run_interleave({"check", "--json", "--threads", "2", ".", "missing.level"}, {.folder = folder.path()});
    EXPECT_EQ(result.exit_code, 2);
    const auto levels = nlohmann::json::parse(result.out).at("levels");
    ASSERT_EQ(levels.size(), 4U);
    EXPECT_THAT(levels[0]["error"].get<std::string>(), HasSubstr("a.level:2:1"));
    EXPECT_THAT(result.err, HasSubstr("a.level:2:1"));
    EXPECT_EQ(levels[1]["ok"], true);
    EXPECT_EQ(levels[1]["win"], "failure");
    EXPECT_EQ(levels[1]["length"], 5);
    EXPECT_EQ(levels[1]["difficulty"]["random_win"], 0.5);
    EXPECT_EQ(levels[2]["ok"], false);
    EXPECT_EQ(levels[3]["path"], "missing.level");
    EXPECT_THAT(result.err, HasSubstr("missing.level: error: there is no file"));
}

TEST(CheckCommand, NotesALevelThatStatesNoWorkAndPassesIt) {
    const auto check = [](const std::string& headers) {
        return run_interleave({"check", "--strict", "-"}, {.input = headers + lost_update});
    };
    EXPECT_EQ(check("").exit_code, 0);
    EXPECT_THAT(check("").out, HasSubstr("note: it states no `Work`"));
    EXPECT_THAT(check("Work: Both count. => finally n == 2\n").out, testing::Not(HasSubstr("note")));
    const RunResult faulty = check("Work: Both count. => finally m == 2\n");
    EXPECT_EQ(faulty.exit_code, 2);
    EXPECT_THAT(faulty.err, HasSubstr(":1:7: error: `Work` has a fault in the condition `m == 2`"));
}

TEST(CheckCommand, ExitCodes) {
    const auto code = [](const std::string& level, std::vector<std::string> words) {
        words.insert(words.begin(), {"check", "-"});
        return run_interleave(words, {.input = level}).exit_code;
    };
    EXPECT_EQ(code("A:\nfailure;\n", {}), 0);
    EXPECT_EQ(code("A:\nfailure;\n", {"--strict"}), 1);
    EXPECT_EQ(code("Intended: no-switch\nA:\nfailure;\n", {"--strict"}), 0);
    EXPECT_EQ(code("A:\n;\n", {}), 1);
    EXPECT_EQ(code("GLOBAL:\nint n;\nA:\nwhile (true) n++;\n", {"--max-states", "100"}), 3);
    EXPECT_EQ(code(lost_update, {"--write-par"}), 2);
    EXPECT_EQ(run_interleave({"check", TempFolder().path()}).exit_code, 2) << "an empty folder proves nothing";
}

TEST(CheckCommand, WritesParsAndNothingElse) {
    const TempFolder folder;
    folder.write("new.level", std::string("Title: T\n") + lost_update);
    folder.write("old.level", std::string("par:  9\r\n") + lost_update);
    folder.write("safe.level", "Expect: safe\nA:\n;");
    EXPECT_EQ(run_interleave({"check", "--write-par", "--memory", "tso", folder.path()}).exit_code, 2);
    EXPECT_EQ(run_interleave({"check", "--write-par", folder.path()}).exit_code, 0);
    EXPECT_EQ(folder.read("new.level"), std::string("Title: T\nPar: 5\n") + lost_update);
    EXPECT_EQ(folder.read("old.level"), std::string("par:  5\r\n") + lost_update);
    EXPECT_EQ(folder.read("safe.level"), "Expect: safe\nA:\n;");
    EXPECT_EQ(folder.files().size(), 3U);
}

TEST(CheckCommand, JUnitIsXmlWhateverTheFilesHold) {
    const TempFolder folder;
    folder.write("<a & \"b\">\x01.level", "A:\n]]> <x> \x1b\n");
    folder.write("fails.level", "A:\n;\n");
    folder.write("passes.level", lost_update);
    EXPECT_EQ(run_interleave({"check", ".", "--junit", "report.xml"}, {.folder = folder.path()}).exit_code, 2);
    const RunResult read = run_program({"python3", "-c",
                                        "import xml.etree.ElementTree as tree\n"
                                        "suite = tree.parse('report.xml').getroot()[0]\n"
                                        "print(suite.get('tests'), suite.get('failures'), suite.get('errors'),"
                                        " [[part.tag for part in case] for case in suite], suite[0].get('name')[:11])"},
                                       {.folder = folder.path()});
    EXPECT_EQ(read.out, "3 1 1 [['error'], ['failure'], ['system-out']] ./<a & \"b\">\n") << read.err;
}

}  // namespace
}  // namespace interleave::test
