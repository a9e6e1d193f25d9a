// One run of one scenario: which thread made which call, when, and what came of it.
#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace interleave::linearize {

struct MadeCall {
    int thread = 0;  // 0 for the main thread, which does the set-up. Workers count from 1
    int operation = 0;
    std::string name;  // "S1" is the first of the set-up, and "B2" the second worker's second
    // Times count the beginnings and returns before.
    int began = 0;
    std::optional<int> returned;
    std::string outcome;  // "returns 1" or "throws InvalidOperationException"
};

enum class Wrong : std::uint8_t {
    results,   // no order gives them
    blocking,  // an order does, but in none do the open calls block
    fault,     // an assertion fails, an exception leaves a thread, or a call is unsafe
};

struct History {
    std::vector<MadeCall> calls;  // as they began
    Wrong wrong = Wrong::results;
    bool is_stuck = false;  // the calls that have not returned never will
    int workers = 0;

    [[nodiscard]] std::vector<const MadeCall*> calls_of(int thread) const;
};

struct Event {
    const MadeCall* call = nullptr;
    bool is_return = false;

    // As the scenario's program notes it: "A1 begins" or "A1 returns 2".
    [[nodiscard]] std::string text() const { return call->name + " " + (is_return ? call->outcome : "begins"); }
};

[[nodiscard]] std::vector<Event> events_of(const History& history);
// "S", "A", "B", ...
[[nodiscard]] std::string letter_of(int thread);

// The calls of a scenario, made one at a time. Those that block come last, and those after them are never made.
struct SerialCall {
    std::size_t call = 0;  // in History::calls
    std::string outcome;   // or "blocks"
    auto operator<=>(const SerialCall&) const = default;
};
using Order = std::vector<SerialCall>;

}  // namespace interleave::linearize
