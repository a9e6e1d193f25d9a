// The `Work` header: how it is read, and what each claim adds to the work that is derived.
#include "solver/repair/stated_work.h"

#include <gmock/gmock.h>

#include "tests/repair/shipped_levels.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;

// It always hangs at once, so its runs show nothing.
constexpr const char* hanging = R"(GLOBAL:
const int MOST = 3;
SemaphoreSlim go = new(0); object gate; int n;
FIRST ONE:
go.Wait(); lock (gate) { business_logic(); n += 1; } go.Release();
SECOND:
go.Wait(); lock (gate) { business_logic(); n += 2; }
)";

RepairJudgement judged_under(const std::string& work, const std::string& first, const std::string& second) {
    const std::string level = hanging;
    const std::string attempt = level.substr(0, level.find("FIRST")) + "FIRST ONE:\n" + first + "\nSECOND:\n" + second;
    return judge_repair(Machine(load_program("level", "Work: " + work + '\n' + level)), "attempt", attempt);
}

TEST(StatedWork, EachClaimRefusesWhatTheRunsCannot) {
    const std::string first = "business_logic(); Interlocked.Add(ref n, 5);";
    const std::string second = "business_logic(); Interlocked.Add(ref n, 2);";
    EXPECT_EQ(outcome_of(judged_under("No claims.", first, second)), "accepted");
    for (const auto& [claim, words] : {std::pair{"finally n == MOST", "must end with `n == MOST`"},
                                       {"always n <= MOST", "must always have `n <= MOST`"},
                                       {"SECOND works when n == 1", "SECOND may work only while `n == 1`"},
                                       {"SECOND after FIRST ONE", "SECOND must wait for FIRST ONE"},
                                       {"FIRST ONE Apart From SECOND", "never work at the same time as SECOND"},
                                       {"SECOND waits", "SECOND must sometimes have to wait"}}) {
        const std::string work = std::string("They count in turn.\n  => ") + claim + ';';
        const RepairJudgement cheat = judged_under(work, first, second);
        EXPECT_EQ(outcome_of(cheat), "work") << claim;
        EXPECT_THAT(cheat.message, HasSubstr(words));
        EXPECT_THAT(cheat.message, testing::EndsWith("They count in turn."));
        const RepairJudgement honest =
            judged_under(work, "business_logic(); n += 1; go.Release();", "go.Wait(); business_logic(); n += 2;");
        EXPECT_EQ(outcome_of(honest), "accepted") << claim << ": " << honest.message;
    }
}

TEST(StatedWork, AConditionKeepsTheOriginalsConstants) {
    const Machine level(load_program("level", std::string("Work: => finally n == MOST\n") + hanging));
    const RepairJudgement judgement = judge_repair(level, "attempt", R"(GLOBAL:
const int MOST = 2; int n;
FIRST ONE:
business_logic(); Interlocked.Increment(ref n);
SECOND:
business_logic(); Interlocked.Increment(ref n);
)");
    EXPECT_THAT(judgement.message, HasSubstr("its constants or variables are not what they were"));
}

TEST(StatedWork, AFaultNamesItsLineAndCause) {
    for (const auto& [claim, words] : {std::pair{"ends well", "`ends well`, which is no claim"},
                                       {"finally", "which is no claim"},
                                       {"finally n +", "a fault in the condition `n +`"},
                                       {"always n", "a fault in the condition `n`"},
                                       {"SECUND waits", "did you mean `SECOND`"},
                                       {"keep n, gaet", "`gaet`, which is not shared"}}) {
        try {
            std::ignore = repair::read_work(
                load_program("level", std::string("Work: Fine.\nWork: => ") + claim + '\n' + hanging));
            ADD_FAILURE() << claim;
        } catch (const InputError& error) {
            EXPECT_THAT(error.cause(), HasSubstr(words));
            EXPECT_EQ(error.position().line, 2);
        }
    }
}

TEST(StatedWork, AThreadMayBeNamedWork) {
    for (const char* text : {"Work:\nint x = 1;\nREST:\n;\n", "Title: t\nWORK:  // idle\nREST:\n;\n"}) {
        const Program program = load_program("level", text);
        EXPECT_EQ(program.threads.size(), 2U);
        EXPECT_TRUE(program.headers.work.empty());
    }
}

}  // namespace
}  // namespace interleave::test
