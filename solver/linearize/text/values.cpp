#include "solver/linearize/text/values.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace interleave::linearize {
namespace {

using csharp::Category;
using csharp::MemberKind;
using csharp::Special;
using csharp::Symbols;
using csharp::Type;
using csharp::TypeKind;

constexpr int deepest_sample = 3;

std::string spelled_definition(const csharp::Definition* definition, const csharp::Types& arguments) {
    const csharp::Definition* outer = definition->outer;
    std::string text = outer != nullptr ? spelled_definition(outer, arguments) : definition->space;
    text.append(text.empty() ? "" : ".").append(definition->name);
    std::vector<std::string> own;
    for (std::size_t i = outer != nullptr ? outer->type_parameters.size() : 0; i < definition->type_parameters.size();
         ++i)
        own.push_back(spelled(arguments[i]));
    return own.empty() ? text : text + "<" + with_commas(own) + ">";
}

std::vector<Sample> literals(const std::string& first, const std::string& second) {
    return {{first, first}, {second, second}};
}

std::vector<Sample> cast_to(const Type* type, std::vector<Sample> samples) {
    for (Sample& sample : samples) sample.code = "(" + spelled(type) + ")(" + sample.code + ")";
    return samples;
}

class SampleWriter {
public:
    SampleWriter(Symbols& symbols, bool words_tear) : symbols_(symbols), words_tear_(words_tear) {}

    std::vector<Sample> of(const Type* type, int depth) {
        if (depth > deepest_sample) return {};
        if (type->kind == TypeKind::array) return type->rank == 1 ? array(type->arguments[0], depth) : none();
        if (type->kind != TypeKind::named) return {};
        switch (type->special()) {
            case Special::none: return of_named(type, depth);
            case Special::boolean: return literals("false", "true");
            case Special::character: return literals("'1'", "'2'");
            case Special::int32: return literals("1", "2");
            case Special::int64: return literals("1L", words_tear_ ? "0x200000002L" : "2L");
            case Special::uint64: return cast_to(type, literals("1", words_tear_ ? "0x200000002" : "2"));
            case Special::float64: return cast_to(type, literals("1", words_tear_ ? "2.1" : "2"));
            case Special::string: return literals("\"1\"", "\"2\"");
            case Special::nullable: return cast_to(type, of(type->arguments[0], depth));
            case Special::tuple: return made_of(type->arguments, "", "", depth);
            default: return cast_to(type, literals("1", "2"));
        }
    }

private:
    static std::vector<Sample> none() { return {}; }

    std::vector<Sample> of_named(const Type* type, int depth) {
        if (type->is(Category::enum_type)) return enumerators(type);
        if (type->is(Category::delegate_type)) return lambdas(type, depth);
        if (is_library_type(type, "TimeSpan")) return {{"System.TimeSpan.FromMilliseconds(1.0)", "1 ms"}};
        if (is_library_type(type, "CancellationToken")) return {{"default(" + spelled(type) + ")", "default"}};
        if (type->definition->is_library && type->arguments.size() == 1 &&
            symbols_.is_subtype(symbols_.array(type->arguments[0]), type))
            return cast_to(type, array(type->arguments[0], depth));
        return !type->definition->is_library || is_library_type(type, "KeyValuePair") ? objects(type, depth) : none();
    }

    std::vector<Sample> array(const Type* element, int depth) {
        std::vector<std::string> codes;
        std::vector<std::string> labels;
        for (const Sample& sample : of(element, depth + 1)) {
            codes.push_back(sample.code);
            labels.push_back(sample.label);
        }
        if (codes.empty()) return {};
        return {{"new " + spelled(symbols_.array(element)) + " { " + with_commas(codes) + " }",
                 "[" + with_commas(labels) + "]"}};
    }

    std::vector<Sample> enumerators(const Type* type) {
        std::vector<Sample> samples;
        for (const csharp::Member* member : symbols_.members_of(type->definition)) {
            const std::string name(member->name);
            if (member->has(csharp::const_modifier) && samples.size() < 2)
                samples.push_back({spelled(type) + "." + identifier_of(*member), name});
        }
        return samples;
    }

    std::vector<Sample> lambdas(const Type* type, int depth) {
        const csharp::Signature invoke =
            symbols_.signature({symbols_.members_named(type->definition, "Invoke").front(), type});
        if (std::ranges::any_of(invoke.parameters, [](const csharp::Parameter& each) { return each.modifiers != 0; }))
            return {};
        const std::size_t count = invoke.parameters.size();
        const std::string head = (count == 1 ? "_" : "(" + with_commas({count, "_"}) + ")") + " => ";
        std::vector<Sample> samples =
            invoke.type->kind == TypeKind::void_type ? std::vector<Sample>{{"{ }", "{ }"}} : of(invoke.type, depth + 1);
        for (Sample& sample : samples) sample = {head + sample.code, head + sample.label};
        return cast_to(type, std::move(samples));
    }

    // By the public constructor with the fewest parameters that is not bare, or else by that.
    std::vector<Sample> objects(const Type* type, int depth) {
        if (type->is(Category::interface_type) || (type->definition->modifiers & csharp::abstract_modifier) != 0)
            return {};
        std::vector<csharp::Types> signatures;
        for (const csharp::Member* constructor : symbols_.members_named(type->definition, ".ctor")) {
            if (!constructor->has(csharp::public_modifier)) continue;
            csharp::Types& types = signatures.emplace_back();
            for (const csharp::Parameter& parameter : symbols_.signature({constructor, type}).parameters)
                types.push_back(parameter.type);
        }
        std::ranges::stable_sort(signatures, {},
                                 [](const csharp::Types& types) { return std::pair(types.empty(), types.size()); });
        for (const csharp::Types& types : signatures) {
            std::vector<Sample> samples = made_of(types, "new " + spelled(type), "new " + name_of(type), depth);
            if (!samples.empty()) return samples;
        }
        return {};
    }

