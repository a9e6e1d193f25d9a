// Small questions about types.
#pragma once
#include <optional>
#include <string_view>

#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] inline bool same(const Type* first, const Type* second) {
    return first->erased == second->erased;
}
[[nodiscard]] inline bool is_error(const Type* type) {
    return type->kind == TypeKind::error;
}
[[nodiscard]] inline bool is_void(const Type* type) {
    return type->kind == TypeKind::void_type;
}
[[nodiscard]] inline bool is_special(const Type* type, Special special) {
    return type != nullptr && type->special() == special;
}
[[nodiscard]] inline bool is_nullable(const Type* type) {
    return is_special(type, Special::nullable);
}
[[nodiscard]] inline bool is_enum(const Type* type) {
    return type != nullptr && type->is(Category::enum_type);
}
[[nodiscard]] inline bool is_delegate(const Type* type) {
    return type != nullptr && type->is(Category::delegate_type);
}
// The T of a T?, or the type itself.
[[nodiscard]] inline const Type* stripped(const Type* type) {
    return is_nullable(type) ? type->arguments.front() : type;
}

// These two count `char`, and the second `decimal`.
[[nodiscard]] bool is_integer(const Type* type);
[[nodiscard]] bool is_numeric(const Type* type);
[[nodiscard]] bool is_library_type(const Type* type, std::string_view name);
[[nodiscard]] bool accepts_null(Context c, const Type* type);
// Of a number, bool, char or enum.
[[nodiscard]] std::optional<image::Number> number_in(Context c, const Type* type);
// Whether C# converts one numeric type to the other implicitly.
[[nodiscard]] bool widens(Special from, Special to);
// Empty if it is no tuple.
[[nodiscard]] Types tuple_elements(const Type* type);
// The T of the one IEnumerable<T> that an array implements, if the type is one of the interfaces that it has.
[[nodiscard]] const Type* array_interface_element(const Type* type);
// The type, then all that it inherits members from.
[[nodiscard]] Types lineage(Context c, const Type* type);
[[nodiscard]] MemberUse invoke_of(Context c, const Type* delegate_type);

}  // namespace interleave::csharp
