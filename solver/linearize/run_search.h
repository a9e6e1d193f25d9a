// Searches all scenarios at once, from small to large, for a run that no order explains.
#pragma once
#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <vector>

#include "solver/linearize/monitor.h"
#include "solver/linearize/text/harness.h"
#include "solver/linearize/text/history.h"

namespace interleave::linearize {

// What the searches of one class have met, even if a limit ends them.
struct Tally {
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
    int calls_searched = 0;  // no scenario with so many calls of workers has a wrong run, short of a cut
    std::set<program::Cut> cuts;
};

// A node is a state of the harness and what the monitor knows, so scenarios share all that they have in common.
class RunSearch {
public:
    RunSearch(CallGraph& runs, Monitor& monitor, Budget& budget, Tally& tally)
        : runs_(runs), monitor_(monitor), budget_(budget), tally_(tally), seen_(budget), charge_(budget) {}

    // One with the fewest calls of workers, and then of set-up. Throws what the graph and the monitor do.
    [[nodiscard]] std::optional<History> find(StateId start, const Bounds& bounds) &&;

private:
    using NodeId = std::uint32_t;
    struct Node {
        StateId state = 0;
        KnowledgeId knowledge = Monitor::first;
        std::array<std::uint8_t, most_workers> places{};  // of the thread of each open call
        std::uint8_t open = 0;
        NodeId parent = 0;
        const Label* label = nullptr;
    };
    // The nodes of the scenarios of one size.
    struct Layer {
        NodeId begin = 0;
        NodeId end = 0;
    };
    struct WrongRun {
        NodeId from = 0;
        std::optional<Edge> last;  // none if calls block at `from`
    };

    [[nodiscard]] Layer grow(std::optional<Layer> smaller, bool is_set_up);
    void begin_calls(Layer layer, bool is_set_up);
    void close(NodeId begin);
    void check_blocking(Layer layer);
    void follow(NodeId from, const Edge& edge);
    void add(const Node& node);
    void poll();
    [[nodiscard]] History history_of(const WrongRun& run);

    CallGraph& runs_;
    Monitor& monitor_;
    Budget& budget_;
    Tally& tally_;
    program::RowStore seen_;
    Charge charge_;
    std::deque<Node> nodes_;
    program::Row key_;
    std::optional<WrongRun> wrong_;
    bool stops_at_wrong_ = false;
};

// The class's constructor never returns.
class NeverMade : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "the object is never made"; }
};

}  // namespace interleave::linearize
