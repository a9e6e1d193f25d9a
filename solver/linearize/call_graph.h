// The states of a program whose moves report calls and their outcomes. It asks the machine about each state once.
#pragma once
#include <cstdint>
#include <deque>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

#include "solver/program/row_store.h"
#include "solver/program/solve.h"
#include "solver/search/crew.h"

namespace interleave::linearize {

using StateId = std::uint32_t;
using OutcomeId = std::uint32_t;

struct Call {
    int caller = 0;  // its number, as library/Linearizing/Callers.cs gives them
    int operation = 0;
    auto operator<=>(const Call&) const = default;
};

struct Label {
    runtime::Move move;
    runtime::Result result = runtime::Result::continues;
    std::vector<int> places;  // as in Successor
    std::optional<Call> call;
    bool only_begins = false;  // the call, and makes no access
    std::vector<OutcomeId> outcomes;
    program::Cut cut;  // also for a move that ends the program, since no more can be told of it

    [[nodiscard]] bool continues() const { return result == runtime::Result::continues; }
    // A bug, whatever the calls return.
    [[nodiscard]] bool is_fault() const { return result > runtime::Result::exits; }
};

struct Edge {
    StateId target = 0;  // if it continues
    const Label* label = nullptr;
};

// A tuned machine has guessed wrong, so the graph is void.
class Surprised : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "a tuned machine was surprised"; }
};

// The program could not make its object. what() is the type of the exception.
class NotMade : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Any member may throw LimitReached, Surprised or NotMade. What it returns lives as long as the graph.
class CallGraph {
public:
    static constexpr StateId first = 0;

    // All three must outlive it.
    CallGraph(const runtime::Machine& machine, Budget& budget, Crew& crew);
    ~CallGraph();

    // Works out the edges of many states at once, on all cores.
    void expand(std::span<const StateId> states);
    // A call that only begins is listed only if it can't go further.
    [[nodiscard]] std::span<const Edge> edges(StateId state);
    [[nodiscard]] bool is_deadlocked(StateId state);
    // Unless another call begins, no call will return and nothing will end the program.
    [[nodiscard]] bool is_stuck(StateId state);
    // Where the first move's choice leads.
    [[nodiscard]] StateId start_of(int plan) { return edges(first)[plan].target; }

    // "returns 1" or "throws InvalidOperationException".
    [[nodiscard]] const std::string& text_of(OutcomeId outcome) const { return outcomes_[outcome]; }
    [[nodiscard]] std::uint32_t state_count() const { return states_.size(); }

private:
    enum class Fate : std::uint8_t { unknown, visited, goes_on, stuck };
    struct Node {
        std::span<const Edge> edges;
        bool is_claimed = false;
        bool is_deadlocked = false;
        Fate fate = Fate::unknown;
    };
    struct Worker;
    struct Expanded;

    void work_out(Worker& worker, StateId state, Expanded& expanded) const;
    void record(StateId state, const Expanded& expanded);
    [[nodiscard]] StateId add_state(const program::PackedRow& state);
    [[nodiscard]] const Label* add_label(const runtime::Successor& successor);

    const runtime::Machine& machine_;
    Budget& budget_;
    Crew& crew_;
    Charge charge_;
    program::RowStore states_;
    std::deque<Node> nodes_;
    std::deque<std::vector<Edge>> edge_chunks_;
    std::unordered_map<std::string, Label> labels_;
    std::unordered_map<std::string, OutcomeId> outcome_ids_;
    std::deque<std::string> outcomes_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::vector<Expanded> batch_;
    std::size_t most_moves_ = 16;  // of any state so far, so that a batch stays small
    std::string key_;
};

}  // namespace interleave::linearize
