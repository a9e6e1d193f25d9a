// Translates threads, method bodies and their statements.
#include "src/promela/statements.h"

#include <set>
#include <utility>

#include "src/promela/claims.h"
#include "src/promela/expressions.h"
#include "src/promela/objects.h"
#include "src/promela/places.h"

namespace interleave::promela {
namespace {

bool only_calls(const Stmt& stmt, Builtin builtin) {
    return stmt.kind == StmtKind::evaluate && stmt.exprs.size() == 1 && stmt.exprs[0].kind == ExprKind::builtin &&
           stmt.exprs[0].builtin == builtin;
}

void write_statement(Process& process, const Stmt& stmt);

void begin_statement(Process& process, Span span, const std::vector<Expr>& exprs) {
    int count = 0;
    for (const Expr& expr : exprs) count += count_accesses(process, expr);
    process.out.begin_step(span, count);
}

// A critical or a noncritical one, in which the thread stands.
void begin_section(Process& process, const Stmt& stmt) {
    const bool is_critical = only_calls(stmt, Builtin::critical_section);
    const bool is_counted = is_critical && process.program.headers.rules.goals.has(WinKind::critical_section);
    const bool yields = process.out.pacing() == Pacing::whole_steps;
    if (is_counted && yields) process.out.emit("inside++; assert(inside < 2)");
    process.out.begin_step(stmt.head, 0, is_critical);
    if (is_counted) process.out.emit(yields ? "inside--" : "critical_section()");
    if (!is_critical && has_claims(process.program)) process.out.emit("if :: true :: resting = true; false fi");
}

void write_simple(Process& process, const Stmt& stmt) {
    if (process.out.is_atomic() ||
        !(only_calls(stmt, Builtin::critical_section) || only_calls(stmt, Builtin::noncritical_section))) {
        begin_statement(process, stmt.head, stmt.exprs);
    } else {
        begin_section(process, stmt);
    }
    switch (stmt.kind) {
        case StmtKind::throw_exception: process.out.check(WinKind::exception, fixed_term("false")); break;
        case StmtKind::await:
            process.out.atomically([&] {
                process.out.wait_until(process.out.condition([&] { return scalar_of(process, stmt.exprs[0]); }),
                                       stmt.span);
            });
            break;
        case StmtKind::return_from:
            if (!stmt.exprs.empty()) {
                const Terms given = value_of(process, stmt.exprs[0]);
                for (std::size_t i = 0; i < given.size(); ++i) {
                    process.out.emit(join({process.locals.current().result[i].text, " = ", given[i].text}));
                    process.out.commit_if(given[i].is_shared);
                }
            }
            process.jumps.jump(stmt.kind);
            break;
        case StmtKind::break_out:
        case StmtKind::continue_loop: process.jumps.jump(stmt.kind); break;
        default: {
            std::set<int> unset(stmt.declared.begin(), stmt.declared.end());
            for (const Expr& expr : stmt.exprs) {
                if (stmt.kind == StmtKind::declare) unset.erase(expr.operands[0].index);
            }
            for (const int local : unset) clear_local(process, local);
            for (const Expr& expr : stmt.exprs) write_effect(process, expr);
        }
    }
}

// A local starts at zero even where its declaration is jumped over, or is an `out var`.
void enter_scope(Process& process, const Stmt& stmt) {
    std::set<int> undeclared(stmt.scope.begin(), stmt.scope.end());
    for (const Stmt& child : stmt.children) {
        if (stmt.kind == StmtKind::switch_on) break;
        for (const int local : child.declared) undeclared.erase(local);
    }
    for (const int local : undeclared) clear_local(process, local);
}

void write_if(Process& process, const Stmt& stmt) {
    begin_statement(process, stmt.head, stmt.exprs);
    const int outer_temporaries = process.out.temporaries_in_use();
    const Term test = scalar_of(process, stmt.exprs[0]);
    process.out.release_temporaries(outer_temporaries);
    process.out.commit_if(test.is_shared);
    Script then = process.out.capture([&] { write_statement(process, stmt.children[0]); });
    Script otherwise = process.out.capture([&] {
        if (stmt.children.size() > 1) write_statement(process, stmt.children[1]);
    });
    process.out.script().if_else(test.text, std::move(then), std::move(otherwise));
}

// Control never falls from one case into the next, so each is an option.
void write_cases(Process& process, const Stmt& stmt, const Term& tested) {
    process.out.script().line("if");
    Script otherwise;
    for (auto child = stmt.children.begin(); child != stmt.children.end();) {
        std::string guard;
        bool is_default = false;
        for (; child != stmt.children.end() && child->kind == StmtKind::case_label; ++child) {
            is_default = is_default || child->exprs.empty();
            if (is_default) continue;
            guard += join({guard.empty() ? "" : " || ", tested.exact(), " == ", number(child->exprs[0].value)});
        }
        Script body = process.out.capture([&] {
            for (; child != stmt.children.end() && child->kind != StmtKind::case_label; ++child)
                write_statement(process, *child);
        });
        if (is_default) {
            otherwise = std::move(body);
        } else {
            process.out.script().option(guard, std::move(body));
        }
    }
    process.out.script().option("else", std::move(otherwise));
    process.out.emit("fi");
}

void write_switch(Process& process, const Stmt& stmt) {
    begin_statement(process, stmt.head, stmt.exprs);
    const Term tested = process.out.pinned(scalar_of(process, stmt.exprs[0]));
    enter_scope(process, stmt);
    process.jumps.within(Jumps::Target::switch_on, [&] { write_cases(process, stmt, tested); });
}

void write_loop_test(Process& process, const Stmt& stmt) {
    const int outer_temporaries = process.out.temporaries_in_use();
    begin_statement(process, stmt.head, stmt.exprs);
    process.jumps.leave_unless(scalar_of(process, stmt.exprs[0]));
    process.out.release_temporaries(outer_temporaries);
}

void write_loop(Process& process, const Stmt& stmt) {
    const bool is_for = stmt.kind == StmtKind::for_loop;
    enter_scope(process, stmt);
    if (is_for) write_statement(process, stmt.children[0]);
    process.out.commit_if(true);
    process.jumps.within(Jumps::Target::loop, [&] {
        Script round = process.out.capture([&] {
            if (stmt.kind != StmtKind::do_loop) write_loop_test(process, stmt);
            write_statement(process, stmt.children.back());
            process.jumps.place_next_round();
            if (is_for) write_statement(process, stmt.children[1]);
            if (stmt.kind == StmtKind::do_loop) write_loop_test(process, stmt);
        });
        // With `true` for its guard, SPIN would refuse a loop that does nothing.
        process.out.script().line("do");
        process.out.script().option("!over", std::move(round));
        process.out.emit("od");
    });
}

void write_lock(Process& process, const Stmt& stmt) {
    begin_statement(process, stmt.head, stmt.exprs);
    const std::string object = object_at(
        process, stmt.exprs[0].type, process.out.pinned(wait_on(process, stmt.exprs[0], "can_enter(@)", "enter(@)")));
    process.jumps.with_cleanup(
        [&] { write_statement(process, stmt.children[0]); },
        [&] {
            process.out.script().line(comment(join({"leaves ", process.program.source.slice(stmt.head)})));
            if (process.out.pacing() == Pacing::whole_steps) process.out.begin_step(stmt.tail, 1);
            operate(process, "leave(" + object + ")");
        });
}

void write_atomic(Process& process, const Stmt& stmt) {
    begin_statement(process, {stmt.span.begin, stmt.children[0].span.begin + 1}, {});
    process.out.atomically([&] { write_statement(process, stmt.children[0]); });
}

void write_by_kind(Process& process, const Stmt& stmt) {
    switch (stmt.kind) {
        case StmtKind::block:
            enter_scope(process, stmt);
            for (const Stmt& child : stmt.children) write_statement(process, child);
            break;
        case StmtKind::if_else: write_if(process, stmt); break;
        case StmtKind::switch_on: write_switch(process, stmt); break;
        case StmtKind::while_loop:
        case StmtKind::do_loop:
        case StmtKind::for_loop: write_loop(process, stmt); break;
        case StmtKind::lock: write_lock(process, stmt); break;
        case StmtKind::try_finally:
            process.jumps.with_cleanup([&] { write_statement(process, stmt.children[0]); },
                                       [&] { write_statement(process, stmt.children[1]); });
            break;
        case StmtKind::atomic: write_atomic(process, stmt); break;
        default: write_simple(process, stmt); break;
    }
}

void write_statement(Process& process, const Stmt& stmt) {
    const int outer_temporaries = process.out.temporaries_in_use();
    process.out.spend(1);
    write_by_kind(process, stmt);
    process.out.release_temporaries(outer_temporaries);
}

// The thread's statements have been written. A thread with none has ended from the start, so it is owed nothing.
Script in_whole_steps(Process& process, const Thread& thread) {
    if (!thread.is_background && (thread.is_finally || process.out.yields() > 0)) process.out.emit("unfinished--");
    process.variables.add_line("int resume;", sizeof(std::int32_t));
    process.out.end_thread();
    write_observer(process, Observed::end_of_step);
    Script whole;
    whole.atomic(std::move(process.out.script()));
    whole.line("if");
    for (int yield = 1; yield <= process.out.yields(); ++yield)
        whole.line(join({":: resume == ", number(yield), " -> goto step", number(yield)}));
    whole.line(":: resume == 0");
    whole.statement("fi");
    return whole;
}

}  // namespace

Script thread_script(Process& process, const Thread& thread) {
    const Body& body = process.program.bodies[thread.body];
    process.locals.switch_to({.body = &body});
    process.variables.add_line("int k;", sizeof(std::int32_t));
    if (thread.is_finally) process.out.emit("unfinished == 1");
    write_body(process, body.block);
    if (process.out.pacing() == Pacing::whole_steps) return in_whole_steps(process, thread);
    process.out.let_others_run();
    process.out.emit(thread.is_background ? "skip" : "unfinished--");
    return std::move(process.out.script());
}

void write_body(Process& process, const Stmt& block) {
    process.jumps.within(Jumps::Target::body, [&] { write_statement(process, block); });
}

}  // namespace interleave::promela
