// A program, for a hunter.
#pragma once
#include <memory>
#include <optional>

#include "solver/hunt/terrain.h"
#include "solver/program/replay.h"
#include "solver/program/subject.h"
#include "src/runtime/cursor.h"

namespace interleave::program {

// It sees the wins of steps and of states. Threads are named by their serials.
class ProgramTerrain final : public hunt::Terrain {
public:
    explicit ProgramTerrain(const Subject& subject);

    [[nodiscard]] const runtime::Machine& machine() const { return *machine_; }
    [[nodiscard]] Trace kept() const { return {.moves = kept_.moves()}; }

    void restart() override;
    [[nodiscard]] hunt::Ending ending() const override { return ending_; }
    [[nodiscard]] const std::vector<int>& threads() override;
    [[nodiscard]] bool has_main() const override { return machine_->image().entries.size() == 1; }
    [[nodiscard]] std::uint64_t fingerprint() override;
    [[nodiscard]] hunt::Pick move_count(int thread) override;
    bool make(int thread, hunt::Pick pick) override;
    void make_last_resort() override;
    void keep() override { kept_ = log_; }

private:
    // Goes through the thread's moves that are not cut, until `successor_` passes the test.
    template <class Test>
    [[nodiscard]] bool find(int thread, const Test& test);
    [[nodiscard]] bool may_pick() const;
    bool take(int thread);
    void judge_state();

    std::unique_ptr<runtime::Machine> machine_;
    runtime::Runner judge_;
    runtime::State first_;
    bool judges_each_state_;
    std::optional<runtime::Cursor> cursor_;
    runtime::Successor successor_;
    std::vector<int> threads_;
    hunt::Ending ending_ = hunt::Ending::none;
    int idle_moves_ = 0;  // since the last thread that is owed progress ended
    hunt::MoveLog<runtime::Move> log_;
    hunt::MoveLog<runtime::Move> kept_;
};

}  // namespace interleave::program
