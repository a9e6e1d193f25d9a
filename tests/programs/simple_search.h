// A search that is too simple to be wrong: breadth-first on the plain machine, with every state in a map.
#pragma once
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "solver/program/subject.h"

namespace interleave::program {

struct SimpleAnswer {
    std::set<WinKind> wins;  // those of the shortest traces; `stuck` only if there is no other
    std::size_t length = 0;
    std::size_t states = 0;
    bool has_cut = false;
    bool has_forgotten = false;
};

// How a run ends, and all that it printed.
using SimpleOutcome = std::pair<std::optional<WinKind>, std::string>;

// These give nothing for a program with more states. They know neither starvation nor `Timeouts: last`.
[[nodiscard]] std::optional<SimpleAnswer> simple_search(const Subject& subject, std::size_t most_states);
[[nodiscard]] std::optional<std::set<SimpleOutcome>> simple_outcomes(const Subject& subject, std::size_t most_states);

}  // namespace interleave::program
