// Judges whether the loop of a trace starves a thread fairly.
#pragma once
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/machine/fairness.h"
#include "src/runtime/playback.h"

namespace interleave::program {

[[nodiscard]] MoveKind kind_in_levels(runtime::MoveKind kind);

class LoopWatch {
public:
    // Either the serial of the thread that starves, or why none does, as a clause.
    struct Judgement {
        std::optional<int> starved;
        std::string fault;
        bool comes_back = true;
        bool is_fair = false;
    };

    // The loop starts where the playback stands.
    explicit LoopWatch(runtime::Playback& playback);

    // After each move that continues.
    void see(const runtime::Story& story, runtime::Playback& playback);
    [[nodiscard]] Judgement judge(const runtime::Machine& machine, const runtime::Playback& playback) const;

private:
    void see_state(runtime::Playback& playback);

    runtime::State start_;
    std::vector<int> serials_;           // at the start
    std::map<int, LoopRecord> records_;  // of those that are still there, by serial
    StaleRecord staleness_;
};

}  // namespace interleave::program
