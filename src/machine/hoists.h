// `Allow: hoist`: the values that a thread keeps while it is in a loop.
#pragma once
#include <span>

#include "src/code/code.h"
#include "src/machine/state.h"

namespace interleave {

// The loop at whose test the thread stands, if it has not begun it; otherwise -1.
[[nodiscard]] int loop_at_test(const Code& code, const ThreadState& thread);
[[nodiscard]] bool has_hoisted(const ThreadState& thread, int global);
void hoist(ThreadState& thread, Hoist hoist);
// Forgets what was hoisted from loops that the thread has left.
void leave_loops(const Code& code, ThreadState& thread);

// Empty unless the location is hoisted, and has been read since.
[[nodiscard]] std::span<const KeptValue> kept_values(const ThreadState& thread, Location location);
// These do nothing unless the location is hoisted.
void keep(const Layout& layout, ThreadState& thread, Address address, std::int32_t value);
void keep(const Layout& layout, ThreadState& thread, ObjectId id, const ObjectState& collection);
void restore_collection(std::span<const KeptValue> kept, ObjectState& collection);

}  // namespace interleave
