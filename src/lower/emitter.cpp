#include "src/lower/emitter.h"

#include <algorithm>

#include "src/language/limits.h"

namespace interleave {

int Emitter::emit(Instruction instruction) {
    if (here() >= limits::instructions || std::ssize(code_->variable_names) >= limits::instructions) {
        refuse("the level is too large: with every `finally` written out, it passes the limit of " +
               std::to_string(limits::instructions) + " instructions");
    }
    instruction.whole = surroundings_.whole;
    instruction.in_atomic = surroundings_.in_atomic;
    instruction.height = height();
    instruction.function = function_;
    instruction.statement = statement_;
    instruction.top = top_;
    code_->instructions.push_back(instruction);
    return here() - 1;
}

void Emitter::bind(const Label& label) {
    for (const int jump : label) code_->instructions[jump].target = here();
}

Statement& Emitter::begin_statement(const Stmt& source, Span span) {
    const auto only_calls = [&](Builtin builtin) {
        return source.kind == StmtKind::evaluate && source.exprs.size() == 1 &&
               source.exprs[0].kind == ExprKind::builtin && source.exprs[0].builtin == builtin;
    };
    statement_ = static_cast<int>(code_->statements.size());
    code_->statements.push_back({.source = &source,
                                 .span = span,
                                 .pc = here(),
                                 .is_critical = only_calls(Builtin::critical_section),
                                 .is_noncritical = only_calls(Builtin::noncritical_section)});
    emit({.op = Op::statement});
    return code_->statements.back();
}

Slot Emitter::height(int shape) const {
    return Slot{shape < 0 ? 0 : code_->entries[shape].first_slot + code_->entries[shape].slots};
}

void Emitter::push(StackEntry entry) {
    entry.below = top_;
    entry.first_slot = height();
    top_ = static_cast<int>(code_->entries.size());
    code_->entries.push_back(entry);
    const Span statement = statement_ < 0 ? Span{} : code_->statements[statement_].span;
    check_stack_height(*program_, height(), entry.local != nullptr ? entry.local->span : statement);
    int& most = code_->functions[function_].height;
    most = std::max<int>(most, height());
}

void Emitter::push_value(const Expr& expr) {
    push({.role = StackEntry::Role::temporary,
          .slots = code_->layout.slot_count(expr.type),
          .type = expr.type,
          .expr = &expr,
          .objects = {0, static_cast<int>(code_->layout.objects().size())}});
}

void Emitter::keep_value(const Expr& expr, int shape) {
    const int slots = code_->layout.slot_count(expr.type);
    if (height() - slots > height(shape)) emit({.op = Op::move_down, .slot = height(shape), .count = slots});
    pop_to(shape);
    push_value(expr);
}

void Emitter::refuse(const std::string& cause) const {
    throw InputError(program_->source, statement_ < 0 ? Span{} : code_->statements[statement_].span, cause);
}

void check_stack_height(const Program& program, int height, Span span) {
    // A local array is on the stack twice while it gets its first value.
    if (height <= 2 * limits::private_scalars) return;
    throw InputError(
        program.source, span,
        "a thread holds more here than the limit of " + std::to_string(limits::private_scalars) + " private values");
}

}  // namespace interleave
