#include "solver/linearize/run_search.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace interleave::linearize {
namespace {

constexpr std::size_t nodes_in_a_batch = 8192;
constexpr std::uint64_t transitions_between_polls = 1024;

// The fewest moves to the next return, or failing that to a fault, with no new call. Empty if there is neither.
std::vector<Edge> way_to_next_event(CallGraph& runs, StateId start) {
    std::unordered_map<StateId, std::pair<StateId, Edge>> ways{{start, {}}};
    std::vector<StateId> found{start};
    std::optional<std::pair<StateId, Edge>> last;
    for (std::size_t next = 0; next < found.size() && !(last && last->second.label->continues()); ++next) {
        for (const Edge& edge : runs.edges(found[next])) {
            const Label& label = *edge.label;
            if (label.call) continue;
            if (label.continues() ? !label.outcomes.empty() : label.is_fault() && !last) {
                last = {found[next], edge};
            } else if (label.continues() && ways.try_emplace(edge.target, found[next], edge).second) {
                found.push_back(edge.target);
            }
        }
    }
    if (!last) return {};
    std::vector<Edge> edges{last->second};
    for (StateId state = last->first; state != start; state = ways[state].first) edges.push_back(ways[state].second);
    std::ranges::reverse(edges);
    return edges;
}

// Places change with each move, so it carries each worker's number along.
History history_along(const CallGraph& runs, const std::vector<Edge>& edges) {
    History history;
    std::map<int, int> thread_at;
    int time = 0;
    for (const Edge& edge : edges) {
        const Label& label = *edge.label;
        if (label.call) {
            const auto [entry, is_new] = thread_at.try_emplace(label.move.thread, 0);
            if (is_new && label.call->caller != 0) entry->second = ++history.workers;
            const int thread = entry->second;
            history.calls.push_back({.thread = thread,
                                     .operation = label.call->operation,
                                     .name = letter_of(thread) + std::to_string(history.calls_of(thread).size() + 1),
                                     .began = time++});
        }
        for (MadeCall& call : history.calls) {
            if (label.outcomes.empty() || call.returned || call.thread != thread_at.at(label.move.thread)) continue;
            call.returned = time++;
            call.outcome = runs.text_of(label.outcomes.front());
        }
        if (!label.continues()) break;
        std::map<int, int> moved;
        for (const auto& [place, thread] : thread_at) moved[label.places[place]] = thread;
        thread_at = std::move(moved);
    }
    return history;
}

}  // namespace

std::optional<History> RunSearch::find(StateId start, const Bounds& bounds) && {
    add({.state = start});
    std::vector<Layer> layers{grow(std::nullopt, true)};
    const auto can_call = [&](const Node& node) {
        return std::ranges::any_of(runs_.edges(node.state),
                                   [](const Edge& edge) { return edge.label->call.has_value(); });
    };
    if (!wrong_ && tally_.cuts.empty() && std::ranges::none_of(nodes_, can_call)) throw NeverMade();
    for (int made = 1; made <= bounds.set_up_calls; ++made) layers.push_back(grow(layers.back(), true));
    // A set-up that is wrong by itself is better told as a call of a worker, and nearly always can be.
    const std::optional<WrongRun> wrong_set_up = std::exchange(wrong_, std::nullopt);
    stops_at_wrong_ = true;
    for (int calls = 1; calls <= bounds.calls; ++calls) {
        for (Layer& layer : layers) {
            layer = grow(layer, false);
            if (wrong_) return history_of(*wrong_);
        }
        if (wrong_set_up) return history_of(*wrong_set_up);
        tally_.calls_searched = std::max(tally_.calls_searched, calls);
    }
    return std::nullopt;
}

RunSearch::Layer RunSearch::grow(std::optional<Layer> smaller, bool is_set_up) {
    const auto begin = static_cast<NodeId>(smaller ? nodes_.size() : 0);
    if (smaller) begin_calls(*smaller, is_set_up);
    close(begin);
    const Layer layer{begin, static_cast<NodeId>(nodes_.size())};
    if (!wrong_) check_blocking(layer);
    return layer;
}

// A call that can't make its first access might as well begin later, unless nothing will ever let it.
void RunSearch::begin_calls(Layer layer, bool is_set_up) {
    for (NodeId node = layer.begin; node < layer.end && !(wrong_ && stops_at_wrong_); ++node) {
        const StateId state = nodes_[node].state;
        for (const Edge& edge : runs_.edges(state)) {
            const Label& label = *edge.label;
            if (label.call && (label.call->caller == 0) == is_set_up && (!label.only_begins || runs_.is_stuck(state)))
                follow(node, edge);
        }
    }
}

