// Translates the built-ins that use no shared object.
#include "src/promela/process.h"

namespace interleave::promela {

Terms Process::builtin(const Expr& expr) {
    const Subject subject = facts_of(expr.builtin).subject;
    if (subject == Subject::none) return plain_builtin(expr);
    if (subject == Subject::variable) return on_variable(expr);
    return facts_of(expr.operands[0].type.object()).is_collection ? on_collection(expr) : on_object(expr);
}

Terms Process::plain_builtin(const Expr& expr) {
    switch (expr.builtin) {
        case Builtin::failure: check(WinKind::failure, fixed_term("false")); break;
        case Builtin::debug_assert: check(WinKind::failure, scalar(expr.operands[0])); break;
        case Builtin::random_next: return {random_choice(expr)};
        case Builtin::math_min: return {operands_and_operation(Operator::minimum, expr)};
        case Builtin::math_max: return {operands_and_operation(Operator::maximum, expr)};
        case Builtin::math_abs: return {unary_term(Operator::absolute, repeatable(scalar(expr.operands[0])))};
        default: values(expr.operands); break;
    }
    if (expr.builtin == Builtin::environment_exit) {
        note_ending();
        emit("stop_unless(false)");
    }
    return {};
}

Term Process::random_choice(const Expr& expr) {
    const std::vector<Terms> range = values(expr.operands);
    Term chosen = spilled(range[0][0]);
    const Term high = as_argument(pinned(range[1][0]));
    const Expr& low_end = expr.operands[0];
    const Expr& high_end = expr.operands[1];
    if (low_end.kind != ExprKind::literal || high_end.kind != ExprKind::literal || low_end.value > high_end.value) {
        check(WinKind::exception, binary_term(Operator::less_equal, chosen, high, std::nullopt));
    }
    const bool had_committed = has_committed_;
    atomically([&] { emit(join({"pick(", chosen.text, ", ", high.exact(), ")"})); });
    has_committed_ = had_committed;
    has_chosen_ = true;
    return chosen;
}

Terms Process::on_variable(const Expr& expr) {
    const Place target = place(expr.operands[0], count_up_to_last_effect(expr.operands) > 1);
    if (expr.builtin == Builtin::volatile_read || expr.builtin == Builtin::interlocked_read) return load(target);
    const std::vector<Terms> given = values(expr.operands, 1);
    if (expr.builtin == Builtin::volatile_write) {
        store(target, given[0]);
        return {};
    }
    const Term variable = terms_at(target).front();
    const Term result = temporary();
    Term first = variable;  // what `result` gets, before the variable gets `stored`
    Term stored = result;
    if (expr.builtin == Builtin::interlocked_exchange) {
        stored = given[0][0];
    } else if (expr.builtin == Builtin::interlocked_compare_exchange) {
        stored = choice(binary_term(Operator::equal, result, given[1][0], std::nullopt), given[0][0], result);
    } else {
        first = infix(variable, expr.builtin == Builtin::interlocked_decrement ? "-" : "+",
                      given.empty() ? fixed_term("1") : given[0][0]);
    }
    // On a local it is no access, so the step goes on.
    if (target.is_shared) let_others_run();
    has_committed_ = true;
    atomically([&] {
        emit(join({result.text, " = ", first.text}));
        store(target, {stored});
    });
    return {result};
}

}  // namespace interleave::promela
