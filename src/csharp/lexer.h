// Splits a C# file into tokens.
#pragma once
#include "src/csharp/pieces.h"
#include "src/csharp/syntax.h"
#include "src/csharp/token.h"

namespace interleave::csharp {

// Also fills in the file's header comments and symbols. The last token is the end. Throws InputError.
[[nodiscard]] Tokens lex(FileSyntax& file, const Piece& piece);

}  // namespace interleave::csharp
