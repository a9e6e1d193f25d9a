// A graph as a state space whose wins are the states with a victim, so that the search can
// find the way to one.
#pragma once
#include <memory>
#include <vector>

#include "solver/liveness/graph_facts.h"
#include "solver/liveness/liveness.h"

namespace interleave {

// A word is a state's index. The graph and the victims must outlive it.
class VictimSpace final : public StateSpace {
public:
    VictimSpace(const ThreadGraph& threads, const Victims& victims, WinKind win)
        : graph_(&threads.graph()), victims_(&victims), labels_(threads), win_(static_cast<WinCode>(win)) {}

    [[nodiscard]] Word first() override { return 0; }
    [[nodiscard]] std::unique_ptr<Expander> expander() override { return std::make_unique<ArcExpander>(*this); }

private:
    class ArcExpander final : public Expander {
    public:
        explicit ArcExpander(const VictimSpace& space) : space_(&space) {}

        WinCode edges(Word state, std::vector<Edge>& edges) override {
            edges.clear();
            if ((*space_->victims_)[state] != no_victim) return space_->win_;
            for (const Arc& arc : space_->graph_->arcs_from(static_cast<StateIndex>(state))) {
                if (!arc.leads_to_state() && !arc.is_cut()) continue;
                edges.push_back({.target = arc.target,
                                 .label = arc.label,
                                 .actor = static_cast<std::uint16_t>(space_->labels_[arc.label].thread),
                                 .kind = arc.is_cut() ? EdgeKind::cut : EdgeKind::next});
            }
            return no_win;
        }

    private:
        const VictimSpace* space_;
    };

    const StateGraph* graph_;
    const Victims* victims_;
    Labels labels_;
    WinCode win_;
};

}  // namespace interleave
