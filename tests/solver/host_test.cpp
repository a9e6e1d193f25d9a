#include "solver/search/host.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "tests/random/tier.h"

namespace interleave {
namespace {

TEST(Host, EachProcessHasTheWholeOfItsOwnLimit) {
    constexpr std::uint64_t cap = std::uint64_t{256} << 20;
    if (random_levels::is_sanitized || usable_memory(2) < 2 * cap) GTEST_SKIP() << "the cap can't be tried here";
    rlimit before{};
    ASSERT_EQ(getrlimit(RLIMIT_DATA, &before), 0);
    const rlimit capped{cap, before.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_DATA, &capped), 0);
    const std::uint64_t usable = usable_memory(2);
    ASSERT_EQ(setrlimit(RLIMIT_DATA, &before), 0);
    EXPECT_EQ(usable, cap);
}

}  // namespace
}  // namespace interleave
