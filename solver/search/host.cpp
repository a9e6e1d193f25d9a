#include "solver/search/host.h"

#ifdef __EMSCRIPTEN__

namespace interleave {

unsigned usable_cores() {
    return 1;
}
std::uint64_t usable_memory(unsigned /*processes*/) {
    return std::uint64_t{1} << 30;
}

}  // namespace interleave

#else

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>

namespace interleave {
namespace {

constexpr std::uint64_t no_memory_limit = std::numeric_limits<std::uint64_t>::max();

std::uint64_t free_memory() {
    std::ifstream file("/proc/meminfo");
    for (std::string word; file >> word;) {
        if (std::uint64_t kilobytes = 0; word == "MemAvailable:" && file >> kilobytes) return kilobytes * 1024;
    }
    return no_memory_limit;
}

// A control group is also bound by each group above it.
std::uint64_t group_limit(const std::string& root, std::string group, const char* file_name) {
    std::uint64_t least = no_memory_limit;
    for (group += '/'; !group.empty();) {
        group.resize(group.rfind('/'));
        std::ifstream file(root + group + file_name);
        if (std::uint64_t bytes = 0; file >> bytes) least = std::min(least, bytes);
    }
    return least;
}

std::uint64_t container_memory() {
    std::uint64_t least = no_memory_limit;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const std::size_t path = line.find(":/");
        if (path == std::string::npos) continue;
        if (line.starts_with("0::")) {
            least = std::min(least, group_limit("/sys/fs/cgroup", line.substr(path + 1), "/memory.max"));
        } else if (line.find(":memory:") != std::string::npos) {
            least =
                std::min(least, group_limit("/sys/fs/cgroup/memory", line.substr(path + 1), "/memory.limit_in_bytes"));
        }
    }
    return least;
}

std::uint64_t process_limit(int resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : no_memory_limit;
}

}  // namespace

unsigned usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores)) : 1;
}

std::uint64_t usable_memory(unsigned processes) {
    return std::min({free_memory() / processes, container_memory() / processes, process_limit(RLIMIT_AS),
                     process_limit(RLIMIT_DATA)});
}

}  // namespace interleave

#endif
