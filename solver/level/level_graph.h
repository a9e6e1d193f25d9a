// The state graph of a level, with the meaning of its words and labels.
#pragma once
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "solver/graph/state_graph.h"
#include "solver/level/move_label.h"
#include "src/machine/machine.h"

namespace interleave {

class LevelSpace;
class ThreadRules;

// Win codes are WinKind values; `stuck` and `starvation` are not among them.
class LevelGraph {
public:
    using Wrapper = std::function<std::unique_ptr<StateSpace>(LevelSpace&)>;  // whose words are the level's

    // The budget must outlive the graph, and so must `rules`, which make it a reduced one.
    LevelGraph(const Machine& machine, const State& first, Budget& budget, std::optional<std::uint32_t> max_depth = {},
               const ThreadRules* rules = nullptr, const Wrapper& wrap = {});
    LevelGraph(const LevelGraph&) = delete;
    LevelGraph& operator=(const LevelGraph&) = delete;
    ~LevelGraph();

    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] const StateGraph& graph() const { return graph_; }
    [[nodiscard]] State state(StateIndex index) const;
    [[nodiscard]] std::uint32_t label_count() const { return static_cast<std::uint32_t>(labels_.size()); }
    [[nodiscard]] const MoveLabel& label(std::uint32_t label) const { return labels_[label]; }
    // See LevelSpace.
    [[nodiscard]] bool has_forgotten() const;
    // For the tuned analyses.
    [[nodiscard]] LevelSpace& space() const { return *space_; }

private:
    Machine machine_;
    std::unique_ptr<LevelSpace> space_;
    StateGraph graph_;
    std::vector<MoveLabel> labels_;
};

}  // namespace interleave
