// Binds the statements of one thread or method. Each function fills in a Stmt that is already in its place.
#include "src/language/bind/statements.h"

#include <set>
#include <utility>

#include "src/language/bind/creation.h"
#include "src/language/bind/evaluate.h"
#include "src/language/bind/expressions.h"
#include "src/language/bind/replacements.h"
#include "src/language/bind/text.h"
#include "src/language/bind/type_names.h"

namespace interleave::language {
namespace {

// Braces take no step, so they can be added to hold the scope of an `out var`.
void put_in_block(Stmt& stmt, std::vector<int> scope) {
    if (scope.empty()) return;
    Stmt block{.kind = StmtKind::block, .span = stmt.span, .head = stmt.span, .scope = std::move(scope)};
    block.children.push_back(std::move(stmt));
    stmt = std::move(block);
}

void settle_case_labels(const Context& in, Stmt& stmt) {
    const Type& type = stmt.exprs[0].type;
    std::set<std::optional<Value>> seen;
    for (Stmt& label : stmt.children) {
        if (label.kind != StmtKind::case_label) continue;
        std::optional<Value> value;
        if (!label.exprs.empty()) {
            const Span span = label.exprs[0].span;
            value = constant_value(in.program, in.typing.implicitly(std::move(label.exprs[0]), type), "a `case`");
            label.exprs[0] = literal_of(type, *value, span);
        }
        if (!seen.insert(value).second)
            in.typing.refuse(label.span, "this `switch` already has a label for this value");
    }
}

}  // namespace

Body BodyBinder::thread_body(const Node& block) {
    Body body;
    bind(block, body.block);
    body.locals = scope_.take_locals();
    return body;
}

Body BodyBinder::method_body(const Node& node, const Method& method) {
    result_ = method.result;
    for (int i = 0; i < method.parameter_count; ++i) scope_.declare(node[i + 1].word, method.body.locals[i]);
    return thread_body(node.children.back());
}

void BodyBinder::bind(const Node& node, Stmt& stmt) {
    globals_.count_node(node.span);
    stmt.span = node.span;
    stmt.head = node.span;
    bind_kind(node, stmt);
}

void BodyBinder::bind_kind(const Node& node, Stmt& stmt) {
    switch (node.kind) {
        case NodeKind::declaration: declaration(node, stmt); break;
        case NodeKind::evaluation: evaluation(node, stmt); break;
        case NodeKind::absent:
        case NodeKind::block: block(node, stmt); break;
        case NodeKind::if_chain: if_chain(node, stmt); break;
        case NodeKind::switch_on: switch_on(node, stmt); break;
        case NodeKind::while_loop:
        case NodeKind::do_loop: while_or_do(node, stmt); break;
        case NodeKind::for_loop: for_loop(node, stmt); break;
        case NodeKind::break_out:
        case NodeKind::continue_loop: jump(node, stmt); break;
        case NodeKind::return_from: return_from(node, stmt); break;
        case NodeKind::lock: lock(node, stmt); break;
        case NodeKind::try_finally: try_finally(node, stmt); break;
        case NodeKind::throw_exception: throw_exception(node, stmt); break;
        case NodeKind::arrow_body: arrow_body(node, stmt); break;
        case NodeKind::case_label:
            stmt.kind = StmtKind::case_label;
            scope_.skip_declarations();
            if (!node.children.empty()) add_expr(bind_value(in_, node[0]), stmt);
            break;
        case NodeKind::await:
            stmt.kind = StmtKind::await;
            add_expr(bind_value_as(in_, node[0], bool_type), stmt);
            break;
        case NodeKind::atomic:
            stmt.kind = StmtKind::atomic;
            bind_children(node, 0, stmt);
            break;
        default: break;
    }
}

void BodyBinder::bind_scoped(const Node& node, Stmt& stmt) {
    scope_.open();
    bind(node, stmt);
    put_in_block(stmt, scope_.close());
}

void BodyBinder::bind_children(const Node& node, std::size_t from, Stmt& stmt) {
    stmt.children.resize(node.children.size() - from);
    for (std::size_t i = from; i < node.children.size(); ++i) bind(node[i], stmt.children[i - from]);
}

void BodyBinder::loop_body(const Node& node, Stmt& stmt) {
    const Surroundings outside = around_;
    around_.can_break = true;
    around_.can_continue = true;
    bind_scoped(node, stmt);
    around_ = outside;
}

void BodyBinder::add_expr(Expr expr, Stmt& stmt) {
    stmt.exprs.push_back(std::move(expr));
    for (const Mention mention : scope_.take_folded()) stmt.folded.push_back(mention);
}

void BodyBinder::declaration(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::declare;
    if (node.is_volatile)
        typing().refuse(node.span, "a local is private, so it can't be `volatile`; declare it in `GLOBAL:`");
    for (const Node& declarator : std::span(node.children).subspan(1)) variable(node, declarator, stmt);
    for (const Mention mention : scope_.take_folded()) stmt.folded.push_back(mention);
}

void BodyBinder::variable(const Node& node, const Node& declarator, Stmt& stmt) {
    const std::string_view name = declarator.word;
    globals_.count_node(declarator.span, name.size());
    const int index =
        scope_.declare(name, {.name = std::string(name), .span = declarator.word_span, .is_constant = node.is_const});
    stmt.declared.push_back(index);
    if (node.is_const) {
        const Expr value = bind_constant(in_, node[0], declarator);
        const auto replaced =
            globals_.declares(name) ? std::nullopt : globals_.replacements().value_of(globals_, name, value.type);
        scope_.complete(name, value.type, replaced.value_or(value.value));
        return;
    }
    const std::optional<Type> declared = bind_declared_type(globals_, node[0]);
    std::optional<Expr> value = bind_first_value(in_, declared, declarator);
    const Type type = value ? value->type : declared.value_or(Type{});
    scope_.complete(name, type);
    if (!value) return;
    Expr local{.kind = ExprKind::local, .type = type, .span = declarator.word_span, .index = index};
    add_expr(expr_of(ExprKind::assign, type, declarator.span, std::move(local), std::move(*value)), stmt);
}

void BodyBinder::evaluation(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::evaluate;
    for (const Node& expression : node.children) add_expr(bind_effect(in_, expression), stmt);
}

void BodyBinder::block(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::block;
    scope_.open();
    bind_children(node, 0, stmt);
    stmt.scope = scope_.close();
}

void BodyBinder::if_chain(const Node& node, Stmt& stmt) {
    Stmt* next = &stmt;
    for (const Node& arm : node.children) {
        if (!arm.is(NodeKind::if_arm)) {
            bind_scoped(arm, *next);
            return;
        }
        next->kind = StmtKind::if_else;
        next->span = {arm.span.begin, node.span.end};
        next->head = arm.word_span;
        add_expr(bind_value_as(in_, arm[0], bool_type), *next);
        next->children.resize(&arm == &node.children.back() ? 1 : 2);
        bind_scoped(arm[1], next->children.front());
        next = &next->children.back();
    }
}

void BodyBinder::switch_on(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::switch_on;
    stmt.head = node.word_span;
    add_expr(bind_value(in_, node[0]), stmt);
    const Type& type = stmt.exprs[0].type;
    if (!is_scalar(type) || type.kind() == TypeKind::float64) {
        typing().refuse(node[0].span, "a `switch` tests a whole number, a `bool` or an enum; use `if`");
    }
    const bool could_break = std::exchange(around_.can_break, true);
    scope_.open();
    bind_children(node, 1, stmt);
    stmt.scope = scope_.close();
    around_.can_break = could_break;
    settle_case_labels(in_, stmt);
}

void BodyBinder::while_or_do(const Node& node, Stmt& stmt) {
    const bool tests_first = node.is(NodeKind::while_loop);
    stmt.kind = tests_first ? StmtKind::while_loop : StmtKind::do_loop;
    stmt.head = node.word_span;
    scope_.open();
    if (!tests_first) loop_body(node[1], stmt.children.emplace_back());
    add_expr(bind_value_as(in_, node[0], bool_type), stmt);
    if (tests_first) loop_body(node[1], stmt.children.emplace_back());
    put_in_block(stmt, scope_.close());
}

void BodyBinder::for_loop(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::for_loop;
    stmt.head = node[1].is_present() ? node[1].span : node.word_span;
    stmt.children.resize(3);
    scope_.open();
    bind(node[0], stmt.children[0]);
    add_expr(node[1].is_present() ? bind_value_as(in_, node[1], bool_type) : literal_of(bool_type, 1, stmt.head), stmt);
    bind(node[2], stmt.children[1]);
    loop_body(node[3], stmt.children[2]);
    stmt.scope = scope_.close();
}

void BodyBinder::jump(const Node& node, Stmt& stmt) {
    const bool breaks = node.is(NodeKind::break_out);
    stmt.kind = breaks ? StmtKind::break_out : StmtKind::continue_loop;
    if (breaks ? around_.can_break : around_.can_continue) return;
    if (around_.is_in_finally) typing().refuse(node.span, in_ticks(node.word) + " can't jump out of a `finally` block");
    typing().refuse(node.span, breaks ? "this `break` is in no loop or `switch`" : "this `continue` is in no loop");
}

void BodyBinder::return_from(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::return_from;
    if (around_.is_in_finally) typing().refuse(node.span, "`return` can't jump out of a `finally` block");
    if (result_.kind() == TypeKind::none) {
        if (node.children.empty()) return;
        typing().refuse(node[0].span, "a thread or a `void` method gives no value; write `return;`");
    }
    if (node.children.empty()) typing().refuse(node.span, "this method must return " + typing().describe(result_));
    add_expr(bind_value_as(in_, node[0], result_), stmt);
}

void BodyBinder::lock(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::lock;
    stmt.head = node.word_span;
    stmt.tail = {node.span.end - 1, node.span.end};
    add_expr(bind_value_as(in_, node[0], globals_.types().object(ObjectKind::monitor)), stmt);
    bind_scoped(node[1], stmt.children.emplace_back());
}

void BodyBinder::try_finally(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::try_finally;
    stmt.children.resize(2);
    bind(node[0], stmt.children[0]);
    const Surroundings outside = std::exchange(around_, {.is_in_finally = true});
    bind(node[1], stmt.children[1]);
    around_ = outside;
}

void BodyBinder::throw_exception(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::throw_exception;
    globals_.count_node(node.span, node.word.size());
    stmt.text = node.word;
    for (const Node& argument : node.children) {
        std::vector<Expr> pieces = bind_message(in_, argument);
        if (node.children.size() == 1) stmt.message = std::move(pieces);
    }
}

void BodyBinder::arrow_body(const Node& node, Stmt& stmt) {
    stmt.kind = StmtKind::block;
    Stmt& only = stmt.children.emplace_back();
    only.span = only.head = node.span;
    scope_.open();
    if (node[0].is(NodeKind::throw_exception)) {
        throw_exception(node[0], only);
    } else if (result_.kind() == TypeKind::none) {
        evaluation(node, only);
    } else {
        return_from(node, only);
    }
    stmt.scope = scope_.close();
}

}  // namespace interleave::language
