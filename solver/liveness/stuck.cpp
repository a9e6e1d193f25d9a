// Works out, for each state, which threads can still make progress.
//
// That flows backward along arcs. Most arcs lead to a later state, so a few sweeps from the last
// state to the first settle nearly all, reading memory in order. Components settle the rest.
#include <algorithm>
#include <bit>

#include "solver/liveness/components.h"
#include "solver/liveness/graph_facts.h"
#include "solver/liveness/liveness.h"

namespace interleave {
namespace {

// For eight threads at a time, so that the table stays in the cache.
class Hopes {
public:
    using Threads = std::uint8_t;
    static constexpr int width = 8;
    static constexpr Threads everyone = 0xFF;

    Hopes(const ThreadGraph& threads, int first_thread, Budget& budget)
        : graph_(&threads.graph()), budget_(&budget), hopes_(graph_->size()) {
        const Labels labels(threads);
        for (const LabelFacts& label : labels.all()) {
            const int bit = label.thread - first_thread;
            progress_.push_back(label.makes_progress && bit >= 0 && bit < width ? 1U << bit : 0);
        }
        Threads never_owed = everyone;
        for (int thread = first_thread; thread < std::min(first_thread + width, threads.thread_count()); ++thread) {
            if (threads.is_ever_owed_progress(thread)) never_owed ^= 1U << (thread - first_thread);
        }
        for (StateIndex state = 0; state < graph_->size(); ++state)
            hopes_[state] = is_way_out(state) ? everyone : never_owed;
    }

    void settle() {
        constexpr int most_sweeps = 12;
        for (int sweeps = 0; sweeps < most_sweeps; ++sweeps) {
            if (!sweep()) return;
        }
        ComponentFinder finder(*graph_, *budget_, [&](const Arc& arc) { return hopes_[arc.target] != everyone; });
        for (StateIndex root = 0; root < graph_->size(); ++root) {
            if (hopes_[root] == everyone) continue;
            finder.explore(root, [&](const Component& component) {
                Threads hopeful = 0;
                for (const StateIndex state : component.states) hopeful |= hopes_of(state);
                for (const StateIndex state : component.states) hopes_[state] = hopeful;
            });
        }
    }

    [[nodiscard]] unsigned hopeless(StateIndex state) const { return hopes_[state] ^ everyone; }

private:
    [[nodiscard]] bool is_way_out(StateIndex state) const {
        const WinCode win = graph_->wins[state];
        return state >= graph_->expanded || (win != no_win && win != static_cast<WinCode>(WinKind::deadlock));
    }

    [[nodiscard]] Threads hopes_of(StateIndex state) const {
        Threads hopeful = hopes_[state];
        for (const Arc& arc : graph_->arcs_from(state)) {
            hopeful |= arc.leads_to_state() ? hopes_[arc.target] | progress_[arc.label] : everyone;
        }
        return hopeful;
    }

    bool sweep() {
        bool changed = false;
        for (StateIndex state = graph_->size(); state-- > 0;) {
            if (state % (1U << 16) == 0) budget_->poll();
            if (hopes_[state] == everyone) continue;
            const Threads hopeful = hopes_of(state);
            changed = changed || hopeful != hopes_[state];
            hopes_[state] = hopeful;
        }
        return changed;
    }

    const StateGraph* graph_;
    Budget* budget_;
    std::vector<Threads> hopes_;
    std::vector<Threads> progress_;  // by label
};

}  // namespace

Victims stuck_threads(const ThreadGraph& threads, Budget& budget) {
    const StateIndex states = threads.graph().size();
    Charge charge(budget);
    charge.add(std::uint64_t{states} * (sizeof(Victims::value_type) + sizeof(Hopes::Threads)));
    Victims victims(states, no_victim);
    std::optional<Standings> standings;
    for (int first = 0; first < threads.thread_count(); first += Hopes::width) {
        Hopes hopes(threads, first, budget);
        hopes.settle();
        for (StateIndex state = 0; state < states; ++state) {
            for (unsigned rest = hopes.hopeless(state); rest != 0 && victims[state] == no_victim; rest &= rest - 1) {
                if (!standings) standings.emplace(threads, budget);
                const int thread = first + std::countr_zero(rest);
                if (standings->at(state, thread).is_owed_progress) victims[state] = static_cast<std::int16_t>(thread);
            }
        }
    }
    return victims;
}

}  // namespace interleave
