// Lays out values and objects as rows of slots. Every type here is erased, and is not open.
#pragma once
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/emit/names.h"

namespace interleave::emit {

struct Build;

struct Layout {
    std::vector<image::Slot> slots;
    std::vector<bool> is_wide;  // by slot: a 64-bit number, which may tear
    std::unordered_map<const Member*, int> offsets;

    [[nodiscard]] int size() const { return static_cast<int>(slots.size()); }
};

struct Enumerator {
    std::string_view name;
    std::uint64_t bits = 0;
};

class Layouts {
public:
    explicit Layouts(Build& build) : build_(build) {}

    // As a variable holds it.
    [[nodiscard]] const Layout& of_value(const Type* type);
    [[nodiscard]] const Layout& of_object(const Type* type);
    [[nodiscard]] const Layout& of_statics(const Type* type);
    [[nodiscard]] int size_of(const Type* type);
    [[nodiscard]] int offset_of(const MemberUse& field);
    // The slots of a variable or field of that name.
    [[nodiscard]] std::vector<image::Slot> named(std::string_view name, const Type* type, FieldId field);

    [[nodiscard]] FieldId id_of(const Member* field);
    [[nodiscard]] FieldId id_of(const Variable* captured);
    // Of a number, bool, char or enum.
    [[nodiscard]] std::optional<image::Number> number_of(const Type* type);
    // In the order of their values, as unsigned numbers.
    [[nodiscard]] std::vector<Enumerator> enumerators_of(const Type* type);

private:
    [[nodiscard]] image::Slot slot_of(const Type* type, image::Number number);
    void add_fields(Layout& layout, const Type* type, bool statics);
    [[nodiscard]] FieldId id_of(const void* key, std::string_view name);

    Build& build_;
    std::unordered_map<const Type*, Layout> values_;
    std::unordered_map<const Type*, Layout> objects_;
    std::unordered_map<const Type*, Layout> statics_;
    std::unordered_map<const void*, FieldId> fields_;
    Types unfinished_;
    bool is_endless_ = false;  // the outermost of those is, so the rest of it is not looked at
};

[[nodiscard]] bool is_struct(const Type* type);  // or an enum
// The T of a T?, or null.
[[nodiscard]] const Type* nullable_element(const Type* type);
// No other type's instance is one of it.
[[nodiscard]] bool is_final(const Type* type);
// A struct that none of its methods changes.
[[nodiscard]] bool is_immutable(const Type* type);
[[nodiscard]] bool is_thread_static(const Member* field);

}  // namespace interleave::emit
