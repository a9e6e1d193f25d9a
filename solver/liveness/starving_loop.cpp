// Builds a short loop that starves a thread fairly, by walking to whatever it still lacks.
#include <algorithm>

#include "solver/liveness/components.h"
#include "solver/liveness/graph_facts.h"
#include "solver/liveness/liveness.h"
#include "solver/liveness/loop_arcs.h"
#include "solver/liveness/shortest_walk.h"
#include "src/machine/fairness.h"

namespace interleave {
namespace {

class LoopBuilder {
public:
    LoopBuilder(const ThreadGraph& threads, StateIndex start, ThreadId victim, Budget& budget)
        : graph_(&threads.graph()),
          budget_(&budget),
          victim_(victim),
          labels_(threads),
          arcs_(threads.graph(), labels_, victim),
          standings_(threads, budget),
          inside_(threads.graph().size()),
          records_(threads.thread_count()),
          start_(start),
          here_(start) {
        for (bool tries_again = true; tries_again;) {
            ComponentFinder finder(threads.graph(), budget, [this](const Arc& arc) { return arcs_.has(arc); });
            finder.explore(start, [&](const Component& component) {
                if (component.states.front() != start) return;
                tries_again = arcs_.drop_unfair(component);
                for (const StateIndex state : component.states) inside_[state] = !tries_again;
            });
        }
        for (int thread = 0; thread < std::ssize(records_); ++thread)
            records_[thread].see(standings_.at(start, thread));
    }

    std::vector<Arc> build() && {
        satisfy(victim_, [](const LoopRecord& record) { return record.starves(); });
        for (int thread = 0; thread < std::ssize(records_); ++thread) {
            satisfy(thread, [](const LoopRecord& record) { return !record.is_passed_over(); });
            satisfy(thread, [](const LoopRecord& record) { return !record.cache_is_passed_over(); });
        }
        go_back();
        while (const std::optional<Location> location = staleness_.never_renewed()) {
            walk_through([&](const Arc& arc) { return std::ranges::count(labels_.renewed(arc.label), *location) > 0; });
            go_back();
        }
        return std::move(loop_);
    }

private:
    void go_back() {
        if (here_ != start_) walk_through([&](const Arc& arc) { return arc.target == start_; });
    }

    [[nodiscard]] LoopRecord record_after(int thread, const Arc& arc) const {
        LoopRecord record = records_[thread];
        const LabelFacts& label = labels_[arc.label];
        if (label.thread == thread) record.see(label.kind, label.makes_progress);
        record.see(standings_.at(arc.target, thread));
        return record;
    }

    template <class Condition>
    void satisfy(int thread, const Condition& holds) {
        if (!holds(records_[thread])) walk_through([&](const Arc& arc) { return holds(record_after(thread, arc)); });
    }

    // Takes a shortest walk inside the component that ends with a wanted arc.
    template <class Wanted>
    void walk_through(const Wanted& is_wanted) {
        const auto may_take = [this](const Arc& arc) { return inside_[arc.target] && arcs_.has(arc); };
        for (const Arc& arc : shortest_walk(*graph_, here_, may_take, is_wanted, *budget_)) take(arc);
    }

    void take(const Arc& arc) {
        for (int thread = 0; thread < std::ssize(records_); ++thread) records_[thread] = record_after(thread, arc);
        labels_.show(arc.label, staleness_);
        loop_.push_back(arc);
        here_ = arc.target;
    }

    const StateGraph* graph_;
    Budget* budget_;
    ThreadId victim_;
    Labels labels_;
    LoopArcs arcs_;
    Standings standings_;
    std::vector<bool> inside_;
    std::vector<LoopRecord> records_;
    StaleRecord staleness_;
    StateIndex start_;
    StateIndex here_;
    std::vector<Arc> loop_;
};

}  // namespace

std::vector<Arc> starving_loop(const ThreadGraph& threads, StateIndex start, ThreadId victim, Budget& budget) {
    return LoopBuilder(threads, start, victim, budget).build();
}

}  // namespace interleave
