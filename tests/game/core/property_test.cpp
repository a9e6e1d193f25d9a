// Winning by `property` on the board.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/game/core/player.h"

namespace interleave::game {
namespace {

using testing::HasSubstr;

TEST(PropertyWin, ComesByHintsAndSaysWhichPartFailed) {
    Player player;
    player.open({{"id", "try-win-property"}});
    EXPECT_THAT(text_of(player.screen["level"]["invariants"][0]["tokens"]), HasSubstr("Property: always"));
    EXPECT_FALSE(player.ask_here("map")["states"].empty());
    player.win_by_hints();
    const Json& win = player.screen["win"];
    EXPECT_EQ(win["kind"], "property");
    EXPECT_EQ(win["manual"], "win-property");
    EXPECT_TRUE(win["loop"].is_number());
    EXPECT_THAT(str(win["explanation"]), HasSubstr("but `answered` is never true"));
}

TEST(PropertyWin, NeedsAFairLoopOrAnEnd) {
    Player player;
    player.open_text("Property: eventually go\nGLOBAL:\nbool go;\nA:\nwhile (!go) { }\nB:\ngo = true;");
    player.press(0, "advance");
    EXPECT_EQ(player.screen["outcome"], "open");
    EXPECT_THAT(str(player.screen["message"]), HasSubstr("is no win: B could move all the way round"));

    player.open_text(
        "Property: eventually Go()\nGLOBAL:\nbool go;\nbool Go() => go;\nA:\nEnvironment.Exit(0);\nB:\ngo = true;");
    EXPECT_THAT(player.screen["level"]["globals"].dump(), HasSubstr("Go"));
    player.press(0, "advance");
    EXPECT_THAT(str(player.screen["win"]["explanation"]), HasSubstr("`Go()` is never true"));
    player.go_to(Json::array());
    player.press(1, "advance");
    player.press(0, "advance");
    EXPECT_EQ(player.screen["outcome"], "lost");
}

TEST(PropertyWin, ComesInALevelWithObjectsToo) {
    const std::string box = "GLOBAL:\nclass Box { public bool Full; }\nBox box = new();\n";
    Player player;
    player.open_text("Property: always (box.Full implies eventually !box.Full)\n" + box +
                     "A:\nwhile (true) box.Full = true;\nB:\nbox.Full = false;");
    EXPECT_THAT(text_of(player.screen["level"]["invariants"][0]["tokens"]), HasSubstr("Property: always"));
    EXPECT_FALSE(player.ask_here("map")["states"].empty());
    player.win_by_hints();
    EXPECT_EQ(player.screen["win"]["kind"], "property");
    EXPECT_THAT(str(player.screen["win"]["explanation"]), HasSubstr("but `!box.Full` is never true"));

    player.open_text("Property: eventually box.Full\n" + box + "A:\nEnvironment.Exit(0);\nB:\nbox.Full = true;");
    player.press(0, "advance");
    EXPECT_THAT(str(player.screen["win"]["explanation"]), HasSubstr("`box.Full` is never true"));
    player.go_to(Json::array());
    player.press(1, "advance");
    player.press(0, "advance");
    EXPECT_EQ(player.screen["outcome"], "lost");
}

}  // namespace
}  // namespace interleave::game
