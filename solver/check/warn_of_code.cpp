// Warnings about the program's text: dead statements, and goals that nothing in it can meet.
#include <algorithm>
#include <set>

#include "solver/analysis/syntax.h"
#include "solver/check/find_warnings.h"
#include "src/describe/describe.h"
#include "src/language/catalog.h"

namespace interleave {
namespace {

// Once each, in the order of the text, though several threads have their own copy.
std::vector<const Stmt*> written_statements(const Program& program) {
    std::vector<const Stmt*> statements;
    std::set<Span> seen;
    const auto add = [&](const Body& body) {
        for (const Stmt* statement : statements_in(body.block)) {
            if (takes_step(*statement) && seen.insert(statement->head).second) statements.push_back(statement);
        }
    };
    // A condition takes no step, so nothing says how much of its methods it runs.
    std::vector<bool> is_watching(program.methods.size());
    for (const Expr* condition : watched_conditions(program)) {
        for (const Expr* node : expressions_run_by(program, *condition)) {
            if (node->kind == ExprKind::call) is_watching[node->index] = true;
        }
    }
    for (std::size_t index = 0; index < program.methods.size(); ++index) {
        if (!is_watching[index]) add(program.methods[index].body);
    }
    for (const Body& body : program.bodies) add(body);
    std::ranges::sort(statements, {}, &Stmt::head);
    return statements;
}

// What a proof says nothing about if this statement is dead; empty for an ordinary statement.
std::string_view what_is_hollow(const Stmt& statement) {
    if (calls(statement, {Builtin::critical_section})) return "so this critical section is never entered";
    if (calls(statement, {Builtin::debug_assert})) return "so this assert is never tested";
    return always_fails(statement) ? "so no win ends here" : "";
}

Warning dead_stretch_warning(const Program& program, const Stmt& first, std::size_t count) {
    std::string message = "no schedule reaches `" + excerpt(program.source, first.head) + "`";
    if (const std::string_view hollow = what_is_hollow(first); !hollow.empty()) message += ", " + std::string(hollow);
    if (count == 2) message += " or the statement after it";
    if (count > 2) message += " or the " + std::to_string(count - 1) + " statements after it";
    return {.kind = WarningKind::unreachable, .span = first.head, .message = message};
}

bool can_throw(const Expr& expression) {
    const auto is_known = [&](std::size_t operand) { return expression.operands[operand].kind == ExprKind::literal; };
    if (expression.kind == ExprKind::element) {
        const Value index = expression.operands[1].value;
        return !is_known(1) || index < 0 || index >= expression.operands[0].type.length();
    }
    if (expression.kind == ExprKind::binary || expression.kind == ExprKind::modify) {
        const bool divides = expression.op == Operator::divide || expression.op == Operator::remainder;
        const Value divisor = expression.operands[1].value;
        return divides && (!is_known(1) || divisor == 0 || divisor == -1);
    }
    if (is_builtin(expression, {Builtin::random_next})) {
        return !is_known(0) || !is_known(1) || expression.operands[0].value > expression.operands[1].value;
    }
    // A local object may be used before it has a value.
    return (expression.kind == ExprKind::local && expression.type.is(TypeKind::object)) ||
           (expression.kind == ExprKind::builtin && may_throw(expression));
}

bool can_block(const Stmt& statement) {
    const auto blocks = [](const Expr* each) { return each->kind == ExprKind::builtin && may_block(*each); };
    return statement.kind == StmtKind::lock || statement.kind == StmtKind::await ||
           std::ranges::any_of(own_expressions(statement), blocks);
}

bool can_cause(const Stmt& statement, WinKind kind) {
    switch (kind) {
        case WinKind::failure: return calls(statement, {Builtin::failure, Builtin::debug_assert});
        case WinKind::exception:
            return statement.kind == StmtKind::throw_exception ||
                   std::ranges::any_of(own_expressions(statement), [](const Expr* each) { return can_throw(*each); });
        case WinKind::unsafe_call: return calls(statement, {Builtin::collection_add, Builtin::collection_take});
        case WinKind::invariant:
        case WinKind::property: return false;
        case WinKind::critical_section: return calls(statement, {Builtin::critical_section});
        case WinKind::deadlock: return can_block(statement);
        case WinKind::data_race:
            return std::ranges::any_of(own_expressions(statement),
                                       [](const Expr* each) { return each->kind == ExprKind::global; });
        case WinKind::stuck:
        case WinKind::starvation: return can_block(statement) || is_loop(statement);
    }
    return false;
}

bool has_construct_for(const Program& program, WinKind kind) {
    if (kind == WinKind::invariant) return !program.invariants.empty();
    if (kind == WinKind::property) return !program.properties.empty();
    return std::ranges::any_of(program.bodies, [&](const Body& body) {
        return std::ranges::any_of(statements_run_by(program, body.block),
                                   [&](const Stmt* statement) { return can_cause(*statement, kind); });
    });
}

}  // namespace

// Neighbouring dead statements share a warning, but one that a proof rests on always has its own.
void warn_of_unreachable(const Program& program, Coverage& coverage, bool is_safe, std::vector<Warning>& warnings) {
    const std::vector<const Stmt*> statements = written_statements(program);
    const auto is_dead = [&](const Stmt& each) {
        return !(is_safe && always_fails(each)) && !coverage.is_reached(each.head);
    };
    for (std::size_t first = 0, end = 1; first < statements.size(); first = end++) {
        if (!is_dead(*statements[first])) continue;
        const auto is_ordinary = [&](std::size_t index) { return what_is_hollow(*statements[index]).empty(); };
        while (is_ordinary(first) && end < statements.size() && is_ordinary(end) && is_dead(*statements[end])) ++end;
        warnings.push_back(dead_stretch_warning(program, *statements[first], end - first));
    }
}

void warn_of_impossible_goals(const Program& program, const Measurer& measurer, std::vector<Warning>& warnings) {
    if (!program.headers.goal_is_stated) return;
    for (const WinKind kind : kinds_in(program.headers.rules.goals)) {
        if (has_construct_for(program, kind)) continue;
        warnings.push_back({.kind = WarningKind::impossible_goal,
                            .span = measurer.header_span("Goal"),
                            .message = "the goal is " + std::string(name_of(kind)) + ", but the program has " +
                                       std::string(row_of(kind).lack)});
    }
}

}  // namespace interleave
