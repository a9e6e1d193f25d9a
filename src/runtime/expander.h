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

private:
    void set_up();
    void add_moves(int thread);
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
};

}  // namespace interleave::runtime
