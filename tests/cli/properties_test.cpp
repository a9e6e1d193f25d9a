// `Property` and `--property` through each command.
#include "tests/cli/fixtures.h"

namespace interleave::test {
namespace {

// A lock that is not fair, so T[0] may wait for ever.
constexpr const char* unfair_lock = R"(Property: always (wants[0] implies eventually critical(T[0]))
GLOBAL:
const int N = 2;
bool[] wants = new bool[N];
object door;
T[N]:
while (true) {
  wants[me] = true;
  Monitor.Enter(door);
  wants[me] = false;
  critical_section();
  Monitor.Exit(door);
}
)";

constexpr const char* two_writes = "Property: eventually always x == 2\nGLOBAL:\nint x;\nA:\nx = 1;\nB:\nx = 2;\n";

TEST(Property, IsSolvedAndThenReplayedAndHinted) {
    const nlohmann::json solved = json_on(unfair_lock, {"solve"}, 0);
    EXPECT_EQ(solved["win"], "property");
    EXPECT_EQ(solved["optimal"], false);
    EXPECT_LT(solved["loop"], solved["length"]);
    EXPECT_LE(solved["length"], 12);
    EXPECT_EQ(solved["assumptions"]["fairness"], "weak");
    EXPECT_THAT(solved["broken"]["why"].get<std::string>(), HasSubstr("but `critical(T[0])` is never true"));

    const TempFolder folder;
    folder.write("win.json", solved.dump());
    const std::string trace = folder.path() + "/win.json";
    EXPECT_EQ(json_on(unfair_lock, {"replay", trace}, 0)["win"], "property");
    EXPECT_EQ(json_on(unfair_lock, {"replay", trace, "--property", "[] <> critical(T[1])"}, 1)["loop_fault"],
              "every property holds on this run");
    EXPECT_EQ(json_on(unfair_lock, {"hint", "--after", trace}, 0)["broken"], solved["broken"]);
    EXPECT_THAT(run_on(unfair_lock, {"hint", "--after", trace}).out, HasSubstr("already won"));
}

TEST(Property, FollowsItsOptions) {
    const Words someone{"solve", "--property", "[] <> (critical(T[0]) || critical(T[1]))"};
    EXPECT_EQ(json_on(unfair_lock, someone, 1)["verdict"], "safe");
    EXPECT_THAT(run_on(unfair_lock, {"solve", "--goal", "deadlock"}).out, HasSubstr("was not checked"));
    const nlohmann::json unfair =
        json_on(unfair_lock, {"solve", "--property", "[] true", "--property", "<> wants[0]", "--fairness", "none"}, 0);
    EXPECT_EQ(unfair["broken"]["property"], 1);
    EXPECT_THAT(run_on(unfair_lock, {"solve", "-D", "N=1..3"}).out, HasSubstr("The first win is at N=2"));
    EXPECT_EQ(json_on(unfair_lock, {"solve", "--max-states", "5"}, 3)["verdict"], "unknown");
    const TempFolder folder;
    expect_refusal(run_on(unfair_lock, {"solve", "--checkpoint", folder.path() + "/saved"}), "the goal `property`");
}

TEST(Property, ThatHoldsOnlyForWantOfItsPremiseEarnsAWarning) {
    const TempFolder folder;
    folder.write("idle.level",
                 "Expect: safe\nProperty: always (Big() implies eventually x == 9)\nGLOBAL:\nint x;\nbool Big() => x > "
                 "5;\nA:\nx = 1;\n");
    const RunResult solved = run_interleave({"solve", "idle.level"}, {.folder = folder.path()});
    EXPECT_EQ(solved.exit_code, 0);
    EXPECT_THAT(solved.err, HasSubstr("idle.level:2:19: warning: the premise `Big()` never holds"));
    const RunResult checked = run_interleave({"check", "idle.level", "--strict"}, {.folder = folder.path()});
    EXPECT_EQ(checked.exit_code, 1);
    EXPECT_THAT(checked.out + checked.err, testing::AllOf(HasSubstr("vacuous"), Not(HasSubstr("unreachable"))));
}

TEST(Property, ShowsInTheGraph) {
    const nlohmann::json graph = nlohmann::json::parse(run_on(two_writes, {"graph", "--format", "json"}).out);
    EXPECT_THAT(graph.dump(), HasSubstr(R"("win":"property")"));
}

TEST(Property, MustSurviveARepair) {
    const std::string methods = "GLOBAL:\nint x;\nobject o;\nbool Both() => x == 2;\n";
    const std::string locked = "W[2]:\nlock (o) x++;\n";
    const TempFolder folder;
    folder.write("bug.level", "Property: eventually Both()\n" + methods + "W[2]:\nx++;\n");
    const auto rule_broken_by = [&](const std::string& attempt) {
        folder.write("try.level", attempt);
        const RunResult result =
            run_interleave({"repair", "bug.level", "try.level", "--json"}, {.folder = folder.path()});
        const nlohmann::json json = nlohmann::json::parse(result.out);
        return json["verdict"] == "accepted" ? "none" : json["rule"].get<std::string>();
    };
    EXPECT_EQ(rule_broken_by("Property: <> Both()\n" + methods + locked), "none");
    EXPECT_EQ(rule_broken_by(methods + locked), "none");
    EXPECT_EQ(rule_broken_by(methods + "W[2]:\nx++;\n"), "safety");
    EXPECT_EQ(rule_broken_by("Property: eventually x > 0\n" + methods + "W[2]:\nx++;\n"), "invariant");
    EXPECT_EQ(rule_broken_by("GLOBAL:\nint x;\nbool Both() => x > 0;\nW[2]:\nx++;\n"), "invariant");
}

constexpr const char* shared_list =
    R"(Property: always (jobs.Any(job => job.Id == 1) implies eventually jobs.Count == 0)
GLOBAL:
class Job { public int Id; }
const int N = 1;
List<Job> jobs = new();
Job last;
GIVER:
lock (jobs) jobs.Add(last = new Job { Id = 1 });
TAKER[N]:
lock (jobs) jobs.Clear();
)";

