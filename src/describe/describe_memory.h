// Puts stale and hoisted reads, histories and races into words.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "src/describe/describe.h"

namespace interleave {

// "stale: misses x = 1 and x = 2", or for a write "x = 3 goes before x = 1". Nothing unless the move is stale.
[[nodiscard]] std::optional<std::string> describe_staleness(const Machine& machine, const Transition& transition);

// Each location that has older writes than its newest which some thread may still read, with those, oldest first.
struct History {
    std::string name;
    std::vector<std::string> older;
};
[[nodiscard]] std::vector<History> histories_in(const Machine& machine, const State& state);

// What the thread keeps for the loops that it is in. A variable that it has hoisted and not yet read has no value.
[[nodiscard]] std::vector<NamedValue> hoisted_values(const Machine& machine, const State& state, ThreadId thread);

struct Race {
    std::vector<ThreadId> threads;
    std::string sentence;  // it names the location, and both lines
};
[[nodiscard]] std::optional<Race> describe_race(const Machine& machine, const State& state);

}  // namespace interleave
