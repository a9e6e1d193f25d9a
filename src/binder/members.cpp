#include "src/binder/members.h"

#include <algorithm>

#include "src/binder/calls.h"
#include "src/binder/constants.h"
#include "src/binder/conversions.h"
#include "src/binder/overloads.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

bool overrides(Context c, const Candidate& derived, Candidate base) {
    const Types& own = derived.use.member->type_parameters;
    if (!derived.use.member->has(override_modifier) || own.size() != base.use.member->type_parameters.size())
        return false;
    base.use.type_arguments = own;
    const auto is_alike = [](const Parameter& one, const Parameter& other) {
        return same(one.type, other.type) &&
               (one.modifiers & (ref_modifier | out_modifier)) == (other.modifiers & (ref_modifier | out_modifier));
    };
    return std::ranges::equal(signature_of(c, derived).parameters, signature_of(c, base).parameters, is_alike);
}

void add_overload(Context c, Found& found, const Candidate& candidate) {
    for (Candidate& derived : found.overloads) {
        if (derived.home != candidate.home && overrides(c, derived, candidate)) {
            derived.home = candidate.home;
            return;
        }
    }
    found.overloads.push_back(candidate);
}

// Whether the code is a constructor or `init` accessor of the member's own type.
bool is_initializing(Context c, const Member* member) {
    const Member* current = c.function().member;
    if (c.function().is_nested || current->owner != member->owner || current->is_static() != member->is_static()) {
        return false;
    }
    return current->kind == MemberKind::constructor ||
           (current->kind == MemberKind::accessor && current->syntax != nullptr && current->syntax->name == "init");
}

Value field_value(Context c, const Value& receiver, const MemberUse& field) {
    if (field.member->has(const_modifier)) return value_of(use_constant(c, field));
    Value value = place_value(field_of(c, field, receiver.term));
    value.is_readonly = field.member->has(readonly_modifier) && !is_initializing(c, field.member);
    if (!field.member->is_static() && c.symbols().is_value_type(receiver.type)) {
        value.is_place = receiver.is_place;
        value.is_readonly |= receiver.is_readonly;
    }
    return value;
}

// An override may leave one of its accessors to its base.
std::optional<MemberUse> accessor_of(Context c, const MemberUse& property, const Member* Member::* which) {
    if (property.member->*which != nullptr) return MemberUse{property.member->*which, property.owner};
    if (!property.member->has(override_modifier)) return std::nullopt;
    const Found found = find_members(c.trusted(), c.symbols().base_of(property.owner), property.member->name);
    for (const Candidate& indexer : found.overloads) {
        if (overrides(c, {property}, indexer)) return accessor_of(c, indexer.use, which);
    }
    return found.other ? accessor_of(c, *found.other, which) : std::nullopt;
}

// An automatic property that nothing can override is just its field.
bool is_direct(const MemberUse& accessor) {
    return accessor.member->implied == Implied::accessor && !accessor.member->is_virtual();
}

Value storage_of(Context c, const Value& property, const MemberUse& declared) {
    return field_value(c, property.items.front(), {declared.member->storage, declared.owner});
}

bool may_use(Context c, const Member* member) {
    return c.is_trusted || c.symbols().is_accessible(member, c.around());
}

Value event_field(Context c, const Value& event) {
    const Member* storage = event.member.member->storage;
    if (storage == nullptr || !may_use(c, storage)) {
        return value_of(c.fail("here the event " + in_ticks(event.name) + " can only be used with `+=` and `-=`"));
    }
    return storage_of(c, event, event.member);
}

Value read_property(Context c, const Value& property) {
    if (property.member.member->kind == MemberKind::event) return event_field(c, property);
    const std::optional<MemberUse> getter = accessor_of(c, property.member, &Member::getter);
    if (!getter || !may_use(c, getter->member))
        return value_of(c.fail(in_ticks(property.name) + " can't be read here"));
    if (is_direct(*getter)) return value_of(storage_of(c, property, {getter->member->parent, getter->owner}).term);
    return result_value(c, call_on(c, property.items.front(), *getter, property.arguments));
}

