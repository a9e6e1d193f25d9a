// Makes the method that the first thread runs: it does for an entry what .NET, or a test runner, would.
#pragma once
#include <memory>

#include "src/compiler/test_methods.h"

namespace interleave::compiler {

// Its method is bound as if it were in the entry's class.
struct Launcher {
    std::unique_ptr<csharp::FileSyntax> syntax;
    csharp::Member method;
};

// Throws CompileErrors.
[[nodiscard]] Launcher make_launcher(csharp::Symbols& symbols, const EntryPoint& entry);

}  // namespace interleave::compiler
