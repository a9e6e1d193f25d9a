// The outcomes of every schedule, and the proofs of puzzles.
#include "solver/ctf/solve.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "solver/ctf/prove_puzzle.h"
#include "src/shipped/shipped.h"
#include "tests/ctf/boards.h"
#include "tests/random/tier.h"
#include "tests/support/paths.h"

namespace interleave::ctf {
namespace {

using RoundsByOutcome = std::map<std::string, int>;

RoundsByOutcome rounds_of(const Solution& solution) {
    RoundsByOutcome rounds;
    for (const auto& [outcome, match] : solution.endings) rounds.emplace(name_of(outcome), match.round());
    return rounds;
}

Source shipped_source(const EmbeddedFile& file) {
    return {std::string(file.path), file.bytes};
}

TEST(CtfSolve, GivesTheOutcomesAndRoundsOfTheCases) {
    const auto cases = nlohmann::json::parse(std::ifstream(test::project_path("tests/cases/capture-the-flag.json")));
    ASSERT_EQ(cases.size(), 24U);
    for (const nlohmann::json& item : cases) {
        const auto text = [&](const char* key) { return item[key].get<std::string>(); };
        const Rules rules(board_from(text("board")),
                          {{read_strategy(text("red")), read_strategy(text("blue"))}, item["quantum"].get<int>()});
        EXPECT_EQ(rounds_of(solve(Match(rules))), item["outcomes"].get<RoundsByOutcome>()) << item;
    }
}

TEST(CtfSolve, SkippingOrdersChangesNoOutcomeOrRound) {
    for (unsigned seed = 0; seed < random_levels::by_tier(320, 20'000); ++seed) {
        const Rules rules = random_rules(seed);
        const Solution reduced = solve(Match(rules), {.workers = 1});
        const Solution whole = solve(Match(rules), {.workers = 1}, Orders::all);
        ASSERT_EQ(rounds_of(reduced), rounds_of(whole)) << "seed " << seed;
        ASSERT_LE(reduced.states, whole.states);
    }
}

TEST(CtfSolve, SchedulesDoNotDependOnTheWorkers) {
    const Rules rules(read_board(shipped_source(find_shipped("skirmish", board_extension).value())), {});
    const Solution alone = solve(Match(rules), {.workers = 1}, Orders::all);
    const Solution together = solve(Match(rules), {.workers = 4}, Orders::all);
    ASSERT_EQ(alone.endings.size(), 3U);
    for (const auto& [outcome, match] : alone.endings) EXPECT_EQ(match.trace(), together.endings.at(outcome).trace());
}

TEST(CtfSolve, LimitsEndTheSearch) {
    const Rules rules(read_board(shipped_source(find_shipped("stampede", board_extension).value())), {});
    EXPECT_EQ(solve(Match(rules), {.max_states = 100}, Orders::all).limit, Reason::states);
    EXPECT_EQ(solve(Match(rules), {.max_memory = 1}, Orders::all).limit, Reason::memory);
    EXPECT_EQ(solve(Match(rules), {.is_interrupted = [] { return true; }}, Orders::all).limit, Reason::interrupted);
}

TEST(CtfPuzzles, EveryShippedOneIsProved) {
    const std::vector<EmbeddedFile> files = shipped_files_of_type(puzzle_extension);
    EXPECT_GE(files.size(), 6U);
    for (const EmbeddedFile& file : files) {
        const Puzzle puzzle = read_puzzle(shipped_source(file));
        const PuzzleProof proof = prove(puzzle);
        EXPECT_TRUE(proof.is_proved()) << file.path;
        EXPECT_EQ(proof.rounds, puzzle.par) << file.path;
        EXPECT_FALSE(puzzle.hints.empty() || puzzle.lesson.empty()) << file.path;
    }
}

TEST(CtfPuzzles, AFlawedOneIsNot) {
    using testing::ElementsAre;
    using testing::HasSubstr;
    const Board race = board_from("6 3 2  1 0  4 1  0 2 2 0  3 1 4 0");
    EXPECT_THAT(prove({.board = race, .goal = Outcome::draw}).problems, ElementsAre(HasSubstr("no schedule")));
    EXPECT_THAT(prove({.board = race, .goal = Outcome::red, .par = 9}).problems,
                ElementsAre("Par is 9, but the fewest rounds are 3"));
    EXPECT_THAT(prove({.board = board_from("4 2 1  0 0  3 0  2 0  3 1"), .goal = Outcome::red}).problems,
                ElementsAre(HasSubstr("nothing to solve")));
    EXPECT_FALSE(prove({.board = race, .goal = Outcome::red}, {.max_states = 2}).is_proved());
}

}  // namespace
}  // namespace interleave::ctf
