// Tells the words of temporal logic from the C# between them.
#pragma once
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "src/language/formula.h"
#include "src/language/parse/lexer.h"

namespace interleave::language {

// One token of C#, one operator of formulas, or all of an atom such as `ended(ONE)`.
struct FormulaWord {
    std::string_view text;
    std::span<const Token> tokens;
    std::optional<Connective> connective;
    AtomKind atom = AtomKind::condition;
    std::size_t partner = 0;  // of an opening bracket, the index of the one that closes it; otherwise its own

    [[nodiscard]] bool is_prefix() const {
        return connective == Connective::always || connective == Connective::eventually;
    }
    // Whether no condition of C# can hold it.
    [[nodiscard]] bool is_logic_only() const {
        return atom != AtomKind::condition || (connective && *connective >= Connective::implication);
    }
};

// None of the words is reserved, so a level's own use of one counts.
enum class NameUse : std::uint8_t { none, variable, method };
using NameUses = std::function<NameUse(std::string_view)>;

// The result points into the tokens. Throws InputError.
[[nodiscard]] std::vector<FormulaWord> formula_words(const Source& source, std::span<const Token> tokens,
                                                     const NameUses& use_of);

}  // namespace interleave::language
