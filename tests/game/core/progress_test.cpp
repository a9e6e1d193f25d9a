// Results, and the file that keeps them.
#include <thread>

#include "game/core/model/progress_format.h"
#include "game/local/progress_file.h"
#include "tests/game/core/player.h"
#include "tests/support/temp_folder.h"

namespace interleave::game {
namespace {

SavedProgress won(const std::string& id, std::uint32_t moves, bool hinted = false) {
    SavedProgress progress;
    progress.levels[id] = {moves, hinted};
    return progress;
}

TEST(SavedProgress, AWinIsRecordedUnlessItIsAPreview) {
    Player player;
    player.open({{"id", "2-multithreading"}});
    Json win{{"level", {{"id", "2-multithreading"}}},
             {"moves", player.ask_here("hint", {{"depth", 9}})["plan"]["moves"]}};
    const auto result = [&] { return player.ask("menu")["chapters"][0]["levels"][1]["result"]; };
    win["preview"] = true;
    EXPECT_FALSE(player.ask("position", win).contains("progress_changed"));
    EXPECT_EQ(result(), nullptr);
    win["preview"] = false;
    for (const bool hinted : {true, false}) {
        win["hinted"] = hinted;
        EXPECT_EQ(player.ask("position", win)["progress_changed"], true);
        EXPECT_EQ(result(), (Json{{"moves", 4}, {"par", 4}, {"hinted", hinted}}));
    }
}

TEST(SavedProgress, ImportMergesAndRefusesNonsense) {
    const Player player;
    player.ask("progress-import", {{"progress", Json::parse(progress_text(won("a", 5, true)))}});
    const Json merged =
        player.ask("progress-import", {{"progress", Json::parse(progress_text(won("a", 9)))}})["progress"];
    EXPECT_EQ(merged["levels"], Json::parse(R"({"a": {"moves": 5, "hinted": false, "unaided_moves": 9}})"));
    EXPECT_EQ(player.send({{"type", "progress-import"}, {"progress", "?"}})["error"]["kind"], "bad-request");
}

TEST(ProgressFile, OneWithoutRepairsOpensWhole) {
    const test::TempFolder folder;
    ProgressFile file(
        folder.write("p.json",
                     "\xEF\xBB\xBF{\"version\": 1,\r\n\"levels\": {\"gone\": {\"moves\": 3, \"hinted\": true},"
                     "\"b\": {\"moves\": null, \"hinted\": false}}}\r\n"));
    SavedProgress expected = won("gone", 3, true);
    expected.levels["b"] = {};
    EXPECT_EQ(file.load(), expected);
    EXPECT_EQ(file.take_notice(), "");
}

TEST(ProgressFile, GamesThatRunAtOnceLoseNoResult) {
    const test::TempFolder folder;
    const std::string path = folder.path("new/folder/p.json");
    const auto play = [&](const std::string& name) {
        ProgressFile file(path);
        for (int i = 0; i < 10; ++i) file.merge(won(name + std::to_string(i), 1));
    };
    {
        const std::jthread one(play, "a");
        const std::jthread two(play, "b");
    }
    EXPECT_EQ(ProgressFile(path).load().levels.size(), 20);
    EXPECT_THAT(folder.files(), testing::ElementsAre("new/folder/p.json"));
}

TEST(ProgressFile, ADamagedOneIsSetAsideAndNeverOverwritten) {
    const test::TempFolder folder;
    const std::vector<std::string> damaged{"",
                                           "{\"version\": 1, \"lev",
                                           "[]",
                                           R"({"version": 1})",
                                           R"({"version": 1, "levels": {"a": {"moves": -1, "hinted": true}}})",
                                           R"({"version": 1, "levels": {"a": 3}})",
                                           std::string(100'000, '[')};
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        ProgressFile file(folder.write("p.json", damaged[i]));
        file.merge(won("a", 2));
        const std::string aside = i == 0 ? "p.json.damaged" : "p.json.damaged-" + std::to_string(i + 1);
        EXPECT_THAT(file.take_notice(), testing::HasSubstr(folder.path(aside)));
        EXPECT_EQ(file.take_notice(), "");
        EXPECT_EQ(folder.read(aside), damaged[i]);
        EXPECT_EQ(ProgressFile(folder.path("p.json")).load(), won("a", 2));
    }
}

TEST(ProgressFile, PlayGoesOnWhenItCannotBeSaved) {
    const test::TempFolder folder;
    const std::string newer = R"({"version": 2, "levels": []})";
    for (const std::string& path : {folder.write("p.json", newer), folder.path("p.json/below")}) {
        ProgressFile file(path);
        file.merge(won("a", 2));
        EXPECT_THAT(file.take_notice(), testing::HasSubstr("not being saved"));
        EXPECT_EQ(file.load(), won("a", 2));
        EXPECT_EQ(file.take_notice(), "");
    }
    EXPECT_EQ(folder.read("p.json"), newer);
}

}  // namespace
}  // namespace interleave::game
