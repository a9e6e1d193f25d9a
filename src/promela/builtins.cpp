// Translates the built-ins that use no shared object, and hands on the others.
#include "src/promela/builtins.h"

#include "src/language/catalog.h"
#include "src/promela/collections.h"
#include "src/promela/expressions.h"
#include "src/promela/objects.h"
#include "src/promela/places.h"
#include "src/promela/timeout.h"

namespace interleave::promela {
namespace {

void write_sleep(Process& process, const Expr& expr) {
    const Timeout timeout(expr, process.out.pinned(scalar_of(process, expr.operands[0])));
    if (const auto test = timeout.is_valid()) process.out.check(WinKind::exception, *test);
    if (!may_block(expr)) return;
    // What the step did up to here stays done, so the other threads see it.
    process.out.let_others_run();
    process.out.atomically([&] { process.out.wait_until({.term = timeout.is_finite()}, expr.span); });
}

Term random_choice(Process& process, const Expr& expr) {
    const std::vector<Terms> range = values_of(process, expr.operands);
    Term chosen = process.out.spilled(range[0][0]);
    const Term high = process.out.as_argument(process.out.pinned(range[1][0]));
    const Expr& low_end = expr.operands[0];
    const Expr& high_end = expr.operands[1];
    if (low_end.kind != ExprKind::literal || high_end.kind != ExprKind::literal || low_end.value > high_end.value) {
        process.out.check(WinKind::exception, binary_term(Operator::less_equal, chosen, high, std::nullopt));
    }
    process.out.choose(join({"pick(", chosen.text, ", ", high.exact(), ")"}));
    return chosen;
}

Terms plain_builtin(Process& process, const Expr& expr) {
    switch (expr.builtin) {
        case Builtin::failure: process.out.check(WinKind::failure, fixed_term("false")); break;
        case Builtin::debug_assert: process.out.check(WinKind::failure, scalar_of(process, expr.operands[0])); break;
        case Builtin::random_next: return {random_choice(process, expr)};
        case Builtin::thread_sleep: write_sleep(process, expr); break;
        case Builtin::math_min: return {operands_and_operation(process, Operator::minimum, expr)};
        case Builtin::math_max: return {operands_and_operation(process, Operator::maximum, expr)};
        case Builtin::math_abs:
            return {unary_term(Operator::absolute, process.out.repeatable(scalar_of(process, expr.operands[0])))};
        default: values_of(process, expr.operands); break;
    }
    if (expr.builtin == Builtin::environment_exit) {
        process.out.note_ending();
        process.out.emit("stop_unless(false)");
    }
    return {};
}

Terms on_variable(Process& process, const Expr& expr) {
    const Place target = place_of(process, expr.operands[0], count_up_to_last_effect(expr.operands) > 1);
    if (expr.builtin == Builtin::volatile_read || expr.builtin == Builtin::interlocked_read)
        return load(process, target);
    const std::vector<Terms> given = values_of(process, expr.operands, 1);
    if (expr.builtin == Builtin::volatile_write) {
        store(process, target, given[0]);
        return {};
    }
    const Term variable = terms_at(target).front();
    const Term result = process.out.temporary();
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
    if (target.is_shared) process.out.let_others_run();
    process.out.commit_if(true);
    process.out.atomically([&] {
        process.out.emit(join({result.text, " = ", first.text}));
        store(process, target, {stored});
    });
    return {result};
}

}  // namespace

Terms write_builtin(Process& process, const Expr& expr) {
    const Subject subject = facts_of(expr.builtin).subject;
    if (subject == Subject::none) return plain_builtin(process, expr);
    if (subject == Subject::variable) return on_variable(process, expr);
    return facts_of(expr.operands[0].type.object()).is_collection ? on_collection(process, expr)
                                                                  : on_object(process, expr);
}

}  // namespace interleave::promela
