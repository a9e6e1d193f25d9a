// Finds the components in which a thread can starve.
//
// Going round more of a component only makes a loop fairer. So a thread can starve in a component of
// the graph without its progress exactly when the loop through all of that component starves it fairly.
// Stale accesses are the exception: those that the component does not excuse are taken out, and the rest is tried
// again.
#include <algorithm>
#include <mutex>
#include <utility>

#include "solver/liveness/components.h"
#include "solver/liveness/graph_facts.h"
#include "solver/liveness/liveness.h"
#include "solver/liveness/loop_arcs.h"
#include "solver/search/crew.h"
#include "src/machine/fairness.h"

namespace interleave {
namespace {

class StarvationFinder {
public:
    StarvationFinder(const ThreadGraph& threads, Budget& budget)
        : graph_(&threads.graph()),
          budget_(&budget),
          threads_(threads.thread_count()),
          labels_(threads),
          standings_(threads, budget),
          victims_(graph_->size(), no_victim) {}

    void look_for(ThreadId victim) {
        LoopArcs arcs(*graph_, labels_, victim);
        std::vector<LoopRecord> records(threads_);
        std::vector<bool> is_open(graph_->size());
        for (StateIndex state = 0; state < graph_->size(); ++state)
            is_open[state] = graph_->wins[state] == no_win && standings_.at(state, victim).is_owed_progress;
        for (bool tries_again = true; std::exchange(tries_again, false);) {
            ComponentFinder finder(*graph_, *budget_, [&](const Arc& arc) { return arcs.has(arc); });
            for (StateIndex state = 0; state < graph_->size(); ++state) {
                if (!is_open[state]) finder.exclude(state);
            }
            is_open.assign(is_open.size(), false);
            const auto judge = [&](const Component& component) {
                if (!starves_fairly(component, victim, records)) return;
                if (!arcs.drop_unfair(component)) {
                    mark(component.states, victim);
                    return;
                }
                for (const StateIndex state : component.states) is_open[state] = true;
                tries_again = true;
            };
            for (StateIndex root = graph_->size(); root-- > 0;) finder.explore(root, judge);
        }
    }

    [[nodiscard]] Victims take_victims() { return std::move(victims_); }

private:
    bool starves_fairly(const Component& component, int victim, std::vector<LoopRecord>& records) const {
        std::ranges::fill(records, LoopRecord{});
        for (const std::uint32_t id : component.labels)
            records[labels_[id].thread].see(labels_[id].kind, labels_[id].makes_progress);
        // The victim is the likeliest to have been passed over, and most components end there.
        for (int turn = 0, thread = victim; turn < threads_; ++turn, thread = thread + 1 == threads_ ? 0 : thread + 1) {
            LoopRecord record = records[thread];
            for (const StateIndex state : component.states) record.see(standings_.at(state, thread));
            if (!record.is_treated_fairly() || (thread == victim && !record.starves())) return false;
        }
        return true;
    }

    void mark(std::span<const StateIndex> component, int victim) {
        const std::scoped_lock lock(mutex_);
        for (const StateIndex state : component) {
            if (victims_[state] == no_victim || victims_[state] > victim)
                victims_[state] = static_cast<std::int16_t>(victim);
        }
    }

    const StateGraph* graph_;
    Budget* budget_;
    int threads_;
    Labels labels_;
    Standings standings_;
    std::mutex mutex_;
    Victims victims_;
};

}  // namespace

Victims starving_threads(const ThreadGraph& threads, Budget& budget) {
    constexpr StateIndex worth_sharing = 1 << 14;
    Charge charge(budget);
    charge.add(std::uint64_t{threads.graph().size()} * sizeof(Victims::value_type));
    StarvationFinder finder(threads, budget);
    Crew(budget.workers())
        .share(threads.thread_count(), threads.graph().size() > worth_sharing,
               [&](unsigned /*worker*/, std::size_t thread) { finder.look_for(ThreadId{static_cast<int>(thread)}); });
    return finder.take_victims();
}

}  // namespace interleave
