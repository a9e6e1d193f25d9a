// The names of the types that the compiler knows.
#pragma once
#include <array>
#include <string_view>

#include "src/symbols/model.h"

namespace interleave::csharp::tables {

struct SpecialName {
    Special special;
    std::string_view keyword;
    std::string_view name;  // in System
};

inline constexpr std::array<SpecialName, 17> special_names{{
    {Special::boolean, "bool", "Boolean"},
    {Special::character, "char", "Char"},
    {Special::int8, "sbyte", "SByte"},
    {Special::uint8, "byte", "Byte"},
    {Special::int16, "short", "Int16"},
    {Special::uint16, "ushort", "UInt16"},
    {Special::int32, "int", "Int32"},
    {Special::uint32, "uint", "UInt32"},
    {Special::int64, "long", "Int64"},
    {Special::uint64, "ulong", "UInt64"},
    {Special::native_int, "nint", "IntPtr"},
    {Special::native_uint, "nuint", "UIntPtr"},
    {Special::float32, "float", "Single"},
    {Special::float64, "double", "Double"},
    {Special::decimal, "decimal", "Decimal"},
    {Special::string, "string", "String"},
    {Special::object, "object", "Object"},
}};

// The library declares tuples up to this length, and the compiler makes the longer ones.
inline constexpr std::size_t longest_library_tuple = 7;

// Whether a value is one number, with no fields.
[[nodiscard]] constexpr bool is_primitive(Special special) {
    return special != Special::none && special <= Special::float64;
}

}  // namespace interleave::csharp::tables
