#include "src/binder/overloads.h"

#include <algorithm>

#include "src/binder/collections.h"
#include "src/binder/conversions.h"
#include "src/binder/delegates.h"
#include "src/binder/inference.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

// Gives each argument its parameter, by place and by name.
bool line_up(Context c, Match& match, const Values& arguments) {
    const std::vector<Parameter>& parameters = match.signature.parameters;
    std::vector<bool> is_given(parameters.size());
    for (const Value& argument : arguments) {
        std::size_t index = match.parameter_of.size();
        if (!argument.label.empty()) {
            index = static_cast<std::size_t>(std::ranges::find(parameters, argument.label, &Parameter::name) -
                                             parameters.begin());
        } else if (match.is_expanded) {
            index = std::min(index, parameters.size() - 1);
        }
        const bool is_item = match.is_expanded && index + 1 == parameters.size();
        if (index >= parameters.size() || (is_given[index] && !is_item)) return false;
        is_given[index] = true;
        match.parameter_of.push_back(index);
        match.targets.push_back(is_item ? collection_element(c, parameters[index].type) : parameters[index].type);
        if (match.targets.back() == nullptr) return false;
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (is_given[i] || (match.is_expanded && i + 1 == parameters.size())) continue;
        if (parameters[i].syntax == nullptr || parameters[i].syntax->default_value == nullptr) return false;
        match.uses_defaults = true;
    }
    return true;
}

bool meets_constraints(Context c, const Substitution& substitution, const Types& parameters) {
    Symbols& symbols = c.symbols();
    return std::ranges::all_of(parameters, [&](const Type* parameter) {
        const Type* argument = symbols.substitute(parameter, substitution);
        if (parameter->parameter->is_class && !symbols.is_reference_type(argument)) return false;
        if (parameter->parameter->is_struct && (!symbols.is_value_type(argument) || is_nullable(argument)))
            return false;
        return std::ranges::all_of(symbols.constraints_of(parameter), [&](const Type* constraint) {
            return is_error(constraint) || symbols.is_subtype(argument, symbols.substitute(constraint, substitution));
        });
    });
}

bool instantiate(Context c, Match& match, const Types& given, const Values& arguments) {
    const Types& parameters = type_parameters_of(match.candidate);
    if (!given.empty() && given.size() != parameters.size()) return false;
    if (parameters.empty()) return true;
    const std::optional<Types> chosen = given.empty() ? infer(c, parameters, arguments, match.targets) : given;
    if (!chosen) return false;
    MemberUse& use = match.candidate.use;
    use.type_arguments = *chosen;
    const Substitution substitution =
        use.member != nullptr ? c.symbols().substitution_of(use) : Substitution{parameters, *chosen};
    match.signature = signature_of(c, match.candidate);
    match.parameter_of.clear();
    match.targets.clear();
    return line_up(c, match, arguments) && meets_constraints(c, substitution, parameters);
}

bool accepts(Context c, const Parameter& parameter, const Type* target, const Value& argument, bool as_reference) {
    const Modifiers wanted = parameter.modifiers & by_reference;
    if (argument.passing != wanted && (wanted != in_modifier || argument.passing == out_modifier)) return false;
    if (argument.passing != 0) return argument.type == nullptr || argument.is_error() || same(argument.type, target);
    if (!as_reference || argument.type == nullptr) return converts(c, argument, target);
    return same(argument.type, target) || c.symbols().is_subtype(stripped(argument.type), target) ||
           (is_special(target, Special::tuple) && converts(c, argument, target));
}

std::optional<Match> try_form(Context c, Match match, const Overloads& overloads, const Values& arguments) {
    if (!line_up(c, match, arguments) || (overloads.is_exact && match.uses_defaults)) return std::nullopt;
    if (!instantiate(c, match, overloads.type_arguments, arguments)) return std::nullopt;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const bool as_reference = overloads.is_exact || (overloads.is_extension && i == 0);
        Parameter parameter = match.signature.parameters[match.parameter_of[i]];
        // The receiver of a `this ref` method is passed with no keyword.
        if (overloads.is_extension && i == 0) parameter.modifiers = 0;
        if (!accepts(c, parameter, match.targets[i], arguments[i], as_reference)) return std::nullopt;
    }
    return match;
}

Match unmatched(Context c, const Candidate& candidate) {
    return {.candidate = candidate, .signature = signature_of(c, candidate)};
}

bool has_params(const Signature& signature) {
    return !signature.parameters.empty() && (signature.parameters.back().modifiers & params_modifier) != 0;
}

std::optional<Match> try_candidate(Context c, const Candidate& candidate, const Overloads& overloads,
                                   const Values& arguments) {
    Match match = unmatched(c, candidate);
    if (std::optional<Match> normal = try_form(c, match, overloads, arguments)) return normal;
    if (overloads.is_exact || !has_params(match.signature)) return std::nullopt;
    match.is_expanded = true;
    return try_form(c, std::move(match), overloads, arguments);
}