    // One of all the first samples, and one of all the last.
    std::vector<Sample> made_of(const csharp::Types& types, const std::string& code, const std::string& label,
                                int depth) {
        std::array<std::vector<std::string>, 2> codes;
        std::array<std::vector<std::string>, 2> labels;
        for (const Type* type : types) {
            const std::vector<Sample> parts = of(type, depth + 1);
            if (parts.empty()) return {};
            for (const std::size_t which : {0U, 1U}) {
                codes[which].push_back((which == 0 ? parts.front() : parts.back()).code);
                labels[which].push_back((which == 0 ? parts.front() : parts.back()).label);
            }
        }
        std::vector<Sample> samples;
        for (std::size_t which = 0; which < (codes[0] == codes[1] ? 1U : 2U); ++which)
            samples.push_back(
                {code + "(" + with_commas(codes[which]) + ")", label + "(" + with_commas(labels[which]) + ")"});
        return samples;
    }

    Symbols& symbols_;
    bool words_tear_;
};

bool meets_constraints(Symbols& symbols, const Type* parameter, const Type* argument,
                       const csharp::Substitution& substitution) {
    const csharp::TypeParameterSyntax& syntax = *parameter->parameter;
    if ((syntax.is_class && symbols.is_value_type(argument)) ||
        (syntax.is_struct && !symbols.is_value_type(argument)) ||
        (syntax.has_new && argument->special() == Special::string))
        return false;
    return std::ranges::all_of(symbols.constraints_of(parameter), [&](const Type* constraint) {
        return symbols.is_subtype(argument, symbols.substitute(constraint, substitution));
    });
}

bool is_root_type(const Type* type) {
    return type == nullptr || type->definition == nullptr || type->special() == Special::object ||
           is_library_type(type, "ValueType");
}

}  // namespace

std::string spelled(const Type* type) {
    if (type->kind == TypeKind::array) {
        std::string brackets;
        for (; type->kind == TypeKind::array; type = type->arguments[0])
            brackets.append("[").append(static_cast<std::size_t>(type->rank - 1), ',').append("]");
        return spelled(type) + brackets;
    }
    if (type->special() == Special::nullable) return spelled(type->arguments[0]) + "?";
    const bool has_keyword = type->special() != Special::none && type->special() != Special::tuple;
    return type->kind != TypeKind::named || has_keyword ? name_of(type)
                                                        : spelled_definition(type->definition, type->arguments);
}

std::string identifier_of(const csharp::Member& member) {
    const bool is_escaped =
        member.place.source != nullptr && member.place.source->slice(member.place.span).starts_with('@');
    return (is_escaped ? "@" : "") + std::string(member.name);
}

bool is_library_type(const Type* type, std::string_view name) {
    return type->definition != nullptr && type->definition->is_library && type->definition->name == name;
}

std::string with_commas(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) text.append(&part == parts.data() ? "" : ", ").append(part);
    return text;
}

std::vector<Sample> samples_of(Symbols& symbols, const Type* type, bool words_tear) {
    return SampleWriter(symbols, words_tear).of(type, 0);
}

bool choose_type_arguments(Symbols& symbols, const csharp::Types& parameters, csharp::Types& arguments) {
    arguments.resize(parameters.size());
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        for (const Special special : {Special::int32, Special::string, Special::object}) {
            if (arguments[index] != nullptr) break;
            const Type* candidate = symbols.special(special);
            csharp::Substitution substitution{parameters, arguments};
            std::ranges::replace(substitution.arguments, nullptr, candidate);
            if (meets_constraints(symbols, parameters[index], candidate, substitution)) arguments[index] = candidate;
        }
    }
    return std::ranges::count(arguments, nullptr) == 0;
}

std::vector<csharp::MemberUse> visible_members(Symbols& symbols, const Type* type) {
    csharp::Types owners;
    for (const Type* owner = type; !is_root_type(owner); owner = symbols.base_of(owner)) owners.push_back(owner);
    if (type->is(Category::interface_type)) {
        const csharp::Types& inherited = symbols.interfaces_of(type);
        owners.insert(owners.end(), inherited.begin(), inherited.end());
    }
    std::vector<csharp::MemberUse> members;
    std::set<std::string> seen;
    for (const Type* owner : owners) {
        for (const csharp::Member* member : symbols.members_of(owner->definition)) {
            if (member->parent != nullptr || member->kind == MemberKind::constructor ||
                member->kind == MemberKind::finalizer)
                continue;
            const bool is_explicit = member->syntax != nullptr && member->syntax->explicit_interface != nullptr;
            std::string key = std::string(member->name) + "`" + std::to_string(member->type_parameters.size());
            for (const csharp::Parameter& parameter :
                 symbols.signature({member, owner, member->type_parameters}).parameters)
                key += ((parameter.modifiers & csharp::by_reference) != 0 ? "&" : ",") + spelled(parameter.type);
            if (is_explicit || member->has(csharp::private_modifier) || seen.insert(key).second)
                members.push_back({member, owner});
        }
    }
    return members;
}

}  // namespace interleave::linearize
