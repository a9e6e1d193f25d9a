#include "src/binder/statements.h"

#include "src/binder/constants.h"
#include "src/binder/conversions.h"
#include "src/binder/coroutines.h"
#include "src/binder/expressions.h"
#include "src/binder/functions.h"
#include "src/binder/handlers.h"
#include "src/binder/loops.h"
#include "src/binder/names.h"
#include "src/binder/switches.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

const Node* operand_of(const Node& node) {
    return node.parts.empty() ? nullptr : node.parts.front();
}

const Term* jump_out(Context c, const std::function<std::optional<Label>(const Scope&)>& target_in,
                     const std::string& lacking) {
    for (const Scope* scope = c.scope; scope != nullptr && scope->function == &c.function(); scope = scope->outer) {
        if (const std::optional<Label> target = target_in(*scope)) return jump(c, *target);
        if (scope->is_finally) return c.fail("this can't leave a `finally`");
    }
    return c.fail(lacking);
}

const Term* bind_goto(Context c, std::string_view name) {
    const auto target_in = [&](const Scope& scope) {
        const auto found = scope.labels.find(name);
        return found != scope.labels.end() ? std::optional(found->second) : std::nullopt;
    };
    return jump_out(c, target_in, "there is no label " + in_ticks(name) + " in this block or one around it");
}

const Term* bind_declaration(Context c, const Node& node) {
    Terms terms;
    for (const Node* declarator : std::span(node.parts).subspan(1))
        terms.push_back(bind_declarator(c, node, *declarator));
    return group(c, terms);
}

const Term* bind_if(Context c, const Node& node) {
    const Term* test = bind_statement_test(c, *node.parts[0]);
    const Term* then = bind_embedded(c, *node.parts[1]);
    const bool has_else = node.parts.size() > 2 && node.parts[2] != nullptr;
    return when(c, test, then, has_else ? bind_embedded(c, *node.parts[2]) : nullptr);
}

const Term* bind_block(Context outer, const Node& node) {
    const Context c = outer.nested();
    announce_statements(c, node.parts);
    return c.close(bind_statements(c, node.parts)->parts);
}

const Term* bind_simple_statement(Context c, const Node& node) {
    switch (node.kind) {
        case Kind::expression_statement:
            if (!is_statement_expression(*node.parts[0]))
                return c.fail("this expression does nothing, and its value is not used");
            return bind_term(c, *node.parts[0]);
        case Kind::break_statement:
            return jump_out(
                c, [](const Scope& scope) { return scope.break_to; }, "`break` needs a loop or a `switch` around it");
        case Kind::continue_statement:
            return jump_out(
                c, [](const Scope& scope) { return scope.continue_to; }, "`continue` needs a loop around it");
        case Kind::return_statement: return bind_return(c, operand_of(node));
        case Kind::yield_break: return bind_return(c, nullptr);
        case Kind::yield_return: return bind_yield(c, *node.parts[0]);
        case Kind::throw_statement:
            return operand_of(node) != nullptr ? throw_term(c, *node.parts[0], c.void_type()) : bind_rethrow(c);
        case Kind::goto_label: return bind_goto(c, node.text);
        case Kind::goto_case: return bind_goto_case(c, node);
        case Kind::left_out: return refuse_left_out(c, node);
        default: return c.fail("this is not a statement");
    }
}

}  // namespace

const Term* bind_statement(Context outer, const Node& node) {
    const Context c = outer.at(node);
    switch (node.kind) {
        case Kind::block: return bind_block(c, node);
        case Kind::empty: return group(c, {});
        case Kind::local_declaration: return bind_declaration(c, node);
        case Kind::local_function: bind_local_function(c, *node.function); return group(c, {});
        case Kind::if_statement: return bind_if(c, node);
        case Kind::while_loop: return bind_while(c, node);
        case Kind::do_loop: return bind_do(c, node);
        case Kind::for_loop: return bind_for(c, node);
        case Kind::foreach_loop: return bind_foreach(c, node);
        case Kind::switch_statement: return bind_switch_statement(c, node);
        case Kind::try_statement: return bind_try(c, node);
        case Kind::using_statement: return bind_using(c, node);
        case Kind::lock_statement: return bind_lock(c, node);
        case Kind::atomic_statement: return bind_atomic(c, node);
        case Kind::checked_statement:
            return bind_statement(c.with(node.text == "checked" ? Overflow::checked : Overflow::unchecked),
                                  *node.parts[0]);
        default: return as_statement(c, bind_simple_statement(c, node));
    }
}

