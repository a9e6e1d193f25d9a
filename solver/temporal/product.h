// A state graph in step with an automaton. A node is a state, and what the run owes from that state on.
#pragma once
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "solver/temporal/automaton.h"
#include "solver/temporal/runs.h"

namespace interleave::temporal {

class Product {
public:
    // `valuations` is by state, and `past` is of the states before the first. The runs and the automaton must outlive
    // it. Throws what Automaton::read() does.
    Product(const Runs& runs, Automaton& automaton, std::span<const Valuation> valuations,
            std::span<const Valuation> past, Budget& budget);

    [[nodiscard]] const Runs& runs() const { return *runs_; }
    // Numbered breadth-first.
    [[nodiscard]] const StateGraph& graph() const { return graph_; }
    [[nodiscard]] StateIndex state_of(StateIndex node) const { return static_cast<StateIndex>(graph_.words[node]); }
    [[nodiscard]] std::uint32_t move_of(std::uint32_t label) const { return label % moves_; }
    [[nodiscard]] Promises promises_of(std::uint32_t label) const { return automaton_->promises(label / moves_); }
    // The nodes in which the run may end, with the formula false. In order.
    [[nodiscard]] std::span<const StateIndex> ends() const { return ends_; }

    // These give arcs of the runs' own graph.
    [[nodiscard]] const Arc* own_arc(StateIndex node, const Arc& arc) const;
    [[nodiscard]] std::vector<const Arc*> way_to(StateIndex node) const;

private:
    static constexpr StateIndex none = std::numeric_limits<StateIndex>::max();

    struct Links {
        StateIndex parent = none;
        StateIndex sibling = none;  // an earlier node of the same state
    };

    StateIndex node_for(StateIndex state, AutomatonState owed, StateIndex parent);
    void expand(StateIndex node, std::span<const Valuation> valuations);
    void keep_to(Budget& budget);

    const Runs* runs_;
    Automaton* automaton_;
    std::uint32_t moves_;
    Charge charge_;
    StateGraph graph_;
    std::vector<Links> links_;
    std::vector<StateIndex> last_nodes_;  // by state
    std::vector<StateIndex> ends_;
};

}  // namespace interleave::temporal
