// Turns the bytes of a level file into a checked program, by parsing them and then binding what was parsed.
#include "src/language/load.h"

#include "src/language/bind/header_lines.h"
#include "src/language/bind/sections.h"
#include "src/language/parse/parser.h"

namespace interleave {
namespace {

std::vector<language::FormulaText> formula_texts(const language::LevelSyntax& level, const Overrides& overrides,
                                                 Source& source) {
    std::vector<language::FormulaText> texts;
    for (const std::string& formula : overrides.properties) {
        language::FormulaText& lines = texts.emplace_back();
        std::string_view rest = source.add_option("--property", formula);
        for (std::size_t end = 0; end != std::string_view::npos; rest.remove_prefix(end + 1)) {
            end = rest.find('\n');
            lines.push_back(rest.substr(0, end));
        }
    }
    for (const language::HeaderLine& line : level.headers) {
        if (line.entry->name == "Property" && overrides.properties.empty()) texts.push_back(line.value);
    }
    return texts;
}

}  // namespace

Program load_program(const std::string& name, std::string_view bytes, const Overrides& overrides) {
    Program program{.source = Source(name, bytes)};
    language::Warnings warnings;
    try {
        const language::LevelSyntax level = language::parse_level(program.source, warnings);
        std::vector<language::Definition> definitions;
        for (const auto& [constant, value] : overrides.constants)
            definitions.push_back(language::parse_definition(constant, value));
        language::read_headers(level, overrides, program);
        language::bind_sections(level.sections, definitions, formula_texts(level, overrides, program.source), warnings,
                                program);
    } catch (const InputError& error) {
        throw warnings.explained(program.source, error);
    }
    program.warnings = warnings.all();
    return program;
}

}  // namespace interleave
