#include "src/binder/delegates.h"

#include <algorithm>

#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/functions.h"
#include "src/binder/inference.h"
#include "src/binder/members.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {

// A lambda's body, checked with one list of parameter types. Its result can still be any.
struct Attempt {
    Types types;
    Context inside;
    const Term* code = nullptr;
    bool is_closed = false;

    [[nodiscard]] bool is_faulty() const { return !inside.function().problems.empty(); }
};

struct Lambda {
    Context context;
    const MemberSyntax* syntax = nullptr;
    bool takes_any_parameters = false;  // `delegate { }`
    std::optional<Types> written;
    const Type* written_result = nullptr;
    std::deque<Attempt> attempts;
};

namespace {

// Null if the lambda can't take such parameters.
Attempt* attempt(Lambda& lambda, std::vector<Parameter> parameters) {
    const std::vector<ParameterSyntax>& own = lambda.syntax->parameters;
    if (!lambda.takes_any_parameters && own.size() != parameters.size()) return nullptr;
    Types types;
    for (Parameter& parameter : parameters) {
        const std::size_t i = types.size();
        parameter.name = lambda.takes_any_parameters ? "" : own[i].name;
        if (!lambda.takes_any_parameters && ((own[i].modifiers ^ parameter.modifiers) & by_reference) != 0)
            return nullptr;
        if (lambda.written) {
            if (!same((*lambda.written)[i], parameter.type) && !is_error((*lambda.written)[i])) return nullptr;
            parameter.type = (*lambda.written)[i];
        }
        types.push_back(parameter.type);
    }
    for (Attempt& earlier : lambda.attempts) {
        if (earlier.types == types && !earlier.is_closed) return &earlier;
    }
    const Context c = lambda.context;
    Body& body = c.session->bodies.emplace_back(Body{.place = c.place});
    const Context inside = open_function(c, body, lambda.syntax, parameters, nullptr);
    return &lambda.attempts.emplace_back(Attempt{types, inside, bind_code(inside, *lambda.syntax->body)});
}

void report_attempt(Context c, const Attempt& tried) {
    for (const Problem& problem : tried.inside.function().problems) c.function().problems.push_back(problem);
}

Chosen method_for(Context c, const Value& methods, const std::vector<Parameter>& parameters) {
    Values arguments;
    for (const Parameter& parameter : parameters) {
        arguments.push_back(any_of_type(c, parameter.type, parameter.modifiers & by_reference));
    }
    return choose_method(c, methods, arguments, true);
}

bool result_fits(Context c, const Type* given, const Type* wanted) {
    return same(given, wanted) || (c.symbols().is_reference_type(given) && c.symbols().is_subtype(given, wanted));
}

const Type* func_or_action(Context c, Types parameters, const Type* result) {
    if (result == nullptr) return nullptr;
    if (!is_void(result)) parameters.push_back(result);
    const Type* type = c.symbols().library(is_void(result) ? "System.Action" : "System.Func", std::move(parameters));
    return is_error(type) ? nullptr : type;
}

// A lambda that passes the receiver on to an extension method.
const Term* extension_delegate(Context outer, const Value& receiver, const Match& match, const Type* type) {
    const Context around = outer.nested();
    const Term* given = convert(around, receiver, match.targets.front());
    const Variable* kept = around.declare("", given->type);
    const Signature signature = outer.symbols().signature(invoke_of(outer, type));
    Body& body = outer.session->bodies.emplace_back(Body{.place = outer.place});
    const Context c = open_function(around, body, nullptr, signature.parameters, signature.type);
    Terms parts{held_by(c, kept)};
    for (const Variable* parameter : body.parameters) parts.push_back(held_by(c, parameter));
    const Term* called = call_term(c, match.candidate.use, parts);
    close_function(c, is_void(signature.type) ? called : make(c, Form::return_value, c.void_type(), {called}),
                   signature.type);
    Term* lambda = make(around, Form::lambda, type);
    lambda->body = &body;
    return around.close({initialize(around, kept, given), lambda}, type);
}

const Term* method_delegate(Context c, const Value& methods, const Type* type) {
    const Signature signature = c.symbols().signature(invoke_of(c, type));
    const Value& receiver = methods.items.front();
    const Chosen chosen = method_for(c, methods, signature.parameters);
    if (chosen.overloads.candidates.empty() && methods.candidates.empty())
        return refuse_member(c, receiver, methods.name);
    if (!chosen.match || !result_fits(c, chosen.match->signature.type, signature.type)) {
        return c.fail("no overload of " + in_ticks(methods.name) + " fits " + in_ticks(type));
    }
    if (chosen.overloads.is_extension) return extension_delegate(c, receiver, *chosen.match, type);
    const Candidate& candidate = chosen.match->candidate;
    const bool has_receiver = candidate.local == nullptr && !candidate.use.member->is_static();
    Term* term = make(c, has_receiver && receiver.is_base ? Form::method_of_base : Form::method_value, type);
    term->member = candidate.use;
    if (candidate.local != nullptr) {
        term->form = Form::lambda;
        term->body = candidate.local->body;
    } else if (has_receiver) {
        const bool is_boxed = !c.symbols().is_reference_type(receiver.type);
        term->parts = {is_boxed ? cast(c, receiver.term, c.type(Special::object)) : receiver.term};
    } else if (candidate.use.member->is_virtual()) {
        term->operand_type = receiver.type;
    }
    return term;
}

const Term* lambda_delegate(Context c, Lambda& lambda, const Type* type) {
    const MemberUse invoke = invoke_of(c, type);
    const Signature signature = c.symbols().signature(invoke);
    Attempt* tried = attempt(lambda, signature.parameters);
    if (tried == nullptr) return c.fail("the parameters of this lambda don't fit " + in_ticks(type));
    tried->is_closed = true;
    Body* body = tried->inside.function().body;
    body->returns_address = invoke.member->has(ref_modifier);
    close_function(tried->inside, tried->code, signature.type);
    report_attempt(c, *tried);
    Term* term = make(c, Form::lambda, type);
    term->body = body;
    return term;
}

bool holds_any_delegate(Context c, const Type* type) {
    return c.symbols().is_subtype(c.symbols().library("System.MulticastDelegate"), type);
}

}  // namespace

