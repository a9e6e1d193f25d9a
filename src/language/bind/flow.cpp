// Checks where control can reach, by C#'s rules: a test is known only if it is a constant.
#include "src/language/bind/flow.h"

#include "src/language/wording.h"

namespace interleave::language {
namespace {

// The ways out of a statement, given that it is reached.
struct Exits {
    bool completes = true;
    bool breaks = false;
    bool continues = false;

    void add_jumps(const Exits& other) {
        breaks = breaks || other.breaks;
        continues = continues || other.continues;
    }
};

bool test_is(const Stmt& stmt, bool outcome) {
    return stmt.exprs[0].kind == ExprKind::literal && (stmt.exprs[0].value != 0) == outcome;
}

bool always_ends_program(const Stmt& stmt) {
    const Expr& expr = stmt.exprs[0];
    return expr.kind == ExprKind::builtin &&
           (expr.builtin == Builtin::failure || expr.builtin == Builtin::environment_exit);
}

class FlowChecker {
public:
    explicit FlowChecker(const Source& source) : source_(source) {}

    [[nodiscard]] Exits exits(const Stmt& stmt) const {
        switch (stmt.kind) {
            case StmtKind::evaluate: return {.completes = !always_ends_program(stmt)};
            case StmtKind::block:
            case StmtKind::lock:
            case StmtKind::atomic: return sequence(stmt);
            case StmtKind::if_else: return branches(stmt);
            case StmtKind::switch_on: return cases(stmt);
            case StmtKind::while_loop:
            case StmtKind::do_loop:
            case StmtKind::for_loop: return loop(stmt);
            case StmtKind::try_finally: return guarded(stmt);
            case StmtKind::break_out: return {.completes = false, .breaks = true};
            case StmtKind::continue_loop: return {.completes = false, .continues = true};
            case StmtKind::return_from:
            case StmtKind::throw_exception: return {.completes = false};
            default: return {};
        }
    }

private:
    void follow_with(Exits& so_far, const Stmt& next) const {
        const Exits own = exits(next);
        if (!so_far.completes) return;
        so_far.add_jumps(own);
        so_far.completes = own.completes;
    }

    [[nodiscard]] Exits sequence(const Stmt& stmt) const {
        Exits all;
        for (const Stmt& child : stmt.children) follow_with(all, child);
        return all;
    }

    [[nodiscard]] Exits branches(const Stmt& stmt) const {
        Exits then = exits(stmt.children[0]);
        const Exits otherwise = stmt.children.size() > 1 ? exits(stmt.children[1]) : Exits{};
        if (test_is(stmt, false)) return otherwise;
        if (test_is(stmt, true)) return then;
        then.add_jumps(otherwise);
        then.completes = then.completes || otherwise.completes;
        return then;
    }

    [[nodiscard]] Exits cases(const Stmt& stmt) const {
        Exits all{.completes = false};
        bool has_default = false;
        const Stmt* label = nullptr;
        for (const Stmt& child : stmt.children) {
            if (child.kind != StmtKind::case_label) {
                follow_with(all, child);
                continue;
            }
            if (all.completes && label + 1 != &child) refuse_fall(*label, "falls into the next");
            all.completes = true;
            has_default = has_default || child.exprs.empty();
            label = &child;
        }
        if (all.completes) refuse_fall(*label, "falls out of its `switch`");
        return {.completes = all.breaks || !has_default, .continues = all.continues};
    }

    [[noreturn]] void refuse_fall(const Stmt& label, const std::string& how) const {
        throw InputError(source_, label.span, "this `case` " + how + "; end it with `break;`");
    }

    [[nodiscard]] Exits loop(const Stmt& stmt) const {
        const Exits body = exits(stmt.children.back());
        const bool reaches_test = stmt.kind != StmtKind::do_loop || body.completes || body.continues;
        return {.completes = body.breaks || (reaches_test && !test_is(stmt, true))};
    }

    [[nodiscard]] Exits guarded(const Stmt& stmt) const {
        const Exits tried = exits(stmt.children[0]);
        return exits(stmt.children[1]).completes ? tried : Exits{.completes = false};
    }

    const Source& source_;
};

}  // namespace

void check_flow(const Program& program) {
    const FlowChecker checker(program.source);
    for (const Method& method : program.methods) {
        const Stmt& block = method.body.block;
        if (checker.exits(block).completes && method.result.kind() != TypeKind::none) {
            throw InputError(program.source, {block.span.end - 1, block.span.end},
                             in_ticks(method.name) + " can reach its end without returning a value");
        }
    }
    for (const Body& body : program.bodies) static_cast<void>(checker.exits(body.block));
}

}  // namespace interleave::language
