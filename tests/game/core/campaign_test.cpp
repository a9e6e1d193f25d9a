// Every shipped level and Manual entry, through the core.
#include <set>

#include "solver/program/load.h"
#include "src/language/catalog.h"
#include "src/language/unicode.h"
#include "src/shipped/shipped.h"
#include "tests/game/core/player.h"
#include "tests/random/tier.h"

namespace interleave::game {
namespace {

using testing::ContainsRegex;
using testing::Not;

constexpr std::size_t level_stride = random_levels::is_sanitized ? 9 : 1;

Json menu_levels(const Player& player) {
    const Json menu = player.ask("menu");
    Json levels = Json::array();
    for (const Json& chapter : menu["chapters"])
        levels.insert(levels.end(), chapter["levels"].begin(), chapter["levels"].end());
    return levels;
}

Headers headers_of(const std::string& id) {
    const EmbeddedFile file = find_shipped_level(id).value_or(EmbeddedFile{});
    const program::Loaded loaded = program::load({{std::string(file.path), std::string(file.bytes)}});
    const auto* level = std::get_if<Program>(&loaded);
    return level != nullptr ? level->headers : std::get<program::LoadedProgram>(loaded).headers();
}

TEST(Campaign, EveryLevelIsWonByItsHintsOrATrueClaim) {
    Player player;
    const std::vector<std::string> ids = each(menu_levels(player), "id");
    for (std::size_t i = 0; i < ids.size(); i += level_stride) {
        const std::string& id = ids[i];
        SCOPED_TRACE(id);
        player.open({{"id", id}});
        player.win_by_hints();
        const Json win = player.screen["win"];
        ASSERT_FALSE(win.is_null());
        EXPECT_TRUE(player.ask("progress-export")["progress"]["levels"].contains(id));
        const bool is_safe = headers_of(id).expect == Expectation::safe;
        EXPECT_EQ(win["kind"] == "safe", is_safe);
        EXPECT_EQ(win["can_repair"], win["fix"].is_array());
        if (player.screen["level"].contains("has_heap")) {
            EXPECT_LE(player.presses, 25);
            EXPECT_LE(player.most_columns, 5);
        }
        if (!is_safe && win["kind"] != "starvation") {
            EXPECT_EQ(win["moves"], win["par"]);
        }
    }
    EXPECT_EQ(player.ask("menu")["next"].is_null(), level_stride == 1);
}

TEST(Campaign, NothingBeforeAWinTellsThatALevelIsSafe) {
    Player player;
    bool claim_was_offered = false;
    for (const Json& listed : menu_levels(player)) {
        SCOPED_TRACE(listed["id"]);
        EXPECT_EQ(listed["result"], nullptr);
        EXPECT_EQ(listed["repair"], nullptr);
        player.open({{"id", listed["id"]}});
        const Json& level = player.screen["level"];
        claim_was_offered = claim_was_offered || level["uses"]["claim"] == true;
        EXPECT_EQ(level["uses"]["claim"], claim_was_offered);
        if (headers_of(listed["id"]).expect != Expectation::safe) continue;
        for (const char* shown : {"id", "title", "objective"}) {
            EXPECT_THAT(ascii_lower_case(str(level[shown])),
                        Not(ContainsRegex("(^|[^a-z])(safe|fixed|correct|claim|prove)")));
        }
    }
}

std::set<std::string> manual_ids(const Json& manual) {
    std::set<std::string> ids;
    for (const Json& category : manual["categories"]) {
        for (const std::string& id : each(category["entries"], "id")) ids.insert(id);
    }
    return ids;
}

TEST(Campaign, EveryWordOfTheLanguageHasAManualPage) {
    const Player player;
    const std::set<std::string> pages = manual_ids(player.ask("manual"));
    const Json words = player.ask("language")["words"];
    EXPECT_EQ(words.size(), catalog().size());
    for (const Json& word : words) EXPECT_TRUE(pages.contains(word["manual"])) << word;
    for (int kind = 0; kind < win_kind_count; ++kind) {
        EXPECT_TRUE(pages.contains("win-" + std::string(name_of(static_cast<WinKind>(kind)))));
    }
}

TEST(Campaign, EveryLineOfEveryLevelHasATooltipThatLinksToTheManual) {
    Player player;
    const std::set<std::string> pages = manual_ids(player.ask("manual"));
    for (const EmbeddedFile& file : shipped_files()) {
        if (!file.path.ends_with(".level") && !file.path.ends_with(".cs")) continue;
        SCOPED_TRACE(file.path);
        const Json screen = player.ask("position", {{"level", {{"id", file.id()}}}, {"moves", Json::array()}});
        const Source source("", file.bytes);
        Json lines = screen["level"]["globals"];
        for (const Json& thread : screen["threads"])
            lines.insert(lines.end(), thread["lines"].begin(), thread["lines"].end());
        for (const Json& line : lines) {
            ASSERT_EQ(text_of(line["tokens"]), source.slice(source.line_span(line["number"])));
            if (source.trimmed_line(line["number"]).empty()) continue;
            ASSERT_TRUE(line["tooltip"].is_object() && pages.contains(line["tooltip"]["manual"])) << line;
        }
    }
}

TEST(Campaign, RepairHintsEndInARepairThatIsAccepted) {
    const Player player;
    const std::vector<std::string> ids = each(menu_levels(player), "id");
    int repaired = 0;
    for (std::size_t i = 1; i < ids.size(); i += random_levels::by_tier(7, 1)) {
        if (!find_shipped_level(ids[i] + ".fixed")) continue;
        SCOPED_TRACE(ids[i]);
        Json request{{"level", {{"id", ids[i]}}}, {"depth", 9}};
        request["text"] = player.ask("repair-open", request)["text"];
        const Json attack = player.ask("repair", request)["attack"];
        ASSERT_TRUE(attack.is_object());
        EXPECT_EQ(player.ask("judge", attack)["outcome"], "won");
        request["text"] = player.ask("repair-hint", request)["hints"].back()["solution"];
        EXPECT_EQ(player.ask("repair", request)["result"], "accepted");
        ++repaired;
    }
    EXPECT_GT(repaired, 5);
    EXPECT_EQ(player.ask("progress-export")["progress"]["repairs"].size(), repaired);
    EXPECT_EQ(player.ask("progress-export")["progress"]["levels"].size(), 0) << "an attack is not the player's win";
}

}  // namespace
}  // namespace interleave::game
