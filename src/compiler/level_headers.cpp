// Reads the headers of a level that uses the language of programs.
#include "src/compiler/level_headers.h"

#include <set>

#include "src/compiler/header_comments.h"
#include "src/language/bind/header_lines.h"
#include "src/language/bind/setting.h"
#include "src/language/parse/header_slips.h"
#include "src/language/parse/heading_slips.h"

namespace interleave::compiler {
namespace {

// Empty unless it is a header that only the machine of programs has.
std::string_view machine_key_of(const language::HeaderLine& line) {
    for (const std::string_view key : {"Bits", "Timeouts", "Pool"}) {
        if (line.has_colon && ascii_lower_case(line.key) == ascii_lower_case(key)) return key;
    }
    return {};
}

void check_level_headings(const LevelCode& code, language::Warnings& warnings) {
    const Source& source = code.file->source;
    std::vector<language::Section> sections;
    for (const LevelSection& section : code.sections) {
        language::Section& outline = sections.emplace_back(section.outline);
        language::Lexer lexer;
        for (std::string_view rest = source.slice(outline.code); !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            lexer.read_line(line, outline.tokens);
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        }
        // The braces are known to match, and this lexer would count one in a character or a raw string.
        std::erase_if(outline.tokens,
                      [](const language::Token& token) { return token.kind != language::TokenKind::name; });
    }
    language::check_headings(source, sections, warnings);
}

}  // namespace

Settings level_settings(const LevelCode& code, const ProgramOverrides& overrides, language::Warnings& warnings) {
    const Source& source = code.file->source;
    Settings settings{.memory_is_stated = true, .bits = 32};
    settings.is_level = true;
    language::LevelSyntax level;
    std::set<std::string_view> seen;
    const auto refuse_repeat = [&](const language::HeaderLine& line, std::string_view key) {
        if (seen.insert(key).second || key == "Hint" || key == "Tutorial" || key == "Work" || key == "Property") return;
        throw InputError(source, source.span_of(line.key), in_ticks(key) + " is given twice");
    };
    for (const language::HeaderLine& line : code.headers) {
        const std::string_view key = machine_key_of(line);
        if (key.empty()) {
            level.headers.push_back(line);
            continue;
        }
        refuse_repeat(line, key);
        if (line.value.size() > 1)
            throw InputError(source, source.span_of(line.value[1]), in_ticks(key) + " takes only one line");
        const std::string_view value = line.value.front();
        set_machine_header(key, {source, key, without_blanks_around(value.substr(0, value.find("//")))}, settings);
    }
    language::refuse_stray_lines(source, level.headers);
    language::warn_of_swallowed_lines(source, level.headers, warnings);
    check_level_headings(code, warnings);
    for (const LevelSection& section : code.sections) {
        level.sections.push_back({.kind = section.outline.kind, .name = section.outline.name});
    }
    for (const language::HeaderLine& line : level.headers) {
        refuse_repeat(line, line.entry->name);
        language::set_header(line.entry->name, {source, line}, level, settings.headers);
    }
    language::finish_headers(overrides, source.name(), settings.headers);
    set_machine_options(overrides, settings);
    return settings;
}

}  // namespace interleave::compiler
