// The Capture the Flag chapter, through the game's requests.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "game/core/json_request.h"

namespace interleave::game {
namespace {

using Json = nlohmann::json;

class CtfChapter : public testing::Test {
protected:
    static constexpr unsigned all_hints = 99;

    Json ask(const std::string& type, Json fields = Json::object(), const SearchOptions& search = {}) {
        fields["type"] = type;
        return Json::parse(JsonRequest(fields.dump()).answer(game_, search));
    }

    Json last_hint(const Json& puzzle, const Json& picks, const SearchOptions& search = {}) {
        return ask("ctf-hint", {{"puzzle", puzzle}, {"picks", picks}, {"depth", all_hints}}, search)["hints"].back();
    }

private:
    ProgressStore progress_;
    Game game_{progress_};
};

TEST_F(CtfChapter, HintsStayOnOneScheduleThatWinsEveryPuzzleAtPar) {
    const Json puzzles = ask("ctf-menu")["puzzles"];
    ASSERT_GE(puzzles.size(), 6U);
    for (const Json& puzzle : puzzles) {
        const Json schedule = last_hint(puzzle["id"], Json::array())["picks"];
        Json picks = Json::array();
        for (const Json& player : schedule) {
            ASSERT_EQ(last_hint(puzzle["id"], picks)["picks"], schedule) << puzzle;
            picks.push_back(player);
        }
        const Json view = ask("ctf-puzzle", {{"puzzle", puzzle["id"]}, {"picks", picks}, {"hinted", true}});
        EXPECT_EQ(view["win"]["par"], view["match"]["round"]) << puzzle;
    }
    EXPECT_EQ(ask("ctf-menu")["puzzles"][0]["result"], Json::parse(R"({"rounds": 3, "par": 3, "hinted": true})"));
}

TEST_F(CtfChapter, AWrongPickIsADeadEndWithAWayBack) {
    const Json hint = last_hint("1-right-of-way", {0, 1, 0});
    EXPECT_EQ(hint["kind"], "dead-end");
    EXPECT_EQ(hint["back_to"], 1);
    EXPECT_EQ(last_hint("1-right-of-way", {0, 1, 0}, {.max_states = 1})["kind"], "unknown");
}

TEST_F(CtfChapter, ForcedTriesPlayThemselvesAndAnIllegalPickIsLeftOut) {
    const Json view = ask("ctf-puzzle", {{"puzzle", "1-right-of-way"}, {"picks", {1, 7, 0}}});
    EXPECT_EQ(view["picks"], Json::array({1}));
    EXPECT_EQ(view["match"]["tries"].size(), 2U);
    EXPECT_THAT(view["refusal"].get<std::string>(), testing::HasSubstr("no player blue 7"));
    EXPECT_EQ(ask("ctf-puzzle", {{"puzzle", "none"}, {"picks", Json::array()}})["error"]["kind"], "not-found");
}

TEST_F(CtfChapter, AMatchIsWatchedByASeedOrToAnOutcome) {
    const Json pairing{{"board", "skirmish"}, {"red", "sequential"}, {"blue", "sequential"}, {"quantum", 5}};
    const auto watch = [&](Json order) {
        order.insert(pairing.begin(), pairing.end());
        return ask("ctf-watch", order);
    };
    EXPECT_EQ(watch({{"seed", 1U}}), watch({{"seed", 1U}}));
    EXPECT_NE(watch({{"seed", 1U}}), watch({{"seed", 2U}}));
    EXPECT_EQ(watch({{"outcome", "draw"}})["result"], "A draw: nobody moved in round 5.");
    EXPECT_EQ(watch({{"seed", 1U}, {"quantum", 0}})["error"]["kind"], "bad-request");
    EXPECT_EQ(ask("ctf-outcomes", pairing)["outcomes"].size(), 3U);
}

}  // namespace
}  // namespace interleave::game
