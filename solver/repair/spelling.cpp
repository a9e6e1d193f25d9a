// Writes a syntax tree in prefix order, with names in the place of indices.
#include "solver/repair/spelling.h"

#include <algorithm>
#include <set>

#include "solver/analysis/syntax.h"
#include "src/language/value_text.h"

namespace interleave::repair {
namespace {

template <class Enum>
std::string code_of(Enum value) {
    return std::to_string(static_cast<int>(value));
}

std::string spelling_of_node(const Program& program, const Body& body, const Expr& node) {
    switch (node.kind) {
        case ExprKind::literal: return std::to_string(node.value);
        case ExprKind::global: return program.globals[node.index].name;
        case ExprKind::local: return body.locals[node.index].name;
        case ExprKind::call: return program.methods[node.index].name;
        case ExprKind::field: return program.structs[node.operands[0].type.index()].fields[node.index].name;
        case ExprKind::builtin: return code_of(node.builtin);
        default: break;
    }
    std::string text = code_of(node.op) + (node.yields_old_value ? " old" : "");
    for (const int slot : node.slots) text += ' ' + std::to_string(slot);
    return text;
}

bool is_predicate(const Method& method) {
    const auto has_effect = [](const Expr* node) {
        using enum Builtin;
        const bool only_looks =
            is_builtin(*node, {math_min, math_max, math_abs, collection_count, current_count, event_is_set});
        return node->kind == ExprKind::assign || node->kind == ExprKind::modify ||
               (node->kind == ExprKind::builtin && !only_looks);
    };
    return method.result.kind() == TypeKind::boolean &&
           std::ranges::none_of(statements_in(method.body.block), [&](const Stmt* part) {
               return is_loop(*part) || std::ranges::any_of(own_expressions(*part), has_effect);
           });
}

}  // namespace

std::string spelling_of(const Program& program, const Body& body, const Expr& expression) {
    std::string text;
    for (const Expr* node : expressions_in(expression)) {
        // An object's kind is left out: trading a Queue for a ConcurrentQueue is a repair.
        const std::string type = node->type.element().kind() == TypeKind::object ? "" : type_text(program, node->type);
        text += '(' + code_of(node->kind) + ' ' + type + ' ' + spelling_of_node(program, body, *node) + ' ' +
                std::to_string(node->operands.size()) + ')';
    }
    return text;
}

std::string spelling_of_head(const Program& program, const Body& body, const Stmt& statement) {
    std::string text = '[' + code_of(statement.kind);
    for (const Expr& expression : statement.exprs) text += spelling_of(program, body, expression);
    return text + ']';
}

std::string spelling_of_predicates(const Program& program, const Stmt& statement) {
    std::string text;
    std::set<int> called;
    std::vector<const Stmt*> callers{&statement};
    for (std::size_t next = 0; next < callers.size(); ++next) {
        for (const Expr* node : own_expressions(*callers[next])) {
            if (node->kind != ExprKind::call || !called.insert(node->index).second) continue;
            const Method& method = program.methods[node->index];
            if (!is_predicate(method)) continue;
            for (const Stmt* part : statements_in(method.body.block)) {
                if (part->exprs.empty() || part->kind == StmtKind::lock) continue;
                text += spelling_of_head(program, method.body, *part);
                callers.push_back(part);
            }
        }
    }
    return text;
}

std::string spelling_of_whole(const Program& program, const Body& body, const Stmt& statement) {
    std::string text;
    std::vector<std::pair<const Body*, const Stmt*>> roots{{&body, &statement}};
    std::set<int> called;
    for (std::size_t next = 0; next < roots.size(); ++next) {
        const auto [owner, root] = roots[next];
        for (const Stmt* part : statements_in(*root)) {
            text += spelling_of_head(program, *owner, *part) + std::to_string(part->children.size());
            for (const Expr* node : own_expressions(*part)) {
                if (node->kind != ExprKind::call || !called.insert(node->index).second) continue;
                const Body& callee = program.methods[node->index].body;
                roots.emplace_back(&callee, &callee.block);
            }
        }
    }
    return text;
}

std::string spelling_of_condition(const Program& program, const Expr& condition) {
    return spelling_of_whole(program, {}, {.kind = StmtKind::evaluate, .exprs = {condition}});
}

}  // namespace interleave::repair
