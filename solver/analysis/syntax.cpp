// Walks syntax trees with a stack of its own, since a chain of `else if` can be very deep.
#include "solver/analysis/syntax.h"

#include <algorithm>
#include <set>

namespace interleave {
namespace {

template <class Node>
void append_in_preorder(const Node& root, std::vector<Node> Node::* parts, std::vector<const Node*>& nodes) {
    std::vector<const Node*> pending{&root};
    while (!pending.empty()) {
        nodes.push_back(pending.back());
        pending.pop_back();
        const std::vector<Node>& below = nodes.back()->*parts;
        for (auto part = below.rbegin(); part != below.rend(); ++part) pending.push_back(&*part);
    }
}

}  // namespace

std::vector<const Stmt*> statements_in(const Stmt& statement) {
    std::vector<const Stmt*> statements;
    append_in_preorder(statement, &Stmt::children, statements);
    return statements;
}

std::vector<const Expr*> expressions_in(const Expr& expression) {
    std::vector<const Expr*> expressions;
    append_in_preorder(expression, &Expr::operands, expressions);
    return expressions;
}

std::vector<const Expr*> own_expressions(const Stmt& statement) {
    std::vector<const Expr*> expressions;
    for (const Expr& expression : statement.exprs) append_in_preorder(expression, &Expr::operands, expressions);
    return expressions;
}

std::vector<const Stmt*> statements_run_by(const Program& program, const Stmt& statement) {
    std::vector<const Stmt*> statements = statements_in(statement);
    std::set<int> called;
    for (std::size_t next = 0; next < statements.size(); ++next) {
        for (const Expr* expression : own_expressions(*statements[next])) {
            if (expression->kind != ExprKind::call || !called.insert(expression->index).second) continue;
            append_in_preorder(program.methods[expression->index].body.block, &Stmt::children, statements);
        }
    }
    return statements;
}

std::vector<const Expr*> expressions_run_by(const Program& program, const Expr& expression) {
    std::vector<const Expr*> expressions = expressions_in(expression);
    std::set<int> called;
    for (std::size_t next = 0; next < expressions.size(); ++next) {
        const Expr& node = *expressions[next];
        if (node.kind != ExprKind::call || !called.insert(node.index).second) continue;
        for (const Stmt* statement : statements_in(program.methods[node.index].body.block)) {
            for (const Expr& own : statement->exprs) append_in_preorder(own, &Expr::operands, expressions);
        }
    }
    return expressions;
}

std::vector<const Expr*> watched_conditions(const Program& program) {
    std::vector<const Expr*> conditions;
    for (const Expr& condition : program.invariants) conditions.push_back(&condition);
    for (const Expr& condition : program.conditions) conditions.push_back(&condition);
    return conditions;
}

bool takes_step(const Stmt& statement) {
    return statement.kind != StmtKind::block && statement.kind != StmtKind::try_finally &&
           statement.kind != StmtKind::case_label;
}

bool is_loop(const Stmt& statement) {
    return statement.kind == StmtKind::while_loop || statement.kind == StmtKind::do_loop ||
           statement.kind == StmtKind::for_loop;
}

bool is_builtin(const Expr& expression, std::initializer_list<Builtin> builtins) {
    return expression.kind == ExprKind::builtin && std::ranges::find(builtins, expression.builtin) != builtins.end();
}

bool calls(const Stmt& statement, std::initializer_list<Builtin> builtins) {
    return std::ranges::any_of(own_expressions(statement),
                               [&](const Expr* each) { return is_builtin(*each, builtins); });
}

bool is_mark(const Stmt& statement) {
    return calls(statement, {Builtin::business_logic, Builtin::critical_section, Builtin::progress});
}

bool always_fails(const Stmt& statement) {
    const auto fails = [](const Expr& expression) {
        if (!is_builtin(expression, {Builtin::debug_assert})) return is_builtin(expression, {Builtin::failure});
        return expression.operands[0].kind == ExprKind::literal && expression.operands[0].value == 0;
    };
    return statement.kind == StmtKind::throw_exception || std::ranges::any_of(statement.exprs, fails);
}

}  // namespace interleave
