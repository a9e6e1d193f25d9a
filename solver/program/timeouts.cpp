#include "solver/program/timeouts.h"

#include <map>
#include <vector>

#include "solver/liveness/components.h"

namespace interleave::program {
namespace {

class TimeoutJudge {
public:
    TimeoutJudge(const ProgramSpace& space, const StateGraph& graph, Budget& budget)
        : graph_(&graph), budget_(&budget) {
        for (std::uint32_t label = 0; label < space.label_count(); ++label) labels_.push_back(&space.label(label));
    }

    // The states that only a timeout can leave for good.
    [[nodiscard]] std::vector<bool> settled_states() const {
        std::vector<bool> is_settled(graph_->size());
        std::vector<StateIndex> components(graph_->size(), Arc::cut);
        for_each_component(0, [&](std::span<const StateIndex> states) {
            for (const StateIndex state : states) components[state] = states.front();
            const bool can_leave = has_arc(states, 0, [&](const Arc& arc) {
                return !arc.leads_to_state() || components[arc.target] != states.front();
            });
            for (const StateIndex state : states) is_settled[state] = !can_leave;
        });
        return is_settled;
    }

    // Those from which progress, a win or an end can be reached with only shorter timeouts than this.
    [[nodiscard]] std::vector<bool> hopeful_states(int milliseconds) const {
        std::vector<bool> is_hopeful(graph_->size());
        for_each_component(milliseconds, [&](std::span<const StateIndex> states) {
            const bool has_hope = has_arc(states, milliseconds, [&](const Arc& arc) {
                return !arc.leads_to_state() || labels_[arc.label]->makes_progress || is_hopeful[arc.target];
            });
            for (const StateIndex state : states) is_hopeful[state] = has_hope || state >= graph_->expanded;
        });
        return is_hopeful;
    }

private:
    [[nodiscard]] bool is_quicker(const Arc& arc, int milliseconds) const {
        const Label& label = *labels_[arc.label];
        return !label.is_timeout || label.milliseconds < milliseconds;
    }

    template <class Test>
    [[nodiscard]] bool has_arc(std::span<const StateIndex> states, int milliseconds, const Test& test) const {
        for (const StateIndex state : states) {
            for (const Arc& arc : graph_->arcs_from(state)) {
                if (is_quicker(arc, milliseconds) && test(arc)) return true;
            }
        }
        return false;
    }

    template <class Visit>
    void for_each_component(int milliseconds, const Visit& visit) const {
        ComponentFinder finder(*graph_, *budget_, [&](const Arc& arc) { return is_quicker(arc, milliseconds); });
        for (StateIndex root = 0; root < graph_->size(); ++root)
            finder.explore(root, [&](const Component& component) { visit(component.states); });
    }

    const StateGraph* graph_;
    Budget* budget_;
    std::vector<const Label*> labels_;
};

}  // namespace

bool release_timeouts(ProgramSpace& space, const StateGraph& graph, Budget& budget) {
    if (!space.has_held_timeouts()) return false;
    const TimeoutJudge judge(space, graph, budget);
    const std::vector<bool> is_settled = judge.settled_states();
    std::map<int, std::vector<StateIndex>> waiting;
    for (StateIndex state = 0; state < graph.expanded; ++state) {
        if (!is_settled[state]) continue;
        if (const std::optional<int> held = space.shortest_held(graph.words[state])) waiting[*held].push_back(state);
    }
    // A longer timeout is judged only once all that the shorter ones lead to is known.
    for (const auto& [milliseconds, states] : waiting) {
        const std::vector<bool> is_hopeful = judge.hopeful_states(milliseconds);
        bool has_released = false;
        for (const StateIndex state : states) {
            if (is_hopeful[state]) continue;
            space.release(graph.words[state], milliseconds);
            has_released = true;
        }
        if (has_released) return true;
    }
    return false;
}

}  // namespace interleave::program
