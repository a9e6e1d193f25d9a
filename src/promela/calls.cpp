// Writes out calls of a level's methods.
#include "src/promela/calls.h"

#include <utility>

#include "src/promela/expressions.h"
#include "src/promela/places.h"
#include "src/promela/statements.h"

namespace interleave::promela {
namespace {

// A value parameter is bound to its argument's terms, until write_call() stores them.
Activation bind_arguments(Process& process, const Expr& expr) {
    const Method& method = process.program.methods[expr.index];
    const std::size_t with_effects = count_up_to_last_effect(expr.operands);
    Activation callee{.body = &method.body, .prefix = method.name + "_"};
    for (int i = 0; i < method.parameter_count; ++i) {
        Place& bound = callee.bound[i];
        if (method.body.locals[i].is_reference) {
            bound = place_of(process, expr.operands[i], true);
            continue;
        }
        bound.value = value_of(process, expr.operands[i]);
        for (Term& term : bound.value) {
            if (static_cast<std::size_t>(i) + 1 < with_effects) term = process.out.pinned(term);
        }
    }
    return callee;
}

}  // namespace

Terms write_call(Process& process, const Expr& expr) {
    const Method& method = process.program.methods[expr.index];
    const std::vector<Stmt>& statements = method.body.block.children;
    Activation caller = process.locals.switch_to(bind_arguments(process, expr));
    if (process.out.open_condition() != nullptr) {
        if (statements.size() != 1 || statements[0].kind != StmtKind::return_from) {
            refuse_feature(process.program, expr.span, "waiting on a call of a method that is more than one `return`");
        }
        Terms result = value_of(process, statements[0].exprs[0]);
        process.locals.switch_to(std::move(caller));
        return result;
    }
    for (int i = 0; i < method.parameter_count; ++i) {
        if (method.body.locals[i].is_reference) continue;
        Terms argument = std::move(process.locals.current().bound.extract(i).mapped().value);
        store(process, process.locals.place_of(i), std::move(argument));
    }
    process.locals.current().result = temporaries_for(process, expr.type);
    process.out.in_callee([&] { write_body(process, method.body.block); });
    return process.locals.switch_to(std::move(caller)).result;
}

}  // namespace interleave::promela
