#include "src/binder/bodies.h"

#include <algorithm>
#include <utility>

#include "src/binder/arguments.h"
#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/delays.h"
#include "src/binder/expressions.h"
#include "src/binder/functions.h"
#include "src/binder/members.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

const Term* own_field(Context c, const Member* field) {
    const Variable* self = c.function().self;
    return field_of(c, {field, field->owner->self}, field->is_static() ? nullptr : named_by(c, self));
}

const Term* implied_accessor(Context c, const Member* accessor) {
    const Member* parent = accessor->parent;
    const Term* storage = own_field(c, parent->storage);
    const bool is_first = accessor == parent->getter;
    if (is_first && parent->kind != MemberKind::event) return make(c, Form::return_value, c.void_type(), {storage});
    const Term* value = held_by(c, c.function().body->parameters.back());
    if (parent->kind != MemberKind::event) return store(c, storage, value);
    Value location = place_value(storage);
    location.passing = ref_modifier;
    return call_library(c, "Interleave.Events", is_first ? "Add" : "Remove", {location, value_of(value)});
}

bool holds_parameter(const Member* field) {
    return field->from_parameter != nullptr && !field->owner->is_record;
}

// Where a primary constructor's parameter has a field, its name means that field.
Context with_parameter_fields(Context outer) {
    const Context c = outer.nested_names();
    for (const Member* field : c.symbols().members_of(c.function().member->owner)) {
        if (holds_parameter(field)) c.scope->names[field->name] = {.constant = own_field(c, field)};
    }
    return c;
}

// An initializer sees the parameters of a primary constructor, and of no other.
Context initializer_context(Context c, const Member* field) {
    Context inner = c.at(field->place).nested();
    inner.scope->around = &field->surroundings;
    inner.scope->lacks_this = true;
    if (c.function().member->primary != nullptr) return with_parameter_fields(inner);
    inner.scope->outer = nullptr;
    return inner;
}

const Term* field_initializers(Context outer, const Member* constructor) {
    Terms terms;
    std::vector<const Member*> members = outer.symbols().members_of(constructor->owner);
    std::ranges::stable_partition(members, holds_parameter);
    for (const Member* field : members) {
        if (field->kind != MemberKind::field || field->has(const_modifier) ||
            field->is_static() != constructor->is_static())
            continue;
        if (field->initializer == nullptr && (field->from_parameter == nullptr || constructor->primary == nullptr))
            continue;
        const Context c = initializer_context(outer, field);
        const Term* place = own_field(c, field);
        const Term* value = nullptr;
        if (field->initializer != nullptr) {
            value = bind_as(c, *field->initializer, place->type);
        } else {
            const auto index =
                static_cast<std::size_t>(field->from_parameter - constructor->primary->parameters.data());
            value = held_by(c, c.function().body->parameters[index]);
        }
        terms.push_back(as_statement(c, c.close({store(c, place, value)})));
    }
    return group(outer, terms);
}

const Term* call_next_constructor(Context outer, const Type* type, const Values& arguments) {
    const Term* self = held_by(outer, outer.function().self);
    return call_constructor(outer, type, arguments, self->is_address ? self : cast(outer, self, type));
}

Values constructor_arguments(Context outer, std::span<const Node* const> nodes) {
    const bool had_none = std::exchange(outer.scope->lacks_this, true);
    Values arguments = bind_arguments(outer, nodes);
    outer.scope->lacks_this = had_none;
    return arguments;
}

bool is_copy_constructor(Context c, const Member* constructor) {
    const std::vector<const Variable*>& parameters = c.function().body->parameters;
    const Definition* owner = constructor->owner;
    return owner->is_record && owner->category == Category::class_type && constructor->primary == nullptr &&
           parameters.size() == 1 && same(parameters[0]->type, owner->self);
}

