// Proves that a class is linearizable within some bounds, or finds the smallest scenario in which it is not.
#pragma once
#include <optional>

#include "solver/linearize/witness.h"

namespace interleave::linearize {

struct Answer : program::Effort {
    Verdict verdict = Verdict::unknown;
    int calls_searched = 0;  // no scenario with so many calls of workers has a wrong run, short of a cut
    std::vector<std::string> never_returning;  // of a proof: the members that only ever threw or blocked
    std::optional<History> history;
    std::optional<Witness> witness;  // with a history, unless `reason` says which limit left it out
};

// The places of cuts are in the harness's image. Throws InputError.
[[nodiscard]] Answer linearize(const Request& request, const Harness& harness, const SolveOptions& options = {});

}  // namespace interleave::linearize