void RunSearch::close(NodeId begin) {
    std::vector<StateId> states;
    while (begin < nodes_.size() && !(wrong_ && stops_at_wrong_)) {
        const auto end = static_cast<NodeId>(std::min(nodes_.size(), begin + nodes_in_a_batch));
        states.clear();
        for (NodeId node = begin; node < end; ++node) states.push_back(nodes_[node].state);
        runs_.expand(states);
        for (; begin < end; ++begin) {
            for (const Edge& edge : runs_.edges(nodes_[begin].state)) {
                if (!edge.label->call) follow(begin, edge);
            }
        }
    }
}

// From the last, so that each question about a state finds those after it answered.
void RunSearch::check_blocking(Layer layer) {
    for (NodeId id = layer.end; id-- > layer.begin;) {
        const Node& node = nodes_[id];
        if (node.open > 0 && runs_.is_stuck(node.state) && !monitor_.may_block(node.knowledge))
            wrong_ = {id, std::nullopt};
    }
}

void RunSearch::follow(NodeId from, const Edge& edge) {
    if (++tally_.transitions % transitions_between_polls == 0) poll();
    const Label& label = *edge.label;
    if (!label.continues()) {
        if (!label.is_fault()) tally_.cuts.insert(label.cut);
        if (label.is_fault() && !wrong_) wrong_ = {from, edge};
        return;
    }
    Node next = nodes_[from];
    std::uint8_t* const places = next.places.data();
    const auto mover = static_cast<std::uint8_t>(label.move.thread);
    if (label.call) {
        const Monitor::Begun begun = monitor_.begin(next.knowledge, *label.call);
        std::copy_backward(places + begun.slot, places + next.open, places + next.open + 1);
        places[begun.slot] = mover;
        ++next.open;
        next.knowledge = begun.next;
    }
    if (!label.outcomes.empty()) {
        std::uint8_t* const slot = std::find(places, places + next.open, mover);
        const std::optional<KnowledgeId> knowledge =
            monitor_.finish(next.knowledge, slot - places, label.outcomes.front());
        if (!knowledge) {
            if (!wrong_) wrong_ = {from, edge};
            return;
        }
        std::copy(slot + 1, places + next.open, slot);
        --next.open;
        next.knowledge = *knowledge;
    }
    for (std::uint8_t& place : std::span(places, next.open)) place = static_cast<std::uint8_t>(label.places[place]);
    next.state = edge.target;
    next.parent = from;
    next.label = &label;
    add(next);
}

void RunSearch::add(const Node& node) {
    key_.assign({node.state, node.knowledge});
    key_.insert(key_.end(), node.places.begin(), node.places.begin() + node.open);
    if (seen_.insert(key_) < nodes_.size()) return;
    charge_.add(sizeof(Node));
    nodes_.push_back(node);
    if (++tally_.states > budget_.max_states()) throw LimitReached(Reason::states);
}

void RunSearch::poll() {
    budget_.poll({.phase = "searching",
                  .states = tally_.states,
                  .transitions = tally_.transitions,
                  .depth = static_cast<std::uint64_t>(tally_.calls_searched + 1)});
}

// It runs on, so that each call returns if it can.
History RunSearch::history_of(const WrongRun& run) {
    std::vector<Edge> edges;
    for (NodeId id = run.from; id != 0; id = nodes_[id].parent) edges.push_back({nodes_[id].state, nodes_[id].label});
    std::ranges::reverse(edges);
    if (run.last) edges.push_back(*run.last);
    const Wrong wrong = !run.last ? Wrong::blocking : run.last->label->is_fault() ? Wrong::fault : Wrong::results;
    const auto has_open_calls = [&] {
        const History so_far = history_along(runs_, edges);
        return std::ranges::any_of(so_far.calls, [](const MadeCall& call) { return !call.returned; });
    };
    const Overtime overtime(budget_);
    while (wrong == Wrong::results && edges.back().label->continues() && has_open_calls()) {
        const std::vector<Edge> more = way_to_next_event(runs_, edges.back().target);
        if (more.empty()) break;
        edges.insert(edges.end(), more.begin(), more.end());
    }
    History history = history_along(runs_, edges);
    history.wrong = edges.back().label->is_fault() ? Wrong::fault : wrong;
    history.is_stuck = edges.back().label->continues() && has_open_calls() && runs_.is_stuck(edges.back().target);
    return history;
}

}  // namespace interleave::linearize
