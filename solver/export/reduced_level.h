// The graph of a level under those of the solver's reductions that keep what it is to show.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "solver/export/actions.h"
#include "solver/reduce/dead_locals.h"
#include "solver/reduce/eager_steps.h"

namespace interleave {

struct GraphReductions {
    bool dead_locals = false;
    bool private_steps = false;
    bool partial_order = false;
    bool symmetry = false;

    // As `solve` reports them.
    [[nodiscard]] std::vector<std::string> names() const;
};

// They keep each kind of win. With labels, the graph also stays strongly bisimilar to the whole one.
[[nodiscard]] GraphReductions reductions_keeping(const Machine& machine, std::optional<Shown> labels);

class ReducedLevel {
public:
    // The machine and the budget must outlive it.
    ReducedLevel(const Machine& machine, const GraphReductions& reductions, Budget& budget,
                 std::optional<std::uint32_t> max_depth);

    [[nodiscard]] const LevelGraph& graph() const { return graph_; }
    [[nodiscard]] const GraphReductions& reductions() const { return reductions_; }

private:
    [[nodiscard]] const ThreadRules* rules() const;

    GraphReductions reductions_;
    std::optional<Sharing> sharing_;
    PlainRules plain_;
    DeadLocals forgetful_;
    EagerSteps eager_;
    LevelGraph graph_;
};

}  // namespace interleave
