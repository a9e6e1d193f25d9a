// Reads a part of a file as C#, for the sections of a level. Each function throws InputError.
#pragma once
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "src/csharp/syntax.h"

namespace interleave::csharp {

struct Piece {
    Span span;
    // If set, it is asked of each line that starts between statements whether the piece ends before it.
    std::function<bool(std::string_view line, bool in_braces)> ends_before;
};

// Any `using` directives, and then members. These two give the offset where the piece ended.
std::uint32_t parse_members_in(FileSyntax& file, const Piece& piece, TypeSyntax& owner, NamespaceSyntax& space);
std::uint32_t parse_statements_in(FileSyntax& file, const Piece& piece, std::vector<const Node*>& statements);
[[nodiscard]] const Node* parse_expression_in(FileSyntax& file, Span span);

}  // namespace interleave::csharp
