// Describes a program's graph to the exporters.
#pragma once
#include <memory>

#include "solver/export/description.h"
#include "solver/program/program_graph.h"

namespace interleave {

// A thread's number is its place in the state, so a move may change it. A variable is a field or a captured local, and
// its value lists those of all the objects that have it.
class ProgramDescription final : public GraphDescription {
public:
    // The graph must outlive the description. Throws LimitReached.
    ProgramDescription(const program::ProgramGraph& program, std::string title, Budget& budget);

    // A copy of the program's, with labels that also tell the line of a move. move() takes these.
    [[nodiscard]] const StateGraph& graph() const { return graph_; }

    [[nodiscard]] std::string title() const override { return title_; }
    [[nodiscard]] std::vector<std::string> thread_names() const override;
    [[nodiscard]] std::string win_name(WinCode win) const override;
    [[nodiscard]] StateDescription state(StateIndex index) const override;
    [[nodiscard]] MoveDescription move(std::uint32_t label) const override { return moves_[label]; }

private:
    const program::ProgramGraph* program_;
    std::string title_;
    StateGraph graph_;
    std::vector<MoveDescription> moves_;
    std::size_t thread_count_ = 1;
};

}  // namespace interleave
