// `interleave outcomes`, from end to end.
#include "tests/cli/fixtures.h"

namespace interleave::test {
namespace {

using testing::ElementsAre;

// Each as "ending: line|line|".
Words outcomes_on(const std::string& level, Words options = {}, int exit_code = 0) {
    options.insert(options.begin(), "outcomes");
    const nlohmann::json answer = json_on(level, options, exit_code);
    EXPECT_EQ(answer["complete"], exit_code == 0);
    Words outcomes;
    for (const nlohmann::json& outcome : answer["outcomes"]) {
        std::string& text = outcomes.emplace_back(outcome["ending"].get<std::string>() + ": ");
        for (const nlohmann::json& line : outcome["output"]) text += line.get<std::string>() + '|';
    }
    return outcomes;
}

TEST(Outcomes, ComeByEndingAndThenByCodePointWhateverTheGoal) {
    const std::string level = R"(Goal: invariant
GLOBAL:
int x; Queue<int> q;
A:
switch (Random.Next(0, 7)) {
    case 0: await (false); break;
    case 1: Console.WriteLine("é"); break;
    case 2: Console.WriteLine("z"); Environment.Exit(1); break;
    case 3: x = 1 / x; break;
    case 4: x = 1; Debug.Print("Z"); break;
    default: failure; break;
}
INVARIANT:
x == 0;
)";
    EXPECT_THAT(outcomes_on(level),
                ElementsAre("ends: Z|", "ends: z|", "ends: é|", "failure: ", "exception: ", "deadlock: "));
}

TEST(Outcomes, LinesAreAsDotNetPrintsThem) {
    const std::string level = R"(GLOBAL:
enum Phase { Idle, Busy }
struct P { int a; }
A:
double half = 0.5;
Console.WriteLine($"{half > 0} {Phase.Busy} {(Phase)7} {half} {half * 4} {half / 0} {half * 2e15} {new P(1)}");
Console.WriteLine("one\ntwo");
Console.WriteLine();
)";
    EXPECT_THAT(outcomes_on(level), ElementsAre("ends: True Busy 7 0.5 2 Infinity 1E+15 P|one|two||"));
}

TEST(Outcomes, BackgroundThreadsRunOnFromAnEndButFinallyIsAwaited) {
    EXPECT_THAT(outcomes_on("Background: B\nA:\n;\nB:\nDebug.Print(1);\nfailure;\n"),
                ElementsAre("ends: ", "ends: 1|", "failure: 1|"));
    EXPECT_THAT(outcomes_on("Memory: tso\nGLOBAL:\nint x;\nA:\nx = 1;\nFINALLY:\nDebug.Print(x);\n"),
                ElementsAre("ends: 1|"));
    EXPECT_THAT(outcomes_on("A:\nwhile (true) { }\n"), ElementsAre());
}

TEST(Outcomes, EachHasAShortestTraceThatReplays) {
    const nlohmann::json found = json_on(lost_update, {"outcomes"}, 0)["outcomes"];
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[1]["trace"].size(), 5U);
    const TempFolder folder;
    EXPECT_EQ(json_on(lost_update, {"replay", folder.write("trace.json", found[1].dump())}, 0)["win"], "failure");

    const std::string spins = "GLOBAL:\nint x;\nA:\nx = 1;\nawait (x == 2);\nB:\nx = 2;\nx = 2;\nx = 2;\n";
    EXPECT_THAT(run_on(spins, {"outcomes", "--minimize", "switches", "--traces"}).out,
                HasSubstr("deadlock, in 4 moves"));
}

TEST(Outcomes, ACutOrALimitLeavesTheListOpen) {
    EXPECT_THAT(outcomes_on("Capacity: 1\nGLOBAL:\nQueue<int> q;\nA:\nif (Random.Next(0, 2) == 0) "
                            "return;\nq.Enqueue(1);\nq.Enqueue(1);\n",
                            {}, 3),
                ElementsAre("ends: "));
    const std::string chatters = "GLOBAL:\nbool stop;\nA:\nwhile (!stop) Debug.Print(1);\nB:\nstop = true;\n";
    EXPECT_THAT(outcomes_on(chatters, {"--max-states", "50"}, 3),
                testing::IsSupersetOf({"ends: ", "ends: 1|", "ends: 1|1|"}));
    EXPECT_THAT(run_on(chatters, {"outcomes", "--max-memory", "20M"}).out, HasSubstr("What grew most is the output"));
}

}  // namespace
}  // namespace interleave::test
