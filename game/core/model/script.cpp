#include "game/core/model/script.h"

#include <algorithm>

#include "solver/program/load.h"
#include "src/language/parse/outline.h"

namespace interleave::game {
namespace {

// A label of C# reads as a heading too, but it is indented, and the code does not start with it.
bool reads_like_csharp(const std::string& text) {
    if (text.find_first_of(";{") == std::string::npos) return false;
    const Source source("", text);
    const language::Outline outline = language::outline_of(source);
    if (outline.headers.empty()) return outline.sections.empty();
    if (outline.headers.front().entry != nullptr) return false;
    return std::ranges::none_of(outline.sections, [&](const language::Section& section) {
        const bool is_at_margin = source.position(source.span_of(section.name).begin).column == 1;
        return section.kind != language::SectionKind::thread || (is_at_margin && !section.name.starts_with("class "));
    });
}

}  // namespace

Script script_of(const std::string& text, const std::optional<std::string>& name,
                 const std::optional<std::string>& entry) {
    Script script{{{name.value_or("Untitled"), text}}, {.entry = entry.value_or("")}};
    std::string& own = script.files.front().name;
    try {
        if (!program::is_program_path(own) && reads_like_csharp(text)) own = "Program.cs";
        if (!program::is_program_path(own)) script.options.entry.clear();
    } catch (const InputError&) {
        return script;  // it is no text, which loading it will say
    }
    return script;
}

}  // namespace interleave::game
