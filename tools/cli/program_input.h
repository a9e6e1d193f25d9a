// Reads what a command is to check: a level, or a C# program with the files that go with it.
#pragma once
#include <string>
#include <vector>

#include "solver/program/load.h"
#include "tools/cli/framework/inputs.h"

namespace interleave::cli {

using program::is_program_path;
using program::Loaded;
using program::LoadedProgram;

// LEVEL, for a command that takes programs too.
[[nodiscard]] Operand level_or_program_operand();
// --with, --entry, --bits, --timeouts and --pool.
[[nodiscard]] OptionGroup program_options();
[[nodiscard]] Option all_steps_option();
[[nodiscard]] compiler::Options compile_options_from(const Arguments& arguments);

// A .cs file, or the id of a shipped program.
[[nodiscard]] bool names_program(const std::string& operand);
// Sorted, without those in hidden folders, `bin` and `obj`. There may be none.
[[nodiscard]] std::vector<std::string> program_files_under(const std::string& folder);
[[nodiscard]] compiler::SourceFile read_program_file(const std::string& path);
// Adds the files of each --with that are not there yet, nor the one at `left_out`.
void add_companions(std::vector<compiler::SourceFile>& files, const Arguments& arguments,
                    const std::string& left_out = {});

// The bytes of LEVEL, and for a program those of its companions.
[[nodiscard]] std::vector<compiler::SourceFile> read_sources(const Arguments& arguments);
// What the reader doubts, as lines for standard error.
[[nodiscard]] std::string warnings_in(const Loaded& loaded);
// LEVEL, with all the options. Prints its warnings.
[[nodiscard]] Loaded load_level_or_program(const Arguments& arguments);
// Throws InputError if the path is a program's. `who` is as in "`export`".
void refuse_program(const std::string& path, const std::string& who, const std::string& why);

}  // namespace interleave::cli
