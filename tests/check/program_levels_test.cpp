// `check` and `repair`, on a C# program that is a level.
#include "tests/cli/fixtures.h"
#include "tests/support/temp_folder.h"

namespace interleave::test {
namespace {

constexpr const char* counting_program = R"(using System.Diagnostics;
var tally = new Tally();
var other = new Thread(tally.Add);
other.Start();
tally.Add();
other.Join();
Debug.Assert(tally.Count == 2);
class Tally {
    public int Count;
    public void Add() { Count++; Console.WriteLine("added"); }
}
)";

constexpr const char* headers_of_a_puzzle =
    "//! Hint: Look.\n//! Expect: winnable\n//! Memory: sequential\n//! Allow: none\n";

std::string edited(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

class ProgramLevels : public testing::Test {
protected:
    [[nodiscard]] RunResult run(const Words& words) const { return run_interleave(words, {.folder = folder.path()}); }

    [[nodiscard]] nlohmann::json checked(const std::string& text) const {
        folder.write("Tally.cs", text);
        return nlohmann::json::parse(run({"check", "--strict", "--json", "Tally.cs"}).out)["levels"][0];
    }

    [[nodiscard]] Words warnings_of(const std::string& text) const {
        Words names;
        const nlohmann::json result = checked(text);
        for (const auto& warning : result["warnings"]) {
            names.push_back(warning["name"].get<std::string>() + ':' + warning["line"].dump());
        }
        EXPECT_EQ(result["ok"], names.empty());
        return names;
    }

    // The attempt has the right repair, and then the edit.
    [[nodiscard]] std::string judged(const std::string& claims, const std::string& from, const std::string& to) const {
        folder.write("Tally.cs", "//! Work: Both add.\n//!   => " + claims + '\n' + counting_program);
        folder.write("Mine.cs", edited(edited(counting_program, "Count++", "lock (this) Count++"), from, to));
        const auto result = nlohmann::json::parse(run({"repair", "Tally.cs", "Mine.cs", "--json"}).out);
        return result["accepted"] == true ? "accepted" : result["message"];
    }

    TempFolder folder;
    const std::string puzzle = std::string(headers_of_a_puzzle) + counting_program;
};

TEST_F(ProgramLevels, OnlyAProgramWithAHintIsMeasured) {
    const nlohmann::json measures = checked(puzzle)["difficulty"];
    EXPECT_EQ(measures["switches"], 2);
    EXPECT_EQ(measures["dead_end"], true);
    EXPECT_EQ(measures["random_win"], 0.5);
    EXPECT_EQ(checked(edited(puzzle, "//! Hint: Look.\n", ""))["difficulty"], nullptr);
}

TEST_F(ProgramLevels, EachWarningNamesItsLine) {
    using testing::ElementsAre;
    EXPECT_THAT(warnings_of(puzzle), ElementsAre());
    EXPECT_THAT(warnings_of(edited(puzzle, "sequential", "relaxed")), ElementsAre("needless-memory:3"));
    EXPECT_THAT(warnings_of(edited(puzzle, "none", "hoist")), ElementsAre("needless-allow:4"));
    const std::string alone = edited(puzzle, "other.Join();", "");
    EXPECT_THAT(warnings_of(alone), ElementsAre("no-switch:1"));
    EXPECT_THAT(warnings_of("//! Intended: no-switch\n" + alone), ElementsAre());
    EXPECT_THAT(
        warnings_of(edited(puzzle, "other.Join();", "other.Join(); if (tally.Count > 2) Debug.Assert(tally != null);")),
        ElementsAre("unreachable:10"));
    const std::string throws =
        edited(puzzle, "other.Start();", "other.Start(); if (tally.Count > 0) throw new Exception();");
    EXPECT_THAT(warnings_of("//! Goal: failure\n" + throws), ElementsAre("shorter-win:1"));
}

TEST_F(ProgramLevels, TheParIsWrittenAsACommentAndNothingElseChanges) {
    const std::string par = checked(puzzle)["length"].dump();
    const auto written = [&](const std::string& text) {
        folder.write("Tally.cs", text);
        EXPECT_EQ(run({"check", "--write-par", "Tally.cs"}).exit_code, 0);
        return folder.read("Tally.cs");
    };
    EXPECT_EQ(written(puzzle), edited(puzzle, "none\n", "none\n//! Par: " + par + '\n'));
    EXPECT_EQ(written("\xEF\xBB\xBF//! par : 99 // old\r\n" + puzzle),
              "\xEF\xBB\xBF//! par : " + par + " // old\r\n" + puzzle);
}

TEST_F(ProgramLevels, KeptCodeMayChangeOnlyItsLayout) {
    EXPECT_EQ(judged("keep Main", "other.Start();", "other . Start ( ); // go"), "accepted");
    EXPECT_THAT(judged("keep Main", "other.Start();", "other.Start(); other.Join();"), HasSubstr("`Main` must stay"));
    EXPECT_THAT(judged("KEEP Main, Count", "int Count;", "volatile int Count;"), HasSubstr("`Count` must stay"));
    EXPECT_THAT(judged("keep Tally", "class", "class"),
                HasSubstr("`Tally` must stay as it is. The program's work: Both add."));
    EXPECT_THAT(judged("keep Main", "using", "#undef DEBUG\nusing"), HasSubstr("`DEBUG` must mean"));
    EXPECT_THAT(judged("keep Main", "class", "class Debug { public static void Assert(bool b) { } } class"),
                HasSubstr("`Debug` must mean"));
}

TEST_F(ProgramLevels, ARepairIsHeldToWhatItMustPrintAndToItsThreads) {
    EXPECT_EQ(judged("prints added; prints added; may print added; together 2", "class", "class"), "accepted");
    EXPECT_THAT(judged("prints added", "class", "class"), HasSubstr("`added` 2 times, and not 1"));
    EXPECT_THAT(judged("prints done", "class", "class"), HasSubstr("can end without printing `done`"));
    EXPECT_THAT(judged("may  print done", "class", "class"), HasSubstr("never prints `done`"));
    EXPECT_THAT(judged("together 3", "class", "class"), HasSubstr("never has 3 threads at once"));
    EXPECT_THAT(judged("no catch", "lock (this) Count++;", "try { lock (this) Count++; } catch { }"),
                HasSubstr("not catch it"));
}

TEST_F(ProgramLevels, AFaultInWorkIsBadInputAtItsPlace) {
    for (const auto& [claim, message] : {std::pair{"keep Main, Sub", "Tally.cs:2:21: error: `Work` names `Sub`"},
                                         {"finally true", "Tally.cs:2:10: error: `Work` has `finally true`"},
                                         {"together many", "must be a whole number"}}) {
        folder.write("Tally.cs", std::string("//! Work: Both add.\n//!   => ") + claim + '\n' + puzzle);
        const RunResult result = run({"check", "Tally.cs"});
        EXPECT_EQ(result.exit_code, 2);
        EXPECT_THAT(result.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace interleave::test