const Term* bind_embedded(Context outer, const Node& node) {
    if (node.kind == Kind::block) return bind_statement(outer, node);
    const Context c = outer.nested();
    return c.close({bind_statement(c, node)});
}

void announce_statements(Context c, Statements statements) {
    for (const Node* statement : statements) {
        for (; statement->kind == Kind::labelled; statement = statement->parts[0]) {
            if (!c.scope->labels.try_emplace(statement->text, c.new_label()).second) {
                c.at(*statement).fail("the label " + in_ticks(statement->text) + " is already declared here");
            }
        }
        if (statement->kind == Kind::local_function) announce_local_function(c, *statement->function);
    }
}

const Term* bind_statements(Context c, Statements statements) {
    Terms terms;
    const std::function<void(const Node&)> add = [&](const Node& statement) {
        if (statement.kind != Kind::labelled) return terms.push_back(bind_statement(c, statement));
        terms.push_back(label_term(c, bind_goto(c, statement.text)->label));
        add(*statement.parts[0]);
    };
    for (std::size_t i = 0; i < statements.size(); ++i) {
        const Node& statement = *statements[i];
        if (statement.kind == Kind::local_declaration && (statement.modifiers & using_modifier) != 0) {
            terms.push_back(bind_resources(c.at(statement), statement, (statement.modifiers & await_modifier) != 0,
                                           [&] { return bind_statements(c, statements.subspan(i + 1)); }));
            break;
        }
        add(statement);
    }
    return group(c, terms);
}

const Term* bind_statement_test(Context outer, const Node& node) {
    const Context c = outer.at(node);
    const Term* test = bind_test(c, node);
    return make(c, Form::statement, test->type, {test});
}

const Term* bind_declarator(Context outer, const Node& declaration, const Node& declarator) {
    const Context c = outer.at(declaration.parts.size() == 2 ? declaration : declarator);
    const Type* type = declared_type(c, *declaration.parts[0]);
    const Node* initializer = operand_of(declarator);
    const bool is_address = (declaration.modifiers & ref_modifier) != 0;
    const bool is_constant = (declaration.modifiers & const_modifier) != 0;
    if (initializer == nullptr && (type == nullptr || is_address || is_constant))
        type = c.fail("this variable needs a value")->type;
    if (type != nullptr && is_void(type)) type = c.fail("a variable can't be `void`")->type;
    if (is_constant && type != nullptr && initializer != nullptr) {
        c.scope->names[declarator.text] = {.constant = bind_constant(c, "", declarator.text, *initializer, type)};
        return group(c, {});
    }
    // It is in scope in its own initializer, where a lambda may use it.
    Variable* variable = c.at(declarator)
                             .declare(declarator.text, type != nullptr ? type : c.session->error, is_address,
                                      (declaration.modifiers & (using_modifier | in_modifier)) != 0);
    if (initializer == nullptr) return group(c, {});
    const Term* value = type != nullptr && !is_address ? bind_as(c, *initializer, type) : bind_term(c, *initializer);
    if (is_void(value->type)) value = c.at(*initializer).fail("this gives no value");
    if (value->form != Form::error &&
        (value->is_address != is_address || (type != nullptr && !same(type, value->type)))) {
        value = c.fail("a `ref` local needs `ref` on both sides, and the same type");
    }
    if (type == nullptr) variable->type = value->type;
    return as_statement(c, initialize(c, variable, value));
}

}  // namespace interleave::csharp
