// The generated puzzles, and "Why it broke".
#include "game/core/model/endless.h"

#include "tests/game/core/player.h"

namespace interleave::game {
namespace {

using testing::ElementsAre;

// The first of the run that is safe, or the first that is not.
std::string first_puzzle(bool is_safe) {
    int number = 1;
    while (generate::is_safe(puzzle_of_run(number).order) != is_safe) ++number;
    return puzzle_of_run(number).id;
}

Json endless_menu(const Player& player) {
    return player.ask("endless", {{"date", "2027-01-31"}});
}

TEST(Endless, TodaysPuzzleHasTheDateAsItsSeed) {
    const Player player;
    const Json today = endless_menu(player).at("today");
    EXPECT_EQ(today.at("id"), "daily-2027-01-31");
    EXPECT_EQ(player.ask("source", {{"level", {{"id", today.at("id")}}}}).at("text"),
              generate::puzzle_for({"2027-01-31"}).level);
}

TEST(Endless, OnlyRealDatesAndPlainNumbersNamePuzzles) {
    const Player player;
    EXPECT_EQ(player.send({{"type", "endless"}, {"date", "2027-02-30"}}).at("error").at("kind"), "bad-request");
    for (const char* id :
         {"daily-2027-13-01", "daily-", "endless-0", "endless-01", "endless--1", "endless-99999999999"}) {
        const Json answer = player.send({{"type", "position"}, {"level", {{"id", id}}}, {"moves", Json::array()}});
        EXPECT_EQ(answer.at("error").at("kind"), "not-found") << id;
    }
}

TEST(Endless, TheRunGoesOnFromEachWinAndGrowsHarder) {
    Player player;
    for (int number = 1; number <= 3; ++number) {
        const EndlessPuzzle puzzle = puzzle_of_run(number);
        EXPECT_EQ(endless_menu(player).at("run").back().at("id"), puzzle.id);
        player.open({{"id", puzzle.id}});
        if (generate::is_safe(puzzle.order)) {
            player.screen = player.ask_here("claim").at("screen");
        } else {
            player.win_by_hints();
            EXPECT_EQ(player.screen.at("win").at("moves"), player.screen.at("win").at("par"));
        }
        EXPECT_EQ(player.screen.at("win").at("next").at("id"), puzzle_of_run(number + 1).id);
    }
    const Json run = endless_menu(player).at("run");
    EXPECT_THAT(each(run, "label"), ElementsAre("1", "2", "3", "4"));
    EXPECT_EQ(run.at(2).at("difficulty"), 1);
    EXPECT_EQ(run.at(3).at("difficulty"), 2);
}

TEST(Endless, APuzzleIsRepairedLikeAnyLevel) {
    const Player player;
    const Json level{{"id", first_puzzle(false)}};
    const Json text = player.ask("repair-open", {{"level", level}}).at("text");
    const Json hints = player.ask("repair-hint", {{"level", level}, {"text", text}, {"depth", 9}}).at("hints");
    EXPECT_EQ(player.ask("repair", {{"level", level}, {"text", hints.back().at("solution")}}).at("result"), "accepted");
    EXPECT_TRUE(player.ask("progress-export").at("progress").at("repairs").contains(first_puzzle(false)));
}

TEST(Endless, OnlyATrueClaimOfSafetyIsImported) {
    const Json claim{{"moves", nullptr}, {"hinted", false}};
    const Json progress{{"version", 1}, {"levels", {{first_puzzle(true), claim}, {first_puzzle(false), claim}}}};
    EXPECT_EQ(Player().ask("progress-import", {{"progress", progress}}).at("left_out"), Json{first_puzzle(false)});
}

TEST(WhyItBroke, PointsIntoThePlayersHistory) {
    Player player;
    player.open_text("GLOBAL:\nint n;\nT[2]:\n;\nn++;\nFINALLY:\nDebug.Assert(n == 2);\n");
    EXPECT_EQ(player.ask_here("why").at("summary"), "");
    player.go_to({"1", "0", "0", "1", "1", "0", "2"});
    const Json why = player.ask_here("why");
    EXPECT_EQ(why.at("summary"), "Of 4 context switches, 1 matters.");
    EXPECT_EQ(why.at("causes").at(0).at("switch_before"), 3);
    EXPECT_THAT(each(why.at("causes").at(0).at("accesses"), "text"), ElementsAre("reads `n` = 0", "writes `n` = 1"));
}

TEST(WhyItBroke, TellsOfAStuckThreadAndOfAProgram) {
    Player player;
    player.open_text(
        "Goal: stuck\nGLOBAL:\nbool[] up = new bool[2];\nT[2]:\nup[me] = true;\nwhile (up[1 - me]) ;\nup[me] = "
        "false;\n");
    player.go_to({"0", "1"});
    EXPECT_EQ(player.ask_here("why").at("summary"), "The one context switch matters.");

    player.open({{"name", "Program.cs"},
                 {"text",
                  "int n = 0;\nvar t = new Thread(() => "
                  "n++);\nt.Start();\nn++;\nt.Join();\nSystem.Diagnostics.Debug.Assert(n == 2);\n"}});
    player.win_by_hints();
    EXPECT_THAT(each(player.ask_here("why").at("causes").at(0).at("accesses"), "text"),
                ElementsAre("reads `n` = 0", "writes `n` = 1"));
}

}  // namespace
}  // namespace interleave::game
