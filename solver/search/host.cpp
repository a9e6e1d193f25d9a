#include "solver/search/host.h"

#ifdef __EMSCRIPTEN__

namespace interleave {

unsigned usable_cores(unsigned /*processes*/) {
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
#include <thread>

#include "solver/search/control_group.h"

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

std::uint64_t process_limit(int resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : no_memory_limit;
}

}  // namespace

unsigned usable_cores(unsigned processes) {
    cpu_set_t cores;
    const unsigned own = sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores)) : 1;
    const unsigned machine = std::thread::hardware_concurrency();
    return std::clamp(std::min(machine, group_cores().value_or(machine)) / processes, 1U, own);
}

std::uint64_t usable_memory(unsigned processes) {
    return std::min({free_memory() / processes, group_memory_left().value_or(no_memory_limit) / processes,
                     process_limit(RLIMIT_AS), process_limit(RLIMIT_DATA)});
}

}  // namespace interleave

#endif
