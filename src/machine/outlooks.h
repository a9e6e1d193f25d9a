// Looks ahead from each instruction: which locations a thread may still access stale, and what it must acquire first.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "src/code/code.h"
#include "src/machine/state.h"

namespace interleave {

// The views that a thread is sure to join before something happens: a bit for each of the first objects, and one for
// a fence. If it can't happen at all, every bit is set.
using Hurdles = std::uint64_t;

namespace hurdles {

inline constexpr int objects = 62;
inline constexpr Hurdles fence = Hurdles{1} << objects;
inline constexpr Hurdles never = ~Hurdles{0};

}  // namespace hurdles

class Outlooks {
public:
    struct Ahead {
        Hurdles read = hurdles::never;
        Hurdles write = hurdles::never;
    };

    // `is_tracked` is by Location.
    Outlooks(const Code& code, const std::vector<bool>& is_tracked);

    // Instructions with the same outlook have the same number.
    [[nodiscard]] int at(int pc) const { return numbers_[pc]; }
    // For a thread with these frames, and a tracked location.
    [[nodiscard]] Ahead ahead(std::span<const FrameOutlook> frames, Location location) const;

private:
    std::vector<int> groups_;                 // by Location: those that no instruction tells apart share one
    std::vector<int> numbers_;                // by pc
    std::vector<std::vector<Hurdles>> rows_;  // by number: for returning, and then for reading and writing each group
};

}  // namespace interleave
