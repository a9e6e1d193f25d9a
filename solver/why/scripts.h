// Cuts and rearranges scripts. A *turn* is an unbroken stretch of one thread's moves.
#pragma once
#include <span>

#include "solver/why/run.h"

namespace interleave::why {

// From `begin` up to `end`.
struct Turn {
    std::size_t begin = 0;
    std::size_t end = 0;
    [[nodiscard]] std::size_t size() const { return end - begin; }
};

[[nodiscard]] std::vector<Turn> turns_of(const Script& script);
// The first that starts at `from` or later. If there is none, the empty one at the script's end.
[[nodiscard]] Turn next_turn(const Script& script, std::size_t from, int thread);
// With those moves just before the one that is now at `place`, which must not lie inside them.
[[nodiscard]] Script moved(Script script, Turn moves, std::size_t place);

}  // namespace interleave::why
