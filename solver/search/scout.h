// Expands states for one worker, and notes the wins and cuts that it meets. Every strategy uses it.
#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/search/recent_states.h"
#include "solver/search/state_space.h"

namespace interleave {

struct Sighting {
    Word state = 0;
    WinCode win = no_win;
    std::optional<Edge> edge;  // empty if the state itself wins
};

// Views and lists are replaced by the next expand().
class Scout {
public:
    explicit Scout(StateSpace& space) : space_(&space) {}

    // Expands some of the states, from the first on, and returns the rest.
    std::span<const Word> expand(std::span<const Word> states);

    // Of the edges that cost 1, less some that this scout has given before.
    [[nodiscard]] std::span<const Word> targets() const { return {batch_.targets.data(), batch_.target_count}; }
    // The edges that lead to a state and cost more than 1.
    [[nodiscard]] const std::vector<Edge>& costly() const { return costly_; }
    [[nodiscard]] const std::vector<Sighting>& wins() const { return wins_; }
    [[nodiscard]] bool met_cut() const { return met_cut_; }
    [[nodiscard]] std::uint64_t transitions() const { return transitions_; }

    // Made at first use, so that an idle worker costs nothing.
    [[nodiscard]] Expander& expander();

private:
    void examine(Word state);

    StateSpace* space_;
    std::unique_ptr<Expander> expander_;
    Batch batch_;
    std::vector<Edge> edges_;
    std::vector<Edge> costly_;
    std::vector<Sighting> wins_;
    RecentStates recent_;
    std::uint64_t transitions_ = 0;
    bool met_cut_ = false;
};

}  // namespace interleave
