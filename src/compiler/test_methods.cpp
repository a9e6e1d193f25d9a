// Finds the test methods of xUnit, NUnit and MSTest.
#include "src/compiler/test_methods.h"

#include <algorithm>
#include <map>

namespace interleave::compiler {
namespace {

using csharp::Attribute;
using csharp::Definition;
using csharp::Member;
using csharp::Node;

bool is_row(const Attribute& attribute) {
    return attribute.name == "InlineData" || attribute.name == "TestCase" || attribute.name == "DataRow";
}

bool is_source_of_rows(const Attribute& attribute) {
    return attribute.name == "MemberData" || attribute.name == "ClassData" || attribute.name == "TestCaseSource" ||
           attribute.name == "DynamicData";
}

std::string text_of(const Node* node) {
    return std::string(node->place.source->slice(node->place.span));
}

std::string reason_in(const Node* node) {
    const std::string text = text_of(node);
    return text.size() >= 2 && text.front() == '"' && text.back() == '"' ? text.substr(1, text.size() - 2) : text;
}

void note_skip(const Attribute& attribute, TestCase& test) {
    const Node* reason = property_of(attribute, attribute.name == "TestCase" ? "Ignore" : "Skip");
    if (reason != nullptr && reason->kind == csharp::Kind::null_literal) return;
    const bool is_skip = attribute.name == "Ignore" || attribute.name == "Explicit";
    if (is_skip && !arguments_of(attribute).empty()) reason = arguments_of(attribute).front();
    test.is_skipped |= is_skip || reason != nullptr;
    if (reason != nullptr) test.skip_reason = reason_in(reason);
}

void add_rows(const Definition* type, const Member* method, std::vector<EntryPoint>& tests) {
    const Source& source = *method->place.source;
    EntryPoint whole{type, method, true};
    whole.description = {.name = dotted_name(type) + "." + std::string(method->name),
                         .class_name = dotted_name(type),
                         .file = source.name(),
                         .line = source.position(method->place.span.begin).line};
    for (const csharp::TypeSyntax* part : type->parts) {
        for (const Attribute& attribute : part->attributes) note_skip(attribute, whole.description);
    }
    const std::vector<Attribute>& attributes = method->syntax->attributes;
    for (const Attribute& attribute : attributes) {
        if (!is_row(attribute)) note_skip(attribute, whole.description);
    }
    for (const Attribute& attribute : attributes) {
        if (!is_row(attribute)) continue;
        EntryPoint& test = tests.emplace_back(whole);
        test.row = &attribute;
        note_skip(attribute, test.description);
        std::string arguments;
        for (const Node* argument : arguments_of(attribute))
            arguments += (arguments.empty() ? "" : ", ") + text_of(argument);
        test.description.name += "(" + arguments + ")";
    }
    // Rows that are computed are listed as one test, so that compiling it can say that they are not supported.
    if (std::ranges::none_of(attributes, is_row) || std::ranges::any_of(attributes, is_source_of_rows)) {
        tests.push_back(whole);
    }
}

bool can_hold_tests(const Definition* type) {
    const bool is_abstract = (type->modifiers & csharp::abstract_modifier) != 0;
    return type->category == csharp::Category::class_type && !is_abstract;
}

}  // namespace

std::string dotted_name(const Definition* type) {
    const std::string around = type->outer != nullptr ? dotted_name(type->outer) : type->space;
    return around + (around.empty() ? "" : ".") + std::string(type->name);
}

const Node* property_of(const Attribute& attribute, std::string_view name) {
    for (const Node* argument : attribute.arguments) {
        const Node* value = argument->parts[0];
        if (value->kind == csharp::Kind::assignment && value->parts[0]->text == name) return value->parts[1];
    }
    return nullptr;
}

std::vector<const Node*> arguments_of(const Attribute& attribute) {
    std::vector<const Node*> values;
    for (const Node* argument : attribute.arguments) {
        if (argument->parts[0]->kind != csharp::Kind::assignment) values.push_back(argument->parts[0]);
    }
    return values;
}

std::vector<const Member*> methods_marked(csharp::Symbols& symbols, const Definition* type,
                                          std::initializer_list<std::string_view> attributes) {
    std::vector<const Member*> methods;
    const csharp::Type* base = symbols.base_of(type->self);
    if (base != nullptr && base->definition != nullptr && !base->definition->is_library) {
        methods = methods_marked(symbols, base->definition, attributes);
    }
    for (const Member* member : symbols.members_of(type)) {
        if (member->kind != csharp::MemberKind::method || member->syntax == nullptr) continue;
        if (std::ranges::none_of(attributes,
                                 [&](std::string_view name) { return member->attribute(name) != nullptr; })) {
            continue;
        }
        if (member->has(csharp::override_modifier)) {
            std::erase_if(methods, [&](const Member* inherited) { return inherited->name == member->name; });
        }
        methods.push_back(member);
    }
    return methods;
}

std::vector<EntryPoint> find_tests(csharp::Symbols& symbols) {
    std::vector<EntryPoint> tests;
    for (const Definition* type : symbols.definitions()) {
        if (!can_hold_tests(type)) continue;
        for (const Member* method :
             methods_marked(symbols, type,
                            {"Fact", "Theory", "Test", "TestCase", "TestCaseSource", "TestMethod", "DataTestMethod"})) {
            add_rows(type, method, tests);
        }
    }
    std::map<std::string, int> uses;
    for (EntryPoint& test : tests) {
        const int use = ++uses[test.description.name];
        if (use > 1) test.description.name += " #" + std::to_string(use);
    }
    return tests;
}

}  // namespace interleave::compiler
