#include "src/binder/functions.h"

#include <algorithm>

#include "src/binder/conversions.h"
#include "src/binder/coroutines.h"
#include "src/binder/expressions.h"
#include "src/binder/flow.h"
#include "src/binder/statements.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"
#include "src/binder/unassigned.h"

namespace interleave::csharp {
namespace {

// What a `return` gives. Null if an async function can't have that result.
const Type* returned_type(Context c, const Type* result) {
    if (c.function().yielded != nullptr) return c.void_type();
    return c.function().is_async ? awaited_result(c, result) : result;
}

const Term* finish_return(const Return& one, const Type* type) {
    const Context c = one.context;
    const Term* leave = make(c, Form::return_value, c.void_type());
    if (is_error(type)) return c.failed();
    if (!one.value) return is_void(type) ? leave : c.fail("this `return` needs a value of type " + in_ticks(type));
    if (is_void(type)) {
        if (one.expression_body == nullptr) return c.fail("nothing can be returned here");
        if (!is_statement_expression(*one.expression_body))
            return c.fail("this expression does nothing, and its value is not used");
        return group(c, {one.value->sort == Sort::untyped ? one.value->build(type, {}) : natural(c, *one.value)});
    }
    if (c.function().body->returns_address && !one.value->is_error()) {
        const bool fits = one.value->sort == Sort::term && one.value->term->is_address && same(one.value->type, type);
        if (fits) return make(c, Form::return_value, c.void_type(), {one.value->term});
        if (one.value->sort != Sort::untyped) return c.fail("this needs `ref`, and a place of type " + in_ticks(type));
    }
    const Term* value = convert(c, *one.value, type);
    if (c.function().is_async) return group(c, {return_from_async(c, value), leave});
    return make(c, Form::return_value, c.void_type(), {value});
}

const Term* add_return(Context c, std::optional<Value> value, const Node* expression_body) {
    // Until it is finished, it is known only to leave.
    Term* slot = make(c, Form::return_value, c.void_type());
    c.function().returns.push_back({c, slot, std::move(value), expression_body});
    return slot;
}

bool can_run_off_end(Context c, const Term* code) {
    return !c.function().has_open_switch && can_complete(code);
}

}  // namespace

Context open_function(Context outer, Body& body, const MemberSyntax* syntax, const std::vector<Parameter>& parameters,
                      const Type* result) {
    Session& session = *outer.session;
    const Function& around = outer.function();
    Function& function = session.functions.emplace_back(Function{around.member, &body, &body, around.self, syntax});
    body.member = around.member;
    body.outer = around.code;
    function.is_nested = body.outer != nullptr;
    function.is_async = syntax != nullptr && (syntax->modifiers & async_modifier) != 0;

    Context c = outer.nested();
    c.scope->function = &function;
    c.is_trusted = around.member->is_generated;
    if (!function.is_nested && !around.member->is_static()) {
        const Type* self = around.member->owner->self;
        function.self = body.self = c.new_variable("this", self, c.symbols().is_value_type(self));
    }
    for (const Parameter& parameter : parameters) {
        const bool is_address = (parameter.modifiers & by_reference) != 0;
        body.parameters.push_back(c.new_variable(parameter.name, c.checked(parameter.type), is_address));
    }
    std::vector<const Variable*> visible = body.parameters;
    if (function.is_async || (syntax != nullptr && syntax->yields)) visible = open_coroutine(c, syntax->yields, result);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        // Several parameters that are named `_` are discards.
        if (parameters[i].name == "_" && std::ranges::count(parameters, "_", &Parameter::name) > 1) continue;
        c.scope->names[parameters[i].name] = {visible[i], (parameters[i].modifiers & in_modifier) != 0};
    }
    return c.nested();
}

const Term* bind_code(Context c, const Node& code) {
    if (code.kind == Kind::block) return bind_statement(c, code);
    return as_statement(c.at(code), add_return(c.at(code), bind_value(c, code), &code));
}

const Term* bind_return(Context c, const Node* value) {
    for (const Scope* scope = c.scope; scope != nullptr && scope->function == &c.function(); scope = scope->outer) {
        if (scope->is_finally) return c.fail("`return` can't leave a `finally`");
    }
    return add_return(c, value != nullptr ? std::optional(bind_value(c, *value)) : std::nullopt, nullptr);
}

bool can_return(Context c, const Term* code, const Type* result) {
    const Type* type = returned_type(c, result);
    if (type == nullptr || (!is_void(type) && can_run_off_end(c, code))) return false;
    return std::ranges::all_of(c.function().returns, [&](const Return& one) {
        if (is_void(type))
            return !one.value || (one.expression_body != nullptr && is_statement_expression(*one.expression_body));
        if (one.value && one.value->is_error()) return true;
        return one.value && converts(one.context, *one.value, type);
    });
}

void close_function(Context c, const Term* code, const Type* result) {
    Function& function = c.function();
    const Type* type = returned_type(c, c.checked(result));
    if (type == nullptr) type = c.fail("an `async` function must return `void`, a `Task` or a `ValueTask`")->type;
    if (!is_void(type) && !is_error(type) && function.problems.empty() && can_run_off_end(c, code)) {
        c.fail("not every path through this function returns a value");
    }
    for (const Return& one : function.returns) *one.slot = *finish_return(one, type);
    const bool is_followed =
        function.problems.empty() && !function.has_open_switch && !function.member->owner->is_library;
    if (is_followed) report_unassigned(c, code);
    function.body->result = result;
    function.code->term = c.close({code});
    if (function.driver != nullptr) close_coroutine(c, result);
}

void announce_local_function(Context outer, const MemberSyntax& syntax) {
    const Context c = outer.at(syntax.place);
    LocalFunction& local = c.session->local_functions.emplace_back();
    local.syntax = &syntax;
    local.body = &c.session->bodies.emplace_back(Body{syntax.name, syntax.place});
    local.body->type_parameters = c.symbols().type_parameters(syntax, c.around());
    local.body->returns_address = (syntax.modifiers & ref_modifier) != 0;
    local.around = c.around();
    for (const Type* parameter : local.body->type_parameters) local.around.type_parameters.push_back(parameter);
    local.signature.type = c.symbols().type(*syntax.type, local.around);
    for (const ParameterSyntax& parameter : syntax.parameters) {
        local.signature.parameters.push_back(
            {parameter.name, c.symbols().type(*parameter.type, local.around), parameter.modifiers, &parameter});
    }
    if (!c.scope->names.try_emplace(syntax.name, Local{.function = &local}).second) {
        c.fail(in_ticks(syntax.name) + " is already declared here");
    }
}

void bind_local_function(Context outer, const MemberSyntax& syntax) {
    const auto found = outer.scope->names.find(syntax.name);
    LocalFunction* local = found != outer.scope->names.end() ? found->second.function : nullptr;
    if (local == nullptr || local->syntax != &syntax) return;
    const Context around = outer.at(syntax.place).nested_names();
    around.scope->around = &local->around;
    const Context c = open_function(around, *local->body, &syntax, local->signature.parameters, local->signature.type);
    local->function = &c.function();
    close_function(c, syntax.body != nullptr ? bind_code(c, *syntax.body) : c.fail("this function needs a body"),
                   local->signature.type);
}

}  // namespace interleave::csharp
