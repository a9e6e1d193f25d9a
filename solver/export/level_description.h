// Describes a level's graph to the exporters.
#pragma once
#include "solver/export/description.h"
#include "solver/level/level_graph.h"

namespace interleave {

class LevelDescription final : public GraphDescription {
public:
    // The graph must outlive the description.
    explicit LevelDescription(const LevelGraph& level) : level_(&level) {}

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] std::vector<std::string> thread_names() const override;
    [[nodiscard]] std::string win_name(WinCode win) const override;
    [[nodiscard]] StateDescription state(StateIndex index) const override;
    [[nodiscard]] MoveDescription move(std::uint32_t label) const override;

private:
    const LevelGraph* level_;
};

}  // namespace interleave
