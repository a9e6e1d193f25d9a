#include "solver/mend/kept_code.h"

#include <algorithm>
#include <set>
#include <vector>

namespace interleave::mend {
namespace {

struct CodePiece {
    std::string shape;
    int line = 0;
};

std::string shape_of(const csharp::MemberSyntax& member);

std::string shape_of(const csharp::Node* node) {
    if (node == nullptr) return "()";
    std::string shape = '(' + std::to_string(static_cast<int>(node->kind)) + ' ' + std::to_string(node->modifiers) +
                        ' ' + std::to_string(node->number) + ' ' + std::string(node->text);
    for (const char16_t unit : node->value) shape += ' ' + std::to_string(unit);
    for (const csharp::Node* part : node->parts) shape += shape_of(part);
    if (node->function != nullptr) shape += shape_of(*node->function);
    return shape + ')';
}

std::string shape_of(const std::vector<csharp::ParameterSyntax>& parameters) {
    std::string shape;
    for (const csharp::ParameterSyntax& each : parameters) {
        shape += std::string(each.name) + ' ' + std::to_string(each.modifiers) + shape_of(each.type) +
                 shape_of(each.default_value);
    }
    return shape;
}

std::string shape_of(const csharp::MemberSyntax& member) {
    std::string shape = std::string(member.name) + ' ' + std::to_string(member.modifiers) + shape_of(member.type) +
                        shape_of(member.parameters) + shape_of(member.initializer) + shape_of(member.body);
    for (const csharp::Attribute& attribute : member.attributes) shape += '[' + std::string(attribute.name) + ']';
    for (const csharp::MemberSyntax* accessor : member.accessors) shape += shape_of(*accessor);
    return shape;
}

std::string shape_of_heading(const csharp::TypeSyntax& type) {
    std::string shape = std::to_string(static_cast<int>(type.category)) + (type.is_record ? " record " : " ") +
                        shape_of(type.parameters) + shape_of(type.base_arguments);
    for (const csharp::Node* base : type.bases) shape += shape_of(base);
    return shape;
}

std::vector<CodePiece> code_named(const Outline& outline, std::string_view name) {
    std::vector<CodePiece> pieces;
    const auto add = [&](std::string shape, const csharp::Place& place) {
        pieces.push_back({std::move(shape), place.source->position(place.span.begin).line});
    };
    for (const auto& file : outline.files()) {
        for (const csharp::Node* statement : file->statements) {
            const bool is_function = statement->kind == csharp::Kind::local_function;
            if (name == (is_function ? statement->function->name : "Main")) add(shape_of(statement), statement->place);
        }
    }
    for (const csharp::TypeSyntax* type : outline.types()) {
        if (type->name == name) add(shape_of_heading(*type), type->place);
        for (const csharp::MemberSyntax* member : type->members) {
            if (type->name == name || member->name == name) add(shape_of(*member), member->place);
        }
    }
    return pieces;
}

std::set<std::string_view> type_names_in(const Outline& outline) {
    std::set<std::string_view> names;
    for (const csharp::TypeSyntax* type : outline.types()) names.insert(type->name);
    for (const auto& file : outline.files()) {
        for (const csharp::NamespaceSyntax& space : file->namespaces) {
            for (const csharp::UsingSyntax& each : space.usings) names.insert(each.alias);
        }
    }
    names.erase("");
    return names;
}

}  // namespace

bool has_code_named(const Outline& outline, std::string_view name) {
    return !code_named(outline, name).empty();
}

std::optional<int> line_of_change(const Outline& original, const Outline& attempt, std::string_view name) {
    const std::vector<CodePiece> before = code_named(original, name);
    const std::vector<CodePiece> after = code_named(attempt, name);
    const auto [old, now] = std::ranges::mismatch(before, after, {}, &CodePiece::shape, &CodePiece::shape);
    if (now != after.end()) return now->line;
    if (old == before.end()) return std::nullopt;
    return after.empty() ? 0 : after.back().line;
}

std::optional<std::string> redefined_name(const Outline& original, const Outline& attempt) {
    const std::vector<std::string_view>& symbols = attempt.files().front()->symbols;
    for (const std::string_view symbol : original.files().front()->symbols) {
        if (std::ranges::find(symbols, symbol) == symbols.end()) return std::string(symbol);
    }
    std::set<std::string_view> added = type_names_in(attempt);
    for (const std::string_view name : type_names_in(original)) added.erase(name);
    for (const Site& site : original.sites()) {
        if (site.is(csharp::Kind::name) && added.contains(site.node->text)) return std::string(site.node->text);
    }
    return std::nullopt;
}

}  // namespace interleave::mend
