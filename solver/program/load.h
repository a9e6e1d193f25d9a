// Loads a level or a C# program, for whichever machine can run it.
#pragma once
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "solver/program/subject.h"

namespace interleave::program {

// The reader has a lower limit of its own, and names it.
inline constexpr std::size_t most_file_bytes = std::size_t{64} << 20;

// What runs on the machine of programs: a `.cs` file, or a level that needs their language.
struct LoadedProgram {
    compiler::Compiled compiled;
    Subject subject;
    std::vector<std::string> warnings;  // as they are printed

    [[nodiscard]] static LoadedProgram of(compiler::Compiled compiled, bool is_level = false);
    [[nodiscard]] const Headers& headers() const { return compiled.settings.headers; }
    [[nodiscard]] bool is_level() const { return subject.settings.is_level; }
};

using Loaded = std::variant<Program, LoadedProgram>;

// It ends in `.cs`, in any letter case.
[[nodiscard]] bool is_program_path(const std::string& path);
// The name of the first file says which it is. Throws InputError.
[[nodiscard]] Loaded load(const std::vector<compiler::SourceFile>& files, const compiler::Options& options = {});

}  // namespace interleave::program
