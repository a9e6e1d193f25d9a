#include "src/binder/terms.h"

#include <utility>

#include "src/binder/types.h"
#include "src/language/utf16.h"

namespace interleave::csharp {
namespace {

bool is_place_form(const Term* term) {
    return term->form == Form::variable || term->form == Form::field || term->form == Form::element ||
           term->form == Form::dereference;
}

const Term* folded(Context c, const Type* type, image::Computed result) {
    if (result.fault == image::Fault::divide_by_zero) return c.fail("this divides by a constant zero");
    if (result.fault != image::Fault::none) {
        return c.fail("this constant does not fit in " + in_ticks(type) + "; `unchecked` lets it wrap");
    }
    return number(c, type, result.bits);
}

const Term* construct_with(Context c, const Type* type, Terms arguments) {
    for (const Member* constructor : c.symbols().members_named(type->definition, ".ctor")) {
        if (c.symbols().signature(constructor).parameters.size() != arguments.size()) continue;
        Term* made = make(c, Form::new_object, type, std::move(arguments));
        made->member = {constructor, type};
        return made;
    }
    return c.fail(in_ticks(type) + " has no such constructor");
}

}  // namespace

Term* make(Context c, Form form, const Type* type, Terms parts) {
    if (is_error(c.checked(type))) {
        return &c.session->terms.emplace_back(Term{Form::error, c.session->error, c.place});
    }
    return &c.session->terms.emplace_back(Term{form, type, c.place, std::move(parts)});
}

const Term* retyped(Context c, const Term* term, const Type* type) {
    if (term->type == type || term->form == Form::error) return term;
    Term& copy = c.session->terms.emplace_back(*term);
    copy.type = type;
    return &copy;
}

bool is_constant(const Term* term) {
    return term->form == Form::number || term->form == Form::string || term->form == Form::zero;
}

const Term* number(Context c, const Type* type, std::uint64_t bits) {
    Term* term = make(c, Form::number, type);
    term->bits = bits;
    return term;
}

const Term* integer(Context c, std::int64_t value, Special type) {
    return number(c, c.type(type), static_cast<std::uint64_t>(value));
}

const Term* truth(Context c, bool value) {
    return integer(c, value ? 1 : 0, Special::boolean);
}

const Term* string_term(Context c, std::u16string text) {
    Term* term = make(c, Form::string, c.type(Special::string));
    term->text = std::move(text);
    return term;
}

const Term* string_term(Context c, std::string_view utf8) {
    return string_term(c, interleave::utf16_of(utf8));
}

const Term* zero(Context c, const Type* type) {
    return make(c, number_in(c, type) ? Form::number : Form::zero, type);
}

const Term* held_by(Context c, const Variable* variable) {
    Term* term = make(c, Form::variable, variable->type);
    term->variable = variable;
    term->is_address = variable->is_address;
    return term;
}

const Term* named_by(Context c, const Variable* variable) {
    return variable->is_address ? dereference(c, held_by(c, variable)) : held_by(c, variable);
}

const Term* field_of(Context c, const MemberUse& field, const Term* receiver) {
    Term* term = make(c, Form::field, c.symbols().signature(field).type);
    term->member = field;
    if (field.member->is_static()) return term;
    term->parts = {receiver->type->kind == TypeKind::parameter ? cast(c, receiver, field.owner) : receiver};
    return term;
}

const Term* field_named(Context c, const Term* receiver, std::string_view name) {
    if (is_error(receiver->type)) return receiver;
    const auto members = c.symbols().members_named(receiver->type->definition, name);
    if (members.empty()) return c.fail(in_ticks(receiver->type) + " has no " + in_ticks(name));
    return field_of(c, {members.front(), receiver->type}, receiver);
}

const Term* dereference(Context c, const Term* address) {
    return make(c, Form::dereference, address->type, {address});
}

const Term* address_of(Context c, const Value& value) {
    const Term* term = value.term;
    if (value.is_place && term->form == Form::dereference) return term->parts.front();
    if (!value.is_place && is_place_form(term)) term = make(c, Form::block, term->type, {term});
    Term* address = make(c, Form::address, term->type, {term});
    address->is_checked = value.passing == ref_modifier || value.passing == out_modifier;
    address->is_address = true;
    return address;
}

const Term* store(Context c, const Term* place, const Term* value) {
    return make(c, Form::assign, c.void_type(), {place, value});
}

const Term* initialize(Context c, const Variable* variable, const Term* value) {
    return make(c, Form::initialize, c.void_type(), {held_by(c, variable), value});
}

const Term* compute(Context c, image::Operator op, const Term* left, const Term* right) {
    if (is_error(left->type) || (right != nullptr && is_error(right->type))) return c.failed();
    const bool compares = op >= image::Operator::equal && op <= image::Operator::greater_or_equal;
    const Type* type = compares ? c.type(Special::boolean) : left->type;
    if (left->form == Form::number && (right == nullptr || right->form == Form::number)) {
        return folded(c, type,
                      image::compute(op, *number_in(c, left->type), c.overflow != Overflow::unchecked, left->bits,
                                     right != nullptr ? right->bits : 0));
    }
    Term* term = right != nullptr ? make(c, Form::binary, type, {left, right}) : make(c, Form::unary, type, {left});
    term->op = op;
    term->operand_type = left->type;
    term->is_checked = c.overflow == Overflow::checked;
    return term;
}

const Term* convert_number(Context c, const Term* term, const Type* type) {
    if (is_error(term->type) || same(term->type, type)) return term;
    if (term->form == Form::number) {
        return folded(c, type,
                      image::convert(*number_in(c, term->type), *number_in(c, type), c.overflow != Overflow::unchecked,
                                     term->bits));
    }
    Term* converted = make(c, Form::convert, type, {term});
    converted->operand_type = term->type;
    converted->is_checked = c.overflow == Overflow::checked;
    return converted;
}

const Term* cast(Context c, const Term* term, const Type* type) {
    if (is_error(term->type) || same(term->type, type)) return retyped(c, term, type);
    return make(c, Form::cast, type, {term});
}

const Term* null_test(Context c, const Term* term) {
    return make(c, Form::is_null, c.type(Special::boolean), {term});
}

const Term* type_test(Context c, const Term* term, const Type* type) {
    if (is_error(type)) return c.failed();
    Term* test = make(c, Form::is_type, c.type(Special::boolean), {term});
    test->operand_type = type;
    return test;
}

const Term* negation(Context c, const Term* test) {
    return compute(c, image::Operator::logical_not, test);
}

const Term* both(Context c, const Term* first, const Term* second) {
    return choose(c, first, second, truth(c, false));
}

const Term* either(Context c, const Term* first, const Term* second) {
    return choose(c, first, truth(c, true), second);
}

const Term* choose(Context c, const Term* test, const Term* then, const Term* otherwise) {
    if (test->form == Form::number && is_constant(then) && is_constant(otherwise)) {
        return test->bits != 0 ? then : otherwise;
    }
    Term* term = make(c, Form::conditional, then->type, {test, then, otherwise});
    term->is_address = then->is_address;
    return term;
}

const Term* nullable_of(Context c, const Term* value, const Type* nullable) {
    return construct_with(c, nullable, {value});
}

const Term* nullable_value(Context c, const Term* nullable) {
    return is_nullable(nullable->type) ? field_named(c, nullable, "value") : nullable;
}

const Term* tuple_of(Context c, const Type* type, Terms elements) {
    if (is_error(c.checked(type))) return c.failed();
    return construct_with(c, type, std::move(elements));
}

const Term* tuple_item(Context c, const Term* tuple, std::size_t index) {
    return field_named(c, tuple, "Item" + std::to_string(index + 1));
}

const Term* array_of(Context c, const Type* type, Terms elements) {
    Term* array = make(c, Form::array_of, type, std::move(elements));
    array->lengths = {static_cast<int>(array->parts.size())};
    return array;
}

const Term* group(Context c, Terms statements) {
    return make(c, Form::block, c.void_type(), std::move(statements));
}

const Term* when(Context c, const Term* test, const Term* then, const Term* otherwise) {
    Term* term = make(c, Form::conditional, c.void_type(), {test, then});
    if (otherwise != nullptr) term->parts.push_back(otherwise);
    return term;
}

const Term* label_term(Context c, Label label) {
    Term* term = make(c, Form::label, c.void_type());
    term->label = label;
    return term;
}

const Term* jump(Context c, Label label) {
    Term* term = make(c, Form::go_to, c.void_type());
    term->label = label;
    return term;
}

const Term* as_statement(Context c, const Term* term) {
    return make(c, Form::statement, c.void_type(), {is_void(term->type) ? term : group(c, {term})});
}

const Term* Sequence::temporary(const Type* type) {
    return held_by(c_, variables_.emplace_back(c_.new_variable("", type)));
}

const Term* Sequence::keep(const Term* term) {
    if (is_constant(term) || term->form == Form::error) return term;
    if (term->form == Form::variable && term->variable == c_.function().self && !term->is_address &&
        c_.symbols().is_reference_type(term->type)) {
        return term;
    }
    const Variable* variable = variables_.emplace_back(c_.new_variable("", term->type, term->is_address));
    add(initialize(c_, variable, term));
    return held_by(c_, variable);
}

const Term* Sequence::pin_place(const Term* place) {
    if (place->form == Form::variable || place->form == Form::error) return place;
    if (!is_place_form(place)) return keep(place);
    Term& copy = c_.session->terms.emplace_back(*place);
    for (const Term*& part : copy.parts) {
        const bool is_inside = place->form == Form::field && c_.symbols().is_value_type(part->type);
        part = is_inside ? pin_place(part) : keep(part);
    }
    return &copy;
}

Value Sequence::pin(const Value& value) {
    Value pinned = value;
    if (value.sort == Sort::term) {
        pinned.term = value.is_place ? pin_place(value.term) : keep(value.term);
    } else if (value.sort == Sort::property) {
        Value& receiver = pinned.items.front();
        if (receiver.sort == Sort::term) {
            if (c_.symbols().is_reference_type(receiver.type)) receiver.is_place = false;
            receiver = pin(receiver);
        }
        for (const Term*& argument : pinned.arguments) argument = keep(argument);
    }
    return pinned;
}

const Term* Sequence::finish(const Term* last) {
    if (terms_.empty() && variables_.empty()) return last;
    add(last);
    Term* block = make(c_, Form::block, last->type, std::move(terms_));
    block->is_address = last->is_address;
    block->variables = std::move(variables_);
    return block;
}

const Term* Sequence::finish() {
    return finish(group(c_, {}));
}

}  // namespace interleave::csharp
