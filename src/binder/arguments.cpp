#include "src/binder/arguments.h"

#include <algorithm>

#include "src/binder/collections.h"
#include "src/binder/conversions.h"
#include "src/binder/expressions.h"
#include "src/binder/members.h"
#include "src/binder/names.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

Value bind_out_argument(Context c, const Node& node) {
    if (is_discard(c, node)) return {.sort = Sort::declaration, .place = node.place};
    if (node.kind != Kind::declaration) return bind_value(c, node);
    const std::string_view name = node.parts[1]->text == "_" ? "" : node.parts[1]->text;
    const Type* type = declared_type(c, *node.parts[0]);
    // It is declared at once, so that a call that fails leaves no unknown name behind.
    Variable* variable = c.at(node).declare(name, type != nullptr ? type : c.session->error);
    if (type != nullptr) return place_value(held_by(c.at(node), variable));
    Value value{.sort = Sort::declaration, .place = node.place};
    value.build = [c = c.at(node), variable](const Type* given, const Terms&) {
        variable->type = given;
        return held_by(c, variable);
    };
    return value;
}

const Term* pass(Context c, const Parameter& parameter, const Type* target, const Value& argument) {
    if ((parameter.modifiers & by_reference) == 0) return convert(c, argument, target);
    if (argument.is_error()) return c.failed();
    if (argument.sort == Sort::declaration) {
        return address_of(c,
                          place_value(argument.build ? argument.build(target, {}) : held_by(c, c.declare("", target))));
    }
    if ((parameter.modifiers & in_modifier) != 0) {
        const bool is_itself = argument.is_place && same(argument.type, target);
        return address_of(c, is_itself ? argument : value_of(convert(c, argument, target)));
    }
    if (!argument.is_place || argument.is_readonly) {
        return c.at(argument.place)
            .fail("only a variable, a field or an element that can be assigned can be passed by reference");
    }
    return address_of(c, argument);
}

const Term* caller_information(Context c, const Match& match, const Values& arguments, const Parameter& parameter) {
    const Member* caller = c.function().member;
    if (attribute_of(parameter, "CallerMemberName") != nullptr) {
        return string_term(c, (caller->parent != nullptr ? caller->parent : caller)->name);
    }
    if (attribute_of(parameter, "CallerFilePath") != nullptr)
        return string_term(c, std::string_view(c.place.source->name()));
    if (attribute_of(parameter, "CallerLineNumber") != nullptr) {
        return integer(c, c.place.source->position(c.place.span.begin).line);
    }
    const Attribute* attribute = attribute_of(parameter, "CallerArgumentExpression");
    if (attribute == nullptr || attribute->arguments.empty()) return nullptr;
    const Node* named = attribute->arguments.front();
    const Term* name = bind_term(c, named->kind == Kind::argument ? *named->parts.front() : *named);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (string_term(c, match.signature.parameters[match.parameter_of[i]].name)->text == name->text) {
            return string_term(c, arguments[i].place.source->slice(arguments[i].place.span));
        }
    }
    return nullptr;
}

const Term* default_argument(Context c, const Match& match, const Values& arguments, const Parameter& parameter) {
    if (const Term* known = caller_information(c, match, arguments, parameter))
        return convert(c, known, parameter.type);
    const Node& syntax = *parameter.syntax->default_value;
    const bool is_zero = syntax.kind == Kind::default_value && (syntax.parts.empty() || syntax.parts[0] == nullptr ||
                                                                !match.candidate.use.type_arguments.empty());
    if (is_zero) return zero(c, parameter.type);
    if (match.candidate.local != nullptr) return bind_as(c, syntax, parameter.type);
    const Context declared = context_of(*c.session, match.candidate.use.member);
    const Value value = bind_value(declared, syntax);
    const Term* term = value.type != nullptr && value.type->is_open ? zero(c, parameter.type)
                                                                    : convert(declared, value, parameter.type);
    for (const Problem& problem : declared.function().problems) c.function().problems.push_back(problem);
    Term& here = c.session->terms.emplace_back(*term);
    here.place = c.place;
    return &here;
}

}  // namespace

Values bind_arguments(Context c, std::span<const Node* const> nodes) {
    Values arguments;
    arguments.reserve(nodes.size());
    for (const Node* node : nodes) {
        const Node& written = node->kind == Kind::argument ? *node->parts.front() : *node;
        Value& argument = arguments.emplace_back((node->modifiers & out_modifier) != 0 ? bind_out_argument(c, written)
                                                                                       : bind_value(c, written));
        argument.place = written.place;
        if (node->kind != Kind::argument) continue;
        argument.label = node->text;
        argument.passing = node->modifiers & by_reference;
    }
    return arguments;
}

bool is_reordered(const Match& match) {
    return !std::ranges::is_sorted(match.parameter_of);
}

Terms arrange(Context c, const Match& match, const Values& arguments, Sequence& sequence) {
    const std::vector<Parameter>& parameters = match.signature.parameters;
    Terms terms(parameters.size());
    Value rest{.sort = Sort::collection, .place = c.place};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::size_t index = match.parameter_of[i];
        const Term* term = pass(c, parameters[index], match.targets[i], arguments[i]);
        if (is_reordered(match)) term = sequence.keep(term);
        if (match.is_expanded && index + 1 == parameters.size()) {
            rest.items.push_back(value_of(term));
            continue;
        }
        terms[index] = term;
        if (i == index && i > 0 && attribute_of(parameters[index], "OnlyIfFalse") != nullptr &&
            arguments[i].place.source->slice(arguments[i].place.span).substr(0, 2).find('$') !=
                std::string_view::npos) {
            // The first argument is read again here, so it must be worked out before all else.
            terms[0] = sequence.keep(terms[0]);
            terms[index] = choose(c, terms[0], zero(c, term->type), term);
        }
    }
    if (match.is_expanded) terms.back() = convert_to_collection(c, rest, parameters.back().type);
    for (std::size_t i = 0; i < terms.size(); ++i) {
        if (terms[i] != nullptr) continue;
        terms[i] = default_argument(c, match, arguments, parameters[i]);
        if ((parameters[i].modifiers & in_modifier) != 0) terms[i] = address_of(c, value_of(terms[i]));
    }
    return terms;
}

const Attribute* attribute_of(const Parameter& parameter, std::string_view name) {
    if (parameter.syntax == nullptr) return nullptr;
    const auto found = std::ranges::find(parameter.syntax->attributes, name, &Attribute::name);
    return found != parameter.syntax->attributes.end() ? &*found : nullptr;
}

}  // namespace interleave::csharp
