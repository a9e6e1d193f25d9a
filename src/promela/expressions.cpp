// Translates expressions: writes out their side effects, and gives terms for their values.
#include <algorithm>
#include <limits>
#include <utility>

#include "src/language/value_text.h"
#include "src/promela/process.h"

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

}  // namespace

bool has_effects(const Expr& expr) {
    return expr.kind == ExprKind::assign || expr.kind == ExprKind::modify || expr.kind == ExprKind::call ||
           (expr.kind == ExprKind::builtin && !facts_of(expr.builtin).is_arithmetic) ||
           std::any_of(expr.operands.begin(), expr.operands.end(), has_effects);
}

std::size_t count_up_to_last_effect(const std::vector<Expr>& exprs) {
    if (exprs.empty()) return 0;
    return static_cast<std::size_t>(std::find_if(exprs.rbegin(), exprs.rend() - 1, has_effects).base() - exprs.begin());
}

Terms Process::value(const Expr& expr) {
    constexpr std::size_t longest_term = 200;
    require_narrow(program_, expr.type, expr.span);
    Terms terms = value_of_its_kind(expr);
    for (Term& term : terms) {
        spend(term.text.size());
        if (term.text.size() > longest_term && condition_ == nullptr) term = spilled(term);
    }
    return terms;
}

Terms Process::value_of_its_kind(const Expr& expr) {
    switch (expr.kind) {
        case ExprKind::literal:
            if (expr.type.kind() == TypeKind::boolean) return {fixed_term(expr.value != 0 ? "true" : "false")};
            return {fixed_term(number(expr.value))};
        case ExprKind::text: return {};
        case ExprKind::field: return field(expr);
        case ExprKind::length: return {fixed_term(number(place(expr.operands[0], false).length))};
        case ExprKind::unary: return {unary_term(expr.op, scalar(expr.operands[0]))};
        case ExprKind::binary: return {operands_and_operation(expr.op, expr)};
        case ExprKind::logical_and:
        case ExprKind::logical_or:
        case ExprKind::conditional: return selection(expr);
        case ExprKind::convert: return {narrowed(scalar(expr.operands[0]), expr.type.kind())};
        case ExprKind::assign: return assign(expr, true);
        case ExprKind::modify: return {modify(expr, true)};
        case ExprKind::construct: return construct(expr);
        case ExprKind::call: return call(expr);
        case ExprKind::builtin: return builtin(expr);
        default: return load(place(expr, false));
    }
}

// From left to right, so a value is kept if a later operand could change what it is made of.
std::vector<Terms> Process::values(const std::vector<Expr>& exprs, std::size_t from) {
    const std::size_t with_effects = count_up_to_last_effect(exprs);
    std::vector<Terms> all;
    for (std::size_t i = from; i < exprs.size(); ++i) {
        for (Term& term : all.emplace_back(value(exprs[i]))) {
            if (i + 1 < with_effects) term = pinned(term);
        }
    }
    return all;
}

void Process::effect(const Expr& expr) {
    require_narrow(program_, expr.type, expr.span);
    if (expr.kind == ExprKind::assign) {
        assign(expr, false);
    } else if (expr.kind == ExprKind::modify) {
        modify(expr, false);
    } else {
        value(expr);
    }
}

Term Process::operands_and_operation(Operator op, const Expr& expr) {
    std::vector<Terms> operands = values(expr.operands);
    return operation(op, std::move(operands[0][0]), std::move(operands[1][0]), expr.operands[1]);
}

Term Process::operation(Operator op, Term left, Term right, const Expr& right_expr) {
    const auto known = right_expr.kind == ExprKind::literal ? std::optional(right_expr.value) : std::nullopt;
    if (repeats_operands(op, known)) {
        left = repeatable(left);
        right = repeatable(right);
    }
    if ((op == Operator::divide || op == Operator::remainder) && known.value_or(0) == 0) {
        check(WinKind::exception, binary_term(Operator::not_equal, right, fixed_term("0"), 0));
    }
    if ((op == Operator::divide || op == Operator::remainder) && known.value_or(-1) == -1) {
        const Term least = fixed_term(number(std::numeric_limits<std::int32_t>::min()));
        check(WinKind::exception, infix(binary_term(Operator::not_equal, left, least, std::nullopt), "||",
                                        binary_term(Operator::not_equal, right, fixed_term(number(-1)), -1)));
    }
    return binary_term(op, left, right, known);
}

