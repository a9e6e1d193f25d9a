#include "src/binder/types.h"

#include <algorithm>

namespace interleave::csharp {

bool is_integer(const Type* type) {
    return type != nullptr && type->special() >= Special::character && type->special() <= Special::native_uint;
}

bool is_numeric(const Type* type) {
    return type != nullptr && type->special() >= Special::character && type->special() <= Special::decimal;
}

bool is_library_type(const Type* type, std::string_view name) {
    return type != nullptr && type->kind == TypeKind::named && type->definition->is_library &&
           type->definition->name == name;
}

bool accepts_null(Context c, const Type* type) {
    return is_nullable(type) || c.symbols().is_reference_type(type);
}

std::optional<image::Number> number_in(Context c, const Type* type) {
    return number_of((is_enum(type) ? c.symbols().underlying_of(type) : type)->special());
}

bool widens(Special from, Special to) {
    using enum Special;
    const auto among = [to](std::initializer_list<Special> all) { return std::ranges::find(all, to) != all.end(); };
    if (from == float32) return to == float64;
    if (from > native_uint) return false;
    if (to >= float32) return true;
    switch (from) {
        case int8: return among({int16, int32, int64, native_int});
        case int16: return among({int32, int64, native_int});
        case int32: return among({int64, native_int});
        case uint8: return to >= int16;
        case character: return to >= uint16;
        case uint16: return to >= int32;
        case uint32: return among({int64, uint64, native_uint});
        case native_int: return to == int64;
        case native_uint: return to == uint64;
        default: return false;
    }
}

Types tuple_elements(const Type* type) {
    return is_special(type, Special::tuple) ? type->arguments : Types();
}

const Type* array_interface_element(const Type* type) {
    if (type->arguments.size() != 1) return nullptr;
    for (const char* name : {"IEnumerable", "ICollection", "IList", "IReadOnlyCollection", "IReadOnlyList"}) {
        if (is_library_type(type, name)) return type->arguments.front();
    }
    return nullptr;
}

Types lineage(Context c, const Type* type) {
    Types all;
    const Type* object = c.type(Special::object);
    for (const Type* next = type; next != nullptr && next != object; next = c.symbols().base_of(next)) {
        all.push_back(next);
        if (is_error(next)) break;
    }
    if (type->kind == TypeKind::parameter || type->is(Category::interface_type)) {
        const Types& interfaces = c.symbols().interfaces_of(type);
        all.insert(all.end(), interfaces.begin(), interfaces.end());
    }
    all.push_back(object);
    return all;
}

MemberUse invoke_of(Context c, const Type* delegate_type) {
    return {c.symbols().members_named(delegate_type->definition, "Invoke").front(), delegate_type};
}

}  // namespace interleave::csharp
