// Reads and changes Histories: the old writes of each location, and the views of them.
#pragma once
#include <optional>
#include <span>

#include "src/machine/state.h"

namespace interleave {

[[nodiscard]] constexpr Viewer view_of(ThreadId thread, Viewer::Kind kind = Viewer::Kind::thread) {
    return {kind, thread};
}
[[nodiscard]] constexpr Viewer view_of(ObjectId object) {
    return {Viewer::Kind::object, object};
}
[[nodiscard]] constexpr Viewer view_of(Location location, int age) {
    return {Viewer::Kind::write, location, age};
}
inline constexpr Viewer all_fences{Viewer::Kind::all_fences};

// Oldest first. The last has the age 1.
[[nodiscard]] std::span<const OldWrite> old_writes(const Histories& histories, Location location);
// The age is at least 1.
[[nodiscard]] const OldWrite& old_write(const Histories& histories, Location location, int age);
[[nodiscard]] const ObjectState& old_collection(const Histories& histories, Location location, int age);

// The age of the write that the view is at. A write can go just after any from there on.
[[nodiscard]] int age_in_view(const Histories& histories, Viewer viewer, Location location);
// The age of the oldest write that a view at `age` lets a thread read.
[[nodiscard]] int readable_age(const Histories& histories, Location location, int age);

// A view only ever moves toward newer writes.
void advance_view(Histories& histories, Viewer viewer, Location location, int age);
void join_views(Histories& histories, Viewer into, Viewer from);

// Adds a write with `age` newer ones. `value` is what becomes an old write by that: its own value, or at the age 0,
// that of the write that was the newest. If it `is_sealed`, no write can go just before it.
void insert_write(Histories& histories, Location location, int age, std::int32_t value, bool is_sealed);
// Adds a newest write of a collection, which was `old`.
void renew_collection(Histories& histories, Location location, const ObjectState& old);

// Drops the writes that are older than `age`. If a write may still go before those that are left, because some view is
// as old as `writable_age`, that stays possible for the views that allowed it.
void drop_older(Histories& histories, Location location, bool is_collection, int age, int writable_age);

}  // namespace interleave
