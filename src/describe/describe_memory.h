// Puts stale and hoisted reads, histories and races into words.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "src/describe/describe.h"

namespace interleave {

// "stale: misses x = 1 and x = 2", or for a write "x = 3 goes before x = 1". Nothing unless the move is stale.
[[nodiscard]] std::optional<std::string> describe_staleness(const Machine& machine, const Transition& transition);
// A stale step as something to pick: "Read x = 0, missing x = 1", or "Write x = 3 before x = 1".
[[nodiscard]] std::string stale_label(const Machine& machine, const Transition& transition);

struct History {
    struct Write {
        std::string value;
        std::vector<ThreadId> readers;  // the threads that may still read it
    };

    Location location{};
    std::string name;
    std::vector<Write> writes;  // oldest first, up to the newest
};
// Of each location that has a write besides its newest which some thread may still read.
[[nodiscard]] std::vector<History> histories_in(const Machine& machine, const State& state);

// What the thread keeps for the loops that it is in. A value may be "not read yet".
[[nodiscard]] std::vector<NamedValue> hoisted_values(const Machine& machine, const State& state, ThreadId thread);

struct Race {
    std::vector<ThreadId> threads;
    std::vector<int> lines;  // of each thread's access
    std::string sentence;    // it names the location, and both lines
};
[[nodiscard]] std::optional<Race> describe_race(const Machine& machine, const State& state);

}  // namespace interleave
