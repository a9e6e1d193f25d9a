// Reads assignments and calls off the syntax tree, without regard to their order.
#include "solver/repair/data_flow.h"

#include <algorithm>

#include "solver/analysis/syntax.h"

namespace interleave::repair {
namespace {

const Expr& root_of(const Expr& place) {
    const Expr* root = &place;
    while (root->kind == ExprKind::element || root->kind == ExprKind::field) root = root->operands.data();
    return *root;
}

bool is_shared_variable(const Expr& node) {
    return node.kind == ExprKind::global && !node.type.element().is(TypeKind::object);
}

bool is_plain_store(const Expr& node) {
    return node.kind == ExprKind::assign || is_builtin(node, {Builtin::volatile_write});
}

bool is_counting(const Expr& node) {
    using enum Builtin;
    if (node.kind == ExprKind::modify) return node.op == Operator::add || node.op == Operator::subtract;
    return is_builtin(node, {interlocked_increment, interlocked_decrement, interlocked_add});
}

// Calls of the level's own methods aside.
const Expr* place_written_by(const Expr& node) {
    using enum Builtin;
    if (is_builtin(node, {concurrent_try_dequeue})) return &node.operands[1];
    const bool writes = is_plain_store(node) || node.kind == ExprKind::modify || is_counting(node) ||
                        is_builtin(node, {interlocked_exchange, interlocked_compare_exchange});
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

std::vector<const Expr*> places_written_by(const Program& program, const Expr& node) {
    if (const Expr* place = place_written_by(node)) return {place};
    std::vector<const Expr*> places;
    for (int index = 0; node.kind == ExprKind::call && index < std::ssize(node.operands); ++index) {
        if (may_write_parameter(program.methods[node.index], index)) places.push_back(&node.operands[index]);
    }
    return places;
}

}  // namespace

DataFlow::DataFlow(const Program& program) : program_(&program) {
    for (const Method& method : program.methods) follow_body(method.body);
    for (const Body& body : program.bodies) follow_body(body);
}

void DataFlow::follow_body(const Body& body) {
    for (const Stmt* statement : statements_in(body.block)) {
        bodies_[statement] = &body;
        if (statement->kind == StmtKind::return_from && !statement->exprs.empty())
            values_.emplace(Slot{&body, result}, Term{&body, statement->exprs.data()});
        for (const Expr* node : own_expressions(*statement)) {
            if (node->kind == ExprKind::call) follow_call(body, *node);
            if (node->kind != ExprKind::assign && node->kind != ExprKind::modify) continue;
            const Expr& target = root_of(node->operands[0]);
            if (target.kind == ExprKind::local)
                values_.emplace(Slot{&body, target.index}, Term{&body, &node->operands[1]});
        }
    }
}

void DataFlow::follow_call(const Body& body, const Expr& call) {
    const Body& callee = program_->methods[call.index].body;
    for (int index = 0; index < std::ssize(call.operands); ++index) {
        values_.emplace(Slot{&callee, index}, Term{&body, &call.operands[index]});
        const Expr& root = root_of(call.operands[index]);
        if (callee.locals[index].is_reference && root.kind == ExprKind::local)
            borrowers_.emplace(Slot{&body, root.index}, Slot{&callee, index});
    }
}

Variables DataFlow::behind(std::vector<Term> terms) const {
    Variables variables;
    std::set<Slot> followed;
    std::vector<Slot> slots;
    while (!terms.empty()) {
        const auto [body, value] = terms.back();
        terms.pop_back();
        for (const Expr* node : expressions_in(*value)) {
            if (is_shared_variable(*node)) variables.insert(program_->globals[node->index].name);
            if (node->kind == ExprKind::local) slots.emplace_back(body, node->index);
            if (node->kind == ExprKind::call) slots.emplace_back(&program_->methods[node->index].body, result);
        }
        while (!slots.empty()) {
            const Slot slot = slots.back();
            slots.pop_back();
            if (!followed.insert(slot).second) continue;
            for (auto [each, end] = values_.equal_range(slot); each != end; ++each) terms.push_back(each->second);
            for (auto [each, end] = borrowers_.equal_range(slot); each != end; ++each) slots.push_back(each->second);
        }
    }
    return variables;
}

Variables DataFlow::behind(const Stmt& statement) const {
    std::vector<Term> terms;
    for (const Expr& expression : statement.exprs) terms.emplace_back(&body_of(statement), &expression);
    return behind(std::move(terms));
}

Variables DataFlow::read_by(const Stmt& statement) const {
    Variables variables;
    std::set<const Expr*> overwritten;
    for (const Expr* node : own_expressions(statement)) {
        if (is_plain_store(*node)) overwritten.insert(&root_of(node->operands[0]));
        if (is_shared_variable(*node) && !overwritten.contains(node))
            variables.insert(program_->globals[node->index].name);
    }
    return variables;
}

Write DataFlow::write_by(const Body& body, const Expr& node, const Expr& place) const {
    const Global& global = program_->globals[root_of(place).index];
    const bool takes_item = is_builtin(node, {Builtin::concurrent_try_dequeue});
    Write write{.variable = global.name,
                .kind = WriteKind::update,
                .is_atomic = !is_plain_store(node) && node.kind != ExprKind::modify && !takes_item,
                .is_of_element = global.type.is_array()};
    if (node.kind == ExprKind::call) return write;
    if (node.operands.size() > 1 && !takes_item) write.sources = behind({{&body, &node.operands[1]}});
    if (is_counting(node)) {
        write.kind = WriteKind::count;
    } else if (is_builtin(node, {Builtin::interlocked_compare_exchange})) {
        write.kind = WriteKind::compare_exchange;
    } else if (node.kind != ExprKind::modify && !write.sources.contains(write.variable)) {
        write.kind = write.sources.empty() && !takes_item ? WriteKind::constant : WriteKind::store;
    }
    return write;
}

std::vector<Write> DataFlow::writes_of(const Stmt& statement) const {
    std::vector<Write> writes;
    for (const Expr* node : own_expressions(statement)) {
        for (const Expr* place : places_written_by(*program_, *node)) {
            if (is_shared_variable(root_of(*place))) writes.push_back(write_by(body_of(statement), *node, *place));
        }
    }
    return writes;
}

}  // namespace interleave::repair
