// A program's graph in which threads keep their numbers, for the analyses of whole runs.
#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/liveness/thread_graph.h"
#include "solver/program/held_graph.h"
#include "solver/program/loop_watch.h"
#include "solver/program/tracked_space.h"

namespace interleave::program {

class TrackedGraph final : public ThreadGraph {
public:
    TrackedGraph(ProgramSpace& inner, bool tracks_all, Budget& budget, std::optional<std::uint32_t> max_depth = {})
        : space_(inner, tracks_all ? TrackedSpace::Tracks::all_threads : TrackedSpace::Tracks::owed_threads, budget),
          held_(space_, budget, max_depth),
          graph_(&held_.whole()) {}

    [[nodiscard]] const TrackedSpace& space() const { return space_; }
    [[nodiscard]] const Label& label(std::uint32_t label) const {
        return space_.inner().label(space_.label(label).inner);
    }

    // From one flag for each of its own states, one for each of the inner space's graph.
    [[nodiscard]] std::vector<bool> marks_in(const StateGraph& inner, const std::vector<bool>& marks,
                                             Budget& budget) const;

    [[nodiscard]] const StateGraph& graph() const override { return *graph_; }
    [[nodiscard]] int thread_count() const override { return space_.thread_count(); }
    [[nodiscard]] bool is_ever_owed_progress(int thread) const override { return thread != 0; }
    [[nodiscard]] StandingReader standing_reader() const override {
        return [this, by_number = std::vector<Standing>()](Word word) mutable {
            const std::vector<Standing>& by_place = space_.inner().standings(space_.inner_word(word));
            const Row numbers = space_.numbers(word);
            by_number.assign(thread_count(), {});
            for (std::size_t place = 0; place < numbers.size(); ++place) {
                if (numbers[place] != 0) by_number[numbers[place]] = by_place[place];
            }
            return std::span<const Standing>(by_number);
        };
    }

    [[nodiscard]] std::uint32_t label_count() const override { return space_.label_count(); }
    [[nodiscard]] LabelFacts facts(std::uint32_t id) const override {
        return {static_cast<std::int16_t>(space_.label(id).thread), kind_in_levels(label(id).move.kind),
                label(id).makes_progress};
    }
    [[nodiscard]] std::span<const Location> stale_at(std::uint32_t id) const override { return label(id).stale_at; }
    [[nodiscard]] std::span<const Location> renewed(std::uint32_t id) const override { return label(id).renewed; }

private:
    TrackedSpace space_;
    HeldGraph held_;
    const StateGraph* graph_;
};

// How deep to track a graph that may be only a part: as far as it has whole layers. After a limit, its space can be
// asked about no new state.
[[nodiscard]] std::optional<std::uint32_t> whole_depth_of(const StateGraph& graph);

}  // namespace interleave::program
