// Finds the runs of statements that `Allow: reorder` lets a thread swap, and what each depends on.
#include <algorithm>

#include "src/lower/compiler.h"

namespace interleave {
namespace {

bool contains_call(const Expr& root) {
    std::vector<const Expr*> pending{&root};
    while (!pending.empty()) {
        const Expr* expr = pending.back();
        pending.pop_back();
        if (expr->kind == ExprKind::call || expr->kind == ExprKind::builtin) return true;
        for (const Expr& operand : expr->operands) pending.push_back(&operand);
    }
    return false;
}

bool can_join_run(const Stmt& stmt, const Body& body) {
    if (std::ranges::any_of(stmt.exprs, contains_call)) return false;
    if (stmt.kind == StmtKind::declare) return !stmt.exprs.empty() || body.locals[stmt.declared[0]].is_constant;
    return stmt.kind == StmtKind::evaluate &&
           (stmt.exprs[0].kind == ExprKind::assign || stmt.exprs[0].kind == ExprKind::modify);
}

}  // namespace

void Compiler::compile_sequence(std::span<const Stmt> statements) {
    const bool has_runs = program_.headers.rules.allow_reorder && !whole_;
    while (!statements.empty()) {
        std::size_t length = 0;
        while (has_runs && length < statements.size() && can_join_run(statements[length], *activations_.back().body)) {
            ++length;
        }
        if (length >= 2) {
            compile_run(statements.first(length));
        } else {
            compile_statement(statements.front());
        }
        statements = statements.subspan(std::max<std::size_t>(length, 1));
    }
}

void Compiler::compile_run(std::span<const Stmt> statements) {
    const int outside = top_;
    const auto run = static_cast<int>(code_.runs.size());
    code_.runs.push_back({.first_slot = height()});
    emit({.op = Op::enter_run, .count = run});
    push_frame({.slots = static_cast<int>(statements.size())});
    Label done;
    for (const Stmt& stmt : statements) {
        member_.emplace().statement = static_cast<int>(code_.statements.size());
        compile_statement(stmt);
        code_.runs[run].members.push_back(std::exchange(member_, std::nullopt).value_or(RunMember{}));
        done.push_back(emit({.op = Op::advance_run, .count = run}));
    }
    bind(done);
    shrink_to(outside);
}

void Compiler::note_mention(int variable) {
    if (member_) member_->mentions.push_back(variable);
}

void Compiler::note_access(const Place& place, bool is_volatile, bool writes) {
    if (!member_) return;
    if (writes) member_->writes.push_back(place.variable);
    if (is_volatile) (writes ? member_->writes_volatile : member_->reads_volatile) = true;
}

}  // namespace interleave
