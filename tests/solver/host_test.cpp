#include "solver/search/host.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "solver/search/control_group.h"
#include "tests/random/tier.h"
#include "tests/support/temp_folder.h"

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

TEST(ControlGroups, TheTightestLimitCountsLessWhatIsUsed) {
    const test::TempFolder root;
    root.write("proc/self/cgroup", "0::/pod/job\n");
    root.write("sys/fs/cgroup/pod/job/memory.max", "max\n");
    root.write("sys/fs/cgroup/pod/job/cpu.max", "max 100000\n");
    EXPECT_EQ(group_memory_left(root.path()), std::nullopt);
    EXPECT_EQ(group_cores(root.path()), std::nullopt);

    root.write("sys/fs/cgroup/pod/memory.max", "1000\n");
    root.write("sys/fs/cgroup/pod/memory.current", "700\n");
    root.write("sys/fs/cgroup/pod/memory.stat", "anon 400\nfile 300\ninactive_file 200\nactive_file 50\n");
    EXPECT_EQ(group_memory_left(root.path()), 550U);
    root.write("sys/fs/cgroup/pod/job/memory.high", "500\n");
    EXPECT_EQ(group_memory_left(root.path()), 500U);
    root.write("sys/fs/cgroup/pod/job/memory.current", "600\n");
    EXPECT_EQ(group_memory_left(root.path()), 0U);

    root.write("sys/fs/cgroup/cpu.max", "250000 100000\n");
    EXPECT_EQ(group_cores(root.path()), 3U);
    root.write("sys/fs/cgroup/pod/cpu.max", "10000 100000\n");
    EXPECT_EQ(group_cores(root.path()), 1U);
}

TEST(ControlGroups, TheFirstVersionIsReadToo) {
    const test::TempFolder root;
    root.write("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/job\n3:memory:/job\n");
    root.write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "1000\n");
    root.write("sys/fs/cgroup/memory/job/memory.usage_in_bytes", "700\n");
    root.write("sys/fs/cgroup/memory/job/memory.stat", "inactive_file 1\ntotal_inactive_file 200\n");
    root.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    root.write("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "200000\n");
    root.write("sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000\n");
    EXPECT_EQ(group_memory_left(root.path()), 500U);
    EXPECT_EQ(group_cores(root.path()), 2U);
}

}  // namespace
}  // namespace interleave
