#include "src/symbols/dispatch.h"

#include <algorithm>

#include "src/symbols/world.h"

namespace interleave::csharp::tables {
namespace {

const Member* whole_of(const Member* method) {
    return method->parent ? method->parent : method;
}

// The part of `whole` that answers to `method`: itself, or one of its accessors.
const Member* counterpart_in(const Member* whole, const Member* method) {
    if (!method->parent) return whole;
    return method == method->parent->getter ? whole->getter : whole->setter;
}

// Whether two types are written with the same outermost name, or both with a method's type parameter.
bool are_spelled_alike(const Node* first, const Node* second) {
    return first && second && first->kind == second->kind && first->parts.size() == second->parts.size() &&
           (first->text == second->text || (first->kind == Kind::name && first->parts.empty()));
}

}  // namespace

const Member* Dispatch::origin_of(const Member* member) {
    if (!member->has(override_modifier)) return member;
    if (const auto found = origins_.find(member); found != origins_.end()) return found->second;
    const MemberUse own{member, member->owner->self, {}};
    for (const Type* base = world_.relations.base_of(own.owner); base && base->definition;
         base = world_.relations.base_of(base)) {
        for (const Member* candidate : world_.members.named(base->definition, member->name)) {
            if (world_.members.is_accessible(candidate, member->surroundings) &&
                world_.members.have_same_parameters(own, {candidate, base, {}})) {
                const Member* origin = origin_of(candidate);
                return origins_[member] = origin;
            }
        }
    }
    return origins_[member] = member;
}

const Type* Dispatch::interface_of(const Member* explicit_implementation) {
    const Type*& type = interfaces_[explicit_implementation];
    if (!type) {
        type = world_.names.type(*explicit_implementation->syntax->explicit_interface,
                                 explicit_implementation->surroundings);
    }
    return type;
}

bool Dispatch::resembles(const Member* first, const Member* second) {
    const std::vector<ParameterSyntax>& left = first->syntax->parameters;
    const std::vector<ParameterSyntax>& right = second->syntax->parameters;
    return std::equal(
        left.begin(), left.end(), right.begin(), right.end(),
        [](const ParameterSyntax& a, const ParameterSyntax& b) { return are_spelled_alike(a.type, b.type); });
}

std::optional<MemberUse> Dispatch::source_of_constraints(const Member* method) {
    const bool is_explicit = method->syntax->explicit_interface != nullptr;
    std::vector<MemberUse> candidates;
    for (const Type* holder = is_explicit ? interface_of(method) : world_.relations.base_of(method->owner->self);
         holder && holder->definition; holder = world_.relations.base_of(holder)) {
        if (holder->definition == method->owner) break;
        for (const Member* candidate : world_.members.named(holder->definition, method->name)) {
            if (candidate->is_virtual() && !candidate->has(override_modifier) &&
                candidate->type_parameters.size() == method->type_parameters.size() &&
                candidate->syntax->parameters.size() == method->syntax->parameters.size()) {
                candidates.push_back({candidate, holder, {}});
            }
        }
    }
    if (candidates.empty()) return std::nullopt;
    if (candidates.size() == 1) return candidates[0];
    for (const MemberUse& candidate : candidates) {
        if (world_.members.have_same_parameters({method, method->owner->self, {}}, candidate)) return candidate;
    }
    // Only a parameter such as `T?` is left, which could not be read without the constraints.
    for (const MemberUse& candidate : candidates) {
        if (resembles(method, candidate.member)) return candidate;
    }
    return std::nullopt;
}

std::optional<MemberUse> Dispatch::in_classes(const Type* type, const Member* method) {
    const Member* whole = whole_of(method);
    const Member* origin = origin_of(whole);
    for (const Type* holder = type; holder; holder = world_.relations.base_of(holder)) {
        if (!holder->definition) continue;
        if (holder->definition == method->owner) return MemberUse{method, holder, {}};
        for (const Member* candidate : world_.members.named(holder->definition, whole->name)) {
            if (origin_of(candidate) != origin) continue;
            if (const Member* part = counterpart_in(candidate, method)) return MemberUse{part, holder, {}};
        }
    }
    return std::nullopt;
}

const Member* Dispatch::explicit_in(const Type* holder, const MemberUse& method) {
    const Member* whole = whole_of(method.member);
    for (const Member* candidate : world_.members.explicit_implementations(holder->definition)) {
        if (candidate->name != whole->name) continue;
        const Type* named = interface_of(candidate);
        if (world_.types.within(named, holder)->erased != method.owner->erased) continue;
        const MemberUse own{candidate, holder->definition->self, {}};
        const MemberUse wanted{whole, named, {}};
        if (!world_.members.have_same_parameters(own, wanted)) continue;
        if (whole->name.starts_with("operator") && !world_.members.have_same_result(own, wanted)) continue;
        if (const Member* part = counterpart_in(candidate, method.member)) return part;
    }
    return nullptr;
}

// What a class that lists the interface, or one of its bases, has for the method.
std::optional<MemberUse> Dispatch::mapped(const Type* start, const MemberUse& method) {
    const MemberUse wanted{whole_of(method.member), method.owner, {}};
    for (const Type* holder = start; holder && holder->definition; holder = world_.relations.base_of(holder)) {
        if (const Member* found = explicit_in(holder, method)) return MemberUse{found, holder, {}};
        for (const Member* candidate : world_.members.named(holder->definition, wanted.member->name)) {
            const MemberUse own{candidate, holder, {}};
            if (!candidate->has(public_modifier) || candidate->is_static() != wanted.member->is_static() ||
                !world_.members.have_same_parameters(wanted, own) || !world_.members.have_same_result(wanted, own)) {
                continue;
            }
            if (const Member* part = counterpart_in(candidate, method.member)) return MemberUse{part, holder, {}};
        }
    }
    return std::nullopt;
}

std::optional<MemberUse> Dispatch::by_default(const Type* type, const MemberUse& method) {
    Types interfaces = world_.relations.interfaces_of(type);
    if (type->is(Category::interface_type)) interfaces.push_back(type);
    for (const bool is_exact : {true, false}) {
        for (const Type* declarer : interfaces) {
            if (is_exact ? declarer->erased != method.owner->erased
                         : !world_.relations.is_variant_of(declarer, method.owner))
                continue;
            MemberUse best{method.member, declarer, {}};
            for (const Type* holder : interfaces) {
                const Member* found = explicit_in(holder, {method.member, declarer, {}});
                if (found && world_.relations.is_subtype(holder, best.owner)) best = {found, holder, {}};
            }
            return best;
        }
    }
    return std::nullopt;
}

std::optional<MemberUse> Dispatch::in_interfaces(const Type* type, const MemberUse& method) {
    for (const Type* holder = type; holder && !holder->is(Category::interface_type);
         holder = world_.relations.base_of(holder)) {
        if (!holder->definition) continue;
        for (const bool is_exact : {true, false}) {
            for (const Type* listed : world_.relations.listed_interfaces(holder->definition)) {
                if (listed->definition != method.owner->definition) continue;
                const Type* actual = world_.types.within(listed, holder);
                if (is_exact ? actual->erased != method.owner->erased
                             : !world_.relations.is_variant_of(actual, method.owner))
                    continue;
                const std::optional<MemberUse> found = mapped(holder->definition->self, {method.member, listed, {}});
                if (!found) continue;
                if (found->member->is_virtual()) return in_classes(type, found->member);
                return MemberUse{found->member, world_.types.within(found->owner, holder), {}};
            }
        }
    }
    if (std::optional<MemberUse> found = by_default(type, method)) return found;
    // A string[] that is used as an IList<object> runs the code of an object[].
    if (type->kind == TypeKind::array && method.owner->arguments.size() == 1 &&
        type->arguments != method.owner->arguments) {
        const Type* wider = world_.types.array(method.owner->arguments[0], type->rank);
        if (world_.relations.is_subtype(type, wider)) return in_interfaces(wider, method);
    }
    return std::nullopt;
}

std::optional<MemberUse> Dispatch::implementation(const Type* type, const MemberUse& method) {
    if (!method.owner->definition) return std::nullopt;
    std::optional<MemberUse> found;
    if (!method.owner->is(Category::interface_type)) {
        found = in_classes(type, method.member);
    } else if (method.member->is_virtual()) {
        found = in_interfaces(type, method);
    } else {
        found = method;
    }
    if (!found || found->member->has(abstract_modifier) || is_error(found->owner)) return std::nullopt;
    found->type_arguments = method.type_arguments;
    return found;
}

}  // namespace interleave::csharp::tables
