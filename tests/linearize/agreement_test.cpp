// The search and a brute-force check of histories agree on random classes.
#include <gtest/gtest.h>

#include "solver/linearize/linearize.h"
#include "src/io/files.h"
#include "tests/linearize/brute_force.h"
#include "tests/random/tier.h"
#include "tests/support/paths.h"

namespace interleave::linearize {
namespace {

constexpr unsigned shards = 2;

class RandomClasses : public testing::TestWithParam<unsigned> {};

TEST_P(RandomClasses, HaveTheVerdictAndTheSmallestScenarioOfBruteForce) {
    const unsigned count = random_levels::by_tier(random_levels::is_sanitized ? 8 : 40, 1000);
    unsigned safe = 0;
    unsigned wrong = 0;
    for (unsigned seed = GetParam(); seed < count; seed += shards) {
        const RandomClass methods = random_class(seed);
        const Bounds bounds = seed % 3 == 0 ? Bounds{3, 3, 1} : seed % 15 == 1 ? Bounds{2, 4, 0} : Bounds{2, 3, 2};
        const Request request{.files = {{"Subject.cs", source_of(methods)}}, .class_name = "Subject", .bounds = bounds};
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + request.files[0].bytes);
        const auto expected = smallest_wrong_scenario(methods, bounds.workers, bounds.calls, bounds.set_up_calls);
        const Answer answer =
            linearize(request, harness_for(request),
                      {.search = {.workers = 1}, .reduce = seed % 5 == 0 ? Reduce::none : Reduce::automatic});
        ++(expected ? wrong : safe);
        EXPECT_EQ(name_of(answer.verdict), expected ? "winnable" : "safe");
        if (!expected || !answer.history) continue;
        const auto set_up_calls = static_cast<int>(answer.history->calls_of(0).size());
        EXPECT_EQ(std::pair(static_cast<int>(answer.history->calls.size()) - set_up_calls, set_up_calls), expected);
        EXPECT_TRUE(answer.witness.has_value());
    }
    RecordProperty("wrong", static_cast<int>(wrong));
    if (random_levels::is_sanitized) return;
    EXPECT_GE(std::min(safe, wrong) * 10 * shards, count);
}

INSTANTIATE_TEST_SUITE_P(Linearize, RandomClasses, testing::Range(0U, shards));

TEST(Linearize, SharesTheWorkAmongCores) {
    const std::string text = read_file(test::project_path("tests/linearize/Classes.cs"), program::most_file_bytes);
    const Request request{.files = {{"Classes.cs", text}}, .class_name = "MichaelScottQueue", .bounds = {3, 3, 0}};
    const Harness harness = harness_for(request);
    const Answer alone = linearize(request, harness, {.search = {.workers = 1}});
    const Answer shared = linearize(request, harness, {.search = {.workers = 3}});
    EXPECT_EQ(name_of(shared.verdict), "safe");
    EXPECT_EQ(shared.states, alone.states);
}

}  // namespace
}  // namespace interleave::linearize
