// Appends instructions, and keeps track of the shape of the stack.
#include <string>

#include "src/language/limits.h"
#include "src/lower/compiler.h"

namespace interleave {

Code compile(const Program& program) {
    return Compiler(program).finish();
}

Compiler::Compiler(const Program& program) : program_(program), code_{.layout = Layout(program)} {
    for (const Global& global : program.globals) code_.variable_names.push_back(&global.name);
}

Code Compiler::finish() && {
    for (const Body& body : program_.bodies) {
        const int first = here();
        compile_body(body, {});
        emit({.op = Op::end});
        code_.bodies.push_back({first, here() - first});
    }
    whole_ = true;
    statement_ = -1;
    for (const Expr& condition : program_.invariants) {
        code_.invariants.push_back(here());
        compile_value(condition);
        emit({.op = Op::end});
        top_ = -1;
    }
    return std::move(code_);
}

Compiler::Descent::Descent(Compiler& compiler, Span span) : compiler_(&compiler) {
    constexpr int deepest = 8 * limits::nesting;
    if (compiler.depth_ == deepest) {
        compiler.refuse(span, "calls, statements and expressions nest more than " + std::to_string(deepest) +
                                  " deep here, counted together");
    }
    ++compiler.depth_;
}

void Compiler::refuse(Span span, const std::string& cause) const {
    throw InputError(program_.source, span, cause);
}

int Compiler::here() const {
    return static_cast<int>(code_.instructions.size());
}

int Compiler::emit(Instruction instruction) {
    if (here() >= limits::instructions || std::ssize(code_.variable_names) >= limits::instructions) {
        refuse(statement_ < 0 ? Span{} : code_.statements[statement_].span,
               "the level is too large: with every call and `finally` written out, it passes the limit of " +
                   std::to_string(limits::instructions) + " instructions");
    }
    instruction.whole = whole_;
    instruction.in_atomic = in_atomic_;
    instruction.statement = statement_;
    instruction.frame = top_;
    code_.instructions.push_back(instruction);
    return here() - 1;
}

void Compiler::emit_jump(Op op, Label& label, Value value) {
    label.push_back(emit({.op = op, .value = value}));
}

void Compiler::bind(const Label& label) {
    for (const int jump : label) code_.instructions[jump].target = here();
}

void Compiler::begin_statement(const Stmt& source, Span span) {
    const auto only_calls = [&](Builtin builtin) {
        return source.kind == StmtKind::evaluate && source.exprs.size() == 1 &&
               source.exprs[0].kind == ExprKind::builtin && source.exprs[0].builtin == builtin;
    };
    statement_ = static_cast<int>(code_.statements.size());
    code_.statements.push_back({.source = &source,
                                .span = span,
                                .pc = here(),
                                .caller = activations_.back().caller,
                                .run = member_ ? static_cast<int>(code_.runs.size()) - 1 : -1,
                                .is_critical = only_calls(Builtin::critical_section),
                                .is_noncritical = only_calls(Builtin::noncritical_section)});
    emit({.op = Op::statement});
}

int Compiler::height(int frame) const {
    return frame < 0 ? 0 : code_.frames[frame].first_slot + code_.frames[frame].slots;
}

void Compiler::push_frame(Frame frame) {
    frame.below = top_;
    frame.first_slot = height();
    // A local array is on the stack twice while it gets its first value.
    if (frame.first_slot + frame.slots > 2 * limits::private_scalars) {
        Span span = statement_ < 0 ? Span{} : code_.statements[statement_].span;
        if (frame.local != nullptr) span = frame.local->span;
        refuse(span, "a thread holds more here than the limit of " + std::to_string(limits::private_scalars) +
                         " private values");
    }
    top_ = static_cast<int>(code_.frames.size());
    code_.frames.push_back(frame);
}

void Compiler::push_temporary(const Expr& expr) {
    push_frame({.role = Frame::Role::temporary,
                .slots = code_.layout.slot_count(expr.type),
                .type = expr.type,
                .expr = &expr,
                .objects = {0, static_cast<int>(code_.layout.objects().size())}});
}

void Compiler::shrink_to(int frame) {
    if (height() != height(frame)) emit({.op = Op::resize, .count = height(frame)});
    top_ = frame;
}

// Leaves just the value on top above `frame`, as the value of `expr`.
void Compiler::keep_result(const Expr& expr, int frame) {
    const int between = height() - code_.layout.slot_count(expr.type) - height(frame);
    if (between > 0) emit({.op = Op::erase, .slot = height(frame), .count = between});
    top_ = frame;
    push_temporary(expr);
}

}  // namespace interleave
