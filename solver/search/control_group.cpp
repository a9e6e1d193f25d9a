#include "solver/search/control_group.h"

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

namespace interleave {
namespace {

namespace fs = std::filesystem;

struct Group {
    fs::path folder;
    bool is_version_1 = false;
};

// A process is also bound by each group above its own.
std::vector<Group> groups_with(const std::string& controller, const fs::path& root) {
    std::vector<Group> groups;
    std::ifstream list(root / "proc/self/cgroup");
    for (std::string id, controllers, path;
         std::getline(list, id, ':') && std::getline(list, controllers, ':') && std::getline(list, path);) {
        const bool is_version_1 = !controllers.empty();
        if (is_version_1 && (',' + controllers + ',').find(',' + controller + ',') == std::string::npos) continue;
        groups.push_back({root / "sys/fs/cgroup" / (is_version_1 ? controller : ""), is_version_1});
        for (const fs::path& name : fs::path(path).relative_path()) {
            groups.push_back({groups.back().folder / name, is_version_1});
        }
    }
    return groups;
}

// Empty for a missing file, and for the ways to say "no limit": `max` and -1.
std::optional<std::uint64_t> number_in(const fs::path& path, int words_before = 0) {
    std::ifstream file(path);
    for (std::string word; words_before > 0; --words_before) file >> word;
    std::int64_t number = 0;
    return file >> number && number >= 0 ? std::optional<std::uint64_t>(number) : std::nullopt;
}

// The kernel drops cached files before it enforces a limit, so they don't count.
std::uint64_t used_bytes(const Group& group) {
    const std::string prefix = group.is_version_1 ? "total_" : "";
    std::uint64_t used =
        number_in(group.folder / (group.is_version_1 ? "memory.usage_in_bytes" : "memory.current")).value_or(0);
    std::ifstream statistics(group.folder / "memory.stat");
    std::uint64_t bytes = 0;
    for (std::string name; statistics >> name >> bytes;) {
        if (name == prefix + "active_file" || name == prefix + "inactive_file") used -= std::min(used, bytes);
    }
    return used;
}

template <class Number>
void keep_least(std::optional<Number>& least, Number number) {
    least = std::min(least.value_or(number), number);
}

}  // namespace

std::optional<std::uint64_t> group_memory_left(const fs::path& root) {
    std::optional<std::uint64_t> least;
    for (const Group& group : groups_with("memory", root)) {
        for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
            if (const auto limit = number_in(group.folder / file)) {
                keep_least(least, *limit - std::min(*limit, used_bytes(group)));
            }
        }
    }
    return least;
}

std::optional<unsigned> group_cores(const fs::path& root) {
    std::optional<unsigned> least;
    for (const auto& [folder, is_version_1] : groups_with("cpu", root)) {
        const auto quota = number_in(folder / (is_version_1 ? "cpu.cfs_quota_us" : "cpu.max"));
        if (!quota) continue;
        const auto period = is_version_1 ? number_in(folder / "cpu.cfs_period_us") : number_in(folder / "cpu.max", 1);
        if (period > 0U) keep_least(least, std::max(1U, static_cast<unsigned>((*quota + *period - 1) / *period)));
    }
    return least;
}

}  // namespace interleave
