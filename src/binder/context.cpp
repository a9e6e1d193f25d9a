#include "src/binder/context.h"

#include <algorithm>
#include <utility>

#include "src/binder/terms.h"

namespace interleave::csharp {

Context Context::at(Place other) const {
    Context moved = *this;
    if (other.source != nullptr) moved.place = other;
    return moved;
}

Context Context::trusted() const {
    Context changed = *this;
    changed.is_trusted = true;
    return changed;
}

Context Context::with(Overflow other) const {
    Context changed = *this;
    changed.overflow = other;
    return changed;
}

Context Context::nested_names() const {
    Context inner = *this;
    inner.scope = &session->scopes.emplace_back(
        Scope{.outer = scope, .function = scope->function, .around = scope->around, .block = scope->block});
    inner.scope->lacks_this = scope->lacks_this;
    return inner;
}

Context Context::nested() const {
    const Context inner = nested_names();
    inner.scope->block = make(*this, Form::block, void_type());
    return inner;
}

const Term* Context::close(Terms terms, const Type* result) const {
    scope->block->parts = std::move(terms);
    if (result != nullptr) scope->block->type = result;
    return scope->block;
}

Symbols& Context::symbols() const {
    return session->symbols;
}

Function& Context::function() const {
    return *scope->function;
}

const Surroundings& Context::around() const {
    return *scope->around;
}

const Type* Context::type(Special special) const {
    return symbols().special(special);
}

const Type* Context::void_type() const {
    return symbols().void_type();
}

Label Context::new_label() const {
    return Label{session->labels++};
}

const Term* Context::fail(std::string cause) const {
    function().problems.push_back({place, std::move(cause)});
    return failed();
}

const Term* Context::failed() const {
    return make(*this, Form::error, session->error);
}

const Type* Context::checked(const Type* type) const {
    if (type->kind == TypeKind::error && type != session->error && type->problem && !type->problem->cause.empty()) {
        function().problems.push_back({at(type->problem->place).place, type->problem->cause});
    }
    return type;
}

const Type* Context::type_named(const Node& syntax) const {
    return checked(symbols().type(syntax, around()));
}

Variable* Context::new_variable(std::string_view name, const Type* type, bool is_address) const {
    return &session->variables.emplace_back(Variable{name, type, function().code, is_address});
}

Variable* Context::declare(std::string_view name, const Type* type, bool is_address, bool is_readonly) const {
    Variable* variable = new_variable(name, type, is_address);
    scope->block->variables.push_back(variable);
    if (!name.empty() && !scope->names.try_emplace(name, Local{variable, is_readonly}).second) {
        fail(in_ticks(name) + " is already declared here");
    }
    return variable;
}

Value value_of(const Term* term) {
    return {.place = term->place, .type = term->type, .term = term};
}

Value place_value(const Term* term, bool is_readonly) {
    return {.place = term->place, .type = term->type, .term = term, .is_place = true, .is_readonly = is_readonly};
}

Value type_value(Context c, const Type* type) {
    if (c.checked(type)->kind == TypeKind::error) return value_of(c.failed());
    return {.sort = Sort::type, .place = c.place, .type = type};
}

void Session::report(const Problem& problem) {
    constexpr std::size_t most_kept = 200;
    // The type of what has been reported already has no cause.
    if (problem.cause.empty()) return;
    const auto is_same = [&](const Problem& other) {
        return other.place.source == problem.place.source && other.place.span == problem.place.span;
    };
    if (problems.size() < most_kept && std::ranges::none_of(problems, is_same)) problems.push_back(problem);
}

Context context_of(Session& session, const Member* member) {
    Function& function = session.functions.emplace_back(Function{.member = member});
    Scope& scope = session.scopes.emplace_back(Scope{.function = &function, .around = &member->surroundings});
    return Context{.session = &session, .scope = &scope, .place = member->place}.nested();
}

std::string in_ticks(const Type* type) {
    return in_ticks(name_of(type));
}

}  // namespace interleave::csharp
