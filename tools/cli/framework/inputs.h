// Finds the files that operands name, and the options that change a level for one run.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/load.h"
#include "src/shipped/embedded.h"
#include "tools/cli/framework/command.h"

namespace interleave::cli {

struct Input {
    std::string name;  // to show in messages
    std::string bytes;
};

// These throw InputError. The operand is a file or `-`; given an extension, such as ".level",
// it may also be the id of a shipped file of that type. A file comes before an id.
[[nodiscard]] Input read_input(const std::string& operand, std::size_t max_bytes, std::string_view extension = {});
[[nodiscard]] Input read_shipped(const std::string& id, std::string_view extension);
[[nodiscard]] Input read_level(const std::string& operand);
// Whether read_level() would take it as the id of a C# program.
[[nodiscard]] bool is_shipped_program(const std::string& operand);
// The shipped files that have ids of that type. C# programs count as levels.
[[nodiscard]] std::vector<EmbeddedFile> shipped_inputs(std::string_view extension);

// LEVEL
[[nodiscard]] Operand level_operand();
// -D, --goal, --memory, --allow and --capacity.
[[nodiscard]] OptionGroup override_options();
[[nodiscard]] Overrides overrides_from(const Arguments& arguments);
// What the reader doubts in a level, as lines for standard error.
[[nodiscard]] std::string warnings_of(const Program& program);

}  // namespace interleave::cli
