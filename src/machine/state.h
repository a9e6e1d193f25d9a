// A state of a level, as a plain value.
#pragma once
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "src/language/types.h"

namespace interleave {

struct PendingWrite {
    std::int32_t address = 0;  // into State::words
    std::int32_t value = 0;
    bool is_volatile = false;
    bool joins_next = false;  // the low half of a Volatile.Write: both halves are one write
    auto operator<=>(const PendingWrite&) const = default;
};

// Everything that belongs to one thread alone.
struct ThreadState {
    static constexpr std::int32_t ended = -1;
    static constexpr std::int32_t not_started = -2;  // a FINALLY that may not start yet

    std::int32_t pc = ended;
    std::vector<Value> stack;         // locals in scope, and values that unfinished statements need
    std::vector<PendingWrite> cache;  // oldest first
    auto operator<=>(const ThreadState&) const = default;
};

// One shared object. Each kind uses some of the members and leaves the rest as they start.
struct ObjectState {
    static constexpr int nobody = -1;

    int owner = nobody;  // who holds a monitor, or a write lock
    int count = 0;       // a monitor's depth, an event's flag, or the count of anything else
    bool busy = false;   // a Queue or Stack in the middle of an operation
    std::vector<int>
        waiting;  // a monitor's line, longest waiter first; waiting writers or a barrier's arrivals, sorted
    std::vector<int> readers;  // sorted
    std::vector<Value> items;  // the scalars of a collection's items, oldest first
    auto operator<=>(const ObjectState&) const = default;
};

struct State {
    std::vector<ThreadState> threads;
    std::vector<std::int32_t> words;  // shared scalars; a long or double takes two, low half first
    std::vector<ObjectState> objects;
    auto operator<=>(const State&) const = default;
};

struct StateHash {
    [[nodiscard]] std::size_t operator()(const ThreadState& thread) const;
    [[nodiscard]] std::size_t operator()(const ObjectState& object) const;
    [[nodiscard]] std::size_t operator()(const State& state) const;
};

}  // namespace interleave
