#include "solver/linearize/text/whole_program.h"

#include <algorithm>
#include <map>

#include "src/csharp/parse.h"

namespace interleave::linearize {
namespace {

using Edits = std::map<Span, std::string>;
using Constants = std::vector<std::pair<std::string, std::string>>;

void add_once(std::vector<std::string>& lines, std::string_view line) {
    if (std::ranges::count(lines, line) == 0) lines.emplace_back(line);
}

void remove_entries(const csharp::FileSyntax& file, Edits& edits) {
    for (const csharp::Node* statement : file.statements) edits[statement->place.span] = "";
    for (const csharp::MemberSyntax& member : file.members) {
        if (member.name == "Main" && member.kind == csharp::MemberKind::method &&
            (member.modifiers & csharp::static_modifier) != 0)
            edits[member.place.span] = "FormerMain";
    }
    for (const Span comment : file.header_comments) edits[{comment.begin - 1, comment.begin}] = "";
}

void replace_constants(const csharp::FileSyntax& file, const Constants& constants, Edits& edits) {
    for (const auto& [name, value] : constants) {
        for (const csharp::TypeSyntax& type : file.type_storage) {
            for (const csharp::MemberSyntax* member : type.members) {
                const bool is_named =
                    name == member->name || name == std::string(type.name) + "." + std::string(member->name);
                if (is_named && (member->modifiers & csharp::const_modifier) != 0 && member->initializer != nullptr)
                    edits[member->initializer->place.span] = value;
            }
        }
        for (const csharp::Node& node : file.nodes) {
            if (node.kind != csharp::Kind::local_declaration || (node.modifiers & csharp::const_modifier) == 0)
                continue;
            for (const csharp::Node* declarator : std::span(node.parts).subspan(1)) {
                if (declarator->text == name && declarator->parts[0] != nullptr)
                    edits[declarator->parts[0]->place.span] = value;
            }
        }
    }
}

// `namespace A.B;` gets braces, so that more can follow it.
void enclose_namespace(const csharp::FileSyntax& file, Edits& edits) {
    const std::string& text = file.source.text();
    for (const csharp::NamespaceSyntax& space : file.namespaces) {
        if (&space == file.root) continue;
        const auto next = static_cast<std::uint32_t>(text.find_first_of(";{", file.source.span_of(space.name).end));
        if (text[next] != ';') return;
        const auto end = static_cast<std::uint32_t>(text.size());
        edits[{next, next + 1}] = "\n{";
        edits[{end, end}] = "\n}\n";
    }
}

// These must come before all code.
void hoist_directives(const csharp::FileSyntax& file, Edits& edits, std::vector<std::string>& symbols,
                      std::vector<std::string>& usings) {
    const Source& source = file.source;
    for (const csharp::UsingSyntax& directive : file.root->usings) {
        const std::string_view text = source.slice(directive.place.span);
        add_once(usings, text.substr(text.find("using")));
        edits[directive.place.span] = "";
    }
    for (int line = 1; line <= source.line_count(); ++line) {
        const std::string_view text = source.trimmed_line(line);
        const bool defines = text.starts_with("#define ");
        if (!defines && !text.starts_with("#undef ")) continue;
        const bool is_defined = std::ranges::any_of(
            file.symbols, [&](std::string_view symbol) { return text.ends_with(" " + std::string(symbol)); });
        if (defines == is_defined) add_once(symbols, text);
        edits[source.span_of(text)] = "";
    }
}

// An edit within another is dropped.
std::string edited(const std::string& text, const Edits& edits) {
    std::string result;
    std::uint32_t done = 0;
    for (const auto& [span, replacement] : edits) {
        if (span.begin < done) continue;
        result.append(text, done, span.begin - done).append(replacement);
        done = span.end;
    }
    result.append(text, done);
    return result.erase(0, result.find_first_not_of('\n'));
}

}  // namespace

std::string whole_program(const std::vector<compiler::SourceFile>& files, const Harness& harness,
                          const std::string& scenario) {
    const compiler::Settings& settings = harness.compiled.settings;
    std::vector<std::string> head{"//! Memory: sequential", "//! Allow: none"};
    if (settings.bits != 64) head.push_back("//! Bits: " + std::to_string(settings.bits));
    if (settings.pool > 0) head.push_back("//! Pool: " + std::to_string(settings.pool));
    std::vector<std::string> usings;
    std::string code;
    for (const compiler::SourceFile& each : files) {
        const std::unique_ptr<csharp::FileSyntax> file = csharp::parse_file(each.name, each.bytes);
        Edits edits;
        remove_entries(*file, edits);
        replace_constants(*file, harness.options.overrides.constants, edits);
        enclose_namespace(*file, edits);
        hoist_directives(*file, edits, head, usings);
        code += "\n" + edited(file->source.text(), edits);
        if (!code.ends_with('\n')) code += '\n';
    }
    head.insert(head.end(), usings.begin(), usings.end());
    std::string text;
    for (const std::string& line : head) text += line + '\n';
    return text + code + "\n" + scenario;
}

}  // namespace interleave::linearize
