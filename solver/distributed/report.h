// What a rank tells the others with each parcel. Merged, the reports are the state of the whole search.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "solver/search/state_space.h"

namespace interleave {

inline constexpr Cost never = std::numeric_limits<Cost>::max();

struct Counts {
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;

    void add(const Counts& other) {
        states += other.states;
        transitions += other.transitions;
    }
};

// All of it is whole words, so that it travels and is saved as it is.
struct Report {
    Counts now;
    Counts at_layer_start;
    std::array<Cost, max_win_codes> cheapest = [] {
        std::array<Cost, max_win_codes> none{};
        none.fill(never);
        return none;
    }();
    Cost first_cut = never;
    Cost next_cost = never;  // of the next layer that may have a state
    Word widest = 0;         // has every bit that any state has
    std::uint64_t bytes = 0;
    std::uint64_t busy_ranks = 0;  // that have more of this layer to expand
    std::uint64_t wants_save = 0;
    std::uint64_t stop = 0;  // 1 more than a Reason

    void merge(const Report& other) {
        now.add(other.now);
        at_layer_start.add(other.at_layer_start);
        for (std::size_t win = 0; win < cheapest.size(); ++win)
            cheapest[win] = std::min(cheapest[win], other.cheapest[win]);
        first_cut = std::min(first_cut, other.first_cut);
        next_cost = std::min(next_cost, other.next_cost);
        widest |= other.widest;
        bytes += other.bytes;
        busy_ranks += other.busy_ranks;
        wants_save |= other.wants_save;
        stop = std::max(stop, other.stop);
    }
};

}  // namespace interleave
