// Questions about a set of a program's runs.
#pragma once
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "solver/analysis/predecessors.h"
#include "solver/repair/recording.h"

namespace interleave::repair {

// A run *ends well* if the program exits, or if nothing is won by the time that all threads outside
// `Background` have ended. Everything here throws LimitReached.
class Runs {
public:
    enum class Kind : std::uint8_t {
        all,
        // No thread that can move is interrupted within a statement or an update, and memory keeps
        // to the order of the text. These show what the author of a racy program meant.
        smooth,
    };
    using StateTest = std::function<bool(StateIndex)>;  // of a state of the recording's level

    // The recording and the budget must outlive the runs.
    Runs(const Recording& recording, Kind kind, Budget& budget);

    [[nodiscard]] const ActSet& possible() const { return possible_; }
    [[nodiscard]] bool can(const ActSet& acts) const;
    [[nodiscard]] bool can_be(const StateTest& holds) const;
    [[nodiscard]] bool can_be_and_end_well(const StateTest& holds) const;
    // Whether a run can pass a state of the first kind, and later one of the second.
    [[nodiscard]] bool can_be_in_turn(const StateTest& first, const StateTest& second) const;

    // The acts of runs that keep to the allowed ones.
    [[nodiscard]] ActSet possible_within(const ActSet& allowed) const;
    // Those of them that such a run can do again and again.
    [[nodiscard]] ActSet repeatable_within(const ActSet& allowed) const;
    // Those of `acts` that can come before all the others; with `ends_well`, in a run that does.
    [[nodiscard]] ActSet first_among(const ActSet& acts, bool ends_well) const;
    [[nodiscard]] ActSet in_runs_that_end_well() const;
    // The acts that can lead to a state that is no win.
    [[nodiscard]] ActSet harmless() const;

    // The states in which a run has ended well.
    [[nodiscard]] const std::vector<StateIndex>& good_ends() const { return good_ends_; }
    // How few of the acts a run can have done when the thread, or for `any_thread` the run, has ended.
    [[nodiscard]] std::optional<int> fewest(const ActSet& acts, int thread) const;
    // What the thread's changes to the variable can add up to when a run has ended well. Empty if
    // there are too many sums to list.
    [[nodiscard]] std::set<Value> sums_of_changes(int thread, const std::string& variable) const;

    // The nearest state in which the thread stands at a statement, and from which no run leads to one of
    // the acts, a win, a cut or the end of the program.
    [[nodiscard]] std::optional<StateIndex> first_trap(int thread, const ActSet& ways_out) const;
    // Whether the thread can come to stand where it takes another thread's move to get to one of the acts.
    [[nodiscard]] bool can_be_held_up(int thread, const ActSet& aims) const;

private:
    void copy_all();
    void copy_smooth();
    [[nodiscard]] StateIndex state_of(StateIndex node) const { return static_cast<StateIndex>(graph_.words[node]); }
    [[nodiscard]] bool is_good_end(StateIndex node) const;
    [[nodiscard]] std::vector<bool> nodes_after(std::vector<bool> nodes, const ActSet& allowed) const;
    [[nodiscard]] std::vector<bool> nodes_within(const ActSet& allowed) const;

    const Recording* recording_;
    Budget* budget_;
    Charge charge_;
    StateGraph graph_;  // a node's word is its state, and an arc's label is its act
    std::optional<Predecessors> predecessors_;
    std::vector<bool> is_end_;
    std::vector<bool> can_end_well_;
    std::vector<StateIndex> good_ends_;
    ActSet possible_;
};

}  // namespace interleave::repair
