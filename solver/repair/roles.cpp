// Sorts variables by where their values go: into checks and output, or only into decisions to wait.
#include "solver/repair/roles.h"

#include <algorithm>

#include "solver/analysis/syntax.h"

namespace interleave::repair {
namespace {

bool awaits_signal(const Stmt& statement) {
    using enum Builtin;
    return statement.kind == StmtKind::await ||
           calls(statement, {monitor_wait, monitor_wait_timed, semaphore_wait, semaphore_wait_timed, event_wait,
                             countdown_wait, barrier_signal_and_wait});
}

bool gives_signal(const Stmt& statement) {
    using enum Builtin;
    return calls(statement, {monitor_pulse, monitor_pulse_all, semaphore_release, event_set, event_reset,
                             countdown_signal, countdown_add_count});
}

bool decides_waiting(const Program& program, const Stmt& statement) {
    if (is_loop(statement) || statement.kind == StmtKind::lock || awaits_signal(statement) || gives_signal(statement) ||
        calls(statement, {Builtin::monitor_enter, Builtin::monitor_try_enter})) {
        return true;
    }
    if (statement.kind != StmtKind::if_else && statement.kind != StmtKind::switch_on) return false;
    const auto leaves_loop = [&](const Stmt* part) {
        return part->kind == StmtKind::continue_loop ||
               (part->kind == StmtKind::break_out && statement.kind == StmtKind::if_else);
    };
    return std::ranges::any_of(statements_in(statement), leaves_loop) ||
           std::ranges::any_of(statements_run_by(program, statement), [](const Stmt* part) {
               return awaits_signal(*part) || gives_signal(*part) || calls(*part, {Builtin::critical_section});
           });
}

// The variables that are put to each use.
struct Uses {
    explicit Uses(const ProgramOutline& outline) {
        for (const Expr* condition : watched_conditions(*outline.program)) {
            for (const Expr* node : expressions_run_by(*outline.program, *condition)) {
                if (node->kind == ExprKind::global) checked.insert(outline.program->globals[node->index].name);
            }
        }
        for (const ThreadOutline& thread : outline.threads) add(outline, thread);
    }

    void add(const ProgramOutline& outline, const ThreadOutline& thread) {
        const DataFlow& flow = outline.flow;
        for (const Site& site : thread.sites) {
            if (!site.is_test()) continue;
            Variables named = flow.read_by(*site.statement);
            for (const Write& write : flow.writes_of(*site.statement)) {
                if (site.kind == SiteKind::guard && write.kind == WriteKind::compare_exchange)
                    named.erase(write.variable);
            }
            checked.merge(named);
            shown.merge(flow.behind(*site.statement));
        }
        for (const Stmt* statement : thread.statements) {
            if (decides_waiting(*outline.program, *statement)) awaited.merge(flow.behind(*statement));
            if (!statement->children.empty()) tested.merge(flow.behind(*statement));
            if (prints_value(*statement)) shown.merge(flow.behind(*statement));
        }
        used.insert(thread.reads.begin(), thread.reads.end());
        for (const Write& write : thread.writes) {
            used.insert(write.variable);
            if (write.kind == WriteKind::compare_exchange) awaited.insert(write.variable);
            if (is_update(write)) updated.insert(write.variable);
            if (thread.calls({Builtin::critical_section})) locking.insert(write.variable);
        }
    }

    Variables used;
    Variables checked;  // named by an assert, a guard, an invariant or a property
    Variables shown;    // behind a check or a print
    Variables awaited;
    Variables tested;
    Variables updated;
    Variables locking;  // written by a thread that has a critical section
};

Role role_of(const std::string& variable, const Uses& uses, const Program& program) {
    if (uses.checked.contains(variable)) return Role::result;
    if (!uses.used.contains(variable)) return Role::mechanism;
    if (uses.awaited.contains(variable)) {
        return uses.locking.contains(variable) || is_about_turns(program) ? Role::mechanism : Role::signal;
    }
    // Where checks say what matters, a flag that only steers is a means to it.
    const bool is_flag =
        uses.tested.contains(variable) && !uses.shown.contains(variable) && !uses.updated.contains(variable);
    return is_flag && !uses.shown.empty() ? Role::signal : Role::result;
}

}  // namespace

Roles roles_in(const ProgramOutline& outline) {
    const Uses uses(outline);
    Roles roles;
    for (const Global& global : outline.program->globals) {
        if (!global.type.element().is(TypeKind::object))
            roles[global.name] = role_of(global.name, uses, *outline.program);
    }
    // What is only copied into a signal or a mechanism is part of it.
    for (const ThreadOutline& thread : outline.threads) {
        for (const Write& write : thread.writes) {
            for (const std::string& source : write.sources) {
                if (uses.checked.contains(source) || uses.shown.contains(source)) continue;
                roles[source] = std::max(roles[source], roles[write.variable]);
            }
        }
    }
    return roles;
}

Variables variables_heeded_in(const ProgramOutline& outline) {
    Uses uses(outline);
    uses.tested.merge(uses.awaited);
    return uses.tested;
}

bool prints_value(const Stmt& statement) {
    const auto is_value = [](const Expr& piece) {
        return piece.kind != ExprKind::text && piece.kind != ExprKind::literal;
    };
    return std::ranges::any_of(statement.exprs, [&](const Expr& call) {
        return is_builtin(call, {Builtin::print}) && std::ranges::any_of(call.operands, is_value);
    });
}

bool is_about_turns(const Program& program) {
    return program.headers.rules.goals.has_loops();
}

}  // namespace interleave::repair
