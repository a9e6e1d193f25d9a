// Binds operators and assignments, and hands each other expression to the part for its kind.
#include "src/language/bind/expressions.h"

#include <utility>

#include "src/language/bind/calls.h"
#include "src/language/bind/creation.h"
#include "src/language/bind/literals.h"
#include "src/language/bind/names.h"
#include "src/language/bind/type_names.h"
#include "src/language/limits.h"

namespace interleave::language {
namespace {

[[noreturn]] void refuse_misplaced(const Typing& typing, const Node& node) {
    if (node.is(NodeKind::reference))
        typing.refuse(node.span, "this argument is a value; remove the " + in_ticks(node.word));
    if (node.is(NodeKind::text) || node.is(NodeKind::interpolation)) {
        typing.refuse(node.span, "text in quotes goes only in a print, or as the message of an assert or a `throw`");
    }
    typing.refuse(node.span, "an array is made only in its declaration, as in `int[] a = { 1, 2 };`");
}

bool has_an_effect(const Node& node) {
    return node.is(NodeKind::call) || node.is(NodeKind::assignment) || node.is(NodeKind::postfix) ||
           (node.is(NodeKind::prefix) && node.word.size() == 2);
}

Expr bind_prefix(const Context& in, const Node& node) {
    const bool negates_number = node.word == "-" && node[0].is(NodeKind::number);
    return in.typing.unary(
        node.word, negates_number ? number_literal(in.typing, node[0], true) : bind_value(in, node[0]), node.span);
}

Expr bind_increment(const Context& in, const Node& node) {
    Expr expr = in.typing.increment(node.word, bind_target(in, node[0]), node.span);
    expr.yields_old_value = node.is(NodeKind::postfix);
    return expr;
}

Expr bind_assignment(const Context& in, const Node& node) {
    Expr place = bind_target(in, node[0]);
    const Type type = place.type;
    if (node.word == "=")
        return expr_of(ExprKind::assign, type, node.span, std::move(place), bind_value_as(in, node[1], type));
    return in.typing.modify(node.word.substr(0, node.word.size() - 1), std::move(place), bind_value(in, node[1]),
                            node.span);
}

Expr bind_conditional(const Context& in, const Node& node, const Type* wanted) {
    Expr test = bind_value_as(in, node[0], bool_type);
    Expr first = bind_value(in, node[1], wanted);
    Expr second = bind_value(in, node[2], &first.type);
    return in.typing.conditional(std::move(test), std::move(first), std::move(second), node.span);
}

Expr bind_cast(const Context& in, const Node& node) {
    const Type type = bind_type(in.globals, node[0]);
    return in.typing.cast(bind_value(in, node[1]), type, node.span);
}

Expr bind_by_kind(const Context& in, const Node& node, const Type* wanted) {
    switch (node.kind) {
        case NodeKind::name: return bind_name(in, node);
        case NodeKind::number: return number_literal(in.typing, node, false);
        case NodeKind::chain: return bind_chain(in, node.children);
        case NodeKind::prefix: return node.word.size() == 2 ? bind_increment(in, node) : bind_prefix(in, node);
        case NodeKind::postfix: return bind_increment(in, node);
        case NodeKind::assignment: return bind_assignment(in, node);
        case NodeKind::conditional: return bind_conditional(in, node, wanted);
        case NodeKind::cast: return bind_cast(in, node);
        case NodeKind::member: return bind_member(in, node);
        case NodeKind::index: return bind_element(in, node);
        case NodeKind::call: return bind_call(in, node);
        case NodeKind::new_object: return bind_new_struct(in, node, wanted);
        case NodeKind::default_value: return bind_default(in, node, wanted);
        default: refuse_misplaced(in.typing, node);
    }
}

}  // namespace

Expr bind_expression(const Context& in, const Node& node, const Type* wanted) {
    in.globals.count_node(node.span, node.word.size());
    // The parser bounds one expression, but a name in it may lead to another declaration's.
    if (++in.globals.expression_depth() > limits::open_expressions) {
        in.typing.refuse(node.span, past_limit("the nesting of operators", limits::open_expressions));
    }
    Expr expr = bind_by_kind(in, node, wanted);
    --in.globals.expression_depth();
    expr.span = node.span;
    return expr;
}

Expr bind_value(const Context& in, const Node& node, const Type* wanted) {
    Expr expr = bind_expression(in, node, wanted);
    if (expr.type.kind() == TypeKind::none) in.typing.refuse(node.span, in.typing.quote(node.span) + " gives no value");
    if (expr.type.is_array()) {
        in.typing.refuse(node.span, in.typing.quote(node.span) + " is a whole array; use one element, as in `a[0]`");
    }
    return expr;
}

Expr bind_value_as(const Context& in, const Node& node, const Type& type) {
    return in.typing.implicitly(bind_value(in, node, &type), type);
}

Expr bind_effect(const Context& in, const Node& node) {
    if (node.is(NodeKind::name) && node.word == "failure") {
        return {.kind = ExprKind::builtin, .span = node.span, .builtin = Builtin::failure};
    }
    const bool is_discard = node.is(NodeKind::assignment) && node.word == "=" && node[0].is(NodeKind::name) &&
                            node[0].word == "_" && in.scope.find("_") == nullptr && !in.globals.declares("_");
    if (is_discard) return bind_value(in, node[1]);
    Expr expr = bind_expression(in, node);
    if (!has_an_effect(node)) {
        const bool compares = node.is(NodeKind::chain) && node[1].lead == "==";
        in.typing.refuse(node.span, std::string("this does nothing: a statement must assign or call") +
                                        (compares ? "; `==` compares, and `=` assigns" : ""));
    }
    return expr;
}

Expr bind_target(const Context& in, const Node& node) {
    Expr place = bind_expression(in, node);
    const bool is_named = node.is(NodeKind::name) || node.is(NodeKind::member) || node.is(NodeKind::index);
    std::string_view fault;
    if (place.kind == ExprKind::literal) {
        fault = " is a constant, so it can't be changed";
    } else if (!is_named || !names_a_place(place)) {
        fault = " is no variable, so it can't be changed";
    } else if (place.type.is_array()) {
        fault = " is a whole array, which can't be replaced; change its elements one by one";
    } else if (place.type.kind() == TypeKind::object && place.kind != ExprKind::local) {
        fault = " is a shared object, which can't be replaced; objects exist from the start, made in `GLOBAL:`";
    }
    if (!fault.empty()) in.typing.refuse(node.span, in.typing.quote(node.span).append(fault));
    return place;
}

Expr bind_chain(const Context& in, std::span<const Node> operands) {
    Expr left = bind_value(in, operands.front());
    for (const Node& operand : operands.subspan(1)) {
        in.globals.count_node(operand.span);
        Expr right = bind_value(in, operand, &left.type);
        left = in.typing.binary(operand.lead, std::move(left), std::move(right));
    }
    return left;
}

}  // namespace interleave::language
