// Repair, the Workshop, and levels in the player's own files.
#include <filesystem>

#include "game/local/level_folder.h"
#include "src/language/source.h"
#include "tests/game/core/player.h"
#include "tests/support/temp_folder.h"

namespace interleave::game {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string counting_with(const std::string& statement) {
    return "GLOBAL:\nint n = 0;\nW[2]:\n" + statement + "\nFINALLY:\nDebug.Assert(n == 2);\n";
}

Json own_levels(const Player& player) {
    return player.ask("menu")["chapters"][0]["levels"];
}

TEST(Repair, GoesFromAWinThroughAnAttackToAProof) {
    const test::TempFolder folder;
    folder.write("count.level", "Lesson: Count in one step.\n" + counting_with("n++;"));
    folder.write("count.fixed.level", "Expect: safe\n" + counting_with("Interlocked.Increment(ref n);"));
    const LevelFolder files(folder.path("count.level"));
    Player player(&files);
    const Json level{{"id", "own/count"}};
    EXPECT_EQ(player.ask("menu")["start"], "own/count");
    player.open(level);
    player.win_by_hints();
    EXPECT_THAT(each(player.screen["win"]["fix"], "change"),
                ElementsAre("same", "same", "same", "removed", "added", "same", "same"));
    EXPECT_EQ(own_levels(player)[0]["repair"], "open");
    EXPECT_EQ(player.ask("repair-open", {{"level", level}})["text"], counting_with("n++;"));

    const auto attempt = [&](const std::string& statement) {
        return player.ask("repair", {{"level", level}, {"text", counting_with(statement)}});
    };
    EXPECT_EQ(attempt("m++;")["result"], "error");
    const Json cheat = attempt("atomic { n++; }");
    EXPECT_EQ(cheat["result"], "refused");
    EXPECT_EQ(cheat["problems"][0]["rule"], "shortcuts");
    EXPECT_EQ(cheat["problems"][0]["line"], 4);
    const Json weak = attempt("int k = n; n = k + 1;");
    EXPECT_EQ(weak["result"], "attacked");
    EXPECT_EQ(player.ask("judge", weak["attack"])["win"]["kind"], "failure");

    const Json hints = player.ask("repair-hint", {{"level", level}, {"text", counting_with("n += 1;")}, {"depth", 3}});
    EXPECT_EQ(hints["more"], true);
    EXPECT_THAT(each(hints["hints"], "text"),
                ElementsAre("Count in one step.", HasSubstr("`Interlocked.Increment`"), HasSubstr("line 4")));
    const Json proof = attempt("Interlocked.Add(ref n, 1);");
    EXPECT_EQ(proof["result"], "accepted");
    EXPECT_EQ(proof["progress_changed"], true);
    EXPECT_EQ(own_levels(player)[0]["repair"], "repaired");
}

TEST(Workshop, AnErrorHasItsPlaceInCharacters) {
    const Player player;
    for (const char* type : {"workshop-parse", "workshop"}) {
        const Json error = player.ask(type, {{"text", "ONE:\nint é = oops;\n"}})["errors"][0];
        EXPECT_EQ(error["line"], 2);
        EXPECT_EQ(error["column"], 9);
        EXPECT_EQ(error["end_column"], 13);
        EXPECT_EQ(player.ask(type, {{"text", ""}})["errors"].size(), 1);
    }
}

TEST(Workshop, TheTemplateIsACleanLevelWhoseWinCanBePlayed) {
    Player player;
    const std::string text = player.ask("language")["template"];
    const Json report = player.ask("workshop", {{"text", text}});
    EXPECT_EQ(report["verdict"], "winnable");
    EXPECT_EQ(report["par"], 5);
    EXPECT_THAT(report["warnings"], IsEmpty());
    EXPECT_THAT(each(report["difficulty"], "label"), Contains("Fewest context switches"));
    player.open_text(text);
    player.play(report["moves"]);
    EXPECT_EQ(player.screen["win"]["kind"], report["win"]);
    EXPECT_THAT(player.ask("progress-export")["progress"]["levels"], IsEmpty());
}

TEST(Workshop, WarningsAndWrongHeadersHaveTheirLines) {
    const Player player;
    const Json warnings = player.ask("workshop", {{"text", "Title: T\nPar: 9\nONE:\nfailure;\nTWO:\n;\n"}})["warnings"];
    EXPECT_THAT(each(warnings, "name"), Contains("no-switch"));
    EXPECT_EQ(warnings[0]["name"], "par");
    EXPECT_EQ(warnings[0]["line"], 2);
    EXPECT_EQ(player.ask("workshop", {{"text", "Expect: safe\nPar: 1\nONE:\nfailure;\n"}})["warnings"][0]["name"],
              "expect");
}

TEST(OwnLevels, AFolderListsItsLevelsAndOneBadFileHidesNoOther) {
    const test::TempFolder folder;
    for (const char* name : {"10.level", "2.LEVEL", "deep/x.level", "10.fixed.level", ".hidden/y.level", "notes.txt"}) {
        folder.write(name, counting_with("n++;"));
    }
    folder.write("3.level", "ONE:\noops;\n");
    const LevelFolder files(folder.path());
    Player player(&files);
    const Json levels = own_levels(player);
    EXPECT_THAT(each(levels, "id"), ElementsAre("own/2", "own/3", "own/10", "own/deep/x"));
    EXPECT_THAT(each(levels, "error"), ElementsAre("null", HasSubstr("3.level:2:"), "null", "null"));
    EXPECT_EQ(player.ask("source", {{"level", {{"id", "own/3"}}}})["text"], "ONE:\noops;\n");
    for (const char* id : {"own/.hidden/y", "own/deep/../10", "own/notes"}) {
        EXPECT_EQ(player.send({{"type", "source"}, {"level", {{"id", id}}}})["error"]["kind"], "not-found") << id;
    }
}

TEST(OwnLevels, AnEditIsPickedUpAndStartsAFreshResult) {
    const test::TempFolder folder;
    const LevelFolder files(folder.write("draft.txt", "ONE:\nfailure;\n"));
    Player player(&files);
    player.open({{"id", player.ask("menu")["start"]}});
    player.press(0, "advance");
    EXPECT_EQ(own_levels(player)[0]["result"]["moves"], 1);
    const Json stamp = player.ask("stamp");
    folder.write("draft.txt", "ONE:\n;\nfailure;\n");
    EXPECT_NE(player.ask("stamp"), stamp);
    EXPECT_EQ(player.ask_here("position")["outcome"], "open");
    EXPECT_EQ(own_levels(player)[0]["result"], nullptr);
    std::filesystem::remove(folder.path("draft.txt"));
    EXPECT_THAT(str(own_levels(player)[0]["error"]), HasSubstr("draft.txt"));
}

TEST(OwnLevels, APathWithNoLevelIsRefused) {
    const test::TempFolder folder;
    EXPECT_THROW(LevelFolder{folder.path()}, InputError);
    EXPECT_THROW(LevelFolder{folder.path("missing.level")}, InputError);
}

}  // namespace
}  // namespace interleave::game
