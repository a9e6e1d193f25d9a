#include "src/binder/expressions.h"

#include <algorithm>

#include "src/binder/arguments.h"
#include "src/binder/assignments.h"
#include "src/binder/calls.h"
#include "src/binder/collections.h"
#include "src/binder/conversions.h"
#include "src/binder/coroutines.h"
#include "src/binder/creation.h"
#include "src/binder/delegates.h"
#include "src/binder/indexing.h"
#include "src/binder/inference.h"
#include "src/binder/literals.h"
#include "src/binder/members.h"
#include "src/binder/names.h"
#include "src/binder/operators.h"
#include "src/binder/patterns.h"
#include "src/binder/switches.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

Value untyped(Context c, std::function<const Term*(const Type*, Terms)> build) {
    return {.sort = Sort::untyped, .place = c.place, .build = std::move(build)};
}

Value bind_default(Context c, const Node& node) {
    if (!node.parts.empty() && node.parts[0] != nullptr) return value_of(zero(c, c.type_named(*node.parts[0])));
    return untyped(c, [c](const Type* type, const Terms&) { return zero(c, type); });
}

Value bind_base(Context c) {
    Value self = this_value(c);
    if (self.is_error()) return self;
    const Type* base = c.symbols().base_of(self.type);
    if (base == nullptr) return value_of(c.fail(in_ticks(self.type) + " has no base"));
    Value value = value_of(cast(c, self.term, base));
    value.is_base = true;
    return value;
}

Value bind_conditional(Context c, const Node& node) {
    const Term* test = bind_test(c, *node.parts[0]);
    Values items{bind_value(c, *node.parts[1]), bind_value(c, *node.parts[2])};
    if (node.parts[1]->kind == Kind::ref_value && node.parts[2]->kind == Kind::ref_value) {
        return result_value(c, choose(c, test, items[0].term, items[1].term));
    }
    Value value =
        branches(c, items, [c, test](const Type*, const Terms& terms) { return choose(c, test, terms[0], terms[1]); });
    if (items[0].type != nullptr && items[1].type != nullptr && value.type == nullptr) {
        // A constant may fit where its type would not.
        if (converts(c, items[0], items[1].type)) value.type = items[1].type;
        if (converts(c, items[1], items[0].type)) value.type = items[0].type;
    }
    const auto is_fixed = [](const Value& item) { return item.sort == Sort::term && is_constant(item.term); };
    if (value.type != nullptr && test->form == Form::number && std::ranges::all_of(items, is_fixed)) {
        return value_of(natural(c, value));
    }
    return value;
}

Value bind_conditional_access(Context c, const Node& node) {
    const Term* target = bind_term(c, *node.parts[0]);
    if (is_error(target->type)) return value_of(target);
    if (is_void(target->type) || (c.symbols().is_value_type(target->type) && !is_nullable(target->type))) {
        return value_of(c.fail("`?` needs what may be null, and " + in_ticks(target->type) + " never is"));
    }
    Sequence sequence(c);
    target = sequence.keep(target);
    Context inner = c;
    inner.tested = nullable_value(c, target);
    const Term* rest = bind_term(inner, *node.parts[1]);
    const Term* is_there = negation(c, null_test(c, target));
    if (is_void(rest->type)) return value_of(sequence.finish(when(c, is_there, rest)));
    if (c.symbols().is_value_type(rest->type) && !is_nullable(rest->type)) {
        rest = nullable_of(c, rest, c.symbols().nullable(rest->type));
    }
    return value_of(sequence.finish(choose(c, is_there, rest, zero(c, rest->type))));
}

const Term* bind_as_type(Context c, const Node& node) {
    const Value operand = bind_value(c, *node.parts[0]);
    const Type* type = c.type_named(*node.parts[1]);
    if (is_error(type) || operand.sort == Sort::null) return zero(c, type);
    if (!accepts_null(c, type))
        return c.fail("`as` needs a type that may be null, and " + in_ticks(type) + " never is");
    Sequence sequence(c);
    const Term* boxed = sequence.keep(cast(c, natural(c, operand), c.type(Special::object)));
    return sequence.finish(choose(c, type_test(c, boxed, stripped(type)), cast(c, boxed, type), zero(c, type)));
}

Value bind_tuple(Context c, const Node& node) {
    Value tuple{.sort = Sort::tuple, .place = c.place, .items = bind_arguments(c, node.parts)};
    Types elements;
    std::vector<std::string_view> names;
    for (const Value& item : tuple.items) {
        if (item.is_error()) return value_of(c.failed());
        if (item.type == nullptr || is_void(item.type)) return tuple;
        names.push_back(item.label.empty() ? implied_name(*node.parts[elements.size()]->parts.front()) : item.label);
        elements.push_back(item.type);
    }
    tuple.type = c.checked(c.symbols().tuple(c.place, elements, names));
    return tuple;
}

const Term* bind_reference(Context c, const Node& node) {
    const Value place = bind_value(c, *node.parts[0]);
    if (place.is_error()) return c.failed();
    return place.is_place ? address_of(c, place) : c.fail("`ref` needs a variable, a field or an element");
}

const Term* bind_type_of(Context c, const Node& node) {
    Term* term = make(c, Form::type_of, c.symbols().library("System.Type"));
    term->operand_type = c.type_named(*node.parts[0]);
    return is_error(term->operand_type) ? c.failed() : term;
}

const Term* bind_size_of(Context c, const Node& node) {
    const Type* type = c.type_named(*node.parts[0]);
    if (is_special(type, Special::decimal)) return integer(c, 16);
    const std::optional<image::Number> number = number_in(c, type);
    if (!number) return c.fail("`sizeof` of " + in_ticks(type) + " is unsafe code, which is left out");
    if (*number >= image::Number::f32) return integer(c, *number == image::Number::f32 ? 4 : 8);
    return integer(c, 1 << (static_cast<int>(*number) / 2));
}