const Term* write_property(Context c, const Value& property, const Term* value) {
    const Member* member = property.member.member;
    if (member->kind == MemberKind::event) return write(c, event_field(c, property), value);
    if (member->has(ref_modifier)) return write(c, read_property(c, property), value);
    const Value& receiver = property.items.front();
    const std::optional<MemberUse> setter = accessor_of(c, property.member, &Member::setter);
    if (!setter && member->storage != nullptr && is_initializing(c, member)) {
        return store(c, storage_of(c, property, property.member).term, value);
    }
    if (!setter || !may_use(c, setter->member)) return c.fail(in_ticks(property.name) + " can't be set here");
    const bool is_init = setter->member->syntax != nullptr ? setter->member->syntax->name == "init" : false;
    const Member* current = c.function().member;
    if (is_init && !c.is_trusted && current->kind != MemberKind::constructor && current->kind != MemberKind::accessor) {
        return c.fail(in_ticks(property.name) + " is `init`, so only an initialiser can set it");
    }
    if (is_direct(*setter)) {
        const Value storage = storage_of(c, property, {setter->member->parent, setter->owner});
        return storage.is_place ? store(c, storage.term, value) : write(c, storage, value);
    }
    Terms arguments = property.arguments;
    arguments.push_back(value);
    return call_on(c, receiver, *setter, arguments);
}

std::optional<std::size_t> tuple_index(const Type* type, std::string_view name) {
    const std::size_t count = tuple_elements(type).size();
    for (std::size_t i = 0; i < count; ++i) {
        const bool is_named = i < type->element_names.size() && type->element_names[i] == name;
        if (is_named || name == "Item" + std::to_string(i + 1)) return i;
    }
    return std::nullopt;
}

}  // namespace

Found find_members(Context c, const Type* type, std::string_view name, bool is_called) {
    Found found;
    for (const Type* owner : lineage(c, type)) {
        if (owner->kind != TypeKind::named) continue;
        for (const Member* member : c.symbols().members_named(owner->definition, name)) {
            const bool is_overload = member->kind == MemberKind::method || member->kind == MemberKind::indexer;
            if (!may_use(c, member)) {
                if (!owner->definition->is_library) found.inaccessible = member;
            } else if (is_overload) {
                if (!found.other) add_overload(c, found, {{member, owner}, owner});
            } else if (found.overloads.empty() && (!found.other || c.symbols().is_subtype(owner, found.other->owner))) {
                const Type* held = is_called ? c.symbols().signature({member, owner}).type : nullptr;
                if (!is_called || is_delegate(held) || is_error(held)) found.other = {member, owner};
            }
        }
    }
    return found;
}

Value use_members(Context c, const Value& receiver, std::string_view name, Found found, Types type_arguments) {
    if (!found.other) {
        return {.sort = Sort::methods,
                .place = c.place,
                .name = name,
                .items = {receiver},
                .candidates = std::move(found.overloads),
                .type_arguments = std::move(type_arguments)};
    }
    const MemberUse& use = *found.other;
    if (!use.member->is_static() && receiver.sort == Sort::type) {
        return value_of(c.fail(in_ticks(name) + " is not static, so it needs an object"));
    }
    if (use.member->is_static() && receiver.sort != Sort::type && !receiver.may_be_type) {
        return value_of(c.fail(in_ticks(name) + " is static, so it is used through its type"));
    }
    if (use.member->kind == MemberKind::field) return field_value(c, receiver, use);
    const Type* type = c.checked(c.symbols().signature(use).type);
    if (is_error(type)) return value_of(c.failed());
    return {.sort = Sort::property,
            .place = c.place,
            .type = type,
            .name = name,
            .items = {use.member->is_static() ? type_value(c, receiver.type) : receiver},
            .member = use};
}