Value lambda_value(Context c, const Node& node) {
    const MemberSyntax& syntax = *node.function;
    auto lambda = std::make_shared<Lambda>(Lambda{c, &syntax, node.number == 1});
    const auto is_typed = [](const ParameterSyntax& parameter) { return parameter.type != nullptr; };
    if (!lambda->takes_any_parameters && std::ranges::all_of(syntax.parameters, is_typed)) {
        lambda->written.emplace();
        for (const ParameterSyntax& parameter : syntax.parameters)
            lambda->written->push_back(c.type_named(*parameter.type));
    }
    if (syntax.type != nullptr) lambda->written_result = c.type_named(*syntax.type);
    return {.sort = Sort::lambda, .place = c.place, .lambda = std::move(lambda)};
}

bool converts_to_delegate(Context c, const Value& function, const Type* type) {
    if (!is_delegate(type)) return holds_any_delegate(c, type) && natural_delegate(c, function) != nullptr;
    const Signature signature = c.symbols().signature(invoke_of(c, type));
    if (function.sort == Sort::methods) {
        const Chosen chosen = method_for(c, function, signature.parameters);
        return chosen.match && result_fits(c, chosen.match->signature.type, signature.type);
    }
    Lambda& lambda = *function.lambda;
    if (lambda.written_result != nullptr && !same(lambda.written_result, signature.type)) return false;
    const Attempt* tried = attempt(lambda, signature.parameters);
    return tried != nullptr && !tried->is_faulty() && can_return(tried->inside, tried->code, signature.type);
}

const Term* convert_to_delegate(Context c, const Value& function, const Type* type) {
    if (is_delegate(type)) {
        return function.sort == Sort::methods ? method_delegate(c, function, type)
                                              : lambda_delegate(c, *function.lambda, type);
    }
    const Type* own = holds_any_delegate(c, type) ? natural_delegate(c, function) : nullptr;
    if (own != nullptr) return cast(c, convert_to_delegate(c, function, own), type);
    if (blame_lambda(c, function)) return c.failed();
    if (function.sort == Sort::methods && function.candidates.empty())
        return refuse_member(c, function.items.front(), function.name);
    if (holds_any_delegate(c, type))
        return c.fail(describe(function) + " needs a delegate type, such as a `Func` or an `Action`");
    return c.fail(describe(function) + " can't be converted to " + in_ticks(type));
}

const Type* natural_delegate(Context c, const Value& function) {
    std::vector<Parameter> parameters;
    if (function.sort == Sort::methods) {
        if (function.candidates.size() != 1 || !type_parameters_of(function.candidates[0]).empty()) return nullptr;
        parameters = signature_of(c, function.candidates[0]).parameters;
    } else {
        const Lambda& lambda = *function.lambda;
        if (!lambda.written) return nullptr;
        for (const ParameterSyntax& parameter : lambda.syntax->parameters) {
            parameters.push_back({parameter.name, (*lambda.written)[parameters.size()], parameter.modifiers});
        }
    }
    Types types;
    for (const Parameter& parameter : parameters) {
        if ((parameter.modifiers & by_reference) != 0) return nullptr;
        types.push_back(parameter.type);
    }
    return func_or_action(c, types, inferred_result(c, function, parameters));
}

const Type* inferred_result(Context c, const Value& function, const std::vector<Parameter>& parameters) {
    if (function.sort == Sort::methods) {
        const Chosen chosen = method_for(c, function, parameters);
        return chosen.match ? chosen.match->signature.type : nullptr;
    }
    if (function.lambda->written_result != nullptr) return function.lambda->written_result;
    const Attempt* tried = attempt(*function.lambda, parameters);
    if (tried == nullptr) return nullptr;
    Values values;
    for (const Return& one : tried->inside.function().returns) {
        if (one.value) values.push_back(*one.value);
    }
    const Type* type = values.empty() ? c.void_type() : common_type(c, values);
    if (type == nullptr || is_error(type)) return nullptr;
    if (!tried->inside.function().is_async) return type;
    return c.symbols().library("System.Threading.Tasks.Task", is_void(type) ? Types() : Types{type});
}

std::optional<Types> written_parameter_types(const Value& function) {
    return function.sort == Sort::lambda ? function.lambda->written : std::nullopt;
}

bool blame_lambda(Context c, const Value& argument) {
    if (argument.sort != Sort::lambda || argument.lambda->attempts.empty()) return false;
    const std::deque<Attempt>& attempts = argument.lambda->attempts;
    const auto has_failed = [](const Attempt& tried) {
        const auto is_lost = [](const Return& one) { return one.value && one.value->is_error(); };
        return tried.is_faulty() || std::ranges::any_of(tried.inside.function().returns, is_lost);
    };
    if (!std::ranges::all_of(attempts, has_failed)) return false;
    report_attempt(c, *std::ranges::min_element(
                          attempts, {}, [](const Attempt& tried) { return tried.inside.function().problems.size(); }));
    return true;
}

}  // namespace interleave::csharp
