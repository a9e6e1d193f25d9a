#include "src/binder/handlers.h"

#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/coroutines.h"
#include "src/binder/expressions.h"
#include "src/binder/members.h"
#include "src/binder/statements.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

const Term* finally(Context c, const Term* body, const Term* last) {
    return make(c, Form::try_finally, c.void_type(), {body, last});
}

// Where a body ends, so that a trace shows what happens there on the line of its brace.
Context at_end_of(Context c, const Node& body) {
    return c.at(body.kind == Kind::block ? Place{body.place.source, {body.place.span.end - 1, body.place.span.end}}
                                         : c.place);
}

const Term* bind_catch(Context outer, const Node& node) {
    const Context c = outer.at(node).nested();
    const Type* exception = c.symbols().library("System.Exception");
    const Type* type = node.parts[0] != nullptr ? c.type_named(*node.parts[0]) : exception;
    if (!is_error(type) && !c.symbols().is_subtype(type, exception))
        type = c.fail(in_ticks(type) + " is not an exception")->type;
    Term* clause = make(c, Form::catch_clause, c.void_type());
    c.scope->caught = clause->variable = c.new_variable(node.text, type);
    if (!node.text.empty()) c.scope->names[node.text] = {clause->variable};
    const Term* filter = node.parts[1] != nullptr ? bind_test(c, *node.parts[1]) : nullptr;
    clause->parts = {filter, bind_statement(c, *node.parts[2])};
    clause->variables = c.scope->block->variables;
    return clause;
}

// Null if it can't be disposed of.
const Term* dispose(Context c, const Term* resource, bool is_async) {
    if (is_error(resource->type)) return resource;
    const Term* present = nullable_value(c, resource);
    const Type* interface = c.symbols().library(is_async ? "System.IAsyncDisposable" : "System.IDisposable");
    const std::string_view name = is_async ? "DisposeAsync" : "Dispose";
    const bool has_interface = c.symbols().is_subtype(present->type, interface);
    const bool has_method = !find_members(c, present->type, name).overloads.empty();
    const Term* called = nullptr;
    if (is_async && has_method) {
        called = call_method(c, place_value(present), name);
    } else if (has_interface) {
        called = call_on(c, place_value(present),
                         {c.symbols().members_named(interface->definition, name).front(), interface}, {});
    } else if (has_method && present->type->kind == TypeKind::named &&
               (present->type->definition->modifiers & ref_modifier) != 0) {
        called = call_method(c, place_value(present), name);
    } else {
        return nullptr;
    }
    called = group(c, {is_async ? await_term(c, called) : called});
    if (c.symbols().is_value_type(resource->type) && !is_nullable(resource->type)) return called;
    return when(c, negation(c, null_test(c, resource)), called);
}

const Term* dispose_resource(Context c, const Term* resource, bool is_async) {
    const Term* disposal = dispose(c, resource, is_async);
    if (disposal != nullptr) return as_statement(c, disposal);
    return c.fail("`using` needs an " + in_ticks(is_async ? "IAsyncDisposable" : "IDisposable") + ", which " +
                  in_ticks(resource->type) + " is not");
}

}  // namespace

const Term* bind_try(Context c, const Node& node) {
    const Term* term = bind_statement(c, *node.parts[0]);
    if (node.parts[1] != nullptr && !node.parts[1]->parts.empty()) {
        Terms parts{term};
        for (const Node* clause : node.parts[1]->parts) parts.push_back(bind_catch(c, *clause));
        term = make(c, Form::try_catch, c.void_type(), parts);
    }
    if (node.parts.size() < 3 || node.parts[2] == nullptr) return term;
    const Context last = c.nested_names();
    last.scope->is_finally = true;
    return finally(c, term, bind_statement(last, *node.parts[2]));
}

const Term* bind_rethrow(Context c) {
    for (const Scope* scope = c.scope; scope != nullptr && scope->function == &c.function(); scope = scope->outer) {
        if (scope->caught != nullptr) return make(c, Form::throw_value, c.void_type(), {held_by(c, scope->caught)});
    }
    return c.fail("`throw;` needs a `catch` around it");
}

const Term* bind_resources(Context c, const Node& declaration, bool is_async,
                           const std::function<const Term*()>& bind_body) {
    std::vector<std::pair<const Term*, const Term*>> starts_and_ends;
    for (const Node* declarator : std::span(declaration.parts).subspan(1)) {
        const Term* start = bind_declarator(c, declaration, *declarator);
        const Variable* variable = c.scope->names[declarator->text].variable;
        starts_and_ends.emplace_back(
            start, variable != nullptr ? dispose_resource(c, held_by(c, variable), is_async) : c.failed());
    }
    const Term* term = bind_body();
    for (auto each = starts_and_ends.rbegin(); each != starts_and_ends.rend(); ++each) {
        term = group(c, {each->first, finally(c, term, each->second)});
    }
    return term;
}

const Term* bind_using(Context outer, const Node& node) {
    const Node& resource = *node.parts[0];
    const Context c = outer.at(resource).nested();
    const bool is_async = (node.modifiers & await_modifier) != 0;
    const auto bind_body = [&] { return bind_embedded(c, *node.parts[1]); };
    if (resource.kind == Kind::local_declaration) return c.close({bind_resources(c, resource, is_async, bind_body)});
    const Value given = bind_value(c, resource);
    if (given.sort == Sort::null) return c.close({bind_body()});
    const Term* value = natural(c, given);
    const Variable* kept = c.declare("", value->type);
    const Term* end = dispose_resource(at_end_of(c, *node.parts[1]), held_by(c, kept), is_async);
    return c.close({as_statement(c, initialize(c, kept, value)), finally(c, bind_body(), end)});
}

const Term* dispose_enumerator(Context c, const Term* enumerator, bool is_async) {
    if (const Term* disposal = dispose(c, enumerator, is_async)) return disposal;
    if (is_async || c.symbols().is_value_type(enumerator->type)) return nullptr;
    const Type* disposable = c.symbols().library("System.IDisposable");
    return when(c, type_test(c, enumerator, disposable),
                call_method(c, value_of(cast(c, enumerator, disposable)), "Dispose"));
}

const Term* bind_lock(Context outer, const Node& node) {
    const Term* gate = bind_term(outer, *node.parts[0]);
    const Context c = outer.at(*node.parts[0]).nested();
    if (is_void(gate->type) || c.symbols().is_value_type(gate->type)) {
        gate = c.fail("`lock` needs an object, and " + in_ticks(gate->type) + " is not one");
    }
    const Variable* kept = c.declare("", gate->type);
    const auto use = [&](Context at, std::string_view method) {
        const Value held = value_of(held_by(at, kept));
        return is_library_type(gate->type, "Lock") ? call_method(at, held, method)
                                                   : call_library(at, "System.Threading.Monitor", method, {held});
    };
    if (is_error(gate->type)) return c.close({bind_embedded(c, *node.parts[1])});
    c.scope->is_locked = true;
    const Context end = at_end_of(c, *node.parts[1]);
    return c.close({as_statement(c, group(c, {initialize(c, kept, gate), use(c, "Enter")})),
                    finally(c, bind_embedded(c, *node.parts[1]), as_statement(end, use(end, "Exit")))});
}

const Term* bind_atomic(Context c, const Node& node) {
    const Type* object = c.type(Special::object);
    const Term* carrier = node.parts[0] != nullptr ? bind_as(c, *node.parts[0], object) : zero(c, object);
    return as_statement(c, make(c, Form::atomic, c.void_type(), {carrier, bind_statement(c, *node.parts[1])}));
}

}  // namespace interleave::csharp