const Term* implied_copy(Context c, const Member* constructor) {
    const Definition* owner = constructor->owner;
    const Term* original = held_by(c, c.function().body->parameters[0]);
    const Type* base = c.checked(c.symbols().base_of(owner->self));
    Terms terms;
    if (base->kind == TypeKind::named && base->definition->is_record) {
        terms.push_back(call_next_constructor(c.trusted(), base, {value_of(cast(c, original, base))}));
    }
    for (const Member* field : c.symbols().members_of(owner)) {
        if (field->kind != MemberKind::field || field->is_static()) continue;
        terms.push_back(store(c, own_field(c, field), field_of(c, {field, owner->self}, original)));
    }
    return group(c, terms);
}

// All that a constructor does before its own body.
const Term* constructor_prelude(Context c, const Member* constructor) {
    if (constructor->is_static()) return field_initializers(c, constructor);
    if (constructor->implied == Implied::copy_constructor) return implied_copy(c, constructor);
    const Definition* owner = constructor->owner;
    for (const Member* member : c.symbols().members_of(owner)) {
        if (member->kind == MemberKind::finalizer)
            c.at(member->place).fail("a finalizer is left out of the C# that Interleave checks");
    }
    const Node* next = constructor->syntax != nullptr ? constructor->syntax->initializer : nullptr;
    Values arguments;
    if (next != nullptr) arguments = constructor_arguments(c, std::span(next->parts).subspan(1));
    if (constructor->primary != nullptr && constructor->primary->base_arguments != nullptr) {
        arguments = constructor_arguments(with_parameter_fields(c), constructor->primary->base_arguments->parts);
    }
    const Context at_next = next != nullptr ? c.at(*next) : c;
    if (next != nullptr && next->parts[0]->kind == Kind::this_value) {
        const Term* called = call_next_constructor(at_next, owner->self, arguments);
        // A struct's `: this()` may only clear it.
        return called->form == Form::assign ? group(c, {called, field_initializers(c, constructor)}) : called;
    }
    Terms terms;
    if (!is_copy_constructor(c, constructor)) terms.push_back(field_initializers(c, constructor));
    const Type* base = owner->category == Category::class_type ? c.symbols().base_of(owner->self) : nullptr;
    if (base != nullptr && (!is_special(base, Special::object) || !arguments.empty())) {
        terms.push_back(call_next_constructor(at_next, base, arguments));
    }
    return group(c, terms);
}

}  // namespace

const Body& bind_member(Session& session, const Member* member) {
    const std::size_t first_local_function = session.local_functions.size();
    const std::size_t first_term = session.terms.size();
    const Signature& signature = session.symbols.signature(member);
    const MemberSyntax* syntax = member->implied == Implied::nothing ? member->syntax : nullptr;
    Body& body = session.bodies.emplace_back(Body{.place = member->place});
    body.returns_address = !is_void(signature.type) && returns_address(member);
    const Context c = open_function(context_of(session, member), body, syntax, signature.parameters, signature.type);

    for (const Type* parameter : member->surroundings.type_parameters) {
        for (const Type* constraint : session.symbols.constraints_of(parameter)) c.checked(constraint);
    }
    Terms terms;
    if (member->kind == MemberKind::constructor) terms.push_back(constructor_prelude(c, member));
    if (member->implied == Implied::accessor) terms.push_back(implied_accessor(c, member));
    if (syntax != nullptr)
        terms.push_back(syntax->body != nullptr ? bind_code(c, *syntax->body)
                                                : c.fail(in_ticks(member->name) + " has no body"));
    close_function(c, group(c, terms), signature.type);

    std::vector<Problem> problems = c.function().problems;
    // A local function that nothing names only has to parse.
    for (std::size_t i = first_local_function; i < session.local_functions.size(); ++i) {
        const LocalFunction& local = session.local_functions[i];
        if (!local.is_used || local.function == nullptr) continue;
        problems.insert(problems.end(), local.function->problems.begin(), local.function->problems.end());
    }
    for (const Problem& problem : problems) session.report(problem);
    if (problems.empty() && !member->owner->is_library) spare_delays(c, first_term);
    return body;
}

}  // namespace interleave::csharp
