// Decides a level on sets of states, without listing them.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "solver/search/budget.h"
#include "solver/symbolic/census.h"
#include "src/machine/machine.h"

namespace interleave::symbolic {

enum class Seek : std::uint8_t { proof, proof_or_trace };

struct Finding {
    bool can_be_won = false;
    std::vector<Move> moves;         // lead to a win, though they may pass an earlier one; not replayed
    std::optional<ThreadId> victim;  // if the win is `stuck`
    bool met_cut = false;
    bool forgets = false;  // a history passed Capacity
    Census census;         // empty if a win ended the work early
};

// Throws InputError for a level that it can't take, which names the cause, and LimitReached. The budget must have no
// limit on states.
[[nodiscard]] Finding prove(const Machine& machine, const State& first, Budget& budget, Seek seek);

}  // namespace interleave::symbolic
