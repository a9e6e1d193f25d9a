// Writes out calls of a level's methods.
#include <utility>

#include "src/promela/process.h"

namespace interleave::promela {

// A value parameter is bound to its argument's terms, until call() stores them.
Process::Activation Process::bind_arguments(const Expr& expr) {
    const Method& method = program_.methods[expr.index];
    const std::size_t with_effects = count_up_to_last_effect(expr.operands);
    Activation callee{.body = &method.body, .prefix = method.name + "_"};
    for (int i = 0; i < method.parameter_count; ++i) {
        Place& bound = callee.bound[i];
        if (method.body.locals[i].is_reference) {
            bound = place(expr.operands[i], true);
            continue;
        }
        bound.value = value(expr.operands[i]);
        for (Term& term : bound.value) {
            if (static_cast<std::size_t>(i) + 1 < with_effects) term = pinned(term);
        }
    }
    return callee;
}

Terms Process::call(const Expr& expr) {
    const Method& method = program_.methods[expr.index];
    const std::vector<Stmt>& statements = method.body.block.children;
    Activation caller = std::exchange(activation_, bind_arguments(expr));
    if (condition_ != nullptr) {
        if (statements.size() != 1 || statements[0].kind != StmtKind::return_from) {
            refuse_feature(program_, expr.span, "waiting on a call of a method that is more than one `return`");
        }
        Terms result = value(statements[0].exprs[0]);
        activation_ = std::move(caller);
        return result;
    }
    for (int i = 0; i < method.parameter_count; ++i) {
        if (method.body.locals[i].is_reference) continue;
        Terms argument = std::move(activation_.bound.extract(i).mapped().value);
        store(local_place(i), std::move(argument));
    }
    activation_.result = temporaries_for(expr.type);
    const Span at = at_;
    const int writes_before = writes_;
    const bool had_written = has_written_;
    const bool had_chosen = has_chosen_;
    run_body(method.body.block);
    at_ = at;
    has_written_ = had_written || writes_ != writes_before;
    has_chosen_ = has_chosen_ || had_chosen;
    reads_in_place_ = false;
    return std::exchange(activation_, std::move(caller)).result;
}

}  // namespace interleave::promela
