// Reads the options `-D NAME=VALUE`.
#include "src/compiler/defined_constants.h"

#include <algorithm>
#include <set>

#include "src/csharp/parse.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::compiler {
namespace {

using csharp::Kind;

std::set<std::string> constant_names(std::span<const csharp::FileSyntax* const> files) {
    std::set<std::string> names;
    for (const csharp::FileSyntax* file : files) {
        for (const csharp::TypeSyntax& type : file->type_storage) {
            if (type.category == csharp::Category::enum_type) continue;
            for (const csharp::MemberSyntax* member : type.members) {
                if ((member->modifiers & csharp::const_modifier) == 0) continue;
                names.emplace(member->name);
                names.insert(std::string(type.name) + "." + std::string(member->name));
            }
        }
        for (const csharp::Node& node : file->nodes) {
            if (node.kind != Kind::local_declaration || (node.modifiers & csharp::const_modifier) == 0) continue;
            for (std::size_t i = 1; i < node.parts.size(); ++i) names.emplace(node.parts[i]->text);
        }
    }
    return names;
}

}  // namespace

DefinedConstants read_constants(const Overrides& overrides, std::span<const csharp::FileSyntax* const> files) {
    DefinedConstants constants;
    if (overrides.constants.empty()) return constants;
    const std::set<std::string> known = constant_names(files);
    for (const auto& [name, value] : overrides.constants) {
        const std::string option = harmless_text("-D " + name + "=" + value);
        if (!known.contains(name)) {
            throw InputError(
                in_ticks(option) + " names no `const`" +
                (known.empty() ? "; the program has none" : nearest_or_choices(name, {known.begin(), known.end()})));
        }
        const auto& statements =
            constants.texts.emplace_back(csharp::parse_file(option, name + "=" + value + ";"))->statements;
        if (statements.size() != 1 || statements[0]->kind != Kind::expression_statement ||
            statements[0]->parts[0]->text != "=" || !constants.texts.back()->types.empty()) {
            throw InputError("the value of " + in_ticks(option) + " must be one expression");
        }
        std::erase_if(constants.values, [&given = name](const auto& earlier) { return earlier.first == given; });
        constants.values.emplace_back(name, statements[0]->parts[0]->parts[1]);
    }
    return constants;
}

}  // namespace interleave::compiler
