#include "src/symbols/member_table.h"

#include <algorithm>

#include "src/symbols/attributes.h"
#include "src/symbols/implied_members.h"
#include "src/symbols/unknown_names.h"
#include "src/symbols/world.h"

namespace interleave::csharp::tables {
namespace {

bool is_by_reference(const Parameter& parameter) {
    return (parameter.modifiers & by_reference) != 0;
}

// A type that is unknown is taken to be the same wherever its name is.
bool are_alike(const Type* first, const Type* second) {
    if (is_error(first) && is_error(second)) return first->problem->cause == second->problem->cause;
    return first->erased == second->erased;
}

}  // namespace

const MemberList& MemberTable::list_of(const Definition* definition) {
    const auto [entry, is_new] = lists_.try_emplace(definition);
    MemberList& list = entry->second;
    if (is_new) fill_members(world_, definition, list);
    return list;
}

std::span<const Member* const> MemberTable::named(const Definition* definition, std::string_view name) {
    return list_of(definition).named(name);
}

const Member* MemberTable::inherited(const Definition* definition, std::string_view name) {
    const Surroundings from{definition->parts[0]->space, definition, {}};
    for (const Type* base = world_.relations.base_of(definition->self); base && base->definition;
         base = world_.relations.base_of(base)) {
        for (const Member* member : named(base->definition, name)) {
            if (is_accessible(member, from)) return member;
        }
    }
    return nullptr;
}

Signature MemberTable::read_signature(const Member* member) {
    const Type* nothing = world_.types.void_type();
    if (member->parent) {
        Signature result = signature(member->parent);
        if (member->kind == MemberKind::field) return {result.type, {}};
        if (member->name == "get") return result;
        result.parameters.push_back({"value", result.type});
        result.type = nothing;
        return result;
    }
    const Surroundings& around = member->surroundings;
    const auto type_of = [&](const Node* syntax) {
        return syntax ? world_.names.type(*syntax, around) : world_.types.error({member->place, "this needs a type"});
    };
    if (member->from_parameter) return {type_of(member->from_parameter->type), {}};
    if (member->implied == Implied::copy_constructor) return {nothing, {{"original", member->owner->self}}};
    if (member->owner->category == Category::enum_type) return {member->owner->self, {}};
    if (overlaps_another_field(*member)) {
        return {world_.types.error({member->place, left_out_cause("a field that `[FieldOffset]` lays over another")}),
                {}};
    }

    Signature result{nothing, {}};
    const bool has_type = member->kind != MemberKind::constructor && member->kind != MemberKind::finalizer;
    if (has_type) result.type = type_of(member->syntax->type);
    if (has_type && member->kind != MemberKind::method && result.type == nothing) {
        result.type = world_.types.error({member->place, "only a method can be `void`"});
    }
    if (!member->primary && !member->syntax) return result;
    for (const ParameterSyntax& syntax : member->primary ? member->primary->parameters : member->syntax->parameters) {
        const Type* type = type_of(syntax.type);
        if (type == nothing) type = world_.types.error({syntax.place, "a parameter can't be `void`"});
        result.parameters.push_back({syntax.name, type, syntax.modifiers, &syntax});
    }
    return result;
}

const Signature& MemberTable::signature(const Member* member) {
    if (const auto found = signatures_.find(member); found != signatures_.end()) return found->second;
    // What `T?` means may depend on inherited constraints. The search for them may read this signature too soon.
    if (member->syntax && (member->has(override_modifier) || member->syntax->explicit_interface)) {
        for (const Type* parameter : member->type_parameters) (void)world_.relations.constraints_of(parameter);
    }
    Signature result = read_signature(member);
    return signatures_[member] = std::move(result);
}

Substitution MemberTable::substitution_of(const MemberUse& use) {
    Substitution result;
    if (use.owner && use.owner->definition) result = {use.owner->definition->type_parameters, use.owner->arguments};
    if (use.member && use.type_arguments.size() == use.member->type_parameters.size()) {
        const Types& own = use.member->type_parameters;
        result.parameters.insert(result.parameters.end(), own.begin(), own.end());
        result.arguments.insert(result.arguments.end(), use.type_arguments.begin(), use.type_arguments.end());
    }
    return result;
}

Signature MemberTable::signature(const MemberUse& use) {
    Signature result = signature(use.member);
    const Substitution with = substitution_of(use);
    if (with.parameters.empty()) return result;
    result.type = world_.types.substitute(result.type, with.parameters, with.arguments);
    for (Parameter& parameter : result.parameters) {
        parameter.type = world_.types.substitute(parameter.type, with.parameters, with.arguments);
    }
    return result;
}

bool MemberTable::have_same_parameters(const MemberUse& first, const MemberUse& second) {
    const Types& shared = first.member->type_parameters;
    if (first.member->kind != second.member->kind || shared.size() != second.member->type_parameters.size())
        return false;
    const std::vector<Parameter> left = signature({first.member, first.owner, shared}).parameters;
    const std::vector<Parameter> right = signature({second.member, second.owner, shared}).parameters;
    return std::equal(left.begin(), left.end(), right.begin(), right.end(), [](const Parameter& a, const Parameter& b) {
        return is_by_reference(a) == is_by_reference(b) && are_alike(a.type, b.type);
    });
}

bool MemberTable::have_same_result(const MemberUse& first, const MemberUse& second) {
    const Types& shared = first.member->type_parameters;
    return are_alike(signature({first.member, first.owner, shared}).type,
                     signature({second.member, second.owner, shared}).type);
}

bool MemberTable::allows(Modifiers modifiers, const Definition* owner, const Surroundings& from) {
    if ((modifiers & public_modifier) != 0) return true;
    for (const Definition* around = from.definition; around; around = around->outer) {
        if (around == owner) return true;
    }
    const Author author = world_.declarations.scope_of(from.space).author;
    const bool is_inside = author == Author::compiler || owner->is_library == (author == Author::library);
    if ((modifiers & internal_modifier) != 0 && is_inside) return true;
    if ((modifiers & protected_modifier) == 0 || ((modifiers & private_modifier) != 0 && !is_inside)) return false;
    if (owner->special == Special::object) return from.definition != nullptr;
    for (const Definition* around = from.definition; around; around = around->outer) {
        for (const Type* ancestor : world_.relations.written_ancestors(around)) {
            if (ancestor->definition == owner) return true;
        }
    }
    return false;
}

bool MemberTable::is_accessible(const Member* member, const Surroundings& from) {
    return allows(member->modifiers, member->owner, from);
}

bool MemberTable::is_accessible(const Definition* nested, const Surroundings& from) {
    const bool is_public =
        nested->outer->category == Category::interface_type && (nested->modifiers & accessibilities) == 0;
    // A base list is read from outside its type, but may name what is private in it.
    return is_public || world_.relations.is_being_read(nested->outer) || allows(nested->modifiers, nested->outer, from);
}

}  // namespace interleave::csharp::tables
