// Writes C# for the values of a type: its name, and some to pass to a call.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "src/symbols/symbols.h"

namespace interleave::linearize {

struct Sample {
    std::string code;  // of exactly its type, so that it picks the overload
    std::string label;
};

// With namespaces, so that it means the same anywhere.
[[nodiscard]] std::string spelled(const csharp::Type* type);
[[nodiscard]] std::string identifier_of(const csharp::Member& member);
[[nodiscard]] bool is_library_type(const csharp::Type* type, std::string_view name);
[[nodiscard]] std::string with_commas(const std::vector<std::string>& parts);

// 1 and 2, or the nearest that the type has. There may be none. If words tear, two of 64 bits differ in both halves.
[[nodiscard]] std::vector<Sample> samples_of(csharp::Symbols& symbols, const csharp::Type* type, bool words_tear);

// `int`, or failing that `string` or `object`, for each parameter that `arguments` leaves null. False if none fits.
[[nodiscard]] bool choose_type_arguments(csharp::Symbols& symbols, const csharp::Types& parameters,
                                         csharp::Types& arguments);

// The members of a type and of its bases, but for `object`'s, and for those that are overridden or hidden.
[[nodiscard]] std::vector<csharp::MemberUse> visible_members(csharp::Symbols& symbols, const csharp::Type* type);

}  // namespace interleave::linearize
