#include "src/binder/assignments.h"

#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/expressions.h"
#include "src/binder/members.h"
#include "src/binder/names.h"
#include "src/binder/operators.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

// Where one part of a deconstruction goes.
struct Target {
    Context context;
    std::vector<Target> parts;
    std::optional<Value> place;  // none for a declaration or a discard
    std::string_view declared;
    const Type* type = nullptr;
    const Term* value = nullptr;
};

Target designated_target(Context c, const Node& designation, const Type* type) {
    Target target{.context = c.at(designation), .type = type};
    for (const Node* part : designation.parts) target.parts.push_back(designated_target(c, *part, nullptr));
    if (designation.text != "_") target.declared = designation.text;
    return target;
}

bool is_exact_element(Context c, const Type* type) {
    return c.symbols().is_value_type(type) ||
           (type->is(Category::class_type) && (type->definition->modifiers & sealed_modifier) != 0);
}

Target bind_target(Context c, const Node& node, Sequence& sequence) {
    if (node.kind == Kind::declaration) return designated_target(c, *node.parts[1], declared_type(c, *node.parts[0]));
    Target target{c.at(node)};
    if (node.kind == Kind::tuple) {
        for (const Node* part : node.parts) target.parts.push_back(bind_target(c, *part->parts.front(), sequence));
    } else if (!is_discard(c, node)) {
        target.place = sequence.pin(bind_any(c, node));
        target.type = target.place->type;
        // An index is checked here, before the right-hand side runs, unless the array may be covariant.
        if (target.place->is_place && target.place->term->form == Form::element && is_exact_element(c, target.type))
            sequence.add(address_of(c, *target.place));
    }
    return target;
}

// Works out every value before any is stored.
void gather(Target& target, const Value& value, Sequence& sequence) {
    const Context c = target.context;
    if (target.parts.empty()) {
        if (target.type != nullptr) target.value = sequence.keep(convert(c, value, target.type));
        if (target.type == nullptr) target.value = sequence.keep(natural(c, value));
        return;
    }
    Values parts = value.items;
    if (value.sort != Sort::tuple || parts.size() != target.parts.size()) {
        // Branches with no type of their own take that of the targets.
        Types types;
        for (const Target& part : target.parts) {
            if (part.type != nullptr) types.push_back(part.type);
        }
        const bool takes_type = value.type == nullptr && types.size() == target.parts.size();
        const Term* whole = takes_type ? convert(c, value, c.symbols().tuple(c.place, types)) : natural(c, value);
        parts.clear();
        for (const Term* part : take_apart(c, whole, target.parts.size(), sequence)) parts.push_back(value_of(part));
        parts.resize(target.parts.size(), value_of(c.failed()));
    }
    for (std::size_t i = 0; i < parts.size(); ++i) gather(target.parts[i], parts[i], sequence);
}

// Gives all that was stored, as a tuple.
const Term* scatter(const Target& target, Sequence& sequence) {
    const Context c = target.context;
    if (target.place) sequence.add(write(c, *target.place, target.value));
    if (!target.declared.empty())
        sequence.add(initialize(c, c.declare(target.declared, target.value->type), target.value));
    if (target.parts.empty()) return target.value;
    Terms values;
    Types types;
    for (const Target& part : target.parts) types.push_back(values.emplace_back(scatter(part, sequence))->type);
    return tuple_of(c, c.symbols().tuple(c.place, types), values);
}

const Term* assign_parts(Context c, const Node& targets, const std::function<Value()>& bind_source, bool is_used) {
    Sequence sequence(c);
    Target target = bind_target(c, targets, sequence);
    gather(target, bind_source(), sequence);
    const Term* all = scatter(target, sequence);
    return is_used ? sequence.finish(all) : sequence.finish();
}

// Stores a value, and gives it.
const Term* write_through(Context c, const Value& target, const Term* value, Sequence& sequence) {
    if (target.sort == Sort::term) {
        const Term* stored = write(c, target, value);
        return sequence.finish(retyped(c, stored, target.type));
    }
    const Value pinned = sequence.pin(target);
    value = sequence.keep(value);
    sequence.add(write(c, pinned, value));
    return sequence.finish(value);
}

const Term* assign_reference(Context c, const Value& target, const Term* address) {
    const bool is_reference =
        target.is_place && target.term->form == Form::dereference && target.term->parts[0]->form == Form::variable;
    if (!is_reference || !same(target.type, address->type))
        return c.fail("`= ref` needs a `ref` local of the same type");
    return store(c, target.term->parts[0], address);
}

// An operator that changes its left operand itself, if the type declares one.
const Term* change_in_place(Context c, const Value& target, std::string_view symbol, const Values& arguments) {
    if (target.sort != Sort::term || number_in(c, target.type)) return nullptr;
    const std::string name = "operator " + std::string(symbol);
    Value methods = use_members(c, target, symbol, {find_members(c, target.type, name).overloads}, {});
    return !methods.candidates.empty() && choose_method(c, methods, arguments).match ? call(c, methods, arguments).term
                                                                                     : nullptr;
}

