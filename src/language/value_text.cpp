// Writes types and values as C# would.
#include "src/language/value_text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

#include "src/language/catalog.h"

namespace interleave {
namespace {

std::string double_text(double number) {
    if (std::isnan(number)) return "NaN";
    if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
    const double size = std::fabs(number);
    const bool is_plain = size == 0 || (size >= 1e-4 && size < 1e15);
    std::array<char, 48> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       is_plain ? std::chars_format::fixed : std::chars_format::scientific);
    std::string text(digits.data(), written.ptr);
    std::replace(text.begin(), text.end(), 'e', 'E');
    return text;
}

std::string enum_text(const EnumType& type, Value value) {
    for (const EnumMember& member : type.members) {
        if (member.value == value) return type.name + "." + member.name;
    }
    return "(" + type.name + ")" + std::to_string(value);
}

std::string struct_text(const Program& program, const StructType& type, std::span<const Value> scalars) {
    std::string text;
    for (const StructField& field : type.fields) {
        const auto size = static_cast<std::size_t>(scalar_count(program, field.type));
        text += (text.empty() ? "" : ", ") + field.name + " = " + value_text(program, field.type, scalars.first(size));
        scalars = scalars.subspan(size);
    }
    return "{ " + text + " }";
}

std::string runtime_name(const Program& program, const Type& type) {
    switch (type.kind()) {
        case TypeKind::array: return runtime_name(program, type.element()) + "[]";
        case TypeKind::boolean: return "System.Boolean";
        case TypeKind::byte: return "System.Byte";
        case TypeKind::int32: return "System.Int32";
        case TypeKind::int64: return "System.Int64";
        case TypeKind::float64: return "System.Double";
        default: return type_text(program, type);
    }
}

}  // namespace

int scalar_count(const Program& program, const Type& type) {
    if (type.is(TypeKind::none)) return 0;
    if (type.is_array()) return scalar_count(program, type.element()) * std::max(type.length(), 0);
    return type.is(TypeKind::structure) ? program.structs[type.index()].scalars : 1;
}

std::string type_text(const Program& program, const Type& type) {
    switch (type.kind()) {
        case TypeKind::none: return "void";
        case TypeKind::boolean: return "bool";
        case TypeKind::byte: return "byte";
        case TypeKind::int32: return "int";
        case TypeKind::int64: return "long";
        case TypeKind::float64: return "double";
        case TypeKind::enumeration: return program.enums[type.index()].name;
        case TypeKind::structure: return program.structs[type.index()].name;
        case TypeKind::array: return type_text(program, type.element()) + "[]";
        case TypeKind::object: break;
    }
    const std::string name(name_of(type.object()));
    return type.arguments().empty() ? name : name + "<" + type_text(program, type.item_type()) + ">";
}

std::string value_text(const Program& program, const Type& type, std::span<const Value> scalars) {
    if (type.is_array()) return list_text(program, type.element(), scalars);
    switch (type.kind()) {
        case TypeKind::boolean: return scalars[0] != 0 ? "true" : "false";
        case TypeKind::float64: return double_text(std::bit_cast<double>(scalars[0]));
        case TypeKind::enumeration: return enum_text(program.enums[type.index()], scalars[0]);
        case TypeKind::structure: return struct_text(program, program.structs[type.index()], scalars);
        case TypeKind::none:
        case TypeKind::object: return type_text(program, type);
        default: return std::to_string(scalars[0]);
    }
}

std::string printed_text(const Program& program, const Type& type, std::span<const Value> scalars) {
    if (type.is_array() || type.is(TypeKind::structure)) return runtime_name(program, type);
    if (type.is(TypeKind::boolean)) return scalars[0] != 0 ? "True" : "False";
    if (!type.is(TypeKind::enumeration)) return value_text(program, type, scalars);
    const std::vector<EnumMember>& members = program.enums[type.index()].members;
    const auto member = std::ranges::find(members, scalars[0], &EnumMember::value);
    return member == members.end() ? std::to_string(scalars[0]) : member->name;
}

std::string list_text(const Program& program, const Type& element, std::span<const Value> scalars) {
    const auto size = static_cast<std::size_t>(scalar_count(program, element));
    std::string text;
    for (std::size_t at = 0; at + size <= scalars.size(); at += size) {
        text += (at == 0 ? "" : ", ") + value_text(program, element, scalars.subspan(at, size));
    }
    return "[" + text + "]";
}

}  // namespace interleave
