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

// To GLOBAL. The name must be one that no level can spell.
const csharp::MemberSyntax* add_int_constant(LevelCode& code, std::string name, const csharp::Node* value);

// Among the file's nodes from that one on. Throws InputError.
void refuse_writes(const csharp::FileSyntax& file, std::size_t first_node, const std::string& reader);

}  // namespace interleave::compiler
