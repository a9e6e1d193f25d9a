// Reads a C# file.
#pragma once
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "src/csharp/syntax.h"

namespace interleave::csharp {

// The library and levels also have `atomic`.
enum class Dialect : std::uint8_t { standard, modelling };

// Throws InputError.
[[nodiscard]] std::unique_ptr<FileSyntax> parse_file(std::string name, std::string_view bytes,
                                                     Dialect dialect = Dialect::standard);

}  // namespace interleave::csharp
