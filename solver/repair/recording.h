// A program's whole state graph, with what a thread does on each arc.
#pragma once
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "solver/repair/observations.h"
#include "solver/repair/script.h"

namespace interleave::repair {

// What happens on an arc.
struct Act {
    int thread = 0;
    Span statement;
    std::set<Deed> deeds;
    std::map<std::string, Value> changes;  // by how much, for each variable that holds whole numbers
    bool makes_progress = false;
    bool is_unfinished = false;  // it leaves the thread within a statement or an update, or with a write pending
    bool is_write_through = false;
    bool is_out_of_order = false;  // only a compiler's or a memory's liberties allow it
    bool breaks = false;           // it fails, throws or makes an unsafe call
    auto operator<=>(const Act&) const = default;
};

// Some of a recording's acts, by number.
using ActSet = std::vector<bool>;

inline constexpr int any_thread = -1;

class Recording {
public:
    // There is a script for each thread. The budget must outlive the recording. Throws LimitReached.
    Recording(const Machine& machine, std::vector<Script> scripts, Budget& budget);

    [[nodiscard]] const LevelGraph& level() const { return level_; }
    [[nodiscard]] const Program& program() const { return level_.machine().program(); }
    [[nodiscard]] const Script& script(int thread) const { return scripts_[thread]; }
    [[nodiscard]] const Observations& seen() const { return seen_; }
    [[nodiscard]] const std::vector<Act>& acts() const { return acts_; }
    // The act on each of the graph's arcs.
    [[nodiscard]] const std::vector<std::uint32_t>& act_numbers() const { return act_numbers_; }

    [[nodiscard]] ActSet acts_where(const std::function<bool(const Act&)>& holds) const;
    [[nodiscard]] ActSet acts_of(int thread) const;
    [[nodiscard]] ActSet acts_doing(int thread, const Deed& deed) const;
    [[nodiscard]] std::set<Deed> deeds_in(const ActSet& acts, int thread) const;

private:
    LevelGraph level_;
    std::vector<Script> scripts_;
    Observations seen_;
    Charge charge_;
    std::vector<Act> acts_;
    std::vector<std::uint32_t> act_numbers_;
};

}  // namespace interleave::repair
