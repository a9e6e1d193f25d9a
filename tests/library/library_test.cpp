// The public library, through its own headers alone.
#include <gmock/gmock.h>
#include <interleave/graph.h>
#include <interleave/level.h>
#include <interleave/model.h>

#include "tests/library/walk.h"

namespace {

namespace il = interleave::v1;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* lost_update = R"(Title: Lost
GLOBAL:
const int N = 2;
int counter;
WORKER[N]:
counter++;
FINALLY:
Debug.Assert(counter == N);
)";

TEST(Library, ListsOutcomesAndMakesStaleMoves) {
    const il::Level level =
        il::Level::from_text("GLOBAL:\nint x;\nA:\nx = 1;\nB:\nConsole.WriteLine(x);\n", {.memory = "relaxed"});
    const il::Outcomes found = il::outcomes(level);
    EXPECT_TRUE(found.complete);
    ASSERT_EQ(found.outcomes.size(), 2U);
    EXPECT_EQ(found.outcomes[0].ending, "ends");
    EXPECT_THAT(found.outcomes[0].output, ElementsAre("0"));
    EXPECT_THAT(found.outcomes[1].output, ElementsAre("1"));
    const il::Position written = level.start().after({.thread = 0});
    EXPECT_THAT(written.moves(), ElementsAre(testing::Field(&il::Move::stale, 0), testing::Field(&il::Move::stale, 1)));
    EXPECT_EQ(written.after(written.moves()[1]).line(1), 0);
}

TEST(Library, ASolutionPlaysOutToItsWin) {
    const il::Level level = il::Level::from_text(lost_update);
    EXPECT_EQ(level.title(), "Lost");
    EXPECT_THAT(level.thread_names(), ElementsAre("WORKER[0]", "WORKER[1]", "FINALLY"));
    const il::Solution solution = il::solve(level);
    ASSERT_EQ(solution.verdict, il::Verdict::winnable);
    ASSERT_EQ(solution.trace.size(), 5U);
    EXPECT_TRUE(solution.optimal);
    EXPECT_EQ(solution.trace[0].text, "counter++;");

    il::Position position = level.start();
    EXPECT_EQ(position.line(0), 6);
    EXPECT_EQ(position.line(2), 0);
    for (const il::Move& move : solution.trace) {
        EXPECT_THAT(position.moves(), testing::Contains(move));
        position = position.after(move);
    }
    EXPECT_EQ(position.win(), "failure");
    EXPECT_THAT(position.variables(), ElementsAre(il::Variable{"counter", "1"}));
    EXPECT_TRUE(position.moves().empty());
}

TEST(Library, PositionsAreEqualWhenTheyAreOneState) {
    const il::Level level = il::Level::from_text(lost_update, {.constants = {{"N", "3"}}});
    const il::Position one_way = level.start().after({.thread = 0}).after({.thread = 1});
    EXPECT_TRUE(one_way == level.start().after({.thread = 1}).after({.thread = 0}));
    EXPECT_FALSE(one_way == level.start().after({.thread = 0}).after({.thread = 2}));
    EXPECT_FALSE(level.start() == il::Level::from_text(lost_update, {.constants = {{"N", "3"}}}).start());
    interleave::test::expect_walk_finds_the_graph(level);
}

TEST(Library, APositionHasEachThreadsLocals) {
    const il::Level level = il::Level::from_text("GLOBAL:\nint x = 4;\nA:\nint seen = x;\nx = seen + 1;\nB:\nx = 0;\n");
    const il::Position read = level.start().after({.thread = 0});
    EXPECT_THAT(read.locals(0), ElementsAre(il::Variable{"seen", "4"}));
    EXPECT_TRUE(read.locals(1).empty());
    EXPECT_THROW(std::ignore = read.locals(2), std::out_of_range);
}

TEST(Library, OverridesAndLimitsApply) {
    EXPECT_EQ(il::solve(il::Level::from_text(lost_update, {.constants = {{"N", "1"}}})).verdict, il::Verdict::safe);
    const il::Solution limited =
        il::solve(il::Level::from_text(lost_update, {.constants = {{"N", "9"}}}), {.max_states = 3});
    EXPECT_EQ(limited.verdict, il::Verdict::unknown);
    EXPECT_EQ(limited.reason, "states");
}

TEST(Library, BadInputIsAnError) {
    EXPECT_THAT([] { return il::Level::from_text("A:\nx = 1;\n", {}, "mine"); },
                testing::Throws<il::Error>(testing::Property(&il::Error::line, 2)));
    EXPECT_THAT([] { return il::Level::from_file("no/such.level"); },
                ThrowsMessage<il::Error>(HasSubstr("no/such.level")));
    const il::Position start = il::Level::from_text(lost_update).start();
    EXPECT_THAT([&] { return start.after({.thread = 2}); }, ThrowsMessage<il::Error>(HasSubstr("FINALLY")));
    EXPECT_THAT([&] { return start.after({.kind = "jump"}); }, ThrowsMessage<il::Error>(HasSubstr("jump")));
    EXPECT_THROW(std::ignore = start.after({.thread = 9}), il::Error);
    EXPECT_THROW(std::ignore = start.line(-1), std::out_of_range);
}

TEST(Library, TheGraphAgreesWithThePositions) {
    std::vector<il::GraphState> states;
    EXPECT_EQ(il::visit_graph(il::Level::from_text(lost_update), [&](const auto& state) { states.push_back(state); }),
              "");
    ASSERT_FALSE(states.empty());
    EXPECT_EQ(states[0].distance, 5U);
    for (const il::GraphState& state : states) {
        EXPECT_EQ(state.has_no_win_left, !state.distance);
        EXPECT_EQ(state.transitions.size(), state.position.moves().size());
        for (const il::Transition& transition : state.transitions) {
            const il::Position next = state.position.after(transition.move);
            EXPECT_EQ(next.win(), transition.win);
            EXPECT_EQ(next.variables(), states.at(transition.to.value_or(state.id)).position.variables());
        }
    }
    EXPECT_EQ(il::visit_graph(il::Level::from_text(lost_update), [](const auto&) {}, {.max_states = 3}), "states");
}

// From 1 to the goal, by adding one or doubling.
struct Doubling {
    using State = int;
    using Move = char;
    int goal = 0;
    int largest = 1000;

    static State first() { return 1; }
    [[nodiscard]] bool is_win(State state) const { return state == goal; }
    static std::size_t hash(State state) { return state % 7; }
    [[nodiscard]] std::vector<std::pair<Move, State>> moves(State state) const {
        if (largest == 0) throw std::domain_error("the model's own");
        if (state * 2 > largest) return {};
        return {{'+', state + 1}, {'*', state * 2}};
    }
};

TEST(Library, SearchesAModelOfOnesOwn) {
    EXPECT_THAT(il::search(Doubling{.goal = 13}).trace, ElementsAre('+', '+', '*', '*', '+'));
    const auto none = il::search(Doubling{.goal = -1, .largest = 10});
    EXPECT_EQ(none.verdict, il::Verdict::safe);
    EXPECT_EQ(none.states, 8U);
    EXPECT_EQ(il::search(Doubling{.goal = -1}, {.max_states = 5}).reason, "states");
    EXPECT_THROW(std::ignore = il::search(Doubling{.goal = 5, .largest = 0}), std::domain_error);
}

}  // namespace
