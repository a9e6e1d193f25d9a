// Lists the moves of a state, and judges the state itself.
#pragma once
#include <vector>

#include "src/runtime/mover.h"

namespace interleave::runtime {

class Expander {
public:
    explicit Expander(const Common& common) : common_(common), mover_(common) {}

    [[nodiscard]] State first_state();
    [[nodiscard]] const Expansion& expand(StateView state);
    // Of loops and calls, in all the moves that it has listed.
    [[nodiscard]] std::uint64_t rounds() const { return rounds_; }

private:
    void set_up();
    // True if they stand for all the moves of the state.
    bool add_moves(int thread);
    [[nodiscard]] bool may_skip_moves() const;
    [[nodiscard]] bool add_opening_move();
    void find_race();
    void check_invariants();
    [[nodiscard]] std::optional<WinKind> win() const;

    const Common& common_;
    Mover mover_;
    World world_;
    World scratch_;
    std::vector<Successor> successors_;  // only the first `count_` mean anything; the rest keep their buffers
    std::size_t count_ = 0;
    std::vector<Standing> standings_;
    std::vector<RaceAccess> accesses_;
    Expansion expansion_;
    std::uint64_t rounds_ = 0;
};

}  // namespace interleave::runtime
