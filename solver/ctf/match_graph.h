// The whole state graph of a match, ready for the exporters.
#pragma once
#include <cstdint>
#include <optional>
#include <string>

#include "solver/ctf/match_model.h"
#include "solver/export/description.h"
#include "solver/graph/state_graph.h"

namespace interleave::ctf {

class MatchGraph final : public GraphDescription {
public:
    // The rules must outlive the graph. A limit gives the part that was found.
    MatchGraph(std::string title, const Rules& rules, const SearchOptions& options,
               std::optional<std::uint32_t> max_depth = {});

    [[nodiscard]] const StateGraph& graph() const { return graph_; }

    [[nodiscard]] std::string title() const override { return title_; }
    [[nodiscard]] std::vector<std::string> thread_names() const override;
    [[nodiscard]] std::string win_name(WinCode win) const override;
    [[nodiscard]] StateDescription state(StateIndex index) const override;
    [[nodiscard]] MoveDescription move(std::uint32_t label) const override;

private:
    std::string title_;
    const Rules* rules_;
    Budget budget_;
    MatchModel model_;
    ModelSpace<MatchModel> space_;
    StateGraph graph_;
};

}  // namespace interleave::ctf
