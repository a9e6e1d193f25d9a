// What every search takes and tells. Later versions may add members at the end of a struct.
#pragma once
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace interleave::v1 {

struct Limits {
    unsigned threads = 0;  // 0 means one for each core
    std::optional<std::uint64_t> max_states{};
    std::optional<std::uint64_t> max_memory{};  // bytes; by default, most of what the machine has
    std::optional<double> timeout{};            // seconds
    std::function<bool()> is_interrupted{};     // asked often, from any thread, one call at a time
};

enum class Verdict : std::uint8_t { winnable, safe, unknown };

struct SearchSummary {
    Verdict verdict = Verdict::unknown;
    std::string reason;  // for `unknown`: "capacity", "states", "memory", "time" or "interrupted"
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
};

}  // namespace interleave::v1
