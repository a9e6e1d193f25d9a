// Parses the formula of a `Property`.
#pragma once
#include <span>
#include <string_view>
#include <vector>

#include "src/language/parse/formula_words.h"
#include "src/language/parse/syntax.h"
#include "src/language/warnings.h"

namespace interleave::language {

struct AtomSyntax {
    AtomKind kind = AtomKind::condition;
    std::string_view section;  // of a thread
    Node value;                // the condition, or the thread's index if it has one
    Node line;
};

// An atom is as large as it can be, so `always C` means what the invariant `C;` does, also where `C` throws.
struct FormulaSyntax {
    std::vector<FormulaPart> parts;
    std::vector<AtomSyntax> atoms;  // one for each use
};

// `lines` are views into the source or one of its options, and there is at least one. Throws InputError.
[[nodiscard]] FormulaSyntax parse_formula(const Source& source, std::span<const std::string_view> lines,
                                          const NameUses& use_of, Warnings& warnings);

}  // namespace interleave::language
