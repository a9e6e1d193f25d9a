// The tuned searches and the simple one agree on random programs.
#include <gmock/gmock.h>

#include "tests/programs/random_program.h"
#include "tests/programs/simple_search.h"
#include "tests/programs/subjects.h"
#include "tests/random/tier.h"

namespace interleave::program {
namespace {

constexpr std::size_t most_simple_states = 10'000;
constexpr unsigned shards = 4;

// Whether the program was small enough to compare.
bool compare_verdicts(const Subject& subject) {
    std::optional<SimpleAnswer> expected;
    if (subject.prefers_sequential) expected = simple_search(as_sequential(subject), most_simple_states);
    const bool is_sequential_win = expected && !expected->wins.empty();
    if (!subject.prefers_sequential || (expected && !is_sequential_win))
        expected = simple_search(subject, most_simple_states);
    if (!expected) return false;

    const Solution found = solve(subject, bounded());
    if (expected->wins.empty()) {
        EXPECT_EQ(name_of(found.verdict), expected->has_cut ? "unknown" : "safe");
        return true;
    }
    EXPECT_EQ(name_of(found.verdict), "winnable");
    if (!found.win) return true;
    EXPECT_EQ(found.assumes_sequential, is_sequential_win);
    EXPECT_EQ(found.win == WinKind::stuck, expected->wins.contains(WinKind::stuck));
    EXPECT_GE(found.trace.moves.size(), expected->length);
    if (found.optimal) {
        EXPECT_EQ(found.trace.moves.size(), expected->length);
        EXPECT_TRUE(expected->wins.contains(*found.win));
    }
    expect_replays(subject, found);
    return true;
}

bool compare_outcomes(const Subject& subject) {
    const auto expected = simple_outcomes(subject_for_outcomes(subject), most_simple_states);
    if (!expected) return false;
    std::set<SimpleOutcome> found;
    for (const RunOutcome& outcome : outcomes_of(subject, bounded()).all)
        found.emplace(outcome.ending, text_of(outcome));
    EXPECT_EQ(found, *expected);
    return true;
}

void sweep(unsigned shard, bool (*compare)(const Subject&)) {
    const unsigned count = random_levels::by_tier(random_levels::is_sanitized ? 3 : 20, 750);
    unsigned compared = 0;
    for (unsigned index = 0; index < count; ++index) {
        const unsigned seed = (index * shards) + shard;
        const std::string text = random_program(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        EXPECT_NO_THROW(compared += compare(subject_from(text)) ? 1 : 0);
    }
    EXPECT_GT(compared, count / 2);
}

using RandomPrograms = testing::TestWithParam<unsigned>;

TEST_P(RandomPrograms, GetTheVerdictsOfTheSimpleSearch) {
    sweep(GetParam(), compare_verdicts);
}

TEST_P(RandomPrograms, HaveTheOutcomesOfTheSimpleSearch) {
    sweep(GetParam(), compare_outcomes);
}

INSTANTIATE_TEST_SUITE_P(Shards, RandomPrograms, testing::Range(0U, shards));

}  // namespace
}  // namespace interleave::program
