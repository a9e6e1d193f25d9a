#include "solver/linearize/text/results.h"

#include <algorithm>
#include <array>
#include <utility>

#include "solver/linearize/text/values.h"

namespace interleave::linearize {
namespace {

using csharp::Category;
using csharp::MemberKind;
using csharp::Special;
using csharp::Type;
using csharp::TypeKind;

constexpr std::size_t deepest_result = 6;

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

bool is_users(const Type* type) {
    return type->kind == TypeKind::named && !type->definition->is_library;
}

bool can_be_named(const csharp::Definition* definition) {
    const bool is_visible = (definition->modifiers & (csharp::public_modifier | csharp::internal_modifier)) != 0;
    return definition->outer == nullptr ? !definition->is_anonymous : is_visible && can_be_named(definition->outer);
}

}  // namespace

std::optional<std::string> ResultWriter::text_of(const Type* type, const std::string& expression,
                                                 bool names_containers) {
    names_containers_ = names_containers;
    return value_text(type, expression);
}

ResultWriter::Text ResultWriter::value_text(const Type* type, const std::string& expression) {
    if (type->kind != TypeKind::named && type->kind != TypeKind::array) return std::nullopt;
    switch (type->special()) {
        case Special::boolean: return "(" + expression + R"( ? "true" : "false"))";
        case Special::character: return "Quote(" + expression + ".ToString())";
        case Special::string: return "Quote(" + expression + ")";
        case Special::object:
        case Special::none:
        case Special::nullable:
        case Special::tuple: break;
        default: return expression + ".ToString()";
    }
    if (type->is(Category::enum_type) || is_library_type(type, "TimeSpan")) return expression + ".ToString()";
    const std::string variable = new_variable();
    const bool is_nullable = type->special() == Special::nullable;
    const Text text = is_nullable ? value_text(type->arguments[0], variable) : text_by_subtype(type, variable);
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

bool ResultWriter::is_open(const Type* type) const {
    return std::ranges::count(open_, type->erased) > 0 || open_.size() > deepest_result;
}

// Each comes before its bases. Of an `object`, only those whose identity would tell nothing.
csharp::Types ResultWriter::own_subtypes_of(const Type* type) {
    csharp::Types subtypes;
    if (symbols_.is_value_type(type)) return subtypes;
    for (const csharp::Definition* definition : symbols_.definitions()) {
        const bool is_value = definition->is_record || definition->category == Category::struct_type;
        const bool is_concrete = (is_value || definition->category == Category::class_type) &&
                                 (definition->modifiers & (csharp::abstract_modifier | csharp::static_modifier)) == 0;
        const std::size_t arity = definition->type_parameters.size();
        if (!is_concrete || !can_be_named(definition) || (arity != 0 && arity != type->arguments.size()) ||
            (type->special() == Special::object && !is_value))
            continue;
        const Type* subtype = arity == 0 ? definition->self : symbols_.instance(definition, type->arguments);
        if (subtype->erased == type->erased || !symbols_.is_subtype(subtype, type)) continue;
        const auto is_base = [&](const Type* other) { return symbols_.is_subtype(subtype, other); };
        subtypes.insert(std::ranges::find_if(subtypes, is_base), subtype);
    }
    return subtypes;
}

bool ResultWriter::can_be_changed(const Type* container) {
    if (container->kind == TypeKind::array) return true;
    const std::string_view name = container->definition->name;
    if (container->is(Category::interface_type))
        return as_interface(container, "ICollection", 1) != nullptr || name == "IProducerConsumerCollection";
    return !symbols_.is_value_type(container) && !name.starts_with("Immutable") && !name.starts_with("ReadOnly");
}

bool ResultWriter::declares_equals(const Type* type) {
    return std::ranges::any_of(visible_members(symbols_, type), [](const csharp::MemberUse& use) {
        return use.member->name == "Equals" && !use.member->is_generated && use.member->has(csharp::override_modifier);
    });
}

// The object may be of a type of the user's that shows more than the declared one does.
ResultWriter::Text ResultWriter::text_by_subtype(const Type* type, const std::string& variable) {
    std::string cases;
    for (const Type* subtype : is_open(type) ? csharp::Types() : own_subtypes_of(type)) {
        const std::string narrowed = new_variable();
        const Text text = object_text(subtype, narrowed);
        if (!text) blind_spots_.by_identity.insert(name_of(subtype));
        cases += "(object)" + variable + " is " + spelled(subtype) + " " + narrowed + " ? \"" + name_of(subtype) +
                 " \" + " + text.value_or("Name(" + variable + ")") + " : ";
    }
    const Text otherwise = object_text(type, variable);
    return otherwise && !cases.empty() ? "(" + cases + *otherwise + ")" : otherwise;
}

ResultWriter::Text ResultWriter::object_text(const Type* type, const std::string& variable) {
    if (type->special() == Special::object) {
        blind_spots_.by_identity.insert("object");
        return "Any(" + variable + ")";
    }
    if (is_open(type)) return opaque_text(type, variable);
    if (as_interface(type, "IAsyncEnumerable", 1) != nullptr) return std::nullopt;
    open_.push_back(type->erased);
    Text contents = contents_text(type, variable);
    open_.pop_back();
    if (!contents) return contents;
    const std::string and_contents = contents->empty() ? "" : R"( + " " + )" + *contents;
    const bool is_record = is_users(type) && type->definition->is_record;
    const bool has_equality = is_record || symbols_.is_value_type(type) || (is_users(type) && declares_equals(type));
    if (contents->empty() && !(has_equality && is_users(type))) return opaque_text(type, variable);
    const bool is_container = !is_users(type) || type->is(Category::interface_type);
    const bool is_sequence = as_interface(type, "IEnumerable", 0) != nullptr || is_library_type(type, "StringBuilder");
    if (!has_equality && (!is_container || (is_sequence ? names_containers_ && can_be_changed(type) : is_users(type))))
        return "Name(" + variable + ")" + and_contents;
    if (!symbols_.is_value_type(type)) blind_spots_.by_contents.insert(name_of(type));
    // Its equality may rest on private fields.
    const bool asks_equals = is_users(type) && has_equality && (contents->empty() || declares_equals(type));
    return asks_equals ? "Name(" + variable + ", true)" + and_contents : *contents;
}

// Empty if it shows none.
ResultWriter::Text ResultWriter::contents_text(const Type* type, const std::string& variable) {
    if (is_library_type(type, "StringBuilder")) return "Quote(" + variable + ".ToString())";
    if (as_interface(type, "IEnumerator", 0) != nullptr) return sequence_text(type, variable);
    const bool has_parts = is_users(type) || type->special() == Special::tuple ||
                           is_library_type(type, "KeyValuePair") || is_library_type(type, "Tuple");
    Text parts = has_parts ? parts_text(type, variable) : Text("");
    if (!parts || (type->kind != TypeKind::array && as_interface(type, "IEnumerable", 0) == nullptr)) return parts;
    Text items = sequence_text(type, variable);
    return items && !parts->empty() ? *parts + R"( + " " + )" + *items : items;
}

ResultWriter::Text ResultWriter::opaque_text(const Type* type, const std::string& variable) {
    if (symbols_.is_value_type(type)) return std::nullopt;
    blind_spots_.by_identity.insert(name_of(type));
    return "Name(" + variable + ")";
}

ResultWriter::Text ResultWriter::sequence_text(const Type* type, const std::string& variable) {
    const Type* enumerable = as_interface(type, "IEnumerable", 1);
    const Type* view = enumerable != nullptr ? enumerable : as_interface(type, "IEnumerator", 1);
    if (view == nullptr) return std::nullopt;
    const std::string item = new_variable();
    const Text text = value_text(view->arguments[0], item);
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
ResultWriter::Text ResultWriter::parts_text(const Type* type, const std::string& variable) {
    const bool shows_names = !type->definition->is_library;
    std::string text;
    for (const csharp::MemberUse& use : visible_members(symbols_, type)) {
        const csharp::Member& member = *use.member;
        const csharp::Member* reader = member.kind == MemberKind::field ? &member : member.getter;
        if ((member.kind != MemberKind::field && member.kind != MemberKind::property) || member.is_static() ||
            reader == nullptr || !reader->has(csharp::public_modifier | (shows_names ? csharp::internal_modifier : 0U)))
            continue;
        const std::string name(member.name);
        const Text part = value_text(symbols_.signature(use).type, variable + "." + identifier_of(member));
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
