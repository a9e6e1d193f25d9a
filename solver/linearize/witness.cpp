#include "solver/linearize/witness.h"

#include <algorithm>
#include <queue>
#include <set>
#include <stdexcept>
#include <tuple>

#include "solver/linearize/text/scenario.h"
#include "solver/program/program_space.h"

namespace interleave::linearize {
namespace {

class OrderLister {
public:
    OrderLister(const History& history, Specification& specification, Budget& budget)
        : history_(history), specification_(specification), budget_(budget), charge_(budget) {}

    std::vector<Order> list() && {
        extend(specification_.first());
        return {orders_.begin(), orders_.end()};
    }

private:
    // Each thread's first call that is not in the order yet. The set-up comes before them all.
    [[nodiscard]] std::vector<std::size_t> next_calls() const {
        std::vector<std::size_t> next;
        std::set<int> threads;
        for (std::size_t index = 0; index < history_.calls.size() && !threads.contains(0); ++index) {
            if (std::ranges::count(order_, index, &SerialCall::call) == 0 &&
                threads.insert(history_.calls[index].thread).second)
                next.push_back(index);
        }
        return next;
    }

    void extend(StateId state) {
        budget_.poll();
        Order blocked = order_;
        bool may_all_block = true;
        for (const std::size_t index : next_calls()) {
            const MadeCall& call = history_.calls[index];
            const Effects& effects = specification_.effects(state, {call.thread, call.operation});
            for (const Effects::Return& way : effects.returns) {
                order_.push_back({index, specification_.text_of(way.outcome)});
                extend(way.state);
                order_.pop_back();
            }
            may_all_block = may_all_block && effects.may_block;
            blocked.push_back({index, "blocks"});
        }
        if (!may_all_block) return;
        charge_.add(4 * blocked.size() * sizeof(SerialCall));
        orders_.insert(std::move(blocked));
    }

    const History& history_;
    Specification& specification_;
    Budget& budget_;
    Charge charge_;
    Order order_;
    std::set<Order> orders_;
};

// Looks for the fewest moves, and then the fewest switches, that have exactly these events and then end badly.
class GuidedSearch {
public:
    GuidedSearch(CallGraph& graph, const History& history) : graph_(graph), history_(history) {
        for (const Event& event : events_of(history)) events_.push_back(event.text());
    }

    std::optional<std::vector<runtime::Move>> find() && {
        add({});
        std::optional<std::size_t> stuck;
        std::size_t fewest_edges = 0;
        while (!queue_.empty()) {
            const std::size_t index = std::get<2>(queue_.top());
            queue_.pop();
            const Node node = nodes_[index];
            if (!done_.emplace(node.state, node.events, node.mover).second) continue;
            if (node.has_ended || (node.events == events_.size() && graph_.is_deadlocked(node.state)))
                return moves_to(index);
            const std::span<const Edge> edges = graph_.edges(node.state);
            // Of the stuck states, that in which the most threads have come to rest shows best what they wait for.
            if (history_.wrong == Wrong::blocking && node.events == events_.size() &&
                (!stuck || edges.size() < fewest_edges) && graph_.is_stuck(node.state)) {
                stuck = index;
                fewest_edges = edges.size();
            }
            for (const Edge& edge : edges) follow(index, edge);
        }
        return stuck ? std::optional(moves_to(*stuck)) : std::nullopt;
    }

private:
    struct Node {
        StateId state = CallGraph::first;
        std::size_t events = 0;
        int mover = 0;  // the place of the thread that moved last
        int moves = 0;
        int switches = 0;
        bool has_ended = false;
        std::size_t parent = 0;
        const Label* label = nullptr;
    };

    void follow(std::size_t from, const Edge& edge) {
        const Label& label = *edge.label;
        Node next = nodes_[from];
        for (const OutcomeId outcome : label.outcomes) {
            if (next.events == events_.size() || graph_.text_of(outcome) != events_[next.events++]) return;
        }
        next.has_ended = !label.continues();
        if (next.has_ended && (!label.is_fault() || next.events < events_.size() || history_.wrong == Wrong::blocking))
            return;
        next.switches += label.move.thread != next.mover ? 1 : 0;
        ++next.moves;
        next.mover = next.has_ended ? -2 : label.places[label.move.thread];
        next.state = edge.target;
        next.parent = from;
        next.label = &label;
        if (!done_.contains({next.state, next.events, next.mover})) add(next);
    }

    void add(const Node& node) {
        queue_.emplace(node.moves, node.switches, nodes_.size());
        nodes_.push_back(node);
    }

    [[nodiscard]] std::vector<runtime::Move> moves_to(std::size_t index) const {
        std::vector<runtime::Move> moves;
        for (; index != 0; index = nodes_[index].parent) moves.push_back(nodes_[index].label->move);
        std::ranges::reverse(moves);
        return moves;
    }

    using Entry = std::tuple<int, int, std::size_t>;

    CallGraph& graph_;
    const History& history_;
    std::vector<std::string> events_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::set<std::tuple<StateId, std::size_t, int>> done_;
};

program::LoadedProgram program_with(const Request& request, const Harness& harness, std::string scenario) {
    std::vector<compiler::SourceFile> files = request.files;
    files.push_back({std::string(scenario_file), std::move(scenario)});
    return program::LoadedProgram::of(compiler::compile(files, harness.options));
}

program::Trace trace_with_events(const program::Subject& reporting, const History& history, Budget& budget,
                                 Crew& crew) {
    const std::unique_ptr<runtime::Machine> machine = program::machine_for(reporting);
    CallGraph graph(*machine, budget, crew);
    const std::optional<std::vector<runtime::Move>> moves = GuidedSearch(graph, history).find();
    if (!moves) throw std::logic_error("linearize found a history that its scenario does not have");
    runtime::Playback playback(*machine);
    return {.moves = program::with_serials(playback, *moves)};
}

}  // namespace

Witness witness_of(const Request& request, const Harness& harness, const History& history, Specification& specification,
                   Budget& budget, Crew& crew) {
    Witness witness{.orders = OrderLister(history, specification, budget).list()};
    witness.scenario = scenario_text(harness, history, witness.orders);
    witness.program = program_with(request, harness, witness.scenario);
    const program::LoadedProgram reporting =
        program_with(request, harness, scenario_text(harness, history, witness.orders, Telling::reports_events));
    witness.trace = trace_with_events(reporting.subject, history, budget, crew);

    // The scenario judges by its own C#, so this checks the monitor as well as the trace.
    const auto judged = program::judge_trace(witness.program.subject, witness.trace, budget.options());
    const auto* legal = std::get_if<program::JudgedTrace>(&judged);
    if (legal != nullptr && legal->limit) throw LimitReached(*legal->limit);
    if (legal == nullptr || !legal->replay.win)
        throw std::logic_error("linearize found a wrong run that the rules do not confirm");
    witness.win = *legal->replay.win;
    witness.victim = legal->replay.victim;
    return witness;
}

}  // namespace interleave::linearize
