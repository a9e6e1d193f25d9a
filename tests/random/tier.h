// Tells a quick test run from a long sweep.
#pragma once
#include <cstdlib>
#include <string_view>

namespace interleave::random_levels {

// `full` when the environment has INTERLEAVE_TIER=full.
[[nodiscard]] inline unsigned by_tier(unsigned sample, unsigned full) {
    const char* tier = std::getenv("INTERLEAVE_TIER");  // NOLINT(concurrency-mt-unsafe): no test sets it
    return tier != nullptr && std::string_view(tier) == "full" ? full : sample;
}

#ifdef INTERLEAVE_SANITIZED
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

}  // namespace interleave::random_levels