const Term* bind_plain(Context c, const Node& node) {
    switch (node.kind) {
        case Kind::number_literal: return bind_number(c, node.text);
        case Kind::string_literal: return string_term(c, node.value);
        case Kind::char_literal: return integer(c, node.value.front(), Special::character);
        case Kind::true_literal: return truth(c, true);
        case Kind::false_literal: return truth(c, false);
        case Kind::interpolation: return bind_interpolation(c, node);
        case Kind::unary: return bind_unary(c, node);
        case Kind::postfix: return bind_increment(c, node);
        case Kind::binary: return bind_binary(c, node);
        case Kind::assignment: return bind_assignment(c, node);
        case Kind::range: return bind_range(c, node);
        case Kind::cast:
            return convert(c, bind_value(c, *node.parts[1]), c.type_named(*node.parts[0]), Casting::explicitly);
        case Kind::as_type: return bind_as_type(c, node);
        case Kind::is_pattern: return bind_is(c, node);
        case Kind::with: return bind_with(c, node);
        case Kind::new_array: return bind_new_array(c, node);
        case Kind::new_anonymous: return bind_anonymous(c, node);
        case Kind::await_value: return bind_await(c, node);
        case Kind::ref_value: return bind_reference(c, node);
        case Kind::type_of: return bind_type_of(c, node);
        case Kind::size_of: return bind_size_of(c, node);
        case Kind::left_out: return refuse_left_out(c, node);
        case Kind::declaration: return c.fail("a variable can't be declared here");
        default: return c.fail("this is not an expression");
    }
}

}  // namespace

Value bind_any(Context outer, const Node& node) {
    const Context c = outer.at(node);
    switch (node.kind) {
        case Kind::name:
        case Kind::member: return bind_name(c, node);
        case Kind::global_alias: return {.sort = Sort::space, .place = c.place};
        case Kind::keyword_type:
        case Kind::array_type:
        case Kind::nullable_type:
        case Kind::tuple_type: return type_value(c, c.type_named(node));
        case Kind::null_literal: return {.sort = Sort::null, .place = c.place};
        case Kind::default_value: return bind_default(c, node);
        case Kind::this_value: return this_value(c);
        case Kind::base_value: return bind_base(c);
        case Kind::call: return bind_call(c, node);
        case Kind::index: return bind_index(c, node);
        case Kind::conditional_access: return bind_conditional_access(c, node);
        case Kind::conditional_receiver: return value_of(c.tested);
        case Kind::conditional: return bind_conditional(c, node);
        case Kind::switch_expression: return bind_switch_expression(c, node);
        case Kind::tuple: return bind_tuple(c, node);
        case Kind::collection: return bind_collection(c, node);
        case Kind::lambda: return lambda_value(c, node);
        case Kind::checked_value:
            return value_of(
                bind_term(c.with(node.text == "checked" ? Overflow::checked : Overflow::unchecked), *node.parts[0]));
        case Kind::new_object:
            if (node.parts[0] != nullptr) return value_of(bind_new_object(c, node, c.type_named(*node.parts[0])));
            return untyped(c, [c, &node](const Type* type, const Terms&) {
                return convert(c, bind_new_object(c, node, stripped(type)), type);
            });
        case Kind::throw_value:
            return untyped(c,
                           [c, &node](const Type* type, const Terms&) { return throw_term(c, *node.parts[0], type); });
        default: return value_of(bind_plain(c, node));
    }
}

Value bind_value(Context c, const Node& node) {
    Value value = read(c, bind_any(c, node));
    value.place = c.at(node).place;
    return value;
}

const Term* bind_term(Context c, const Node& node) {
    return natural(c, bind_value(c, node));
}

const Term* bind_as(Context c, const Node& node, const Type* type) {
    if (node.kind == Kind::initializer) return bind_array_initializer(c.at(node), node, type);
    return convert(c, bind_value(c, node), type);
}

const Term* as_test(Context c, const Value& value) {
    const Type* boolean = c.type(Special::boolean);
    if (value.type != nullptr && !converts(c, value, boolean)) {
        if (const Term* test = declared_operator(c, "true", {value})) return test;
    }
    return convert(c, value, boolean);
}

const Term* bind_test(Context c, const Node& node) {
    return as_test(c.at(node), bind_value(c, node));
}

bool is_statement_expression(const Node& node) {
    switch (node.kind) {
        case Kind::call:
        case Kind::assignment:
        case Kind::postfix:
        case Kind::await_value:
        case Kind::new_object:
        case Kind::throw_value:
        case Kind::left_out: return true;
        case Kind::unary: return node.text == "++" || node.text == "--";
        case Kind::conditional_access: return is_statement_expression(*node.parts[1]);
        default: return false;
    }
}

Value branches(Context c, Values items, std::function<const Term*(const Type*, Terms)> build) {
    const Type* type = common_type(c, items);
    if (type != nullptr && !std::ranges::all_of(items, [&](const Value& item) { return converts(c, item, type); })) {
        type = nullptr;
    }
    return {
        .sort = Sort::branches, .place = c.place, .type = type, .items = std::move(items), .build = std::move(build)};
}

const Term* throw_term(Context c, const Node& exception, const Type* type) {
    return make(c, Form::throw_value, type, {bind_as(c, exception, c.symbols().library("System.Exception"))});
}

const Term* refuse_left_out(Context c, const Node& node) {
    return c.at(node).fail(std::string(node.text) + " is left out of the C# that Interleave checks");
}

}  // namespace interleave::csharp
