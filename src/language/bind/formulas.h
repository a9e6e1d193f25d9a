// Makes checked formulas of a level's properties, whichever language its code is in.
#pragma once
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/parse/formula_parser.h"
#include "src/language/parse/level_syntax.h"

namespace interleave::language {

// Those of `--property`, which the source takes in, or else those of the headers. Throws InputError.
[[nodiscard]] std::vector<FormulaText> formula_texts(std::span<const HeaderLine> headers,
                                                     std::span<const std::string> options, Source& source);

// What only the level's code can tell. Each function throws InputError.
class AtomMeanings {
public:
    struct Thread {
        std::string_view section;
        std::string_view name;
    };

    virtual ~AtomMeanings() = default;

    // Its number, which is the same for the same text.
    [[nodiscard]] virtual int condition(std::span<const Token> code) = 0;
    [[nodiscard]] virtual int constant(std::span<const Token> code, std::string_view role) = 0;
    [[nodiscard]] virtual std::vector<Thread> threads() const = 0;
    // Those at which the thread can stand.
    [[nodiscard]] virtual const std::set<int>& lines_of(int thread) = 0;
};

// Throws InputError.
void add_formula(const Source& source, FormulaSyntax syntax, AtomMeanings& meanings, Warnings& warnings,
                 std::vector<Formula>& formulas);

}  // namespace interleave::language