Value access(Context c, const Value& receiver, std::string_view name, Types type_arguments, bool is_called) {
    if (receiver.is_error()) return value_of(c.failed());
    if (receiver.sort == Sort::term) {
        if (const std::optional<std::size_t> index = tuple_index(receiver.type, name)) {
            Value item = value_of(tuple_item(c, receiver.term, *index));
            item.is_place = receiver.is_place;
            item.is_readonly = receiver.is_readonly;
            return item;
        }
    }
    Found found = find_members(c, receiver.type, name, is_called);
    if (found.is_empty() && (receiver.sort == Sort::type || c.symbols().extensions(name, c.around()).empty())) {
        return value_of(refuse_member(c, receiver, name));
    }
    return use_members(c, receiver, name, std::move(found), std::move(type_arguments));
}

const Term* read_member(Context c, const Value& receiver, std::string_view name) {
    return natural(c, read(c.trusted(), access(c.trusted(), receiver, name)));
}

const Term* refuse_member(Context c, const Value& receiver, std::string_view name) {
    const Found found = find_members(c, receiver.type, name);
    if (found.other) return c.fail(in_ticks(name) + " is not a method or a delegate, so it can't be called");
    if (found.inaccessible != nullptr)
        return c.fail(in_ticks(name) + " of " + in_ticks(receiver.type) + " is not accessible here");
    for (const Type* base : lineage(c, receiver.type)) {
        if (is_error(c.checked(base))) return c.failed();
    }

    if (std::string cause = c.symbols().why_unknown(name); cause.find("`extension` block") != std::string::npos)
        return c.fail(std::move(cause));
    const std::string whole = in_ticks(name_of(receiver.type) + "." + std::string(name));
    if (is_library_type(receiver.type, "Type")) return c.fail(whole + " is reflection, which is left out");
    const bool is_ours = receiver.type->kind == TypeKind::array ||
                         (receiver.type->kind == TypeKind::named && receiver.type->definition->is_library);
    return c.fail(is_ours ? whole + " is not in Interleave's library"
                          : in_ticks(receiver.type) + " has no " + in_ticks(name));
}

Value read(Context outer, const Value& value) {
    const Context c = outer.at(value.place);
    if (value.sort == Sort::type || value.sort == Sort::space)
        return value_of(c.fail(describe(value) + " is not a value"));
    if (value.sort != Sort::property) return value;
    Value result = read_property(c, value);
    result.may_be_type = value.may_be_type;
    return result;
}

const Term* write(Context c, const Value& target, const Term* value) {
    if (target.is_error()) return c.failed();
    if (target.sort == Sort::property) return write_property(c, target, value);
    if (target.sort != Sort::term || !target.is_place) {
        return c.at(target.place).fail("this is not a variable, a property or an element, so it can't be assigned");
    }
    if (target.is_readonly) return c.at(target.place).fail("this is read-only here, so it can't be assigned");
    return store(c, target.term, value);
}

const Term* change_event(Context c, const Value& event, bool adds, const Term* handler) {
    const std::optional<MemberUse> accessor = accessor_of(c, event.member, adds ? &Member::getter : &Member::setter);
    if (!accessor) return c.fail("the event " + in_ticks(event.name) + " lacks an accessor");
    return call_on(c, event.items.front(), *accessor, {handler});
}

Value this_value(Context c) {
    const Function& function = c.function();
    if (function.self == nullptr || c.scope->lacks_this) return value_of(c.fail("there is no `this` here"));
    if (!c.symbols().is_value_type(function.self->type)) return value_of(named_by(c, function.self));
    if (function.is_nested) return value_of(c.fail("a lambda or local function can't use the `this` of a struct"));
    return place_value(named_by(c, function.self),
                       function.member->has(readonly_modifier) && !function.member->has(ref_modifier));
}

}  // namespace interleave::csharp
