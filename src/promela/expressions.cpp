// Translates expressions: writes out their side effects, and gives terms for their values.
#include "src/promela/expressions.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "src/language/catalog.h"
#include "src/language/value_text.h"
#include "src/promela/builtins.h"
#include "src/promela/calls.h"
#include "src/promela/places.h"

namespace interleave::promela {
namespace {

bool is_variable(const Expr& expr) {
    if (expr.kind == ExprKind::field) return is_variable(expr.operands[0]);
    return expr.kind == ExprKind::global || expr.kind == ExprKind::local || expr.kind == ExprKind::element;
}

Terms selected(ExprKind kind, const Term& test, Terms first, const Terms& second) {
    if (kind == ExprKind::logical_and) return {infix(test, "&&", first[0])};
    if (kind == ExprKind::logical_or) return {infix(test, "||", second[0])};
    for (std::size_t i = 0; i < first.size(); ++i) first[i] = choice(test, first[i], second[i]);
    return first;
}

Term operation(Process& process, Operator op, Term left, Term right, const Expr& right_expr) {
    const auto known = right_expr.kind == ExprKind::literal ? std::optional(right_expr.value) : std::nullopt;
    if (repeats_operands(op, known)) {
        left = process.out.repeatable(left);
        right = process.out.repeatable(right);
    }
    if ((op == Operator::divide || op == Operator::remainder) && known.value_or(0) == 0) {
        process.out.check(WinKind::exception, binary_term(Operator::not_equal, right, fixed_term("0"), 0));
    }
    if ((op == Operator::divide || op == Operator::remainder) && known.value_or(-1) == -1) {
        const Term least = fixed_term(number(std::numeric_limits<std::int32_t>::min()));
        process.out.check(WinKind::exception,
                          infix(binary_term(Operator::not_equal, left, least, std::nullopt), "||",
                                binary_term(Operator::not_equal, right, fixed_term(number(-1)), -1)));
    }
    return binary_term(op, left, right, known);
}

// What `&&`, `||` or `?:` gives when its test has this outcome.
Terms arm(Process& process, const Expr& expr, bool test_holds) {
    if (expr.kind == ExprKind::conditional) return value_of(process, expr.operands[test_holds ? 1 : 2]);
    if (test_holds == (expr.kind == ExprKind::logical_and)) return value_of(process, expr.operands[1]);
    return {fixed_term(test_holds ? "true" : "false")};
}

Terms selection_in_condition(Process& process, const Expr& expr, const Term& test, Condition& whole) {
    std::optional<Term> before = std::exchange(whole.is_defined, std::nullopt);
    Terms first = arm(process, expr, true);
    const std::optional<Term> first_defined = std::exchange(whole.is_defined, std::nullopt);
    const Terms second = arm(process, expr, false);
    const std::optional<Term> second_defined = std::exchange(whole.is_defined, std::move(before));
    if (first_defined || second_defined) {
        const Term always = fixed_term("true");
        process.out.check(WinKind::exception,
                          choice(test, first_defined.value_or(always), second_defined.value_or(always)));
    }
    return selected(expr.kind, test, std::move(first), second);
}

Terms selection(Process& process, const Expr& expr) {
    Term test = scalar_of(process, expr.operands[0]);
    if (process.out.open_condition() != nullptr)
        return selection_in_condition(process, expr, test, *process.out.open_condition());
    if (expr.type.kind() == TypeKind::structure) test = process.out.repeatable(test);
    process.out.commit_if(test.is_shared);
    Terms first;
    Terms second;
    Script then = process.out.capture([&] { first = arm(process, expr, true); });
    Script otherwise = process.out.capture([&] { second = arm(process, expr, false); });
    if (then.is_empty() && otherwise.is_empty()) return selected(expr.kind, test, std::move(first), second);
    Terms result = temporaries_for(process, expr.type);
    for (std::size_t i = 0; i < result.size(); ++i) {
        then.statement(join({result[i].text, " = ", first[i].text}));
        otherwise.statement(join({result[i].text, " = ", second[i].text}));
        process.out.commit_if(first[i].is_shared || second[i].is_shared);
    }
    process.out.script().if_else(test.text, std::move(then), std::move(otherwise));
    return result;
}

Terms field_value(Process& process, const Expr& expr) {
    if (is_variable(expr)) return load(process, place_of(process, expr, false));
    const Terms whole = value_of(process, expr.operands[0]);
    const auto first = whole.begin() + static_cast<std::ptrdiff_t>(
                                           first_cell_of_field(process.program, expr.operands[0].type, expr.index));
    return {first, first + scalar_count(process.program, expr.type)};
}

Terms assign(Process& process, const Expr& expr, bool is_used) {
    if (expr.type.is_array()) {
        fill_array(process, expr);
        return {};
    }
    const bool has_several_cells = expr.type.kind() == TypeKind::structure;
    const Place target =
        unchecked_place_of(process, expr.operands[0], has_several_cells || has_effects(expr.operands[1]));
    Terms given = value_of(process, expr.operands[1]);
    for (Term& term : given) {
        if (is_used) term = process.out.pinned(term);
    }
    store(process, checked(process, target), given);
    return given;
}

Term modify(Process& process, const Expr& expr, bool is_used) {
    const Expr& change = expr.operands[1];
    const bool outlasts_effects = has_effects(change);
    const Place target = place_of(process, expr.operands[0], outlasts_effects);
    Term old = load(process, target).front();
    if (outlasts_effects || is_used) old = process.out.pinned(old);
    Term result = narrowed(operation(process, expr.op, old, scalar_of(process, change), change), expr.type.kind());
    if (is_used) result = process.out.pinned(result);
    store(process, target, {result});
    return expr.yields_old_value ? old : result;
}

Terms construct(Process& process, const Expr& expr) {
    Terms whole(cells_of(process.program, expr.type, "", expr.span).size(), fixed_term("0"));
    const std::vector<Terms> parts = values_of(process, expr.operands);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto first = static_cast<std::ptrdiff_t>(first_cell_of_field(process.program, expr.type, expr.slots[i]));
        std::copy(parts[i].begin(), parts[i].end(), whole.begin() + first);
    }
    return whole;
}

Terms value_by_kind(Process& process, const Expr& expr) {
    switch (expr.kind) {
        case ExprKind::literal:
            if (expr.type.kind() == TypeKind::boolean) return {fixed_term(expr.value != 0 ? "true" : "false")};
            return {fixed_term(number(expr.value))};
        case ExprKind::text: return {};
        case ExprKind::field: return field_value(process, expr);
        case ExprKind::length: return {fixed_term(number(place_of(process, expr.operands[0], false).length))};
        case ExprKind::unary: return {unary_term(expr.op, scalar_of(process, expr.operands[0]))};
        case ExprKind::binary: return {operands_and_operation(process, expr.op, expr)};
        case ExprKind::logical_and:
        case ExprKind::logical_or:
        case ExprKind::conditional: return selection(process, expr);
        case ExprKind::convert: return {narrowed(scalar_of(process, expr.operands[0]), expr.type.kind())};
        case ExprKind::assign: return assign(process, expr, true);
        case ExprKind::modify: return {modify(process, expr, true)};
        case ExprKind::construct: return construct(process, expr);
        case ExprKind::call: return write_call(process, expr);
        case ExprKind::builtin: return write_builtin(process, expr);
        default: return load(process, place_of(process, expr, false));
    }
}

}  // namespace

