#include "src/binder/coroutines.h"

#include "src/binder/arguments.h"
#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/creation.h"
#include "src/binder/expressions.h"
#include "src/binder/members.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

const Type* yielded_type(Context c, const Type* result) {
    const bool is_async = c.function().is_async;
    if (!is_library_type(result, is_async ? "IAsyncEnumerable" : "IEnumerable") &&
        !is_library_type(result, is_async ? "IAsyncEnumerator" : "IEnumerator")) {
        if (result != nullptr && is_error(c.checked(result))) return c.session->error;
        return c
            .fail(std::string("a function that yields must return ") +
                  (is_async ? "`IAsyncEnumerable<T>`" : "`IEnumerable<T>`"))
            ->type;
    }
    return result->arguments.empty() ? c.type(Special::object) : result->arguments[0];
}

Value driver_of(Context c) {
    return value_of(held_by(c, c.function().driver));
}

// A parameter with `[EnumeratorCancellation]` also hears the token that `await foreach` was given.
const Term* with_combined_tokens(Context c, const Term* code) {
    const Function& function = c.function();
    Terms terms;
    const std::vector<ParameterSyntax>& written = function.syntax->parameters;
    const auto parameters = std::span(function.code->parameters).last(written.size());
    for (std::size_t i = 0; i < written.size(); ++i) {
        if (attribute_of({.syntax = &written[i]}, "EnumeratorCancellation") == nullptr) continue;
        const Term* token = held_by(c, parameters[i]);
        terms.push_back(store(c, token, call_method(c, driver_of(c), "Combine", {value_of(token)})));
    }
    terms.push_back(code);
    return group(c, terms);
}

}  // namespace

std::vector<const Variable*> open_coroutine(Context c, bool yields, const Type* result) {
    Function& function = c.function();
    const Body& body = *function.body;
    function.code = &c.session->bodies.emplace_back(Body{body.name, body.place, body.member, &body, true});
    function.code->result = c.void_type();
    const Type* driver = nullptr;
    if (yields) {
        function.yielded = yielded_type(c, result);
        driver = c.symbols().library(function.is_async ? "Interleave.AsyncIterator" : "Interleave.Iterator",
                                     {function.yielded});
    } else {
        driver = c.symbols().library("Interleave.AsyncDriver");
    }
    std::vector<const Variable*>& parameters = function.code->parameters;
    function.driver = parameters.emplace_back(c.new_variable("", driver));
    if (body.self != nullptr) function.self = parameters.emplace_back(c.new_variable("this", body.self->type));
    std::vector<const Variable*> copies;
    for (const Variable* parameter : body.parameters) {
        if (parameter->is_address) c.fail("an iterator or an `async` function can't take a `ref`, `out` or `in`");
        copies.push_back(parameters.emplace_back(c.new_variable(parameter->name, parameter->type)));
    }
    return copies;
}

void close_coroutine(Context c, const Type* result) {
    Function& function = c.function();
    Body* code = function.code;
    if (function.is_async && function.yielded != nullptr) code->term = with_combined_tokens(c, code->term);
    function.code = function.body;
    Term* coroutine = make(c, Form::coroutine, c.symbols().library("Interleave.Coroutine"));
    coroutine->body = code;
    if (function.body->self != nullptr) coroutine->parts.push_back(named_by(c, function.body->self));
    for (const Variable* parameter : function.body->parameters) coroutine->parts.push_back(named_by(c, parameter));

    const Term* started = c.failed();
    if (function.yielded != nullptr) {
        started =
            cast(c, sealed(c, call_constructor(c.trusted(), function.driver->type, {value_of(coroutine)})), result);
    } else if (awaited_result(c, result) != nullptr) {
        const std::string kind = is_void(result) ? "Void" : std::string(result->definition->name);
        started = call_library(c, "Interleave.Async", "Start" + kind + (result->arguments.empty() ? "" : "Of"),
                               {value_of(coroutine)}, result->arguments);
    }
    function.body->term = is_void(result) ? started : make(c, Form::return_value, c.void_type(), {started});
}

const Type* awaited_result(Context c, const Type* result) {
    if (is_void(result)) return result;
    if (!is_library_type(result, "Task") && !is_library_type(result, "ValueTask")) return nullptr;
    return result->arguments.empty() ? c.void_type() : result->arguments[0];
}

const Term* bind_await(Context c, const Node& node) {
    const Term* operand = bind_term(c, *node.parts[0]);
    const bool can_block = c.session->options.is_level || c.function().member->owner->is_library;
    if (can_block && is_special(operand->type, Special::boolean)) {
        const Term* wait = when(c, negation(c, operand), call_library(c, "Interleave.Primitive", "Block"));
        if (c.function().member->owner->is_library) return wait;
        // A level reads the whole condition in one step, which is no fence.
        Term* step = make(c, Form::atomic, c.void_type(), {zero(c, c.type(Special::object)), wait});
        step->bits = 1;
        return step;
    }
    return await_term(c, operand);
}

const Term* await_term(Context c, const Term* awaited) {
    if (is_error(awaited->type)) return awaited;
    if (!c.function().is_async) return c.fail("`await` needs an `async` function around it");
    for (const Scope* scope = c.scope; scope != nullptr && scope->function == &c.function(); scope = scope->outer) {
        if (scope->is_locked) return c.fail("`await` can't be used inside a `lock`");
    }
    if (is_void(awaited->type) || (find_members(c, awaited->type, "GetAwaiter").is_empty() &&
                                   c.symbols().extensions("GetAwaiter", c.around()).empty())) {
        return c.fail(in_ticks(awaited->type) + " can't be awaited");
    }
    Sequence sequence(c);
    // The library's tasks have a cheaper awaiter for code that is known to use it just so.
    const bool has_own = !find_members(c.trusted(), awaited->type, "GetOwnAwaiter").is_empty();
    const Value awaiter =
        place_value(sequence.keep(call_method(c, value_of(awaited), has_own ? "GetOwnAwaiter" : "GetAwaiter")));
    const Term* is_completed = read_member(c, awaiter, "IsCompleted");
    sequence.add(
        when(c, negation(c, is_completed),
             group(c, {call_method(c, driver_of(c), "Await", {awaiter}), make(c, Form::suspend, c.void_type())})));
    return sequence.finish(call_method(c, awaiter, "GetResult"));
}

const Term* return_from_async(Context c, const Term* value) {
    if (is_error(value->type)) return value;
    const Term* driver = cast(c, driver_of(c).term, c.symbols().library("Interleave.AsyncDriver", {value->type}));
    return call_method(c, value_of(driver), "Return", {value_of(value)});
}

const Term* bind_yield(Context c, const Node& value) {
    if (c.function().yielded == nullptr) return c.fail("`yield` can't be used here");
    const Term* element = bind_as(c, value, c.function().yielded);
    return group(c, {call_method(c, driver_of(c), "Yield", {value_of(element)}), make(c, Form::suspend, c.void_type()),
                     when(c, read_member(c, driver_of(c), "IsDisposing"), make(c, Form::return_value, c.void_type()))});
}

}  // namespace interleave::csharp