// Each of these is above 0 if the first is better, and below if the second is.
int prefer(bool first, bool second) {
    return static_cast<int>(first) - static_cast<int>(second);
}

// Sums up several such, of which none may disagree.
class Tally {
public:
    void add(int vote) {
        has_first_ |= vote > 0;
        has_second_ |= vote < 0;
    }
    [[nodiscard]] bool is_empty() const { return !has_first_ && !has_second_; }
    [[nodiscard]] int result() const { return prefer(has_first_, has_second_); }

private:
    bool has_first_ = false;
    bool has_second_ = false;
};

int better_target(Context c, const Type* first, const Type* second) {
    if (const int by_conversion = prefer(converts(c, first, second), converts(c, second, first))) return by_conversion;
    if (is_library_type(first, "Task") && first->definition == second->definition && !first->arguments.empty()) {
        return better_target(c, first->arguments[0], second->arguments[0]);
    }
    if (is_delegate(first) && is_delegate(second)) {
        const Type* one = c.symbols().signature(invoke_of(c, first)).type;
        const Type* other = c.symbols().signature(invoke_of(c, second)).type;
        return is_void(one) || is_void(other) ? prefer(!is_void(one), !is_void(other)) : better_target(c, one, other);
    }
    if (!is_integer(stripped(first)) || !is_integer(stripped(second))) return 0;
    const auto is_signed = [&](const Type* type) { return static_cast<int>(*number_in(c, stripped(type))) % 2 == 0; };
    return prefer(is_signed(first), is_signed(second));
}

bool matches_exactly(Context c, const Value& value, const Type* target) {
    if (value.sort != Sort::lambda || !is_delegate(target)) return value.type != nullptr && same(value.type, target);
    const Signature signature = c.symbols().signature(invoke_of(c, target));
    const Type* result = inferred_result(c, value, signature.parameters);
    return result != nullptr && !is_void(result) && same(result, signature.type);
}

int better_conversion(Context c, const Value& value, const Type* first, const Type* second) {
    if (same(first, second)) return 0;
    if (value.sort == Sort::collection) {
        const Type* one = collection_element(c, first);
        const Type* other = collection_element(c, second);
        if (one != nullptr && other != nullptr && !same(one, other)) {
            Tally tally;
            for (const Value& item : value.items) tally.add(better_conversion(c, element_value(c, item), one, other));
            return tally.result();
        }
    }
    const bool is_first_exact = matches_exactly(c, value, first);
    const bool is_second_exact = matches_exactly(c, value, second);
    return is_first_exact || is_second_exact ? prefer(is_first_exact, is_second_exact)
                                             : better_target(c, first, second);
}

int more_specific(const Type* first, const Type* second) {
    if (first->kind == TypeKind::parameter || second->kind == TypeKind::parameter) {
        return prefer(first->kind != TypeKind::parameter, second->kind != TypeKind::parameter);
    }
    Tally tally;
    for (std::size_t i = 0; i < std::min(first->arguments.size(), second->arguments.size()); ++i) {
        tally.add(more_specific(first->arguments[i], second->arguments[i]));
    }
    return tally.result();
}

// Whether a type argument is just the natural type of a lambda or a method.
bool infers_from_function(Context c, const Match& match, const Values& arguments) {
    const Member* member = match.candidate.use.member;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i].sort != Sort::lambda && arguments[i].sort != Sort::methods) continue;
        const Type* declared = c.symbols().signature(member).parameters[match.parameter_of[i]].type;
        if (std::ranges::find(member->type_parameters, declared) != member->type_parameters.end()) return true;
    }
    return false;
}

int better_match(Context c, const Match& first, const Match& second, const Values& arguments) {
    if (const int by_inference =
            prefer(infers_from_function(c, second, arguments), infers_from_function(c, first, arguments)))
        return by_inference;
    Tally tally;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        tally.add(better_conversion(c, arguments[i], first.targets[i], second.targets[i]));
    }
    if (!tally.is_empty()) return tally.result();
    const int by_defaults = prefer(!first.uses_defaults, !second.uses_defaults);
    if (by_defaults != 0 && !first.is_expanded && !second.is_expanded) return by_defaults;
    const bool are_alike = std::ranges::equal(first.targets, second.targets, same);
    const int by_generality =
        prefer(first.candidate.use.type_arguments.empty(), second.candidate.use.type_arguments.empty());
    if (are_alike && by_generality != 0) return by_generality;
    if (const int by_form = prefer(!first.is_expanded, !second.is_expanded)) return by_form;
    if (by_defaults != 0) return by_defaults;
    if (!are_alike) return 0;
    const std::size_t one = first.signature.parameters.size();
    const std::size_t other = second.signature.parameters.size();
    if (first.is_expanded && one != other) return prefer(one > other, other > one);
    const Signature& first_declared = c.symbols().signature(first.candidate.use.member);
    const Signature& second_declared = c.symbols().signature(second.candidate.use.member);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Parameter& left = first_declared.parameters[first.parameter_of[i]];
        const Parameter& right = second_declared.parameters[second.parameter_of[i]];
        tally.add(more_specific(left.type, right.type));
        tally.add(prefer((left.modifiers & in_modifier) == 0, (right.modifiers & in_modifier) == 0));
    }
    if (!tally.is_empty() || !first.is_expanded) return tally.result();
    return better_target(c, first.signature.parameters.back().type, second.signature.parameters.back().type);
}

