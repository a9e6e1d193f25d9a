// Lists a type's members: those that it declares, and those that the compiler adds.
#pragma once
#include "src/symbols/member_list.h"

namespace interleave::csharp::tables {

void fill_members(World& world, const Definition* definition, MemberList& list);

}  // namespace interleave::csharp::tables
