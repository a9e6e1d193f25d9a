// A level, for a hunter.
#pragma once
#include <span>

#include "solver/hunt/terrain.h"
#include "src/machine/referee.h"

namespace interleave::hunt {

// It sees the wins of steps and of states. Making moves throws what the machine throws.
class LevelTerrain final : public Terrain {
public:
    // Both must outlive it.
    LevelTerrain(const Machine& machine, const State& first);

    [[nodiscard]] std::vector<Move> kept() const { return kept_.moves(); }
    [[nodiscard]] std::optional<WinKind> kept_win() const { return kept_win_; }
    // Plays legal moves up to their first win, keeps them, and gives them as a script.
    [[nodiscard]] Script adopt(std::span<const Move> moves);

    void restart() override;
    [[nodiscard]] Ending ending() const override { return ending_; }
    [[nodiscard]] const std::vector<int>& threads() override { return threads_; }
    [[nodiscard]] bool has_main() const override { return false; }
    [[nodiscard]] std::uint64_t fingerprint() override { return StateHash{}(state_); }
    [[nodiscard]] Pick move_count(int thread) override;
    bool make(int thread, Pick pick) override;
    void make_last_resort() override;
    void keep() override;

private:
    // The first move that is not cut and passes the test. It lasts until the next call.
    template <class Test>
    [[nodiscard]] const Effect* first_move(int thread, const Test& test);
    void judge_state();
    void take(const Effect& effect);
    [[nodiscard]] bool may_be_won_after(const Effect& effect);

    const Machine* machine_;
    const State* first_;
    Mover mover_;
    Mover judge_;
    Referee referee_;
    std::vector<int> threads_;
    bool watches_invariants_;
    State state_;
    Ending ending_ = Ending::none;
    std::optional<WinKind> win_;
    std::optional<WinKind> kept_win_;
    MoveLog<Move> log_;
    MoveLog<Move> kept_;
};

}  // namespace interleave::hunt
