// Compiles a level that uses the language of programs: classes, lambdas, threads that it starts, and so on.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "src/compiler/compile.h"

namespace interleave::compiler {

struct CompiledLevel : Compiled {
    std::vector<std::string> warnings;  // each as warning_text() gives it
};

// Throws InputError.
[[nodiscard]] CompiledLevel compile_level(const SourceFile& file, const ProgramOverrides& overrides = {});

// For a level that load_program() has refused. Gives nothing if the refusal stands, because the level is wrong in
// either language. Throws InputError for a level that is meant for the wider language and is wrong in it.
[[nodiscard]] std::optional<CompiledLevel> compile_refused_level(const SourceFile& file, const InputError& refusal,
                                                                 const ProgramOverrides& overrides = {});

}  // namespace interleave::compiler