// What `&&`, `||` or `?:` gives when its test has this outcome.
Terms Process::arm(const Expr& expr, bool test_holds) {
    if (expr.kind == ExprKind::conditional) return value(expr.operands[test_holds ? 1 : 2]);
    if (test_holds == (expr.kind == ExprKind::logical_and)) return value(expr.operands[1]);
    return {fixed_term(test_holds ? "true" : "false")};
}

Terms Process::selection(const Expr& expr) {
    Term test = scalar(expr.operands[0]);
    if (condition_ != nullptr) return selection_in_condition(expr, test, *condition_);
    if (expr.type.kind() == TypeKind::structure) test = repeatable(test);
    has_committed_ = has_committed_ || test.is_shared;
    Terms first;
    Terms second;
    Script then = capture([&] { first = arm(expr, true); });
    Script otherwise = capture([&] { second = arm(expr, false); });
    if (then.is_empty() && otherwise.is_empty()) return selected(expr.kind, test, std::move(first), second);
    Terms result = temporaries_for(expr.type);
    for (std::size_t i = 0; i < result.size(); ++i) {
        then.statement(join({result[i].text, " = ", first[i].text}));
        otherwise.statement(join({result[i].text, " = ", second[i].text}));
        has_committed_ = has_committed_ || first[i].is_shared || second[i].is_shared;
    }
    out_.if_else(test.text, std::move(then), std::move(otherwise));
    return result;
}

Terms Process::selection_in_condition(const Expr& expr, const Term& test, Condition& whole) {
    std::optional<Term> before = std::exchange(whole.is_defined, std::nullopt);
    Terms first = arm(expr, true);
    const std::optional<Term> first_defined = std::exchange(whole.is_defined, std::nullopt);
    const Terms second = arm(expr, false);
    const std::optional<Term> second_defined = std::exchange(whole.is_defined, std::move(before));
    if (first_defined || second_defined) {
        const Term always = fixed_term("true");
        check(WinKind::exception, choice(test, first_defined.value_or(always), second_defined.value_or(always)));
    }
    return selected(expr.kind, test, std::move(first), second);
}

Terms Process::field(const Expr& expr) {
    if (is_variable(expr)) return load(place(expr, false));
    const Terms whole = value(expr.operands[0]);
    const auto first =
        whole.begin() + static_cast<std::ptrdiff_t>(first_cell_of_field(program_, expr.operands[0].type, expr.index));
    return {first, first + scalar_count(program_, expr.type)};
}

Terms Process::assign(const Expr& expr, bool is_used) {
    if (expr.type.is_array()) {
        fill_array(expr);
        return {};
    }
    const bool has_several_cells = expr.type.kind() == TypeKind::structure;
    const Place target = place(expr.operands[0], has_several_cells || has_effects(expr.operands[1]));
    Terms given = value(expr.operands[1]);
    for (Term& term : given) {
        if (is_used) term = pinned(term);
    }
    store(target, given);
    return given;
}

Term Process::modify(const Expr& expr, bool is_used) {
    const Expr& change = expr.operands[1];
    const bool outlasts_effects = has_effects(change);
    const Place target = place(expr.operands[0], outlasts_effects);
    Term old = load(target).front();
    if (outlasts_effects || is_used) old = pinned(old);
    Term result = narrowed(operation(expr.op, old, scalar(change), change), expr.type.kind());
    if (is_used) result = pinned(result);
    store(target, {result});
    return expr.yields_old_value ? old : result;
}

Terms Process::construct(const Expr& expr) {
    Terms whole(cells_of(program_, expr.type, "", expr.span).size(), fixed_term("0"));
    const std::vector<Terms> parts = values(expr.operands);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto first = static_cast<std::ptrdiff_t>(first_cell_of_field(program_, expr.type, expr.slots[i]));
        std::copy(parts[i].begin(), parts[i].end(), whole.begin() + first);
    }
    return whole;
}

Terms Process::temporaries_for(const Type& type) {
    Terms terms(cells_of(program_, type, "", at_).size());
    for (Term& term : terms) term = temporary();
    return terms;
}

}  // namespace interleave::promela
