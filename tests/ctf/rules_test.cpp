// Tries, turns under each strategy, wins and draws.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "src/ctf/describe.h"
#include "tests/ctf/boards.h"

namespace interleave::ctf {
namespace {

using testing::ElementsAre;

// Three a side, each in a column of its own and far from everybody.
constexpr std::string_view open_field = "20 20 3  0 0  19 19  1 1 3 3 5 2  18 18 16 16 14 17";

Rules rules_for(std::string_view board, Strategy strategy, int quantum = default_quantum) {
    return {board_from(board), {{strategy, strategy}, quantum}};
}

// Plays a turn in number order, and returns who tried.
std::vector<int> play_turn(Match& match) {
    std::vector<int> players;
    const Team team = match.state().team;
    for (const int round = match.round(); !match.outcome() && match.state().team == team && match.round() == round;) {
        match.play(players.emplace_back(match.choices().front()));
    }
    return players;
}

TEST(CtfRules, StrategiesHaveTwoNamesInAnyCase) {
    EXPECT_EQ(read_strategy("SECUENCIAL"), Strategy::sequential);
    EXPECT_EQ(read_strategy("RR"), Strategy::round_robin);
    EXPECT_EQ(read_strategy("Round-Robin"), Strategy::round_robin);
    EXPECT_EQ(read_strategy("SHORTEST"), Strategy::shortest);
    EXPECT_EQ(read_strategy("ustedes"), Strategy::fair);
    EXPECT_THROW(static_cast<void>(read_strategy("lottery")), InputError);
}

TEST(CtfRules, ATryFindsTheRowFirstAndTheFlagEndsTheMatchAtOnce) {
    const Rules rules = rules_for("4 4 1  0 0  3 1  2 2  3 3", Strategy::fair);
    Match match(rules);
    EXPECT_THAT(play_turn(match), ElementsAre(0, 0));
    EXPECT_EQ(match.trace().front().to, (Square{2, 1}));
    EXPECT_EQ(describe_result(match), "Red wins in round 1: red 0 takes the flag.");
    EXPECT_THAT(match.choices(), ElementsAre());
}

TEST(CtfRules, OwnFlagsBlockAndARoundWithoutAMoveIsADraw) {
    constexpr std::string_view behind_the_flags = "4 1 1  1 0  2 0  0 0  3 0";
    const Rules rules = rules_for(behind_the_flags, Strategy::sequential);
    Match match(rules);
    play_turn(match);
    EXPECT_FALSE(match.outcome());
    play_turn(match);
    EXPECT_EQ(describe_result(match), "A draw: nobody moved in round 1.");
    EXPECT_EQ(rules_for(behind_the_flags, Strategy::fair).first().outcome, Outcome::draw) << "nobody has a share";
}

TEST(CtfRules, SequentialLetsEachTryOnceInAnyOrder) {
    const Rules rules = rules_for(open_field, Strategy::sequential);
    Match match(rules);
    match.play(1);
    EXPECT_THAT(match.choices(), ElementsAre(0, 2));
    EXPECT_EQ(match.objection(Team::red, 1), "under sequential, red 1 has no try left in this turn");
}

TEST(CtfRules, RoundRobinCarriesOnWhereItStopped) {
    const Rules rules = rules_for(open_field, Strategy::round_robin, 2);
    Match match(rules);
    EXPECT_THAT(play_turn(match), ElementsAre(0, 1));
    EXPECT_THAT(play_turn(match), ElementsAre(0, 1));
    EXPECT_THAT(play_turn(match), ElementsAre(2, 0));
}

TEST(CtfRules, RoundRobinSpendsTheQuantumOnlyOnMovesAndStopsWhenAllAreStuck) {
    const Rules rules = rules_for("9 1 2  3 0  8 0  2 0 0 0  7 0 6 0", Strategy::round_robin, 2);
    Match match(rules);
    EXPECT_THAT(play_turn(match), ElementsAre(0, 1, 0, 1));
    EXPECT_EQ(describe(match, match.turns().front()), "0 stuck; 1 to (1, 0); 0 stuck; 1 stuck");
}

TEST(CtfRules, ShortestMovesTheClosestAndTiesGoToTheLowerNumber) {
    const Rules rules = rules_for("9 9 3  0 0  8 8  1 1 3 2 2 3  7 7 6 7 7 5", Strategy::shortest);
    Match match(rules);
    EXPECT_THAT(play_turn(match), ElementsAre(1));
    EXPECT_THAT(play_turn(match), ElementsAre(2));
}

TEST(CtfRules, FairSharesGoToTheFarthestWhoAreNotStuck) {
    const std::vector<Standing> players{{4, false}, {9, true}, {7, false}, {7, false}};
    const auto shares_of = [&](int quantum) {
        std::vector<Share> shares(players.size());
        share_out(Strategy::fair, quantum, shares, [&](std::size_t player) { return players[player]; });
        return shares;
    };
    EXPECT_THAT(shares_of(1), ElementsAre(0, 0, 1, 0));
    EXPECT_THAT(shares_of(4), ElementsAre(1, 0, 2, 1));
    EXPECT_THAT(shares_of(14), ElementsAre(3, 0, 7, 4));
}

TEST(CtfRules, AFairShareIsPlayedInARow) {
    const Rules rules = rules_for(open_field, Strategy::fair, 5);
    Match match(rules);
    match.play(0);
    EXPECT_EQ(match.objection(Team::red, 1), "red 0 has not finished its share");
    match.play(0);
    EXPECT_THAT(match.choices(), ElementsAre(1, 2));
}

TEST(CtfDrawing, ShowsTheBoardOrThePartAroundTheLeader) {
    const Rules small = rules_for("3 2 1  0 0  2 1  1 0  1 1", Strategy::sequential);
    EXPECT_EQ(draw_board(Match(small), window_for(Match(small), 80, 20), false), " RF r0  .\n  . b0 BF\n");
    const Rules large = rules_for("100 100 1  0 0  99 99  98 98  50 50", Strategy::sequential);
    EXPECT_EQ(draw_board(Match(large), window_for(Match(large), 6, 2), false), "  .  .\n  . r0\n");
}

}  // namespace
}  // namespace interleave::ctf
