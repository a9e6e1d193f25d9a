// Checks operators and assignments, and hands other expressions to the file for their kind.
#include "src/language/check/expressions.h"

#include <utility>

#include "src/language/check/literals.h"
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

}  // namespace

Expr ExpressionChecker::any(const Node& node, const Type* wanted) {
    globals_.count_node(node.span, node.word.size());
    // The parser bounds one expression, but a name in it may lead to another declaration's.
    if (++globals_.expression_depth() > limits::open_expressions) {
        typing().refuse(node.span, past_limit("the nesting of operators", limits::open_expressions));
    }
    Expr expr = of_its_kind(node, wanted);
    --globals_.expression_depth();
    expr.span = node.span;
    return expr;
}

Expr ExpressionChecker::of_its_kind(const Node& node, const Type* wanted) {
    switch (node.kind) {
        case NodeKind::name: return name(node);
        case NodeKind::number: return number_literal(typing(), node, false);
        case NodeKind::chain: return chain(node.children);
        case NodeKind::prefix: return node.word.size() == 2 ? increment(node) : prefix(node);
        case NodeKind::postfix: return increment(node);
        case NodeKind::assignment: return assignment(node);
        case NodeKind::conditional: return conditional(node, wanted);
        case NodeKind::cast: return cast(node);
        case NodeKind::member: return member(node);
        case NodeKind::index: return element(node);
        case NodeKind::call: return call(node);
        case NodeKind::new_object: return new_struct(node, wanted);
        case NodeKind::default_value: return default_value(node, wanted);
        default: refuse_misplaced(typing(), node);
    }
}

Expr ExpressionChecker::value(const Node& node, const Type* wanted) {
    Expr expr = any(node, wanted);
    if (expr.type.kind() == TypeKind::none) typing().refuse(node.span, typing().quote(node.span) + " gives no value");
    if (expr.type.is_array()) {
        typing().refuse(node.span, typing().quote(node.span) + " is a whole array; use one element, as in `a[0]`");
    }
    return expr;
}

Expr ExpressionChecker::value_as(const Node& node, const Type& type) {
    return typing().implicitly(value(node, &type), type);
}

Expr ExpressionChecker::effect(const Node& node) {
    if (node.is(NodeKind::name) && node.word == "failure") {
        return {.kind = ExprKind::builtin, .span = node.span, .builtin = Builtin::failure};
    }
    const bool is_discard = node.is(NodeKind::assignment) && node.word == "=" && node[0].is(NodeKind::name) &&
                            node[0].word == "_" && scope_.find("_") == nullptr && !globals_.declares("_");
    if (is_discard) return value(node[1]);
    Expr expr = any(node);
    if (!has_an_effect(node)) {
        const bool compares = node.is(NodeKind::chain) && node[1].lead == "==";
        typing().refuse(node.span, std::string("this does nothing: a statement must assign or call") +
                                       (compares ? "; `==` compares, and `=` assigns" : ""));
    }
    return expr;
}

Expr ExpressionChecker::chain(std::span<const Node> operands) {
    Expr left = value(operands.front());
    for (const Node& operand : operands.subspan(1)) {
        globals_.count_node(operand.span);
        Expr right = value(operand, &left.type);
        left = typing().binary(operand.lead, std::move(left), std::move(right));
    }
    return left;
}

Expr ExpressionChecker::prefix(const Node& node) {
    const bool negates_number = node.word == "-" && node[0].is(NodeKind::number);
    return typing().unary(node.word, negates_number ? number_literal(typing(), node[0], true) : value(node[0]),
                          node.span);
}

Expr ExpressionChecker::increment(const Node& node) {
    Expr expr = typing().increment(node.word, target(node[0]), node.span);
    expr.yields_old_value = node.is(NodeKind::postfix);
    return expr;
}

Expr ExpressionChecker::assignment(const Node& node) {
    Expr place = target(node[0]);
    const Type type = place.type;
    if (node.word == "=") return expr_of(ExprKind::assign, type, node.span, std::move(place), value_as(node[1], type));
    return typing().modify(node.word.substr(0, node.word.size() - 1), std::move(place), value(node[1]), node.span);
}

Expr ExpressionChecker::conditional(const Node& node, const Type* wanted) {
    Expr test = value_as(node[0], bool_type);
    Expr first = value(node[1], wanted);
    Expr second = value(node[2], &first.type);
    return typing().conditional(std::move(test), std::move(first), std::move(second), node.span);
}

Expr ExpressionChecker::cast(const Node& node) {
    const Type type = globals_.type_of(node[0]);
    return typing().cast(value(node[1]), type, node.span);
}

Expr ExpressionChecker::target(const Node& node) {
    Expr place = any(node);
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
    if (!fault.empty()) typing().refuse(node.span, typing().quote(node.span).append(fault));
    return place;
}

}  // namespace interleave::language
