// Checks what code does through the methods that it calls.
#include "src/language/bind/effects.h"

#include <algorithm>

#include "src/language/catalog.h"
#include "src/language/limits.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

// `here` is in the code being looked at; it is a call if `origin` is in another method.
struct Wait {
    Span here;
    Span origin;
};

struct Effects {
    std::optional<Wait> blocks;
    std::optional<Wait> takes_two_steps;
    int depth = 0;
    int calls = 0;  // the deepest nesting of them

    void add(const Effects& later) {
        if (!blocks) blocks = later.blocks;
        if (!takes_two_steps) takes_two_steps = later.takes_two_steps;
        depth = std::max(depth, later.depth);
        calls = std::max(calls, later.calls);
    }
};

void collect_calls(const Expr& expr, std::vector<const Expr*>& calls) {
    if (expr.kind == ExprKind::call) calls.push_back(&expr);
    for (const Expr& operand : expr.operands) collect_calls(operand, calls);
}

void collect_calls(const Stmt& stmt, std::vector<const Expr*>& calls) {
    for (const Expr& expr : stmt.exprs) collect_calls(expr, calls);
    for (const Stmt& child : stmt.children) collect_calls(child, calls);
}

// Braces and `try` are no statements.
const Stmt* first_statement_in(const Stmt& stmt) {
    if (stmt.kind != StmtKind::block && stmt.kind != StmtKind::try_finally) return &stmt;
    for (const Stmt& child : stmt.children) {
        if (const Stmt* first = first_statement_in(child)) return first;
    }
    return nullptr;
}

class EffectChecker {
public:
    explicit EffectChecker(const Program& program)
        : program_(program), methods_(program.methods.size()), is_open_(program.methods.size()) {}

    void check_method(int index, int nesting) {
        if (methods_[index]) return;
        const Stmt& block = program_.methods[index].body.block;
        std::vector<const Expr*> calls;
        collect_calls(block, calls);
        is_open_[index] = true;
        for (const Expr* call : calls) {
            if (is_open_[call->index]) {
                refuse(call->span, in_ticks(program_.methods[call->index].name) +
                                       " comes to call itself here, and methods may not recurse; use a loop");
            }
            if (nesting == limits::nesting) refuse_nested_calls(call->span);
            check_method(call->index, nesting + 1);
        }
        is_open_[index] = false;
        add_effects(block, methods_[index].emplace());
    }

    void add_effects(const Stmt& stmt, Effects& outer) {
        Effects own;
        for (const Expr& expr : stmt.exprs) add_effects(expr, own);
        if (stmt.kind == StmtKind::await && own.blocks)
            refuse_wait(*own.blocks, "may block, which the condition of an `await` may not");
        if ((stmt.kind == StmtKind::await || stmt.kind == StmtKind::lock) && !own.blocks)
            own.blocks = {stmt.head, stmt.head};
        if (stmt.kind == StmtKind::atomic) {
            add_atomic_effects(stmt.children[0], first_statement_in(stmt.children[0]), own);
        } else {
            for (const Stmt& child : stmt.children) add_effects(child, own);
        }
        descend(own, stmt.span, outer);
    }

    void add_effects(const Expr& expr, Effects& outer) {
        Effects own;
        for (const Expr& operand : expr.operands) add_effects(operand, own);
        if (expr.kind == ExprKind::builtin) add_builtin_effects(expr, own);
        if (expr.kind == ExprKind::call) add_call_effects(expr, own);
        descend(own, expr.span, outer);
    }

private:
    void add_atomic_effects(const Stmt& stmt, const Stmt* first, Effects& outer) {
        Effects own;
        if (stmt.kind == StmtKind::block || stmt.kind == StmtKind::try_finally) {
            for (const Stmt& child : stmt.children) add_atomic_effects(child, first, own);
            descend(own, stmt.span, outer);
            return;
        }
        add_effects(stmt, own);
        if (own.takes_two_steps)
            refuse_wait(*own.takes_two_steps, "waits between two steps, so it can't be in `atomic`");
        if (own.blocks && &stmt != first) {
            refuse_wait(*own.blocks, "may block, and only the first statement of an `atomic` block may");
        }
        outer.add(own);
    }

    static void add_builtin_effects(const Expr& expr, Effects& own) {
        const Waiting waiting = facts_of(expr.builtin).waiting;
        // A timeout that is worked out at run time is given the benefit of the doubt.
        const Expr* timeout = timeout_of(expr);
        const bool is_doubtful =
            waiting == Waiting::if_endless && timeout != nullptr && timeout->kind != ExprKind::literal;
        if (may_block(expr) && !is_doubtful && !own.blocks) own.blocks = {expr.span, expr.span};
        if (waiting == Waiting::between_steps) own.takes_two_steps = {expr.span, expr.span};
    }

    void add_call_effects(const Expr& expr, Effects& own) const {
        Effects called = methods_[expr.index].value_or(Effects{});
        if (called.blocks) called.blocks->here = expr.span;
        if (called.takes_two_steps) called.takes_two_steps->here = expr.span;
        if (++called.calls > limits::nesting) refuse_nested_calls(expr.span);
        own.add(called);
    }

    void descend(Effects& own, Span span, Effects& outer) const {
        if (++own.depth > limits::depth)
            refuse(span, past_limit("the depth of this code and what it calls", limits::depth));
        outer.add(own);
    }

    [[noreturn]] void refuse_wait(const Wait& wait, std::string_view why) const {
        std::string what = in_ticks(program_.source.slice(wait.origin));
        std::vector<int> cited;
        if (wait.here != wait.origin) {
            cited.push_back(program_.source.position(wait.origin.begin).line);
            what = "this call reaches " + what + " on line " + std::to_string(cited.front()) + ", which";
        }
        throw InputError(program_.source, wait.here, what.append(" ").append(why), cited);
    }

    [[noreturn]] void refuse_nested_calls(Span span) const {
        refuse(span, past_limit("the nesting of calls", limits::nesting));
    }
    [[noreturn]] void refuse(Span span, const std::string& cause) const {
        throw InputError(program_.source, span, cause);
    }

    const Program& program_;
    std::vector<std::optional<Effects>> methods_;
    std::vector<bool> is_open_;
};

}  // namespace

void check_effects(const Program& program) {
    EffectChecker checker(program);
    for (std::size_t i = 0; i < program.methods.size(); ++i) checker.check_method(static_cast<int>(i), 1);
    Effects unused;
    for (const Body& body : program.bodies) checker.add_effects(body.block, unused);
    for (const Expr& condition : program.invariants) checker.add_effects(condition, unused);
    for (const Expr& condition : program.conditions) checker.add_effects(condition, unused);
}

}  // namespace interleave::language
