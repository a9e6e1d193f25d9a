// A checked formula of temporal logic, as `Property` states one.
#pragma once
#include <cstdint>
#include <vector>

#include "src/language/source.h"

namespace interleave {

enum class AtomKind : std::uint8_t { condition, ended, critical, at };

// What a formula asks of one state.
struct Atom {
    AtomKind kind = AtomKind::condition;
    int index = 0;  // into Program::conditions, or of the thread
    int line = 0;   // for `at`
    bool operator==(const Atom&) const = default;
};

// Which of a formula's atoms are true in a state, a bit for each.
using Valuation = std::uint64_t;

enum class Connective : std::uint8_t {
    atom,
    negation,
    conjunction,
    disjunction,
    implication,
    equivalence,
    always,  // from here on, they speak of later states
    eventually,
    until,
    weak_until,
    release,
};

[[nodiscard]] constexpr bool is_temporal(Connective connective) {
    return connective >= Connective::always;
}

struct FormulaPart {
    Connective connective = Connective::atom;
    Span span;
    int left = -1;  // into Formula::parts; for an atom, into Formula::atoms
    int right = -1;
};

struct Formula {
    std::vector<FormulaPart> parts;  // each after its operands
    std::vector<Atom> atoms;         // each once

    [[nodiscard]] int whole() const { return static_cast<int>(parts.size()) - 1; }
    [[nodiscard]] Span span() const { return parts.back().span; }
};

// An endless run as one formula sees it: the states from `loop` on repeat for ever.
struct Lasso {
    std::vector<Valuation> states;
    std::size_t loop = 0;
};

}  // namespace interleave
