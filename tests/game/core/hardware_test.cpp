// Stale reads, hoists and data races on the board.
#include "tests/game/core/player.h"

namespace interleave::game {
namespace {

using testing::ElementsAre;

TEST(Hardware, AStaleReadIsPickedFromItsVariablesHistory) {
    Player player;
    player.open({{"id", "try-stale-read"}});
    EXPECT_EQ(player.screen["level"]["uses"]["stale"], true);
    EXPECT_EQ(player.screen["level"]["uses"]["write_through"], false);
    player.play({"0", "0", "1"});
    const Json history = player.screen["shared"][0]["history"];
    EXPECT_THAT(each(history, "value"), ElementsAre("0", "42"));
    EXPECT_EQ(history[0]["visible_to"], Json::array({1}));
    EXPECT_THAT(each(history[0]["picks"], "label"), ElementsAre("READER: Read data = 0, missing data = 42"));
    player.play(history[0]["picks"][0]["moves"]);
    EXPECT_EQ(player.screen["moves"].back(), "1~1");
    EXPECT_EQ(player.screen["win"]["kind"], "failure");
}

TEST(Hardware, AHoistShowsWhatTheThreadKeeps) {
    Player player;
    player.open({{"id", "try-hoist"}});
    player.press(0, "hoist");
    EXPECT_THAT(each(player.thread(0)["hoisted"], "value"), ElementsAre("not read yet"));
    player.press(0, "advance");
    EXPECT_THAT(each(player.thread(0)["hoisted"], "value"), ElementsAre("false"));
    EXPECT_EQ(player.screen["win"]["kind"], "stuck");
}

TEST(Hardware, HintsLeadToEachKindOfWin) {
    Player player;
    for (const char* id : {"try-stale-read", "try-hoist", "try-win-data-race"}) {
        player.open({{"id", id}});
        player.win_by_hints();
        EXPECT_EQ(player.screen["win"]["moves"], player.screen["win"]["par"]) << id;
    }
    EXPECT_EQ(player.screen["win"]["lines"], Json::parse(R"([{"thread": 0, "line": 13}, {"thread": 1, "line": 18}])"));
}

}  // namespace
}  // namespace interleave::game
