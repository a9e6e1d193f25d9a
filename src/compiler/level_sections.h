// Reads a level's sections as one C# file: GLOBAL is a static class, and each thread is a method of it.
#pragma once
#include <memory>
#include <string>
#include <vector>

#include "src/compiler/compile.h"
#include "src/csharp/syntax.h"
#include "src/language/parse/outline.h"

namespace interleave::compiler {

struct LevelSection {
    language::Section outline;
    const csharp::Node* count = nullptr;               // the n of NAME[n]
    std::vector<const csharp::MemberSyntax*> methods;  // one for each thread, or for all the invariants
};

struct LevelCode {
    std::unique_ptr<csharp::FileSyntax> file;
    csharp::TypeSyntax* global = nullptr;
    std::vector<language::HeaderLine> headers;
    std::vector<LevelSection> sections;
};

// `counts` has the number of threads for each section. Without them, each has one. Throws InputError.
[[nodiscard]] LevelCode read_level_code(const SourceFile& file, const std::vector<int>& counts = {});

}  // namespace interleave::compiler
