// Parses the formula of a `Property`.
#pragma once
#include <span>
#include <string_view>
#include <vector>

#include "src/language/parse/formula_words.h"
#include "src/language/warnings.h"

namespace interleave::language {

// Its C# is left as tokens, since either language of levels may have to read it.
struct AtomSyntax {
    AtomKind kind = AtomKind::condition;
    std::string_view section;  // of a thread
    std::vector<Token> value;  // the condition, or the thread's index if it has one
    std::vector<Token> line;
};

// An atom is as large as it can be, so `always C` means what the invariant `C;` does, also where `C` throws.
struct FormulaSyntax {
    std::vector<FormulaPart> parts;
    std::vector<AtomSyntax> atoms;  // one for each use
};

// The lines of one formula, as views into a source or one of its options. There is at least one.
using FormulaText = std::vector<std::string_view>;

// Throws InputError.
[[nodiscard]] FormulaSyntax parse_formula(const Source& source, const FormulaText& lines, const NameUses& use_of,
                                          Warnings& warnings);

// There is at least one token.
[[nodiscard]] Span span_of_tokens(const Source& source, std::span<const Token> tokens);

}  // namespace interleave::language
