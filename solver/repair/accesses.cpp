// Reads accesses off the syntax tree, and follows values through locals.
#include "solver/repair/accesses.h"

#include <algorithm>
#include <map>
#include <utility>

#include "solver/analysis/syntax.h"

namespace interleave {
namespace {

const Expr& root_of(const Expr& place) {
    const Expr* root = &place;
    while (root->kind == ExprKind::element || root->kind == ExprKind::field) root = root->operands.data();
    return *root;
}

bool is_shared_variable(const Expr& node) {
    return node.kind == ExprKind::global && node.type.element().kind() != TypeKind::object;
}

bool is_plain_store(const Expr& node) {
    return node.kind == ExprKind::assign || is_builtin(node, {Builtin::volatile_write});
}

// Calls of the level's own methods aside.
const Expr* place_written_by(const Expr& node) {
    using enum Builtin;
    if (is_builtin(node, {concurrent_try_dequeue})) return &node.operands[1];
    const bool writes = is_plain_store(node) || node.kind == ExprKind::modify ||
                        is_builtin(node, {interlocked_increment, interlocked_decrement, interlocked_add,
                                          interlocked_exchange, interlocked_compare_exchange});
    return writes ? node.operands.data() : nullptr;
}

// A parameter that is passed on counts as written.
bool may_write_parameter(const Method& method, int parameter) {
    const auto is_parameter = [&](const Expr& place) {
        return root_of(place).kind == ExprKind::local && root_of(place).index == parameter;
    };
    const auto writes = [&](const Expr* node) {
        if (node->kind == ExprKind::call) return std::ranges::any_of(node->operands, is_parameter);
        const Expr* place = place_written_by(*node);
        return place != nullptr && is_parameter(*place);
    };
    return method.body.locals[parameter].is_reference &&
           std::ranges::any_of(statements_in(method.body.block), [&](const Stmt* statement) {
               return std::ranges::any_of(own_expressions(*statement), writes);
           });
}

}  // namespace

AccessFinder::AccessFinder(const Program& program, const Body& body) : program_(&program), values_(body.locals.size()) {
    for (const Stmt* statement : statements_in(body.block)) {
        if (statement->kind == StmtKind::return_from && !statement->exprs.empty())
            results_.push_back(statement->exprs.data());
        for (const Expr* node : own_expressions(*statement)) {
            if (node->kind != ExprKind::assign && node->kind != ExprKind::modify) continue;
            const Expr& target = root_of(node->operands[0]);
            if (target.kind == ExprKind::local) values_[target.index].push_back(&node->operands[1]);
        }
    }
}

std::vector<const Expr*> AccessFinder::places_written_by(const Expr& node) const {
    if (const Expr* place = place_written_by(node)) return {place};
    std::vector<const Expr*> places;
    for (int index = 0; node.kind == ExprKind::call && index < std::ssize(node.operands); ++index) {
        if (may_write_parameter(program_->methods[node.index], index)) places.push_back(&node.operands[index]);
    }
    return places;
}

AccessKind AccessFinder::kind_of_store(const std::string& variable, const Expr& value) const {
    if (value.kind == ExprKind::literal) return AccessKind::store_constant;
    return variables_behind(value).contains(variable) ? AccessKind::update : AccessKind::store;
}

std::vector<Access> AccessFinder::accesses_of(const Stmt& statement) const {
    std::vector<Access> accesses;
    std::set<const Expr*> overwritten;
    for (const Expr* node : own_expressions(statement)) {
        if (is_shared_variable(*node) && !overwritten.contains(node)) {
            accesses.push_back({program_->globals[node->index].name, AccessKind::read, &statement});
        }
        for (const Expr* place : places_written_by(*node)) {
            const Expr& root = root_of(*place);
            if (!is_shared_variable(root)) continue;
            const std::string& name = program_->globals[root.index].name;
            AccessKind kind = AccessKind::update;
            if (is_plain_store(*node) || is_builtin(*node, {Builtin::interlocked_exchange})) {
                kind = kind_of_store(name, node->operands[1]);
            } else if (node->kind == ExprKind::call || is_builtin(*node, {Builtin::concurrent_try_dequeue})) {
                kind = AccessKind::store;
            }
            if (is_plain_store(*node)) overwritten.insert(&root);
            accesses.push_back({name, kind, &statement});
        }
    }
    return accesses;
}

std::set<std::string> AccessFinder::variables_behind(const Expr& expression) const {
    std::set<std::string> variables;
    std::set<std::pair<const AccessFinder*, int>> followed;
    std::map<int, AccessFinder> callees;
    std::vector<std::pair<const AccessFinder*, const Expr*>> values{{this, &expression}};
    const auto follow = [&](const AccessFinder* owner, const std::vector<const Expr*>& sources) {
        for (const Expr* source : sources) values.emplace_back(owner, source);
    };
    for (std::size_t next = 0; next < values.size(); ++next) {
        const auto [owner, value] = values[next];
        for (const Expr* node : expressions_in(*value)) {
            if (is_shared_variable(*node)) variables.insert(program_->globals[node->index].name);
            if (node->kind == ExprKind::local && followed.emplace(owner, node->index).second) {
                follow(owner, owner->values_[node->index]);
            }
            if (node->kind != ExprKind::call) continue;
            const auto [callee, is_new] =
                callees.try_emplace(node->index, *program_, program_->methods[node->index].body);
            if (is_new) follow(&callee->second, callee->second.results_);
        }
    }
    return variables;
}

}  // namespace interleave
