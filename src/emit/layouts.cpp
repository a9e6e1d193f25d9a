// Lays out values and objects as rows of slots.
#include "src/emit/layouts.h"

#include <algorithm>

#include "src/emit/build.h"
#include "src/language/wording.h"

namespace interleave::emit {
namespace {

using image::Look;
using image::Number;

constexpr int most_struct_slots = 1024;
constexpr std::size_t deepest_struct = 64;

std::string_view shown_name(const Member* field) {
    return field->parent != nullptr ? field->parent->name : field->name;
}

Layout one_slot(image::Slot slot, bool is_wide = false) {
    return {{std::move(slot)}, {is_wide}};
}

}  // namespace

bool is_struct(const Type* type) {
    return type->is(Category::struct_type) || type->is(Category::enum_type);
}

const Type* nullable_element(const Type* type) {
    return type->special() == Special::nullable ? type->arguments[0] : nullptr;
}

bool is_final(const Type* type) {
    if (type->special() == Special::string || is_struct(type)) return true;
    return type->is(Category::class_type) && (type->definition->modifiers & csharp::sealed_modifier) != 0;
}

bool is_immutable(const Type* type) {
    if (!is_struct(type) || type->special() == Special::tuple) return false;
    return type->special() != Special::none || type->is(Category::enum_type) ||
           (type->definition->modifiers & csharp::readonly_modifier) != 0;
}

bool is_thread_static(const Member* field) {
    return field->is_static() && field->attribute("ThreadStatic") != nullptr;
}

std::optional<Number> Layouts::number_of(const Type* type) {
    return csharp::number_of((type->is(Category::enum_type) ? build_.symbols.underlying_of(type) : type)->special());
}

std::vector<Enumerator> Layouts::enumerators_of(const Type* type) {
    std::vector<Enumerator> found;
    if (!type->is(Category::enum_type)) return found;
    for (const Member* member : build_.symbols.members_of(type->definition)) {
        if (member->has(csharp::const_modifier)) found.push_back({member->name, build_.binder.value_of(member).bits});
    }
    std::ranges::stable_sort(found, {}, &Enumerator::bits);
    return found;
}

image::Slot Layouts::slot_of(const Type* type, Number number) {
    if (type->is(Category::enum_type)) {
        std::vector<image::Enumerator> names;
        for (const auto& [name, bits] : enumerators_of(type)) names.push_back({std::string(name), bits});
        build_.image.enumerations.push_back(std::move(names));
        return {.look = Look::enumeration, .enumeration = static_cast<int>(build_.image.enumerations.size()) - 1};
    }
    if (type->special() == Special::boolean) return {.look = Look::boolean};
    if (type->special() == Special::character) return {.look = Look::character};
    if (number == Number::f32) return {.look = Look::single};
    if (number == Number::f64) return {.look = Look::real};
    return {.look = number == Number::u64 ? Look::natural : Look::integer};
}

const Layout& Layouts::of_value(const Type* type) {
    static const Layout reference = one_slot({.look = Look::address});
    static const Layout nothing;
    if (!is_struct(type)) return type->kind == TypeKind::void_type ? nothing : reference;
    if (const auto found = values_.find(type); found != values_.end()) return found->second;
    if (const std::optional<Number> number = number_of(type)) {
        const bool is_native = type->special() == Special::native_int || type->special() == Special::native_uint;
        const bool is_wide = *number == Number::i64 || *number == Number::u64 || *number == Number::f64;
        return values_[type] = one_slot(slot_of(type, *number), is_wide && !is_native);
    }
    if (is_endless_) return reference;
    if (std::ranges::count(unfinished_, type) > 0 || unfinished_.size() > deepest_struct) {
        build_.report("the struct " + in_ticks(type->definition->name) + " contains itself, so it has no size");
        is_endless_ = true;
        return reference;
    }
    unfinished_.push_back(type);
    Layout layout;
    add_fields(layout, type, false);
    unfinished_.pop_back();
    is_endless_ &= !unfinished_.empty();
    if (layout.size() > most_struct_slots) {
        build_.report(past_limit("the number of fields within " + in_ticks(name_of(type)), most_struct_slots));
        layout = reference;
    }
    // Even an empty struct needs an address of its own.
    return values_[type] = layout.slots.empty() ? one_slot({}) : std::move(layout);
}

const Layout& Layouts::of_object(const Type* type) {
    if (const auto found = objects_.find(type); found != objects_.end()) return found->second;
    Layout layout;
    if (type->definition != nullptr && type->definition->is_library && type->definition->name == "Delegate") {
        layout = {{{.path = "target", .look = Look::address}, {.path = "function"}}, {false, false}};
    } else if (const Type* base = build_.symbols.base_of(type); base != nullptr && build_.is_known(base)) {
        layout = of_object(base->erased);
    }
    if (type->kind == TypeKind::named) add_fields(layout, type, false);
    return objects_[type] = std::move(layout);
}

const Layout& Layouts::of_statics(const Type* type) {
    if (const auto found = statics_.find(type); found != statics_.end()) return found->second;
    Layout layout;
    add_fields(layout, type, true);
    return statics_[type] = std::move(layout);
}

void Layouts::add_fields(Layout& layout, const Type* type, bool statics) {
    for (const Member* member : build_.symbols.members_of(type->definition)) {
        if (member->kind != MemberKind::field || member->is_static() != statics) continue;
        if (member->has(csharp::const_modifier) || is_thread_static(member)) continue;
        const Type* field_type = build_.symbols.signature(MemberUse{member, type}).type;
        if (field_type->kind != TypeKind::error) field_type = field_type->erased;
        // A struct is overwritten whole, whatever its fields say.
        const bool is_readonly = member->has(csharp::readonly_modifier) && (statics || !is_struct(type));
        layout.offsets[member] = layout.size();
        for (image::Slot& slot : named(shown_name(member), field_type, id_of(member))) {
            slot.is_readonly = is_readonly;
            layout.slots.push_back(std::move(slot));
        }
        const std::vector<bool>& is_wide = of_value(field_type).is_wide;
        layout.is_wide.insert(layout.is_wide.end(), is_wide.begin(), is_wide.end());
    }
}

std::vector<image::Slot> Layouts::named(std::string_view name, const Type* type, FieldId field) {
    std::vector<image::Slot> slots = of_value(type).slots;
    for (image::Slot& slot : slots) {
        slot.path = std::string(name) + (slot.path.empty() ? "" : "." + slot.path);
        if (slot.field == FieldId::none) slot.field = field;
    }
    return slots;
}

int Layouts::size_of(const Type* type) {
    return of_value(type).size();
}

int Layouts::offset_of(const MemberUse& field) {
    const Layout& layout = field.member->is_static() ? of_statics(field.owner)
                           : is_struct(field.owner)  ? of_value(field.owner)
                                                     : of_object(field.owner);
    const auto found = layout.offsets.find(field.member);
    if (found != layout.offsets.end()) return found->second;
    if (build_.binder.problems().empty()) build_.report(in_ticks(field.member->name) + " has no storage");
    return 0;
}

FieldId Layouts::id_of(const Member* field) {
    return id_of(field, shown_name(field));
}

FieldId Layouts::id_of(const Variable* captured) {
    return id_of(captured, captured->name);
}

FieldId Layouts::id_of(const void* key, std::string_view name) {
    const auto [found, is_new] = fields_.try_emplace(key, static_cast<FieldId>(build_.image.fields.size()));
    if (is_new) build_.image.fields.emplace_back(name);
    return found->second;
}

}  // namespace interleave::emit
