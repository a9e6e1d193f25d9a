// Parses what methods, lambdas and local functions share: attributes, parameters, constraints and bodies.
#include <unordered_map>
#include <utility>

#include "src/csharp/grammar.h"
#include "src/language/wording.h"

namespace interleave::csharp {
namespace {

Attribute parse_attribute(Reader& in) {
    constexpr std::string_view suffix = "Attribute";
    const TokenIndex start = in.index();
    Attribute attribute;
    attribute.name = parse_named_type(in)->text;
    if (attribute.name.ends_with(suffix) && attribute.name != suffix) attribute.name.remove_suffix(suffix.size());
    if (in.at("(")) attribute.arguments = parse_arguments(in);
    attribute.place = in.place_from(start);
    return attribute;
}

Modifiers parse_parameter_modifiers(Reader& in) {
    Modifiers modifiers = 0;
    while (true) {
        if (in.accept("ref")) {
            modifiers |= in.accept("readonly") ? in_modifier : ref_modifier;
        } else if (in.accept("out")) {
            modifiers |= out_modifier;
        } else if (in.accept("in")) {
            modifiers |= in_modifier;
        } else if (in.accept("params")) {
            modifiers |= params_modifier;
        } else if (in.accept("this")) {
            modifiers |= this_modifier;
        } else if (at_scoped(in)) {
            in.take();
        } else {
            return modifiers;
        }
    }
}

enum class ParameterOwner : std::uint8_t { method, lambda, extension };

ParameterSyntax parse_parameter(Reader& in, ParameterOwner owner) {
    ParameterSyntax parameter;
    parameter.attributes = parse_attributes(in);
    parameter.modifiers = parse_parameter_modifiers(in);
    const TokenIndex start = in.index();
    if (in.accept("__arglist")) {
        parameter.type = in.make_left_out(start, "`__arglist`");
        parameter.place = parameter.type->place;
        return parameter;
    }
    if (owner != ParameterOwner::lambda || !in.peek(1).is_any_of(",)")) parameter.type = parse_type(in);
    if (owner == ParameterOwner::extension && in.at(")")) {
        parameter.place = parameter.type->place;
        return parameter;
    }
    parameter.place = in.place_of(in.peek());
    parameter.name = in.expect_identifier("the parameter's name").text;
    if (in.accept("=")) parameter.default_value = parse_expression(in);
    return parameter;
}

std::vector<ParameterSyntax> parse_parameters_of(Reader& in, ParameterOwner owner) {
    const bool is_indexer = in.accept("[");
    if (!is_indexer) in.expect("(");
    std::vector<ParameterSyntax> parameters;
    while (parameters.empty() ? is_indexer || !in.at(")") : in.accept(","))
        parameters.push_back(parse_parameter(in, owner));
    in.expect(is_indexer ? "]" : ")");
    return parameters;
}

void parse_constraint(Reader& in, TypeParameterSyntax& parameter) {
    if (in.accept("class")) {
        parameter.is_class = true;
        in.accept("?");
    } else if (in.accept("struct") || in.accept("unmanaged")) {
        parameter.is_struct = true;
    } else if (in.accept("new")) {
        parameter.has_new = true;
        in.expect("(");
        in.expect(")");
    } else if (in.accept("allows")) {
        in.expect("ref");
        in.expect("struct");
    } else if (!in.accept("notnull") && !in.accept("default")) {
        parameter.constraints.push_back(parse_type(in));
    }
}

void parse_block_or_expression(Reader& in, MemberSyntax& function, bool is_block) {
    const bool outer_has_yield = std::exchange(in.surroundings.has_yield, false);
    function.body = is_block ? parse_block(in) : parse_expression(in);
    function.yields = std::exchange(in.surroundings.has_yield, outer_has_yield);
}

MemberSyntax& start_lambda(Reader& in) {
    MemberSyntax& function = in.file.members.emplace_back();
    function.place = in.place_of(in.peek());
    function.attributes = parse_attributes(in);
    while (in.at("static") || (in.at("async") && !in.peek(1).is("=>"))) {
        function.modifiers |= in.take().is("static") ? static_modifier : async_modifier;
    }
    return function;
}

}  // namespace

std::vector<Attribute> parse_attribute_section(Reader& in) {
    in.expect("[");
    const bool has_target = in.peek(1).is(":") && !in.peek().text.empty();
    if (has_target) in.skip(2);
    std::vector<Attribute> attributes;
    do {
        attributes.push_back(parse_attribute(in));
    } while (in.accept(",") && !in.at("]"));
    in.expect("]");
    return attributes;
}

std::vector<Attribute> parse_attributes(Reader& in) {
    std::vector<Attribute> attributes;
    while (in.at("[")) {
        for (Attribute& attribute : parse_attribute_section(in)) attributes.push_back(std::move(attribute));
    }
    return attributes;
}

std::vector<ParameterSyntax> parse_parameters(Reader& in) {
    return parse_parameters_of(in, ParameterOwner::method);
}

std::vector<ParameterSyntax> parse_receiver(Reader& in) {
    return parse_parameters_of(in, ParameterOwner::extension);
}

std::vector<TypeParameterSyntax> parse_type_parameters(Reader& in) {
    std::vector<TypeParameterSyntax> parameters;
    if (!in.accept("<")) return parameters;
    do {
        parse_attributes(in);
        TypeParameterSyntax& parameter = parameters.emplace_back();
        if (in.at("in") || in.at("out")) parameter.variance = in.take().is("in") ? in_modifier : out_modifier;
        parameter.place = in.place_of(in.peek());
        parameter.name = in.expect_identifier("the name of a type parameter").text;
    } while (in.accept(","));
    in.expect(">");
    return parameters;
}

void parse_constraints(Reader& in, std::vector<TypeParameterSyntax>& parameters) {
    if (!in.at("where")) return;
    std::unordered_map<std::string_view, TypeParameterSyntax*> named;
    for (TypeParameterSyntax& parameter : parameters) named.emplace(parameter.name, &parameter);
    while (in.accept("where")) {
        const Token& name = in.expect_identifier("the name of a type parameter");
        const auto found = named.find(name.text);
        if (found == named.end())
            in.fail(name.span, in_ticks(name.text) + " is not a type parameter of this declaration");
        in.expect(":");
        do {
            parse_constraint(in, *found->second);
        } while (in.accept(","));
    }
}

Modifiers parse_ref_of_result(Reader& in) {
    if (!in.accept("ref")) return 0;
    return in.accept("readonly") ? ref_modifier | in_modifier : Modifiers{ref_modifier};
}

void parse_body(Reader& in, MemberSyntax& function) {
    if (in.at("{")) return parse_block_or_expression(in, function, true);
    if (in.accept("=>")) {
        parse_block_or_expression(in, function, false);
    } else if (!in.at(";")) {
        in.fail_expected("`{`, `=>` or `;`");
    }
    in.expect(";");
}

void parse_rest_of_method(Reader& in, MemberSyntax& method) {
    method.type_parameters = parse_type_parameters(in);
    if (!in.at("(")) in.expect("(");
    method.parameters = parse_parameters(in);
    parse_constraints(in, method.type_parameters);
    parse_body(in, method);
}

const Node* parse_lambda(Reader& in) {
    const TokenIndex start = in.index();
    MemberSyntax& function = start_lambda(in);
    if (in.peek(1).is("=>")) {
        ParameterSyntax& parameter = function.parameters.emplace_back();
        parameter.place = in.place_of(in.peek());
        parameter.name = in.expect_identifier().text;
    } else {
        if (!in.at("(") || !in.token(in.peek().link).is("=>")) {
            function.modifiers |= parse_ref_of_result(in);
            function.type = parse_type(in);
        }
        function.parameters = parse_parameters_of(in, ParameterOwner::lambda);
    }
    in.expect("=>");
    parse_block_or_expression(in, function, in.at("{"));
    function.whole = in.place_from(start);
    return in.make_function(Kind::lambda, start, function);
}

const Node* parse_anonymous_method(Reader& in) {
    const TokenIndex start = in.index();
    MemberSyntax& function = start_lambda(in);
    in.expect("delegate");
    const bool has_parameters = in.at("(");
    if (has_parameters) function.parameters = parse_parameters(in);
    parse_block_or_expression(in, function, true);
    function.whole = in.place_from(start);
    Node* lambda = in.make_function(Kind::lambda, start, function);
    lambda->number = has_parameters ? 0 : 1;
    return lambda;
}

}  // namespace interleave::csharp
