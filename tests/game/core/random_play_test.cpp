// Random play of random levels: every screen can be drawn, and the controls offer exactly the machine's moves.
#include <random>
#include <set>

#include "game/core/levels/move_text.h"
#include "src/language/load.h"
#include "src/machine/replay.h"
#include "tests/game/core/player.h"
#include "tests/random/generator.h"
#include "tests/random/tier.h"

namespace interleave::game {
namespace {

std::vector<Json> options_on(const Json& screen) {
    std::vector<Json> options;
    const auto add = [&](const Json& control) {
        EXPECT_EQ(control["options"].empty(), control["reason"].is_string()) << control;
        for (const Json& option : control["options"]) options.push_back(option["moves"]);
    };
    for (const Json& thread : screen["threads"]) {
        for (const Json& control : thread["controls"]) add(control);
        for (const Json& entry : thread["run"]) add(entry["up"]);
    }
    return options;
}

void expect_agreement(const Machine& machine, const Json& screen, const std::vector<Json>& options) {
    Trace trace;
    for (const Json& text : screen["moves"]) trace.moves.push_back(parse_move(machine, str(text)).value());
    const bool starves = screen["win"].is_object() && screen["win"]["kind"] == "starvation";
    if (starves) trace.loop = screen["win"]["loop"].get<std::size_t>();
    const Replay end = std::get<Replay>(replay(machine, trace));
    ASSERT_EQ(screen["outcome"], name_of(end.outcome));
    if (end.outcome != Outcome::open) return;
    std::set<std::string> legal;
    for (const Transition& next : machine.transitions(end.state)) {
        if (next.report.result != MoveResult::cut) legal.insert(move_text(machine, next.move));
    }
    std::set<std::string> offered;
    for (const Json& moves : options) offered.insert(str(moves[0]));
    EXPECT_EQ(offered, legal);
}

TEST(RandomPlay, TheControlsOfferExactlyTheLegalMoves) {
    const Player player;
    for (unsigned seed = 0; seed < random_levels::by_tier(25, 400) && !HasFailure(); ++seed) {
        const std::string text = random_levels::generate(
            seed, seed % 3 == 0 ? random_levels::Profile::hardware : random_levels::Profile::everything);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const Machine machine(load_program("random", text));
        std::mt19937 random(seed);
        Json moves = Json::array();
        for (int presses = 0; presses < 20; ++presses) {
            const Json screen = player.ask("position", {{"level", {{"text", text}}}, {"moves", moves}});
            ASSERT_EQ(screen["moves"], moves);
            const std::vector<Json> options = options_on(screen);
            expect_agreement(machine, screen, options);
            if (options.empty()) break;
            const Json& pressed = options[random() % options.size()];
            moves.insert(moves.end(), pressed.begin(), pressed.end());
        }
    }
}

}  // namespace
}  // namespace interleave::game
