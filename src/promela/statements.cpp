// Translates statements.
#include <algorithm>
#include <set>
#include <utility>

#include "src/promela/process.h"

namespace interleave::promela {
namespace {

bool stands_in_critical_section(const Stmt& stmt) {
    return stmt.kind == StmtKind::evaluate && stmt.exprs[0].kind == ExprKind::builtin &&
           stmt.exprs[0].builtin == Builtin::critical_section;
}

}  // namespace

void Process::statement(const Stmt& stmt) {
    const int outer_temporaries = temporaries_;
    spend(1);
    statement_of_its_kind(stmt);
    temporaries_ = outer_temporaries;
}

void Process::statement_of_its_kind(const Stmt& stmt) {
    switch (stmt.kind) {
        case StmtKind::block:
            enter_scope(stmt);
            for (const Stmt& child : stmt.children) statement(child);
            break;
        case StmtKind::if_else: if_else(stmt); break;
        case StmtKind::switch_on: switch_on(stmt); break;
        case StmtKind::while_loop:
        case StmtKind::do_loop:
        case StmtKind::for_loop: loop(stmt); break;
        case StmtKind::lock: lock(stmt); break;
        case StmtKind::try_finally: with_cleanup(stmt.children[0], [&] { statement(stmt.children[1]); }); break;
        case StmtKind::atomic: atomic(stmt); break;
        default: simple_statement(stmt); break;
    }
}

void Process::simple_statement(const Stmt& stmt) {
    begin_step(stmt.head, stmt.exprs);
    if (stands_in_critical_section(stmt) && !is_atomic_ &&
        program_.headers.rules.goals.has(WinKind::critical_section)) {
        emit("critical_section()");
    }
    switch (stmt.kind) {
        case StmtKind::throw_exception: check(WinKind::exception, fixed_term("false")); break;
        case StmtKind::await:
            atomically([&] { wait_until(condition([&] { return scalar(stmt.exprs[0]); }), stmt.span); });
            break;
        case StmtKind::return_from:
            if (!stmt.exprs.empty()) {
                const Terms given = value(stmt.exprs[0]);
                for (std::size_t i = 0; i < given.size(); ++i) {
                    emit(join({activation_.result[i].text, " = ", given[i].text}));
                    has_committed_ = has_committed_ || given[i].is_shared;
                }
            }
            jump(stmt.kind);
            break;
        case StmtKind::break_out:
        case StmtKind::continue_loop: jump(stmt.kind); break;
        default: {
            std::set<int> unset(stmt.declared.begin(), stmt.declared.end());
            for (const Expr& expr : stmt.exprs) {
                if (stmt.kind == StmtKind::declare) unset.erase(expr.operands[0].index);
            }
            for (const int local : unset) clear(local);
            for (const Expr& expr : stmt.exprs) effect(expr);
        }
    }
}

// A local starts at zero even where its declaration is jumped over, or is an `out var`.
void Process::enter_scope(const Stmt& stmt) {
    std::set<int> undeclared(stmt.scope.begin(), stmt.scope.end());
    for (const Stmt& child : stmt.children) {
        if (stmt.kind == StmtKind::switch_on) break;
        for (const int local : child.declared) undeclared.erase(local);
    }
    for (const int local : undeclared) clear(local);
}

void Process::if_else(const Stmt& stmt) {
    begin_step(stmt.head, stmt.exprs);
    const int outer_temporaries = temporaries_;
    const Term test = scalar(stmt.exprs[0]);
    temporaries_ = outer_temporaries;
    has_committed_ = has_committed_ || test.is_shared;
    Script then = capture([&] { statement(stmt.children[0]); });
    Script otherwise = capture([&] {
        if (stmt.children.size() > 1) statement(stmt.children[1]);
    });
    out_.if_else(test.text, std::move(then), std::move(otherwise));
}

// Control never falls from one case into the next, so each is an option.
void Process::switch_on(const Stmt& stmt) {
    begin_step(stmt.head, stmt.exprs);
    const Term tested = pinned(scalar(stmt.exprs[0]));
    enter_scope(stmt);
    open(Enclosure::Kind::switch_on);
    out_.line("if");
    Script otherwise;
    for (auto child = stmt.children.begin(); child != stmt.children.end();) {
        std::string guard;
        bool is_default = false;
        for (; child != stmt.children.end() && child->kind == StmtKind::case_label; ++child) {
            is_default = is_default || child->exprs.empty();
            if (is_default) continue;
            guard += join({guard.empty() ? "" : " || ", tested.exact(), " == ", number(child->exprs[0].value)});
        }
        Script body = capture([&] {
            for (; child != stmt.children.end() && child->kind != StmtKind::case_label; ++child) statement(*child);
        });
        if (is_default) {
            otherwise = std::move(body);
        } else {
            out_.option(guard, std::move(body));
        }
    }
    out_.option("else", std::move(otherwise));
    emit("fi");
    place_label(enclosures_.back().end);
    enclosures_.pop_back();
}

void Process::loop(const Stmt& stmt) {
    const bool is_for = stmt.kind == StmtKind::for_loop;
    enter_scope(stmt);
    if (is_for) statement(stmt.children[0]);
    has_committed_ = true;
    open(Enclosure::Kind::loop);
    Script round = capture([&] {
        if (stmt.kind != StmtKind::do_loop) loop_test(stmt);
        statement(stmt.children.back());
        place_label(enclosures_.back().next);
        if (is_for) statement(stmt.children[1]);
        if (stmt.kind == StmtKind::do_loop) loop_test(stmt);
    });
    // With `true` for its guard, SPIN would refuse a loop that does nothing.
    out_.line("do");
    out_.option("!over", std::move(round));
    emit("od");
    place_label(enclosures_.back().end);
    enclosures_.pop_back();
}

void Process::loop_test(const Stmt& stmt) {
    const int outer_temporaries = temporaries_;
    begin_step(stmt.head, stmt.exprs);
    const Term test = scalar(stmt.exprs[0]);
    if (test.text != "true") {
        enclosures_.back().end.is_used = true;
        emit(join({"if :: ", test.text, " :: else -> goto ", enclosures_.back().end.name, " fi"}));
    }
    temporaries_ = outer_temporaries;
}

// The clean-up is written once. A jump notes where it was going, and goes on from the clean-up's end.
void Process::with_cleanup(const Stmt& body, const std::function<void()>& clean_up) {
    open(Enclosure::Kind::cleanup);
    statement(body);
    const Enclosure passed = std::move(enclosures_.back());
    enclosures_.pop_back();
    place_label(passed.end);
    clean_up();
    if (passed.jumps.empty()) return;
    variables_.add_line("byte " + passed.pending + ";", 1);
    out_.line("if");
    for (std::size_t i = 0; i < passed.jumps.size(); ++i) {
        out_.option(join({passed.pending, " == ", std::to_string(i + 1)}), capture([&] {
                        emit(passed.pending + " = 0");
                        jump(passed.jumps[i]);
                    }));
    }
    out_.option("else", {});
    emit("fi");
}

void Process::lock(const Stmt& stmt) {
    begin_step(stmt.head, stmt.exprs);
    const std::string object =
        object_at(stmt.exprs[0].type, pinned(wait_on(stmt.exprs[0], "can_enter(@)", "enter(@)")));
    with_cleanup(stmt.children[0], [&] {
        out_.line(comment(join({"leaves ", program_.source.slice(stmt.head)})));
        operate("leave(" + object + ")");
    });
}

void Process::atomic(const Stmt& stmt) {
    begin_step({stmt.span.begin, stmt.children[0].span.begin + 1}, {});
    atomically([&] { statement(stmt.children[0]); });
}

void Process::jump(StmtKind kind) {
    for (auto enclosure = enclosures_.rbegin();; ++enclosure) {
        if (enclosure->kind == Enclosure::Kind::cleanup) {
            std::vector<StmtKind>& jumps = enclosure->jumps;
            const auto index = std::find(jumps.begin(), jumps.end(), kind) - jumps.begin();
            if (index == std::ssize(jumps)) jumps.push_back(kind);
            emit(join({enclosure->pending, " = ", number(index + 1)}));
        } else if (kind == StmtKind::return_from
                       ? enclosure->kind != Enclosure::Kind::body
                       : kind == StmtKind::continue_loop && enclosure->kind != Enclosure::Kind::loop) {
            continue;
        }
        const bool goes_round = kind == StmtKind::continue_loop && enclosure->kind == Enclosure::Kind::loop;
        go_to(goes_round ? enclosure->next : enclosure->end);
        return;
    }
}

void Process::run_body(const Stmt& block) {
    open(Enclosure::Kind::body);
    statement(block);
    place_label(enclosures_.back().end);
    enclosures_.pop_back();
}

void Process::open(Enclosure::Kind kind) {
    const std::string id = std::to_string(++labels_);
    const char* role = kind == Enclosure::Kind::cleanup ? "cleanup" : "done";
    enclosures_.push_back({.kind = kind, .end = {role + id}, .next = {"again" + id}, .pending = "jump" + id});
}

void Process::go_to(Label& label) {
    label.is_used = true;
    emit("goto " + label.name);
}

void Process::place_label(const Label& label) {
    if (label.is_used) emit(label.name + ": skip");
}

}  // namespace interleave::promela
