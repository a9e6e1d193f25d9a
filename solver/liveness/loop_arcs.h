// The arcs that may lie on a fair loop which starves one thread.
#pragma once
#include <vector>

#include "solver/liveness/components.h"
#include "solver/liveness/graph_facts.h"
#include "src/machine/fairness.h"

namespace interleave {

class LoopArcs {
public:
    // The graph and the labels must outlive it.
    LoopArcs(const StateGraph& graph, const Labels& labels, ThreadId victim)
        : graph_(&graph), labels_(&labels), victim_(victim), is_unfair_(labels.has_stale() ? graph.arcs.size() : 0) {}

    // The arc is one of the graph's own.
    [[nodiscard]] bool has(const Arc& arc) const {
        const LabelFacts& label = (*labels_)[arc.label];
        return (!label.makes_progress || label.thread != victim_) && (is_unfair_.empty() || !is_unfair_[place_of(arc)]);
    }

    // Leaves out the stale accesses that no write in the component excuses. If there were any, the component may have
    // fallen apart, and must be explored again.
    [[nodiscard]] bool drop_unfair(const Component& component) {
        if (is_unfair_.empty()) return false;
        StaleRecord record;
        for (const std::uint32_t label : component.labels) labels_->show(label, record);
        if (!record.never_renewed()) return false;
        for (const StateIndex state : component.states) {
            for (const Arc& arc : graph_->arcs_from(state)) {
                if (!record.excuses(labels_->stale_at(arc.label))) is_unfair_[place_of(arc)] = true;
            }
        }
        return true;
    }

private:
    [[nodiscard]] std::size_t place_of(const Arc& arc) const { return &arc - graph_->arcs.data(); }

    const StateGraph* graph_;
    const Labels* labels_;
    ThreadId victim_;
    std::vector<bool> is_unfair_;  // by arc
};

}  // namespace interleave
