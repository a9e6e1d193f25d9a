// `--strategy hunt` and `--strategy symbolic`, from end to end.
#include <algorithm>

#include "tests/cli/fixtures.h"
#include "tests/support/temp_folder.h"

namespace interleave::test {
namespace {

constexpr const char* long_race =
    "GLOBAL:\nint n;\nP[2]:\nfor (int i = 0; i < 3000; i++) n++;\nFINALLY:\nDebug.Assert(n == 6000);\n";
// The invariant sees every step, so no reduction helps a search.
constexpr const char* watched_loners = R"(Expect: safe
GLOBAL:
int[] a = new int[50];
bool IsSmall() { for (int i = 0; i < 50; i++) if (a[i] > 2) return false; return true; }
P[50]:
a[me] = 1;
a[me] = 2;
INVARIANT:
IsSmall();
)";

TEST(Engines, AHuntedTraceIsFoldedAndReplays) {
    const nlohmann::json answer = json_on(long_race, {"solve", "--strategy", "hunt", "--seed", "7"}, 0);
    EXPECT_EQ(answer["engine"], "hunt");
    EXPECT_EQ(answer["optimal"], false);
    EXPECT_GT(answer["length"], 18'000);
    EXPECT_LT(answer["trace"].size(), 1'000U);

    const TempFolder folder;
    const nlohmann::json replayed = json_on(long_race, {"replay", folder.write("trace.json", answer.dump())}, 0);
    EXPECT_EQ(replayed["win"], "failure");
    EXPECT_EQ(replayed["length"], answer["length"]);

    const std::string table = run_on(long_race, {"solve", "--strategy", "hunt"}).out;
    EXPECT_THAT(table, HasSubstr(" more moves of"));
    EXPECT_LT(std::ranges::count(table, '\n'), 200);
}

TEST(Engines, AHuntThatFindsNothingIsUnknown) {
    const RunResult result = run_on(watched_loners, {"solve", "--strategy", "hunt", "--max-states", "500"});
    EXPECT_EQ(result.exit_code, 3);
    EXPECT_THAT(result.out, HasSubstr("proves nothing"));
}

TEST(Engines, AHuntedWinIsAnnouncedWhereProgressIsShown) {
    const RunResult result = run_on(long_race, {"solve", "--max-states", "60000", "--progress"});
    EXPECT_THAT(result.err, HasSubstr("winnable: hunting found a win by failure"));
    EXPECT_THAT(result.out, HasSubstr("There may be a shorter win"));
}

TEST(Engines, ACountPastSixtyFourBitsIsText) {
    for (const Words& words : {Words{"solve", "--strategy", "symbolic"}, Words{"solve", "--threads", "1"}}) {
        const nlohmann::json answer = json_on(watched_loners, words, 0);
        EXPECT_EQ(answer["engine"], "symbolic");
        EXPECT_EQ(answer["exact_states"], "717897987691852588770249");
        EXPECT_TRUE(answer["states"].is_number_unsigned());
    }
}

TEST(Engines, CheckGivesThatCountToo) {
    const TempFolder folder;
    const std::string level = folder.write("loners.level", watched_loners);
    const nlohmann::json answer =
        nlohmann::json::parse(run_interleave({"check", level, "--json", "--measure-states", "10"}).out);
    EXPECT_EQ(answer["levels"][0]["exact_states"], "717897987691852588770249");
}

TEST(Engines, AHuntedTraceThatIsTooLongForTheBoardIsRefusedThere) {
    const TempFolder folder;
    const std::string program =
        folder.write("Long.cs",
                     "int n = 0;\nvar other = new Thread(() => { for (int i = 0; i < 3000; i++) n++; });\n"
                     "other.Start();\nn++;\nother.Join();\nSystem.Diagnostics.Debug.Assert(n == 3001);\n");
    const std::string trace =
        folder.write("bug.json", run_interleave({"solve", program, "--strategy", "hunt", "--json"}).out);
    expect_refusal(run_interleave({"play", program, "--trace", trace, "--no-open"}), "the board takes at most 5,000");
}

TEST(Engines, AreRefusedWhereTheyCannotServe) {
    expect_refusal(run_on(watched_loners, {"outcomes", "--strategy", "hunt"}), "`--strategy hunt`");
    expect_refusal(run_on(watched_loners, {"solve", "--strategy", "symbolic", "--checkpoint", "unused"}),
                   "`--strategy symbolic`");
    expect_refusal(run_on(watched_loners, {"solve", "--strategy", "symbolic", "--goal", "starvation"}),
                   "the goal `starvation`");
    expect_refusal(run_on("GLOBAL:\nclass Box { public int n; }\nBox box = new Box();\nA:\nbox.n = 1;\n",
                          {"solve", "--strategy", "symbolic"}),
                   "can't take a heap");
}

}  // namespace
}  // namespace interleave::test
