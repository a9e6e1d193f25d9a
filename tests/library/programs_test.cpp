// C# programs, through the public library.
#include <gmock/gmock.h>
#include <interleave/graph.h>
#include <interleave/level.h>

#include "tests/library/walk.h"
#include "tests/support/temp_folder.h"

namespace {

namespace api = interleave::v1;

constexpr const char* racy_program = R"(int count = 0;
var other = new Thread(() => count++);
other.Start();
count++;
other.Join();
Console.WriteLine(count);
System.Diagnostics.Debug.Assert(count == 2);
)";

TEST(LibraryPrograms, PositionsHaveEqualityAndLocals) {
    interleave::test::expect_walk_finds_the_graph(
        api::Level::from_text(racy_program, {.memory = "sequential"}, "Racy.cs"));
    const api::Level program = api::Level::from_text(
        "int limit = 7;\nnew Thread(() => "
        "Console.WriteLine(1)).Start();\nConsole.WriteLine(2);\nConsole.WriteLine(limit);",
        {}, "A.cs");
    EXPECT_THAT(program.start().after({.thread = 0}).locals(0), testing::Contains(api::Variable{"limit", "7"}));
    EXPECT_THROW(std::ignore = program.start().locals(1), std::out_of_range);
}

TEST(LibraryPrograms, ASolutionPlaysOutToItsBug) {
    const api::Level program = api::Level::from_text(racy_program, {}, "Racy.cs");
    const api::Solution solution = api::solve(program);
    ASSERT_EQ(solution.win, "failure");
    EXPECT_EQ(solution.trace.back().file, "Racy.cs");
    EXPECT_THAT(solution.story, testing::HasSubstr("other, Racy.cs:2: reads count = 0"));

    api::Position position = program.start();
    EXPECT_THROW(std::ignore = position.after({.thread = 1}), api::Error);
    for (const api::Move& move : solution.trace) position = position.after(move);
    EXPECT_EQ(position.win(), "failure");
    EXPECT_TRUE(position.moves().empty());
}

TEST(LibraryPrograms, OutcomesAndTheGraphAgree) {
    const api::Level program = api::Level::from_text(racy_program, {.memory = "sequential"}, "Racy.cs");
    const api::Outcomes found = api::outcomes(program);
    ASSERT_EQ(found.outcomes.size(), 2U);
    EXPECT_THAT(found.outcomes[0].output, testing::ElementsAre("2"));

    std::vector<api::GraphState> states;
    EXPECT_EQ(api::visit_graph(program, [&](const api::GraphState& state) { states.push_back(state); }), "");
    EXPECT_EQ(states.at(0).distance, api::solve(program).trace.size());
    for (const api::GraphState& state : states) {
        for (const api::Transition& transition : state.transitions) {
            const api::Position next = state.position.after(transition.move);
            if (transition.to) {
                EXPECT_EQ(next.variables(), states.at(*transition.to).position.variables());
            } else {
                EXPECT_EQ(next.win(), transition.win);
            }
        }
    }
}

TEST(LibraryPrograms, TestsAreEntriesAndErrorsHaveALine) {
    const interleave::test::TempFolder folder;
    const std::string tests =
        folder.write("T.cs", "public class T {\n[Xunit.Fact] public void A() => Xunit.Assert.Equal(1, H.One); }");
    api::Overrides overrides{.with = {folder.write("H.cs", "static class H { public const int One = 1; }")}};
    ASSERT_THAT(api::tests_in(tests, overrides), testing::ElementsAre("T.A"));
    overrides.entry = "T.A";
    EXPECT_EQ(api::solve(api::Level::from_file(tests, overrides)).verdict, api::Verdict::safe);
    EXPECT_THAT([&] { std::ignore = api::Level::from_file(tests, {.entry = "T.A"}); },
                testing::Throws<api::Error>(testing::Property(&api::Error::line, 2)));
}

}  // namespace
