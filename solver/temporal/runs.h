// The runs of a state graph that count for a property.
#pragma once
#include "solver/liveness/graph_facts.h"
#include "solver/liveness/thread_graph.h"
#include "src/language/headers.h"

namespace interleave::temporal {

class Runs {
public:
    // The graph must outlive it. Throws LimitReached.
    Runs(const ThreadGraph& threads, Fairness fairness, Budget& budget)
        : threads_(&threads), fairness_(fairness), labels_(threads), standings_(threads, budget) {}

    [[nodiscard]] const StateGraph& graph() const { return threads_->graph(); }
    [[nodiscard]] const Labels& labels() const { return labels_; }
    [[nodiscard]] Standing standing(StateIndex state, int thread) const { return standings_.at(state, thread); }
    // Those to whom a loop must be fair.
    [[nodiscard]] int fair_threads() const { return fairness_ == Fairness::weak ? threads_->thread_count() : 0; }
    [[nodiscard]] bool heeds_staleness() const { return fairness_ == Fairness::weak && labels_.has_stale(); }

    // No other win has ended the game there, and its arcs are known.
    [[nodiscard]] bool goes_on_from(StateIndex state) const {
        return state < graph().expanded && graph().wins[state] == no_win;
    }

    // Whether a run may end there, as nobody has to move. That is so whatever the fairness.
    [[nodiscard]] bool may_stay_in(StateIndex state) const {
        for (int thread = 0; thread < threads_->thread_count(); ++thread) {
            LoopRecord record;
            record.see(standing(state, thread));
            if (!record.is_treated_fairly()) return false;
        }
        return true;
    }

    // A step that ends the program with no win, which leaves the run in this state; or null.
    [[nodiscard]] const Arc* exit_from(StateIndex state) const {
        for (const Arc& arc : graph().arcs_from(state)) {
            if (arc.target == Arc::end_without_win) return &arc;
        }
        return nullptr;
    }

private:
    const ThreadGraph* threads_;
    Fairness fairness_;
    Labels labels_;
    Standings standings_;
};

}  // namespace interleave::temporal
