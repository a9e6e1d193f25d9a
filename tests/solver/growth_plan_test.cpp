#include "solver/search/growth_plan.h"

#include <gtest/gtest.h>

namespace interleave {
namespace {

constexpr std::uint64_t large_table = std::uint64_t{64} << 20;

TEST(GrowthPlan, StepsShortenAsLayersNarrow) {
    const Budget budget({.max_memory = 8 * large_table});
    GrowthPlan plan;
    plan.note_layer(500);
    plan.note_layer(1000);
    EXPECT_DOUBLE_EQ(plan.factor(large_table, budget), 2);
    plan.note_layer(500);
    EXPECT_DOUBLE_EQ(plan.factor(large_table, budget), 1.25);
}

TEST(GrowthPlan, AStepShortensToFitTheLimitOnMemory) {
    Budget budget({.max_memory = 2 * large_table});
    budget.charge(large_table);
    GrowthPlan plan;
    plan.note_layer(1000);
    EXPECT_DOUBLE_EQ(plan.factor(large_table, budget), 1.5);
}

}  // namespace
}  // namespace interleave
