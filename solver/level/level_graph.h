// The state graph of a level, with the meaning of its words and labels.
#pragma once
#include <cstdint>
#include <memory>
#include <optional>

#include "solver/graph/state_graph.h"
#include "src/machine/machine.h"

namespace interleave {

class LevelSpace;
class ThreadRules;

// What an edge's label stands for. Labels are numbered differently from run to run.
struct MoveLabel {
    Move move;
    Span statement;
    bool makes_progress = false;
    bool is_private = false;
    auto operator<=>(const MoveLabel&) const = default;
};

// Win codes are WinKind values; `stuck` and `starvation` are not among them.
class LevelGraph {
public:
    // The budget must outlive the graph, and so must `rules`, which make it a reduced one.
    LevelGraph(const Machine& machine, const State& first, Budget& budget, std::optional<std::uint32_t> max_depth = {},
               const ThreadRules* rules = nullptr);
    LevelGraph(const LevelGraph&) = delete;
    LevelGraph& operator=(const LevelGraph&) = delete;
    ~LevelGraph();

    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] const StateGraph& graph() const { return graph_; }
    [[nodiscard]] State state(StateIndex index) const;
    [[nodiscard]] std::uint32_t label_count() const;
    [[nodiscard]] const MoveLabel& label(std::uint32_t label) const;
    // For the tuned analyses.
    [[nodiscard]] LevelSpace& space() const { return *space_; }

private:
    Machine machine_;
    std::unique_ptr<LevelSpace> space_;
    StateGraph graph_;
};

}  // namespace interleave
