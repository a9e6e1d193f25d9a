// What a search of a program has met: the labels of its edges, the standings of its threads, and its cuts.
#pragma once
#include <cstdint>
#include <deque>
#include <mutex>
#include <set>
#include <span>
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
    std::vector<int> printed;     // as in Successor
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

[[nodiscard]] inline WinCode code_of(std::optional<WinKind> win) {
    return win ? static_cast<WinCode>(*win) : no_win;
}

// All but its target.
[[nodiscard]] Edge edge_of(const Label& label, std::uint32_t number);

[[nodiscard]] Standing standing_of(const runtime::Standing& thread);

// Safe to use from all workers. What it gives lives as long as it does.
class LabelBook {
public:
    // What a move's state says of it.
    struct Setting {
        bool is_owed = false;
        bool is_alone_owed = false;
        bool is_held = false;
    };

    LabelBook(Budget& budget, bool keeps_output)
        : keeps_output_(keeps_output), charge_(budget), label_keys_(budget), standing_keys_(budget) {}

    // These two throw LimitReached.
    [[nodiscard]] std::uint32_t add_label(const runtime::Successor& successor, Setting setting);
    [[nodiscard]] std::uint32_t add_standings(std::span<const runtime::Standing> threads);
    [[nodiscard]] const Label& label(std::uint32_t number) const;
    [[nodiscard]] const std::vector<Standing>& standings(std::uint32_t number) const;

    // The rest are for when no worker runs.
    [[nodiscard]] std::uint32_t label_count() const { return static_cast<std::uint32_t>(labels_.size()); }
    [[nodiscard]] bool is_surprised() const { return is_surprised_; }
    [[nodiscard]] bool has_forgotten() const { return has_forgotten_; }
    [[nodiscard]] bool has_held_timeouts() const { return has_held_timeouts_; }
    [[nodiscard]] const std::set<Cut>& cuts() const { return cuts_; }

private:
    void note(const runtime::Successor& successor, Setting setting);

    bool keeps_output_;
    mutable std::mutex mutex_;
    Charge charge_;
    RowStore label_keys_;
    std::deque<Label> labels_;
    RowStore standing_keys_;
    std::deque<std::vector<Standing>> standings_;
    Row key_;
    std::set<Cut> cuts_;
    bool is_surprised_ = false;
    bool has_forgotten_ = false;
    bool has_held_timeouts_ = false;
};

}  // namespace interleave::program
