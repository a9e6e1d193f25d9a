// Lists the moves of a state, and judges the state itself.
#pragma once
#include <vector>

#include "src/runtime/mover.h"

namespace interleave::runtime {

// What is known of a thread before its moves are made.
[[nodiscard]] Standing standing_at_first(const World& world, const Thread& thread);
// These three are for just after the mover has made a move.
void note_move(Standing& standing, const Step& step);
// Whether it stands for all the moves of the state: its thread only ends, having found nothing left to do.
[[nodiscard]] bool is_only_move(const Step& step, const Thread& before);
// Whether it is a new thread's way up to its first shared access. That commutes with every move, so a tuned machine
// makes only that. Ask only of the first move of a thread that may_open(), while there are others.
[[nodiscard]] bool is_opening_move(const Step& step);
[[nodiscard]] bool may_open(const Settings& settings, const Thread& thread);
// A breached critical section or a deadlock, if it is a goal.
[[nodiscard]] std::optional<WinKind> win_among(std::span<const Standing> threads, Goals goals);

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
