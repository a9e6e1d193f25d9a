#include "src/binder/constants.h"

#include "src/binder/expressions.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

constexpr int longest_chain_of_constants = 100;

// Works out all of an enum's members up to this one in order, so that a long one needs no deep recursion.
const Term* enumerator_after(Context c, const Member* member, const Type* underlying) {
    const Member* previous = nullptr;
    for (const Member* other : c.symbols().members_of(member->owner)) {
        if (other == member) break;
        if (other->kind != MemberKind::field) continue;
        if (other->initializer == nullptr && !c.session->constants.contains(other)) {
            static_cast<void>(constant_of(*c.session, other));
        }
        previous = other;
    }
    if (previous == nullptr) return zero(c, underlying);
    const Term* last = convert_number(c, constant_of(*c.session, previous), underlying);
    return compute(c, image::Operator::add, last, number(c, underlying, 1));
}

const Term* work_out(Context c, const Member* member) {
    const Type* type = c.symbols().signature(member).type;
    if (member->owner->category != Category::enum_type) {
        if (member->initializer == nullptr) return c.fail("a `const` needs a value");
        return bind_constant(c, member->owner->name, member->name, *member->initializer, type);
    }
    const Type* underlying = c.checked(c.symbols().underlying_of(member->owner->self));
    if (!is_integer(underlying)) return c.failed();
    const Term* value = member->initializer != nullptr ? bind_as(c, *member->initializer, underlying)
                                                       : enumerator_after(c, member, underlying);
    if (value->form != Form::number && value->form != Form::error) return c.fail("this needs a constant");
    return convert_number(c, value, member->owner->self);
}

}  // namespace

const Term* constant_of(Session& session, const Member* member) {
    const auto [entry, is_new] = session.constants.try_emplace(member, nullptr);
    if (entry->second != nullptr) return entry->second;
    const Context c = context_of(session, member);
    const Term* value = nullptr;
    if (!is_new) {
        value = c.fail("the value of " + in_ticks(member->name) + " depends on itself");
    } else if (session.constant_depth >= longest_chain_of_constants) {
        value = c.fail("more than " + std::to_string(longest_chain_of_constants) +
                       " constants depend on each other in a row");
    } else {
        ++session.constant_depth;
        value = work_out(c, member);
        --session.constant_depth;
    }
    for (const Problem& problem : c.function().problems) session.report(problem);
    return session.constants[member] = value;
}

const Term* use_constant(Context c, const MemberUse& field) {
    const Term* value = constant_here(c, constant_of(*c.session, field.member));
    if (!is_enum(value->type)) return value;
    // Inside an enum's own declaration, its members are plain numbers.
    if (c.function().member->owner->category == Category::enum_type) {
        return convert_number(c, value, c.symbols().underlying_of(value->type));
    }
    return is_enum(field.owner) ? retyped(c, value, field.owner) : value;
}

const Term* bind_constant(Context c, std::string_view owner, std::string_view name, const Node& initializer,
                          const Type* type) {
    const Node* syntax = &initializer;
    if (!c.function().member->owner->is_library) {
        for (const auto& [replaced, replacement] : c.session->options.constants) {
            if (replaced == name || replaced == std::string(owner) + "." + std::string(name)) syntax = replacement;
        }
    }
    const Term* value = bind_as(c, *syntax, type);
    if (is_constant(value) || value->form == Form::error || is_special(type, Special::decimal)) return value;
    return c.at(*syntax).fail("the value of the `const` " + in_ticks(name) + " must be a constant");
}

const Term* constant_here(Context c, const Term* constant) {
    Term& copy = c.session->terms.emplace_back(*constant);
    copy.place = c.place;
    for (const Term*& part : copy.parts) part = constant_here(c, part);
    return &copy;
}

}  // namespace interleave::csharp
