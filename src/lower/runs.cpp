#include "src/lower/runs.h"

#include <algorithm>
#include <utility>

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

void lower_run(Lowering& lowering, std::span<const Stmt> statements,
               const std::function<void(const Stmt&)>& lower_statement) {
    Code& code = lowering.code;
    Emitter& out = lowering.out;
    const int outside = out.shape();
    const auto run = static_cast<int>(code.runs.size());
    code.runs.push_back({.first_slot = out.height()});
    out.emit({.op = Op::enter_run, .count = run});
    out.push({.slots = static_cast<int>(statements.size())});
    Label done;
    for (const Stmt& stmt : statements) {
        lowering.member.emplace().statement = static_cast<int>(code.statements.size());
        lower_statement(stmt);
        code.statements.back().run = run;
        code.runs[run].members.push_back(std::exchange(lowering.member, std::nullopt).value_or(RunMember{}));
        done.push_back(out.emit({.op = Op::advance_run, .count = run}));
    }
    out.bind(done);
    out.pop_to(outside);
}

}  // namespace

void lower_sequence(Lowering& lowering, std::span<const Stmt> statements,
                    const std::function<void(const Stmt&)>& lower_statement) {
    const bool has_runs = lowering.program.headers.rules.allow_reorder && !lowering.out.surroundings().whole;
    while (!statements.empty()) {
        std::size_t length = 0;
        while (has_runs && length < statements.size() && can_join_run(statements[length], *lowering.body)) ++length;
        if (length >= 2) {
            lower_run(lowering, statements.first(length), lower_statement);
        } else {
            lower_statement(statements.front());
        }
        statements = statements.subspan(std::max<std::size_t>(length, 1));
    }
}

void note_mention(Lowering& lowering, int variable) {
    if (lowering.member) lowering.member->mentions.push_back(variable);
}

void note_access(Lowering& lowering, const Place& place, bool is_volatile, bool writes) {
    if (!lowering.member) return;
    RunMember& member = *lowering.member;
    if (writes) member.writes.push_back(place.variable);
    if (is_volatile) (writes ? member.writes_volatile : member.reads_volatile) = true;
}

}  // namespace interleave
