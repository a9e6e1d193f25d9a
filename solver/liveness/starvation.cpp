// Finds the components in which a thread can starve.
//
// Going round more of a component only makes a loop fairer. So a thread can starve in a component of
// the graph without its progress exactly when the loop through all of that component starves it fairly.
#include <algorithm>
#include <mutex>

#include "solver/liveness/components.h"
#include "solver/liveness/graph_facts.h"
#include "solver/liveness/liveness.h"
#include "solver/search/crew.h"
#include "src/machine/fairness.h"

namespace interleave {
namespace {

class StarvationFinder {
public:
    StarvationFinder(const LevelGraph& level, Budget& budget)
        : graph_(&level.graph()),
          budget_(&budget),
          threads_(level.machine().thread_count()),
          labels_(facts_of_labels(level)),
          standings_(level, budget),
          victims_(graph_->size(), no_victim) {}

    void look_for(int victim) {
        const auto follows = [&](const Arc& arc) {
            return !labels_[arc.label].makes_progress || labels_[arc.label].thread != victim;
        };
        ComponentFinder finder(*graph_, *budget_, follows);
        for (StateIndex state = 0; state < graph_->size(); ++state) {
            if (graph_->wins[state] != no_win || !standings_.at(state, victim).is_owed_progress) finder.exclude(state);
        }
        std::vector<LoopRecord> records(threads_);
        for (StateIndex root = graph_->size(); root-- > 0;) {
            finder.explore(root, [&](const Component& component) {
                if (starves_fairly(component, victim, records)) mark(component.states, victim);
            });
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
    std::vector<LabelFacts> labels_;
    Standings standings_;
    std::mutex mutex_;
    Victims victims_;
};

}  // namespace

Victims starving_threads(const LevelGraph& level, Budget& budget) {
    constexpr StateIndex worth_sharing = 1 << 14;
    Charge charge(budget);
    charge.add(std::uint64_t{level.graph().size()} * sizeof(Victims::value_type));
    StarvationFinder finder(level, budget);
    Crew(budget.workers())
        .share(level.machine().thread_count(), level.graph().size() > worth_sharing,
               [&](unsigned /*worker*/, std::size_t thread) { finder.look_for(static_cast<int>(thread)); });
    return finder.take_victims();
}

}  // namespace interleave
