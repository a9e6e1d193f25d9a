// Reads a C# file.
#include "src/csharp/parse.h"

#include <utility>

#include "src/csharp/grammar.h"
#include "src/csharp/limits.h"

namespace interleave::csharp {

std::unique_ptr<FileSyntax> parse_file(std::string name, std::string_view bytes, Dialect dialect) {
    auto file = std::make_unique<FileSyntax>();
    file->source = Source(std::move(name), bytes, max_file_bytes);
    Reader reader(*file, dialect, {{0, static_cast<std::uint32_t>(file->source.text().size())}});
    parse_compilation_unit(reader);
    return file;
}

}  // namespace interleave::csharp
