// The attributes that would change what a program means if they were ignored.
#pragma once
#include "src/symbols/member_list.h"

namespace interleave::csharp::tables {

// The syntax itself, or for [MethodImpl(MethodImplOptions.Synchronized)] a copy in `list` whose body takes the lock.
[[nodiscard]] const MemberSyntax* with_lock_if_synchronized(const MemberSyntax& syntax, const Member& member,
                                                            MemberList& list);
// Whether [FieldOffset] lays the field over another one.
[[nodiscard]] bool overlaps_another_field(const Member& field);

}  // namespace interleave::csharp::tables
