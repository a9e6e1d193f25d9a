// Reads a program's `//!` headers.
#pragma once
#include <string>
#include "src/compiler/settings.h"
#include "src/csharp/syntax.h"

namespace interleave::language {
class Setting;
}

namespace interleave::compiler {

// Each throws InputError.
[[nodiscard]] Settings settings_of(const csharp::FileSyntax& file, const ProgramOverrides& overrides, bool is_test);
// Does nothing unless the key is `Bits`, `Timeouts` or `Pool`.
void set_machine_header(std::string_view key, const language::Setting& setting, Settings& settings);
void set_machine_options(const ProgramOverrides& overrides, Settings& settings);

}  // namespace interleave::compiler
