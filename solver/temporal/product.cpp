#include "solver/temporal/product.h"

#include <algorithm>
#include <set>
#include <utility>

namespace interleave::temporal {
namespace {

constexpr unsigned owed_shift = 32;

std::set<AutomatonState> states_after(Automaton& automaton, std::span<const Valuation> past) {
    std::set<AutomatonState> states{Automaton::start};
    for (const Valuation valuation : past) {
        for (const AutomatonState state : std::exchange(states, {})) {
            for (const Automaton::Way& way : automaton.read(state, valuation).ways) states.insert(way.next);
        }
    }
    return states;
}

}  // namespace

Product::Product(const Runs& runs, Automaton& automaton, std::span<const Valuation> valuations,
                 std::span<const Valuation> past, Budget& budget)
    : runs_(&runs),
      automaton_(&automaton),
      moves_(std::max<std::uint32_t>(1, runs.labels().all().size())),
      charge_(budget) {
    constexpr std::size_t work_between_polls = 1 << 14;
    charge_.add(std::uint64_t{runs.graph().size()} * sizeof(StateIndex));
    last_nodes_.resize(runs.graph().size(), none);
    for (const AutomatonState owed : states_after(automaton, past)) node_for(0, owed, none);
    graph_.arc_starts.push_back(0);
    for (std::size_t polled_at = 0; graph_.expanded < graph_.size(); ++graph_.expanded) {
        expand(graph_.expanded, valuations);
        graph_.arc_starts.push_back(graph_.arcs.size());
        if (const std::size_t work = graph_.expanded + graph_.arcs.size(); work > polled_at + work_between_polls) {
            polled_at = work;
            keep_to(budget);
        }
    }
}

StateIndex Product::node_for(StateIndex state, AutomatonState owed, StateIndex parent) {
    const Word word = (Word{owed} << owed_shift) | state;
    for (StateIndex node = last_nodes_[state]; node != none; node = links_[node].sibling) {
        if (graph_.words[node] == word) return node;
    }
    if (graph_.size() == Arc::first_winning_end) throw LimitReached(Reason::memory);
    links_.push_back({parent, std::exchange(last_nodes_[state], graph_.size())});
    graph_.words.push_back(word);
    return last_nodes_[state];
}

void Product::expand(StateIndex node, std::span<const Valuation> valuations) {
    const StateIndex state = state_of(node);
    if (!runs_->goes_on_from(state)) return;
    const Automaton::Reading& reading =
        automaton_->read(static_cast<AutomatonState>(graph_.words[node] >> owed_shift), valuations[state]);
    if (reading.accepts_staying && (runs_->may_stay_in(state) || runs_->exit_from(state) != nullptr))
        ends_.push_back(node);
    for (const Automaton::Way& way : reading.ways) {
        if (way.promises >= std::numeric_limits<std::uint32_t>::max() / moves_) throw LimitReached(Reason::memory);
        for (const Arc& arc : runs_->graph().arcs_from(state)) {
            if (arc.leads_to_state())
                graph_.arcs.push_back({node_for(arc.target, way.next, node), (way.promises * moves_) + arc.label});
        }
    }
}

// A full vector is about to double, so that is what is charged.
void Product::keep_to(Budget& budget) {
    budget.poll();
    const std::uint64_t bytes = (last_nodes_.size() * sizeof(StateIndex)) +
                                (2 * ((graph_.words.size() * ((2 * sizeof(Word)) + sizeof(Links))) +
                                      (graph_.arcs.size() * sizeof(Arc)) + (ends_.size() * sizeof(StateIndex))));
    if (bytes > charge_.bytes()) charge_.add(bytes - charge_.bytes());
}

const Arc* Product::own_arc(StateIndex node, const Arc& arc) const {
    return &*std::ranges::find_if(runs_->graph().arcs_from(state_of(node)), [&](const Arc& own) {
        return own.label == move_of(arc.label) && own.target == state_of(arc.target);
    });
}

std::vector<const Arc*> Product::way_to(StateIndex node) const {
    std::vector<const Arc*> way;
    for (; links_[node].parent != none; node = links_[node].parent) {
        const StateIndex parent = links_[node].parent;
        way.push_back(own_arc(parent, *std::ranges::find(graph_.arcs_from(parent), node, &Arc::target)));
    }
    std::ranges::reverse(way);
    return way;
}

}  // namespace interleave::temporal
