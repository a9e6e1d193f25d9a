// Questions about what one thread can do in the runs of a program.
#pragma once
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "solver/analysis/coverage.h"
#include "solver/analysis/predecessors.h"

namespace interleave {

// Statements are named by Stmt::head. Everything here throws LimitReached.
class Runs {
public:
    Runs(const Machine& machine, const SearchOptions& options);

    [[nodiscard]] const LevelGraph& level() const { return level_; }
    [[nodiscard]] bool has_cut() const { return level_.graph().has_cut; }

    [[nodiscard]] bool reaches(int thread, const std::set<Span>& statements);
    [[nodiscard]] bool can_end(int thread) const;
    [[nodiscard]] bool can_make_progress(int thread) const;
    // Whether the thread or the program can end before the thread has begun the statement.
    [[nodiscard]] bool can_skip(int thread, Span statement);
    // Whether the thread can run one of the statements, go elsewhere, and come back to one.
    [[nodiscard]] bool can_repeat(int thread, const std::set<Span>& statements);
    // The nearest state in which the thread is owed progress and can never make any, or can never end.
    [[nodiscard]] std::optional<StateIndex> first_stuck_state(int thread);
    [[nodiscard]] std::optional<StateIndex> first_state_with_no_end(int thread);
    // For each shared variable and element, what it can hold when all is done or the level is won.
    // Empty if the threads can't all end.
    [[nodiscard]] std::map<std::string, std::set<std::string>> last_values();

private:
    // Gives the phase after an arc, or nothing if the arc is not to be taken.
    using Follow = std::function<std::optional<int>(int phase, const Arc&)>;

    [[nodiscard]] const MoveLabel* step_of(int thread, const Arc& arc) const;
    [[nodiscard]] bool has_ended(int thread, StateIndex state) const { return ended_[thread][state]; }
    [[nodiscard]] bool reaches_phase(int last, const Follow& follow);
    [[nodiscard]] std::optional<StateIndex> first_owed_state_without(int thread,
                                                                     const std::function<bool(const Arc&)>& is_way_out);

    Budget budget_;
    LevelGraph level_;
    Coverage coverage_;
    std::vector<std::vector<bool>> ended_;  // by thread and state
    std::vector<std::vector<bool>> running_;
    std::optional<Predecessors> predecessors_;
};

}  // namespace interleave
