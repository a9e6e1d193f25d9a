// Turns the bytes of a level file into a checked program, by parsing them and then binding what was parsed.
#include "src/language/load.h"

#include "src/language/bind/formulas.h"
#include "src/language/bind/header_lines.h"
#include "src/language/bind/sections.h"
#include "src/language/parse/parser.h"

namespace interleave {

Program load_program(const std::string& name, std::string_view bytes, const Overrides& overrides) {
    Program program{.source = Source(name, bytes)};
    language::Warnings warnings;
    try {
        const language::LevelSyntax level = language::parse_level(program.source, warnings);
        std::vector<language::Definition> definitions;
        for (const auto& [constant, value] : overrides.constants)
            definitions.push_back(language::parse_definition(constant, value));
        language::read_headers(level, overrides, program);
        language::bind_sections(level.sections, definitions,
                                language::formula_texts(level.headers, overrides.properties, program.source), warnings,
                                program);
    } catch (const InputError& error) {
        throw warnings.explained(program.source, error);
    }
    program.warnings = warnings.all();
    return program;
}

}  // namespace interleave