// With one candidate, the argument at fault can be named.
bool blame_argument(Context c, const Overloads& overloads, const Values& arguments) {
    std::vector<Match> shaped;
    for (const Candidate& candidate : overloads.candidates) {
        Match match = unmatched(c, candidate);
        if (!has_params(match.signature) && line_up(c, match, arguments)) shaped.push_back(match);
    }
    if (shaped.size() != 1 || overloads.candidates.front().use.owner == nullptr ||
        overloads.candidates.front().use.owner->definition->is_library ||
        !instantiate(c, shaped.front(), overloads.type_arguments, arguments)) {
        return false;
    }
    const Match& match = shaped.front();
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Parameter& parameter = match.signature.parameters[match.parameter_of[i]];
        if (arguments[i].passing != 0 || (parameter.modifiers & by_reference) != 0) continue;
        if (converts(c, arguments[i], match.targets[i])) continue;
        return convert(c, arguments[i], match.targets[i])->form == Form::error;
    }
    return false;
}

}  // namespace

const Types& type_parameters_of(const Candidate& candidate) {
    return candidate.local != nullptr ? candidate.local->body->type_parameters : candidate.use.member->type_parameters;
}

Signature signature_of(Context c, const Candidate& candidate) {
    if (candidate.local == nullptr) {
        MemberUse use = candidate.use;
        if (use.type_arguments.empty()) use.type_arguments = use.member->type_parameters;
        return c.symbols().signature(use);
    }
    Signature signature = candidate.local->signature;
    if (candidate.use.type_arguments.empty()) return signature;
    const Substitution substitution{type_parameters_of(candidate), candidate.use.type_arguments};
    signature.type = c.symbols().substitute(signature.type, substitution);
    for (Parameter& parameter : signature.parameters)
        parameter.type = c.symbols().substitute(parameter.type, substitution);
    return signature;
}

Resolution resolve(Context c, const Overloads& overloads, const Values& arguments) {
    std::vector<Match> applicable;
    for (const Candidate& candidate : overloads.candidates) {
        if (std::optional<Match> match = try_candidate(c, candidate, overloads, arguments)) {
            applicable.push_back(std::move(*match));
        }
    }
    // What a derived type declares hides all that its bases do.
    std::vector<const Match*> nearest;
    for (const Match& match : applicable) {
        const Type* home = match.candidate.home;
        const auto hides = [&](const Match& other) {
            return other.candidate.home != home && c.symbols().is_subtype(other.candidate.home, home);
        };
        if (home == nullptr || std::ranges::none_of(applicable, hides)) nearest.push_back(&match);
    }
    for (const Match* match : nearest) {
        const auto loses = [&](const Match* other) {
            return other == match || better_match(c, *match, *other, arguments) > 0;
        };
        if (std::ranges::all_of(nearest, loses)) return {*match};
    }
    return {std::nullopt, !nearest.empty()};
}

const Term* refuse_call(Context c, const std::string& what, const Overloads& overloads, const Values& arguments) {
    if (std::ranges::any_of(arguments, &Value::is_error)) return c.failed();
    if (std::ranges::any_of(arguments, [&](const Value& argument) { return blame_lambda(c, argument); }))
        return c.failed();
    if (resolve(c, overloads, arguments).is_ambiguous) return c.fail("this call fits several overloads of " + what);
    for (const Candidate& candidate : overloads.candidates) {
        const std::vector<Parameter> parameters = signature_of(c, candidate).parameters;
        for (const Parameter& parameter : parameters) {
            if (parameters.size() >= arguments.size() && is_error(c.checked(parameter.type))) return c.failed();
        }
    }
    if (blame_argument(c, overloads, arguments)) return c.failed();
    std::string given;
    for (std::size_t i = overloads.is_extension ? 1 : 0; i < arguments.size(); ++i) {
        const Value& argument = arguments[i];
        if (!given.empty()) given += ", ";
        if (!argument.label.empty()) given += std::string(argument.label) + ": ";
        if (argument.passing != 0) given += argument.passing == out_modifier ? "out " : "ref ";
        given += describe(argument);
    }
    const Type* owner = overloads.candidates.empty() ? nullptr : overloads.candidates.front().use.owner;
    const bool is_ours = owner != nullptr && owner->definition->is_library;
    return c.fail("no overload of " + what + (is_ours ? " in Interleave's library" : "") + " takes " +
                  (given.empty() ? "no arguments" : "(" + given + ")"));
}

}  // namespace interleave::csharp
