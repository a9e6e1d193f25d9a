#include "solver/linearize/call_graph.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace interleave::linearize {
namespace {

constexpr std::size_t moves_in_a_batch = 1 << 16;
constexpr std::size_t fewest_moves_to_share = 1 << 12;
constexpr std::size_t edges_in_a_chunk = 1 << 12;

// As in library/Linearizing/Callers.cs.
constexpr int outcome_code = -1;
constexpr int ready_code = -2;
constexpr int not_made_code = -3;
constexpr int caller_numbers = 16;

// What the program itself prints lies outside the marks.
void for_each_report(std::string_view output, const auto& take) {
    for (std::size_t begin = output.find(runtime::report_mark); begin != std::string_view::npos;) {
        const std::size_t end = output.find(runtime::report_mark, begin + 1);
        int code = 0;
        const char* space = std::from_chars(output.data() + begin + 1, output.data() + end, code).ptr;
        take(code, std::string_view(space + 1, output.data() + end));
        begin = output.find(runtime::report_mark, end + 1);
    }
}

std::optional<int> first_code(const runtime::Successor& successor) {
    std::optional<int> found;
    for_each_report(successor.output, [&](int code, std::string_view) { found = found.value_or(code); });
    return found;
}

bool only_begins(int code) {
    return code >= 0 && code / caller_numbers % 2 == 1;
}

std::string cause_of(const runtime::Successor& successor) {
    switch (successor.result) {
        case runtime::Result::exits: return "a call ends the program";
        case runtime::Result::failure: return "an assertion of the specification fails";
        case runtime::Result::exception: return "an exception leaves a thread of the specification";
        case runtime::Result::unsafe_call: return "the specification makes an unsafe call";
        default: return successor.cause;
    }
}

}  // namespace

struct CallGraph::Worker {
    explicit Worker(const runtime::Machine& machine) : runner(machine) {}

    runtime::Runner runner;
    runtime::State state;
};

// It keeps its buffers from one batch to the next.
struct CallGraph::Expanded {
    struct Move {
        runtime::Successor successor;  // without its state
        program::PackedRow target;
    };

    void add(const runtime::Successor& successor) {
        if (count == moves.size()) moves.emplace_back();
        Move& move = moves[count++];
        move.target.assign(successor.next);
        move.successor.move = successor.move;
        move.successor.result = successor.result;
        move.successor.places = successor.places;
        move.successor.output = successor.output;
        move.successor.cause = successor.cause;
        move.successor.cut_at = successor.cut_at;
    }

    std::vector<Move> moves;
    std::size_t count = 0;
    bool is_deadlocked = false;
};

CallGraph::CallGraph(const runtime::Machine& machine, Budget& budget, Crew& crew)
    : machine_(machine), budget_(budget), crew_(crew), charge_(budget), states_(budget), workers_(crew.size()) {
    workers_[0] = std::make_unique<Worker>(machine);
    program::PackedRow row;
    row.assign(workers_[0]->runner.first_state());
    std::ignore = add_state(row);
}

CallGraph::~CallGraph() = default;

void CallGraph::expand(std::span<const StateId> states) {
    std::vector<StateId> claimed;
    for (auto next = states.begin(); next != states.end();) {
        for (claimed.clear(); next != states.end() && claimed.size() * most_moves_ < moves_in_a_batch; ++next) {
            if (!std::exchange(nodes_[*next].is_claimed, true)) claimed.push_back(*next);
        }
        batch_.resize(std::max(batch_.size(), claimed.size()));
        crew_.share(claimed.size(), claimed.size() * most_moves_ >= fewest_moves_to_share,
                    [&](unsigned worker, std::size_t item) {
                        if (!workers_[worker]) workers_[worker] = std::make_unique<Worker>(machine_);
                        budget_.poll();
                        work_out(*workers_[worker], claimed[item], batch_[item]);
                    });
        for (std::size_t item = 0; item < claimed.size(); ++item) record(claimed[item], batch_[item]);
        if (states_.size() > budget_.max_states()) throw LimitReached(Reason::states);
    }
}

void CallGraph::work_out(Worker& worker, StateId state, Expanded& expanded) const {
    program::unpack(states_.bytes(state), worker.state);
    const runtime::Expansion& expansion = worker.runner.expand(worker.state);
    expanded.is_deadlocked = expansion.win == WinKind::deadlock;
    expanded.count = 0;
    // The way that only begins a call comes straight after those that go further with it, if there are any.
    std::pair<int, int> previous{-1, -1};
    for (const runtime::Successor& successor : expansion.successors) {
        const int code = first_code(successor).value_or(outcome_code);
        // A new worker's way to its first call commutes with every move.
        if (code == ready_code) {
            expanded.count = 0;
            expanded.add(successor);
            return;
        }
        if (!only_begins(code) || previous != std::pair(successor.move.thread, code - caller_numbers))
            expanded.add(successor);
        previous = {successor.move.thread, code};
    }
}

