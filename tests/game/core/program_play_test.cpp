// Wins, hints, the Map, Repair and the Workshop, for C# programs and for levels with objects.
#include <random>

#include "game/core/programs/move_code.h"
#include "game/local/level_folder.h"
#include "solver/program/load.h"
#include "solver/program/program_space.h"
#include "solver/program/replay.h"
#include "src/io/files.h"
#include "tests/game/core/player.h"
#include "tests/random/tier.h"
#include "tests/support/paths.h"
#include "tests/support/temp_folder.h"

namespace interleave::game {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::string bug_case(const std::string& file) {
    return read_file(test::project_path("tests/cases/programs/bugs/" + file), std::size_t{1} << 20);
}

TEST(ProgramPlay, EveryBugCaseIsWonByItsHints) {
    const Json wins = Json::parse(bug_case("wins.json"));
    Player player;
    for (const auto& [name, kinds] : wins.items()) {
        SCOPED_TRACE(name);
        player.open_text(bug_case(name + ".cs"));
        player.win_by_hints();
        EXPECT_THAT(kinds, Contains(player.screen["win"]["kind"]));
        EXPECT_FALSE(str(player.screen["win"]["explanation"]).empty());
        if (random_levels::is_sanitized) break;
    }
}

TEST(ProgramPlay, APastedProgramIsWatchedFixedAndProved) {
    Player player;
    std::string text = bug_case("result-deadlock.cs");
    EXPECT_EQ(player.ask("workshop-parse", {{"text", text}})["is_program"], true);
    const Json report = player.ask("workshop", {{"text", text}});
    EXPECT_EQ(report["win"], "deadlock");

    // It is doomed from the start, but that must not end the game before the bug has shown.
    player.open_text(text);
    for (const Json& move : report["moves"]) {
        EXPECT_EQ(player.screen["outcome"], "open");
        player.play(Json::array({move}));
    }
    EXPECT_EQ(player.screen["win"]["kind"], "deadlock");
    EXPECT_THAT(str(player.screen["tasks"][0]["resumes"]), HasSubstr("it has been posted to `ui`"));

    text.insert(text.find("Delay(10)") + 9, ".ConfigureAwait(false)");
    EXPECT_THAT(str(player.ask("workshop", {{"text", text}})["text"]), HasSubstr("Safe: the proof covered"));
    player.open_text(text);
    player.win_by_hints();
    EXPECT_EQ(player.screen["win"]["kind"], "safe");
}

TEST(ProgramPlay, TheWorkshopTellsProgramsFromLevelsAndListsAllErrors) {
    const Player player;
    const auto parsed = [&](const std::string& text) { return player.ask("workshop-parse", {{"text", text}}); };
    EXPECT_EQ(parsed("one();\ntwo();\n")["errors"].size(), 2);
    for (const char* program :
         {"class A : B\n{", "int n = 0;\nif (n > 0) {\n  again:\n  n++; }", "// Title: x\nint n;"})
        EXPECT_TRUE(parsed(program).contains("is_program")) << program;
    for (const char* level : {"", "Title: x;", "GLOBAL:\nint n;", "// x\nA:\nint n;", "int n;\nA:\nn = 1;"})
        EXPECT_FALSE(parsed(level).contains("is_program")) << level;

    const std::string tests =
        "using Xunit; public class T { [Fact] public void Holds() { }\n"
        "[Fact] public void Fails() => Assert.True(false); }";
    EXPECT_EQ(parsed(tests)["tests"], Json::array({"T.Holds", "T.Fails"}));
    EXPECT_EQ(player.ask("workshop", {{"text", tests}})["verdict"], "safe");
    EXPECT_EQ(player.ask("workshop", {{"text", tests}, {"entry", "T.Fails"}})["verdict"], "winnable");
}

constexpr const char* lost_increment = R"(//! Memory: sequential
int n = 0;
var other = new Thread(() => n++);
other.Start();
n++;
other.Join();
System.Diagnostics.Debug.Assert(n == 2);
)";

TEST(ProgramPlay, HintsStartFromThePositionAndLeadOutOfADeadEnd) {
    Player player;
    player.open_text(lost_increment);
    EXPECT_EQ(player.ask_here("claim")["result"], "false");
    player.press(0, "advance");
    player.press(1, "advance_inside");
    const Json alive = player.screen["moves"];
    player.press(1, "advance");
    const Json hint = player.all_hints().back();
    EXPECT_EQ(hint["kind"], "dead-end");
    EXPECT_EQ(hint["back_to"], alive.size());
    player.go_to(alive);
    player.win_by_hints();
    EXPECT_EQ(player.screen["win"]["kind"], "failure");
}

constexpr const char* polite_pair = R"(//! Goal: starvation
object gate = new();
new Thread(() => { while (true) { lock (gate) { } } }) { IsBackground = true }.Start();
lock (gate) { }
)";

TEST(ProgramPlay, StarvationAndRacesAreWonToo) {
    Player player;
    player.open_text(polite_pair);
    player.win_by_hints();
    EXPECT_EQ(player.screen["win"]["kind"], "starvation");
    EXPECT_EQ(player.screen["win"]["threads"], Json::array({0}));
    EXPECT_TRUE(player.screen["win"]["loop"].is_number());

    player.open_text(std::string("//! Goal: data-race\n") + lost_increment);
    player.win_by_hints();
    EXPECT_THAT(each(player.screen["win"]["lines"], "line"), testing::UnorderedElementsAre("4", "6"));
}

