// Turns a State back into a World.
#pragma once
#include "src/runtime/common.h"
#include "src/runtime/live_slots.h"

namespace interleave::runtime {

// Serials are left for the caller to set.
void unpack(const Common& common, LiveSlots& live, StateView state, World& world);

}  // namespace interleave::runtime
