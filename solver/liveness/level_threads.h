// A level's graph, as the liveness analyses see it.
#pragma once
#include "solver/level/level_graph.h"
#include "solver/liveness/thread_graph.h"

namespace interleave {

[[nodiscard]] inline LabelFacts facts_of(const MoveLabel& label) {
    return {static_cast<std::int16_t>(label.move.thread), label.move.kind, label.makes_progress};
}

class LevelThreads final : public ThreadGraph {
public:
    // The graph must outlive it.
    explicit LevelThreads(const LevelGraph& level) : level_(&level) {}

    [[nodiscard]] const StateGraph& graph() const override { return level_->graph(); }
    [[nodiscard]] int thread_count() const override { return level_->machine().thread_count(); }
    [[nodiscard]] bool is_ever_owed_progress(int thread) const override {
        return !level_->machine().program().threads[thread].is_background;
    }
    [[nodiscard]] StandingReader standing_reader() const override;

    [[nodiscard]] std::uint32_t label_count() const override { return level_->label_count(); }
    [[nodiscard]] LabelFacts facts(std::uint32_t label) const override;
    [[nodiscard]] std::span<const Location> stale_at(std::uint32_t label) const override {
        return level_->label(label).stale_at;
    }
    [[nodiscard]] std::span<const Location> renewed(std::uint32_t label) const override {
        return level_->label(label).renewed;
    }

private:
    const LevelGraph* level_;
};

}  // namespace interleave
