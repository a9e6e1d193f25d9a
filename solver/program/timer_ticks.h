// Tells a periodic timer's tick from other timeouts, so that one that ticks for ever can end a search.
#pragma once
#include <cstdint>
#include <optional>

#include "src/runtime/machine.h"

namespace interleave::program {

// In a tick, a thread of the library times out and starts another like itself. Gives the place of the user's callback,
// or of the library if the step does not get that far. This plays the move, so it is slow.
[[nodiscard]] std::optional<std::uint32_t> place_of_tick(const runtime::Machine& machine, runtime::StateView state,
                                                         const runtime::Move& timeout);

// Whether the program can make a periodic timer.
[[nodiscard]] bool may_tick(const image::Image& image);

}  // namespace interleave::program
