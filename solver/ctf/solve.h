// Says what every schedule of a match leads to.
#pragma once
#include <cstdint>
#include <map>
#include <optional>

#include "solver/ctf/match_model.h"
#include "solver/search/options.h"
#include "src/ctf/match.h"

namespace interleave::ctf {

struct Solution {
    // For each outcome that can happen, a whole match that reaches it in the fewest rounds,
    // replayed on the plain rules. They borrow the rules of the match that was solved.
    std::map<Outcome, Match> endings;
    std::optional<Reason> limit;  // if set, other outcomes may be possible too
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
    double seconds = 0;
};

// Explores every way in which the match can go on.
[[nodiscard]] Solution solve(const Match& match, const SearchOptions& options = {},
                             Orders orders = Orders::that_can_differ);

}  // namespace interleave::ctf