TEST(ProgramPlay, AWatchdogCannotBeMadeToBiteEarly) {
    const std::string code = "var task = Task.Run(() => { });\nif (!task.Wait(1000)) throw new TimeoutException();\n";
    Player player;
    for (const bool is_last : {false, true}) {
        player.open_text((is_last ? "//! Timeouts: last\n" : "") + code);
        for (int press = 0; press < 3 && !player.control(0, "advance")["options"].empty(); ++press)
            player.press(0, "advance");
        EXPECT_EQ(player.screen["outcome"], is_last ? "open" : "won");
    }
}

TEST(ProgramPlay, EachStateOfTheMapIsAPositionAndEachWayWins) {
    for (const char* text : {lost_increment, polite_pair}) {
        Player player;
        player.open_text(text);
        player.press(0, "advance");
        const Json map = player.ask_here("map");
        EXPECT_EQ(map["whole"], true);
        EXPECT_EQ(map["threads"].size(), 2);
        EXPECT_EQ(map["states"][map["path"].back().get<int>()]["moves"], player.screen["moves"]);
        int wins = 0;
        for (const Json& state : map["states"]) {
            player.go_to(state["moves"]);
            ASSERT_EQ(player.screen["moves"], state["moves"]);
            if (state.contains("way")) player.play(state["way"]);
            EXPECT_EQ(player.screen["outcome"] == "won", state["region"] == "win" || state.contains("way")) << state;
            wins += player.screen["outcome"] == "won" ? 1 : 0;
        }
        EXPECT_GT(wins, 0);
    }
}

TEST(ProgramPlay, ARepairIsAttackedRefusedOrAccepted) {
    const test::TempFolder folder;
    folder.write("Bank.cs", bug_case("bank-transfer.cs"));
    folder.write("Bank.fixed.cs", bug_case("bank-transfer.fixed.cs"));
    folder.write("obj/Made.cs", "class Made { }");
    const LevelFolder files(folder.path());
    const Player player(&files);
    EXPECT_THAT(each(player.ask("menu")["chapters"][0]["levels"], "id"), ElementsAre("own/Bank.cs"));
    Json request{{"level", {{"id", "own/Bank.cs"}}}, {"depth", 9}};
    EXPECT_EQ(player.ask("source", request)["name"], "Bank.cs");
    request["text"] = player.ask("repair-open", request)["text"];
    EXPECT_EQ(player.ask("judge", player.ask("repair", request)["attack"])["win"]["kind"], "deadlock");
    const Json solution = player.ask("repair-hint", request)["hints"].back()["solution"];

    request["text"] = "int n = ;";
    EXPECT_EQ(player.ask("repair", request)["result"], "error");
    request["text"] = "Console.WriteLine();";
    EXPECT_EQ(player.ask("repair", request)["result"], "refused");
    request["text"] = solution;
    EXPECT_EQ(player.ask("repair", request)["result"], "accepted");
    EXPECT_EQ(player.ask("menu")["chapters"][0]["levels"][0]["repair"], "repaired");
}

TEST(ProgramPlay, ALevelWithObjectsPlaysAStatementAtATime) {
    Player player;
    player.open_text(R"(GLOBAL:
class Node { public Node next; }
Node head = new Node();
A[2]:
var node = new Node();
node.next = head.next;
head.next = node;
FINALLY:
Debug.Assert(head.next.next != null);
)");
    EXPECT_FALSE(player.screen["level"].contains("is_program"));
    EXPECT_EQ(player.screen["level"]["globals"].size(), 2);
    EXPECT_THAT(each(player.screen["threads"], "status"), ElementsAre("ready", "ready", "not-started"));
    EXPECT_THAT(each(player.thread(0)["lines"], "number"), ElementsAre("5", "6", "7"));
    player.press(0, "advance");
    EXPECT_EQ(player.thread(0)["active_line"], 6);
    player.win_by_hints();
    EXPECT_EQ(player.screen["win"]["kind"], "failure");
    EXPECT_EQ(player.screen["win"]["can_repair"], false);
}

// Each arrow has a box, each thread's number a column, and the outcome is that of a replay.
void expect_sound(const Json& screen, const runtime::Machine& machine) {
    const std::vector<std::string> ids = each(screen["objects"], "id");
    const Json flat = screen.flatten();
    for (const auto& [path, value] : flat.items()) {
        if (path.ends_with("/target")) {
            EXPECT_THAT(ids, Contains(str(value))) << path;
        } else if (path.ends_with("/thread")) {
            EXPECT_LT(value, screen["threads"].size()) << path;
        }
    }
    program::Trace trace;
    for (const Json& move : screen["moves"]) trace.moves.push_back(move_coded_as(str(move)).value_or(runtime::Move()));
    EXPECT_EQ(screen["outcome"], name_of(std::get<program::Replay>(program::replay(machine, trace)).outcome));
}

TEST(ProgramPlay, RandomPressesAgreeWithTheRules) {
    std::mt19937 random(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    const Json wins = Json::parse(bug_case("wins.json"));
    const Player player;
    for (const auto& listed : wins.items()) {
        if (random() % random_levels::by_tier(4, 1) != 0) continue;
        SCOPED_TRACE(listed.key());
        const std::string text = bug_case(listed.key() + ".cs");
        const auto machine =
            program::machine_for(std::get<program::LoadedProgram>(program::load({{"A.cs", text}})).subject);
        Json position{{"level", {{"text", text}}}, {"moves", Json::array()}};
        for (int press = 0; press < 25; ++press) {
            const Json screen = player.ask("position", position);
            ASSERT_EQ(screen["moves"], position["moves"]);
            expect_sound(screen, *machine);
            std::vector<Json> options;
            for (const Json& thread : screen["threads"]) {
                for (const Json& control : thread["controls"])
                    options.insert(options.end(), control["options"].begin(), control["options"].end());
            }
            if (options.empty()) break;
            for (const Json& move : options[random() % options.size()]["moves"]) position["moves"].push_back(move);
        }
    }
}

}  // namespace
}  // namespace interleave::game