void CallGraph::record(StateId state, const Expanded& expanded) {
    most_moves_ = std::max(most_moves_, expanded.count);
    if (edge_chunks_.empty() || edge_chunks_.back().size() + expanded.count > edge_chunks_.back().capacity()) {
        const std::size_t size = std::max(edges_in_a_chunk, expanded.count);
        charge_.add(size * sizeof(Edge));
        edge_chunks_.emplace_back().reserve(size);
    }
    std::vector<Edge>& chunk = edge_chunks_.back();
    for (const Expanded::Move& move : std::span(expanded.moves).first(expanded.count)) {
        if (move.successor.result == runtime::Result::surprise) throw Surprised();
        const Label* label = add_label(move.successor);
        chunk.push_back({label->continues() ? add_state(move.target) : 0, label});
    }
    nodes_[state].edges = std::span(chunk).last(expanded.count);
    nodes_[state].is_deadlocked = expanded.is_deadlocked;
}

StateId CallGraph::add_state(const program::PackedRow& state) {
    const StateId id = states_.insert(state);
    if (id == nodes_.size()) {
        charge_.add(sizeof(Node));
        nodes_.emplace_back();
    }
    return id;
}

const Label* CallGraph::add_label(const runtime::Successor& successor) {
    const runtime::Move& move = successor.move;
    const auto add_to_key = [&](int number) { key_.append(reinterpret_cast<const char*>(&number), sizeof number); };
    key_.clear();
    for (const int number : {static_cast<int>(move.kind), move.thread, static_cast<int>(successor.result),
                             static_cast<int>(successor.cut_at), static_cast<int>(move.choice.size()),
                             static_cast<int>(successor.places.size()), static_cast<int>(successor.cause.size())})
        add_to_key(number);
    std::ranges::for_each(move.choice, add_to_key);
    std::ranges::for_each(successor.places, add_to_key);
    key_.append(successor.cause).append(successor.output);
    if (const auto known = labels_.find(key_); known != labels_.end()) return &known->second;

    charge_.add(2 * (sizeof(Label) + key_.size()));
    Label label{.move = move,
                .result = successor.result,
                .places = successor.places,
                .cut = {cause_of(successor), successor.cut_at}};
    for_each_report(successor.output, [&](int code, std::string_view text) {
        if (code == not_made_code) throw NotMade(std::string(text));
        if (code >= 0) {
            label.call = {code % caller_numbers, code / caller_numbers / 2};
            label.only_begins = only_begins(code);
        } else if (code == outcome_code) {
            const auto [entry, is_new] = outcome_ids_.try_emplace(std::string(text), outcomes_.size());
            if (is_new) outcomes_.emplace_back(text);
            label.outcomes.push_back(entry->second);
        }
    });
    return &labels_.emplace(key_, std::move(label)).first->second;
}

std::span<const Edge> CallGraph::edges(StateId state) {
    if (!nodes_[state].is_claimed) expand({&state, 1});
    return nodes_[state].edges;
}

bool CallGraph::is_deadlocked(StateId state) {
    std::ignore = edges(state);
    return nodes_[state].is_deadlocked;
}

bool CallGraph::is_stuck(StateId state) {
    if (nodes_[state].fate != Fate::unknown) return nodes_[state].fate == Fate::stuck;
    std::vector<StateId> visited;
    std::vector<std::pair<StateId, std::span<const Edge>>> path;
    const auto visit = [&](StateId next) {
        nodes_[next].fate = Fate::visited;
        visited.push_back(next);
        path.emplace_back(next, edges(next));
    };
    for (visit(state); !path.empty();) {
        std::span<const Edge>& rest = path.back().second;
        if (rest.empty()) {
            path.pop_back();
            continue;
        }
        const Edge edge = rest.front();
        rest = rest.subspan(1);
        if (edge.label->call) continue;
        if (!edge.label->continues() || !edge.label->outcomes.empty() || nodes_[edge.target].fate == Fate::goes_on)
            break;
        if (nodes_[edge.target].fate == Fate::unknown) visit(edge.target);
    }
    for (const StateId each : visited) nodes_[each].fate = path.empty() ? Fate::stuck : Fate::unknown;
    for (const auto& [each, rest] : path) nodes_[each].fate = Fate::goes_on;
    return path.empty();
}

}  // namespace interleave::linearize
