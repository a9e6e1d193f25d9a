// The tables behind Symbols, which ask each other for what they need when they first need it.
#pragma once
#include <span>
#include <vector>

#include "src/symbols/declarations.h"
#include "src/symbols/dispatch.h"
#include "src/symbols/known_types.h"
#include "src/symbols/member_table.h"
#include "src/symbols/name_lookup.h"
#include "src/symbols/relations.h"
#include "src/symbols/type_table.h"

namespace interleave::csharp::tables {

struct World {
    explicit World(std::span<const EmbeddedFile> library) : declarations(types, library, problems) {}

    std::vector<Problem> problems;
    TypeTable types;
    Declarations declarations;
    KnownTypes known{types, declarations};
    NameLookup names{*this};
    Relations relations{*this};
    MemberTable members{*this};
    Dispatch dispatch{*this};
};

}  // namespace interleave::csharp::tables
