// `interleave repair`, as a player and a teacher run it.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;

std::string counting_with(const std::string& increment) {
    return "GLOBAL:\nint n;\nT[2]:\n" + increment + "\nFINALLY:\nDebug.Assert(n == 2);\n";
}

class RepairCommand : public testing::Test {
protected:
    RepairCommand() {
        folder_.write("original.level", counting_with("n++;"));
        folder_.write("class/ann.level", counting_with("Interlocked.Increment(ref n);"));
        folder_.write("class/bob.level", counting_with("atomic { n++; }"));
        folder_.write("class/cy.level", counting_with("n++"));
        folder_.write("=1+\"1\",x.level", counting_with("n += 1;"));
    }

    [[nodiscard]] RunResult repair(std::vector<std::string> words) const {
        words.insert(words.begin(), {"repair", "original.level"});
        return run_interleave(words, {.folder = folder_.path()});
    }

private:
    TempFolder folder_;
};

TEST_F(RepairCommand, JudgesOneAttempt) {
    EXPECT_EQ(repair({"class/ann.level"}).exit_code, 0);
    const RunResult cheat = repair({"class/bob.level"});
    EXPECT_EQ(cheat.exit_code, 1);
    EXPECT_THAT(cheat.out, HasSubstr("class/bob.level:4: refused by the rule `shortcuts`"));
    const RunResult invalid = repair({"class/cy.level"});
    EXPECT_EQ(invalid.exit_code, 2);
    EXPECT_THAT(invalid.err, HasSubstr("class/cy.level:4:"));
    EXPECT_EQ(repair({"class/ann.level", "--max-states", "2"}).exit_code, 3);
}

TEST_F(RepairCommand, TheAttackInJsonReplays) {
    const auto answer = nlohmann::json::parse(repair({"original.level", "--json"}).out);
    EXPECT_EQ(answer.at("accepted"), false);
    EXPECT_EQ(answer.at("rule"), "safety");
    const TempFolder folder;
    const std::string trace = folder.write("attack.json", answer.at("attack").dump());
    EXPECT_EQ(run_interleave({"replay", "-", trace}, {.input = counting_with("n++;")}).exit_code, 0);
}

TEST_F(RepairCommand, MarksAFolder) {
    const RunResult table = repair({"class"});
    EXPECT_EQ(table.exit_code, 1);
    EXPECT_THAT(table.out, HasSubstr("1 of 3 attempts accepted"));
    const auto attempts = nlohmann::json::parse(repair({"class", "--json"}).out).at("attempts");
    ASSERT_EQ(attempts.size(), 3U);
    EXPECT_EQ(attempts[0]["verdict"], "accepted");
    EXPECT_EQ(attempts[1]["verdict"], "refused");
    EXPECT_EQ(attempts[2]["verdict"], "invalid");
}

TEST_F(RepairCommand, ANameInCsvIsNoFormula) {
    const RunResult result = repair({"=1+\"1\",x.level", "class", "--csv"});
    EXPECT_THAT(result.out, testing::StartsWith("attempt,verdict,rule,line,states,message\r\n"
                                                "\"'=1+\"\"1\"\",x.level\",refused,safety,6,,\"The solver wins"));
    EXPECT_THAT(result.out, HasSubstr("\r\n\"class/bob.level\",refused,shortcuts,4,,"));
}

}  // namespace
}  // namespace interleave::test