TEST(Property, IsCheckedInALevelWithObjects) {
    const nlohmann::json solved = json_on(shared_list, {"solve"}, 0);
    EXPECT_EQ(solved["win"], "property");
    EXPECT_EQ(solved["loop"], solved["length"]);
    EXPECT_THAT(solved["broken"]["why"].get<std::string>(), HasSubstr("but `jobs.Count == 0` is never true"));
    EXPECT_THAT(run_on(shared_list, {"solve"}).out, HasSubstr("is false: "));

    const TempFolder folder;
    folder.write("win.json", solved.dump());
    const std::string trace = folder.path() + "/win.json";
    EXPECT_EQ(json_on(shared_list, {"replay", trace}, 0)["win"], "property");
    EXPECT_EQ(json_on(shared_list, {"hint", "--after", trace}, 0)["broken"], solved["broken"]);
    const nlohmann::json graph = nlohmann::json::parse(run_on(shared_list, {"graph", "--format", "json"}).out);
    EXPECT_THAT(graph.dump(), HasSubstr(R"("win":"property")"));
}

TEST(Property, AsksOfObjectsAndThreadsByOption) {
    const auto verdict_of = [](const std::string& formula) {
        return nlohmann::json::parse(run_on(shared_list, {"solve", "--json", "--property", formula}).out)["verdict"];
    };
    EXPECT_EQ(verdict_of("last is null until (last?.Id ?? 0) == 1"), "safe");
    EXPECT_EQ(verdict_of("always last.Id == 1"), "winnable");  // it throws at first
    EXPECT_EQ(verdict_of("at(GIVER, 8) U ended(GIVER)"), "safe");
    EXPECT_EQ(verdict_of("ended(GIVER) V !ended(TAKER[N - 1])"), "winnable");
    EXPECT_THAT(run_on(shared_list, {"solve", "--property", "[] (jobs.Count > 1 -> <> last == null)"}).err,
                HasSubstr("--property:1:5: warning: the premise `jobs.Count > 1` never holds"));
    for (const auto& [formula, error] :
         {std::pair{"<> last.Typo", "--property:1:4: error: `Job` has no `Typo`"},
          {"<> jobs.Count", "--property:1:4: error: "},
          {"<> (last = null) == null", "a property only reads"},
          {"<> ended(TAKER[N])", "the indexes of `TAKER` go from 0 to 0"},
          {"<> at(GIVER, 10)", "no step of `GIVER` starts on line 10"},
          {"<> Random.Shared.Next(2) == 1", "--property:1:4: error: this can't be worked out"}}) {
        expect_refusal(run_on(shared_list, {"solve", "--property", formula}), error);
    }
    expect_refusal(run_on("Property: <> <>\nGLOBAL:\nList<int> list = new();\nA:\n;", {"solve"}), ":1:14: error: ");
    expect_refusal(run_on("Property: <> typo\nA:\n;", {"solve"}), "unknown name `typo`");
    expect_refusal(run_on("A:\n;", {"solve", "--property", "<> typo"}), "--property:1:4: error: unknown name `typo`");
}

TEST(Property, IsRefusedInAProgram) {
    const TempFolder folder;
    folder.write("plain.cs", "System.Console.WriteLine(1);");
    folder.write("stated.cs", "//! Property: <> true\nSystem.Console.WriteLine(1);");
    for (const char* command : {"solve", "check"}) {
        for (const Words& words : {Words{command, "stated.cs"}, Words{command, "plain.cs", "--property", "<> true"}}) {
            const RunResult result = run_interleave(words, {.folder = folder.path()});
            EXPECT_EQ(result.exit_code, 2);
            EXPECT_THAT(result.out + result.err, HasSubstr("can't be checked"));
        }
    }
}

}  // namespace
}  // namespace interleave::test
