// A program as a state space. It asks the machine about each state once, so a second pass costs little.
#pragma once
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "solver/program/row_store.h"
#include "solver/program/solve.h"
#include "solver/search/state_space.h"

namespace interleave::program {

// What an edge's label stands for. Labels are numbered differently from run to run.
struct Label {
    runtime::Move move;
    runtime::Result result = runtime::Result::continues;
    WinCode win = no_win;
    std::vector<int> places;  // as in Successor
    std::string output;
    bool makes_progress = false;  // and its thread was owed some
    bool is_alone_owed = false;   // no other thread was
    bool is_timeout = false;
    bool is_held = false;  // by `Timeouts: last`: the state has this edge only once it is released
    int milliseconds = 0;
    std::vector<Location> stale_at;
    std::vector<Location> renewed;
};

// Of the edge of a surprise, so that a search stops at one.
inline constexpr WinCode surprise_code = max_win_codes - 1;

// Roughly the time that making a state takes, in a unit that is the same on every run.
[[nodiscard]] inline std::uint64_t work_of(runtime::StateView state) {
    constexpr std::uint64_t of_the_step = 40;
    return of_the_step + state.size();
}

class WorkSpent : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "a search has done its share of work"; }
};

// Safe to use from all workers. An edge's actor is a place, so it means nothing beyond its state.
class ProgramSpace final : public StateSpace {
public:
    struct Setup {
        std::optional<runtime::State> first;  // by default, the machine's
        bool keeps_output = false;
    };

    // The machine and the budget must outlive it. Throws InputError and LimitReached.
    ProgramSpace(const runtime::Machine& machine, Budget& budget, const Setup& setup);

    [[nodiscard]] Word first() override { return 0; }
    [[nodiscard]] std::unique_ptr<Expander> expander() override;

    [[nodiscard]] const runtime::Machine& machine() const { return *machine_; }
    [[nodiscard]] runtime::State state(Word word) const;
    // By place, of a state that has been expanded. This and a label live as long as the space.
    [[nodiscard]] const std::vector<Standing>& standings(Word word) const;
    [[nodiscard]] const Label& label(std::uint32_t label) const;

    // The rest are for when no worker runs.
    [[nodiscard]] std::uint32_t label_count() const { return static_cast<std::uint32_t>(labels_.size()); }
    [[nodiscard]] std::uint64_t state_count() const { return states_.size(); }
    [[nodiscard]] std::uint64_t transition_count() const { return links_.size(); }
    [[nodiscard]] bool is_surprised() const { return is_surprised_; }
    [[nodiscard]] bool has_forgotten() const { return has_forgotten_; }
    [[nodiscard]] bool has_held_timeouts() const { return has_held_timeouts_; }
    [[nodiscard]] const std::set<Cut>& cuts() const { return cuts_; }
    [[nodiscard]] std::uint64_t work() const { return work_; }
    // Past so much work, one worker asks `more` for a higher allowance, while the others may go on. With none, the
    // expanders throw WorkSpent. A search may then be made again, but may have to do all of its work again.
    using MoreWork = std::function<std::optional<std::uint64_t>()>;
    void allow_work(std::uint64_t most, MoreWork more = {}) {
        most_work_ = most;
        more_work_ = std::move(more);
    }

    // The shortest of the timeouts that the state still holds back.
    [[nodiscard]] std::optional<int> shortest_held(Word word) const;
    void release(Word word, int up_to_milliseconds) { nodes_[word].released = up_to_milliseconds; }

private:
    class CachingExpander;

    struct Link {
        std::uint32_t target = 0;
        std::uint32_t label = 0;
    };

    struct Node {
        std::uint64_t first_link = 0;
        std::uint32_t link_count = 0;
        std::uint32_t standings = 0;
        int released = -1;
        // The fewest timeouts of background threads on a known way here.
        std::uint16_t timeouts = std::numeric_limits<std::uint16_t>::max();
        WinCode win = no_win;
        bool is_expanded = false;
    };

    // These need the lock.
    std::uint32_t add_state(const PackedRow& state);
    std::uint32_t add_standings(std::span<const runtime::Standing> threads);
    std::uint32_t add_label(const runtime::Successor& successor, bool is_alone_owed, bool is_owed, bool is_held);
    [[nodiscard]] std::optional<runtime::Successor> cut_of_tick(Word word, const runtime::Successor& timeout) const;
    void record(Word word, const runtime::Expansion& expansion, std::span<const PackedRow> targets);
    WinCode list_edges(const Node& node, std::vector<Edge>& edges) const;

    const runtime::Machine* machine_;
    Budget* budget_;
    bool keeps_output_;
    std::uint64_t most_work_ = std::numeric_limits<std::uint64_t>::max();
    MoreWork more_work_;

    mutable std::mutex mutex_;
    Charge charge_;
    RowStore states_;
    std::deque<Node> nodes_;
    std::deque<Link> links_;
    RowStore label_keys_;
    std::deque<Label> labels_;
    RowStore standing_keys_;
    std::deque<std::vector<Standing>> standings_;
    Row key_;
    std::set<Cut> cuts_;
    std::uint64_t work_ = 0;
    bool is_surprised_ = false;
    bool has_forgotten_ = false;
    bool has_held_timeouts_ = false;
};

// Throws InputError for rules that the machine does not have, and for a program that can't start.
[[nodiscard]] std::unique_ptr<runtime::Machine> machine_for(const Subject& subject, bool is_tuned = false);

[[nodiscard]] Standing standing_of(const runtime::Standing& thread);

}  // namespace interleave::program