const Term* assign_if_null(Context c, const Value& target, const Value& value, Sequence& sequence) {
    const bool is_unwrapped = is_nullable(target.type) && converts(c, value, stripped(target.type));
    Sequence otherwise(c);
    const Term* given = otherwise.keep(convert(c, value, is_unwrapped ? stripped(target.type) : target.type));
    otherwise.add(write(c, target, convert(c, given, target.type)));
    return sequence.finish(coalesce(c, read(c, target).term, value_of(otherwise.finish(given))));
}

const Term* assign_with_operator(Context c, std::string_view symbol, const Value& place, const Value& value) {
    if (place.sort == Sort::property && place.member.member->kind == MemberKind::event &&
        (symbol == "+=" || symbol == "-=")) {
        return change_event(c, place, symbol == "+=", convert(c, value, place.type));
    }
    Sequence sequence(c);
    const Value target = sequence.pin(place);
    if (symbol == "?\?=") return assign_if_null(c, target, value, sequence);
    if (const Term* changed = change_in_place(c, target, symbol, {value})) return sequence.finish(changed);
    const Term* result = operate(c, symbol.substr(0, symbol.size() - 1), read(c, target), value);
    // `b += 1` narrows back to a byte, though `b = b + 1` would not.
    const bool narrows = is_numeric(stripped(result->type)) && (symbol.size() > 2 || converts(c, value, target.type));
    return write_through(
        c, target, convert(c, result, target.type, narrows ? Casting::explicitly : Casting::implicitly), sequence);
}

bool is_assignable(Context c, const Value& target) {
    if (target.is_error()) return false;
    if (target.sort == Sort::term || target.sort == Sort::property) return true;
    c.fail(describe(target) + " can't be assigned");
    return false;
}

}  // namespace

const Term* bind_assignment(Context c, const Node& node) {
    const Node& left = *node.parts[0];
    const Node& right = *node.parts[1];
    if (node.text == "=" && (left.kind == Kind::tuple || left.kind == Kind::declaration)) {
        return assign_parts(c, left, [&] { return bind_value(c, right); }, left.kind == Kind::tuple);
    }
    if (node.text == "=" && is_discard(c, left)) return bind_term(c, right);
    const Value target = bind_any(c, left);
    const Value value = bind_value(c, right);
    if (!is_assignable(c, target)) return c.failed();
    if (node.text != "=") return assign_with_operator(c, node.text, target, value);
    if (right.kind == Kind::ref_value) return value.is_error() ? c.failed() : assign_reference(c, target, value.term);
    Sequence sequence(c);
    return write_through(c, target, convert(c, value, target.type), sequence);
}

const Term* bind_increment(Context c, const Node& node) {
    const Value place = bind_any(c, *node.parts[0]);
    if (!is_assignable(c, place)) return c.failed();
    Sequence sequence(c);
    const Value target = sequence.pin(place);
    const Term* old = natural(c, read(c, target));
    if (node.kind == Kind::postfix) old = sequence.keep(old);
    const Term* changed = declared_operator(c, node.text, {value_of(old)});
    if (changed == nullptr) {
        if (const Term* itself = change_in_place(c, target, node.text, {})) return sequence.finish(itself);
        if (!is_numeric(stripped(target.type)) && !is_enum(stripped(target.type))) {
            return c.fail(in_ticks(node.text) + " can't be used on " + in_ticks(target.type));
        }
        changed = operate(c, node.text.substr(1), value_of(old), value_of(integer(c, 1)));
    }
    changed = convert(c, changed, target.type, Casting::explicitly);
    if (node.kind != Kind::postfix) return write_through(c, target, changed, sequence);
    sequence.add(write(c, target, changed));
    return sequence.finish(old);
}

const Term* deconstruct(Context c, const Node& targets, const Value& value) {
    return assign_parts(c, targets, [&] { return value; }, false);
}

Terms take_apart(Context c, const Term* whole, std::size_t count, Sequence& sequence) {
    if (is_error(whole->type)) return {};
    Terms parts;
    if (is_special(whole->type, Special::tuple)) {
        if (whole->type->arguments.size() != count) {
            c.fail(in_ticks(whole->type) + " does not have " + std::to_string(count) + " elements");
            return {};
        }
        whole = sequence.keep(whole);
        while (parts.size() < count) parts.push_back(tuple_item(c, whole, parts.size()));
        return parts;
    }
    if (is_special(whole->type, Special::object)) {
        c.fail("taking an `object` apart needs `ITuple`, which is left out; name the tuple's type in the pattern");
        return {};
    }
    Value out{.sort = Sort::declaration, .place = c.place, .passing = out_modifier};
    out.build = [&](const Type* type, const Terms&) { return parts.emplace_back(sequence.temporary(type)); };
    sequence.add(call(c, access(c, value_of(whole), "Deconstruct", {}, true), Values(count, out)).term);
    return parts;
}

}  // namespace interleave::csharp