Terms value_of(Process& process, const Expr& expr) {
    constexpr std::size_t longest_term = 200;
    require_narrow(process.program, expr.type, expr.span);
    Terms terms = value_by_kind(process, expr);
    for (Term& term : terms) {
        process.out.spend(term.text.size());
        if (term.text.size() > longest_term && process.out.open_condition() == nullptr)
            term = process.out.spilled(term);
    }
    return terms;
}

Term scalar_of(Process& process, const Expr& expr) {
    return value_of(process, expr).front();
}

// From left to right, so a value is kept if a later operand could change what it is made of.
std::vector<Terms> values_of(Process& process, const std::vector<Expr>& exprs, std::size_t from) {
    const std::size_t with_effects = count_up_to_last_effect(exprs);
    std::vector<Terms> all;
    for (std::size_t i = from; i < exprs.size(); ++i) {
        for (Term& term : all.emplace_back(value_of(process, exprs[i]))) {
            if (i + 1 < with_effects) term = process.out.pinned(term);
        }
    }
    return all;
}

void write_effect(Process& process, const Expr& expr) {
    require_narrow(process.program, expr.type, expr.span);
    if (expr.kind == ExprKind::assign) {
        assign(process, expr, false);
    } else if (expr.kind == ExprKind::modify) {
        modify(process, expr, false);
    } else {
        value_of(process, expr);
    }
}

Term operands_and_operation(Process& process, Operator op, const Expr& expr) {
    std::vector<Terms> operands = values_of(process, expr.operands);
    return operation(process, op, std::move(operands[0][0]), std::move(operands[1][0]), expr.operands[1]);
}

Terms temporaries_for(Process& process, const Type& type) {
    Terms terms(cells_of(process.program, type, "", process.out.place()).size());
    for (Term& term : terms) term = process.out.temporary();
    return terms;
}

std::string invariant_text(Process& process, const Expr& expr) {
    process.out.move_to(expr.span);
    const Condition holds = process.out.condition([&] { return scalar_of(process, expr); });
    return (holds.is_defined ? infix(*holds.is_defined, "&&", holds.term) : holds.term).operand();
}

bool has_effects(const Expr& expr) {
    return expr.kind == ExprKind::assign || expr.kind == ExprKind::modify || expr.kind == ExprKind::call ||
           (expr.kind == ExprKind::builtin && !facts_of(expr.builtin).is_arithmetic) ||
           std::any_of(expr.operands.begin(), expr.operands.end(), has_effects);
}

std::size_t count_up_to_last_effect(const std::vector<Expr>& exprs) {
    if (exprs.empty()) return 0;
    return static_cast<std::size_t>(std::find_if(exprs.rbegin(), exprs.rend() - 1, has_effects).base() - exprs.begin());
}

}  // namespace interleave::promela
