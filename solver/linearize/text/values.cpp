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
constexpr std::size_t deepest_result = 6;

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
    explicit SampleWriter(Symbols& symbols) : symbols_(symbols) {}

    std::vector<Sample> of(const Type* type, int depth) {
        if (depth > deepest_sample) return {};
        if (type->kind == TypeKind::array) return type->rank == 1 ? array(type->arguments[0], depth) : none();
        if (type->kind != TypeKind::named) return {};
        switch (type->special()) {
            case Special::none: return of_named(type, depth);
            case Special::boolean: return literals("false", "true");
            case Special::character: return literals("'1'", "'2'");
            case Special::int32: return literals("1", "2");
            case Special::int64: return literals("1L", "2L");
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

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> helper_methods{{
    {"Any(", R"(
    static string Any(object? value) =>
        value is null ? "null" : value is string text ? Quote(text) : value is System.ValueType ? Quote(value.ToString())[1..^1] : Name(value);
)"},
    {"Quote(", R"(
    static string Quote(string? text) =>
        text is null ? "null" : "\"" + text.Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("#", "\\u0023") + "\"";
)"},
    {"Items<", R"(
    static string Items<T>(System.Collections.Generic.IEnumerator<T> items, System.Func<T, string> show, bool sorts)
    {
        var texts = new System.Collections.Generic.List<string>();
        using (items)
            while (items.MoveNext()) texts.Add(show(items.Current));
        if (sorts) texts.Sort(string.CompareOrdinal);
        return "[" + string.Join(", ", texts) + "]";
    }
)"},
    {"With(", R"(
    static string With<T>(T value, System.Func<T, string> show) => show(value);
)"},
}};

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

std::vector<Sample> samples_of(Symbols& symbols, const Type* type) {
    return SampleWriter(symbols).of(type, 0);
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

std::optional<std::string> ResultWriter::text_of(const Type* type, const std::string& expression) {
    if (type->kind != TypeKind::named && type->kind != TypeKind::array) return std::nullopt;
    switch (type->special()) {
        case Special::boolean: return "(" + expression + R"( ? "true" : "false"))";
        case Special::character: return "Quote(" + expression + ".ToString())";
        case Special::string: return "Quote(" + expression + ")";
        case Special::object: opaque_.insert("object"); return "Any(" + expression + ")";
        case Special::none:
        case Special::nullable:
        case Special::tuple: break;
        default: return expression + ".ToString()";
    }
    if (type->is(Category::enum_type) || is_library_type(type, "TimeSpan")) return expression + ".ToString()";
    const std::string variable = new_variable();
    const bool is_nullable = type->special() == Special::nullable;
    const std::optional<std::string> text =
        is_nullable ? text_of(type->arguments[0], variable) : object_text(type, variable);
    if (!text) return std::nullopt;
    if (!is_nullable && symbols_.is_value_type(type))
        return "With(" + expression + ", " + variable + " => " + *text + ")";
    return "(" + expression + " is { } " + variable + " ? " + *text + R"( : "null"))";
}

const Type* ResultWriter::as_interface(const Type* type, std::string_view name, std::size_t arity) {
    const auto matches = [&](const Type* each) {
        return is_library_type(each, name) && each->arguments.size() == arity;
    };
    if (matches(type)) return type;
    const csharp::Types& interfaces = symbols_.interfaces_of(type);
    const auto found = std::ranges::find_if(interfaces, matches);
    return found == interfaces.end() ? nullptr : *found;
}

std::optional<std::string> ResultWriter::object_text(const Type* type, const std::string& variable) {
    if (std::ranges::count(open_, type->erased) > 0 || open_.size() > deepest_result)
        return opaque_text(type, variable);
    if (as_interface(type, "IAsyncEnumerable", 1) != nullptr) return std::nullopt;
    if (is_library_type(type, "StringBuilder")) return "Quote(" + variable + ".ToString())";
    const bool is_sequence = type->kind == TypeKind::array || as_interface(type, "IEnumerable", 0) != nullptr ||
                             as_interface(type, "IEnumerator", 0) != nullptr;
    const bool has_parts =
        type->kind == TypeKind::named && (!type->definition->is_library || type->special() == Special::tuple ||
                                          is_library_type(type, "KeyValuePair") || is_library_type(type, "Tuple"));
    if (!is_sequence && !has_parts) return opaque_text(type, variable);
    open_.push_back(type->erased);
    std::optional<std::string> contents = is_sequence ? sequence_text(type, variable) : parts_text(type, variable);
    open_.pop_back();
    if (!contents || is_sequence) return contents;
    if (contents->empty()) return opaque_text(type, variable);
    const bool has_own_equality =
        symbols_.is_value_type(type) || !symbols_.members_named(type->definition, "Equals").empty();
    return has_own_equality ? *contents : "Name(" + variable + R"() + " " + )" + *contents;
}

std::optional<std::string> ResultWriter::opaque_text(const Type* type, const std::string& variable) {
    if (symbols_.is_value_type(type)) return std::nullopt;
    opaque_.insert(name_of(type));
    return "Name(" + variable + ")";
}

std::optional<std::string> ResultWriter::sequence_text(const Type* type, const std::string& variable) {
    const Type* enumerable = as_interface(type, "IEnumerable", 1);
    const Type* view = enumerable != nullptr ? enumerable : as_interface(type, "IEnumerator", 1);
    if (view == nullptr) return std::nullopt;
    const std::string item = new_variable();
    const std::optional<std::string> text = text_of(view->arguments[0], item);
    if (!text) return std::nullopt;
    const bool has_no_order = as_interface(type, "ISet", 1) != nullptr ||
                              as_interface(type, "IDictionary", 2) != nullptr ||
                              as_interface(type, "IReadOnlyDictionary", 2) != nullptr;
    const std::string items =
        enumerable != nullptr ? "((" + spelled(view) + ")" + variable + ").GetEnumerator()" : variable;
    return "Items<" + spelled(view->arguments[0]) + ">(" + items + ", " + item + " => " + *text +
           (has_no_order ? ", true)" : ", false)");
}

// Empty if it has no public part.
std::optional<std::string> ResultWriter::parts_text(const Type* type, const std::string& variable) {
    const bool shows_names = !type->definition->is_library;
    std::string text;
    for (const csharp::MemberUse& use : visible_members(symbols_, type)) {
        const csharp::Member& member = *use.member;
        const csharp::Member* reader = member.kind == MemberKind::field ? &member : member.getter;
        if ((member.kind != MemberKind::field && member.kind != MemberKind::property) || member.is_static() ||
            reader == nullptr || !reader->has(csharp::public_modifier | (shows_names ? csharp::internal_modifier : 0U)))
            continue;
        const std::string name(member.name);
        const std::optional<std::string> part =
            text_of(symbols_.signature(use).type, variable + "." + identifier_of(member));
        if (!part) return std::nullopt;
        text += (text.empty() ? "\"(" : " + \", ") + (shows_names ? name + ": " : "") + "\" + " + *part;
    }
    return text.empty() ? text : text + " + \")\"";
}

std::string helpers_for(std::string_view code) {
    std::string text;
    for (const auto& [call, method] : helper_methods) {
        if (code.find(call) != std::string_view::npos || text.find(call) != std::string::npos) text += method;
    }
    return text;
}

bool names_objects(std::string_view code) {
    return code.find("Name(") != std::string_view::npos || code.find("Any(") != std::string_view::npos;
}

}  // namespace interleave::linearize
