// The unreduced state graph of a program, with the meaning of its words and labels.
#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/analysis/win_map.h"
#include "solver/program/solve.h"

namespace interleave::program {

// Win codes are WinKind values; `stuck`, `starvation` and `property` are not among them.
class ProgramGraph {
public:
    // The budget must outlive the graph. A limit gives the part that was found. Throws InputError.
    ProgramGraph(const Subject& subject, Budget& budget, std::optional<std::uint32_t> max_depth = {},
                 const std::optional<runtime::State>& first = {});
    ProgramGraph(const ProgramGraph&) = delete;
    ProgramGraph& operator=(const ProgramGraph&) = delete;
    ~ProgramGraph();

    [[nodiscard]] const runtime::Machine& machine() const;
    [[nodiscard]] const StateGraph& graph() const;
    [[nodiscard]] runtime::State state(StateIndex index) const;
    // Its `thread` is a place in the state that the arc leaves, so Playback::play() takes it as it is.
    [[nodiscard]] const runtime::Move& move(std::uint32_t label) const;
    [[nodiscard]] bool has_forgotten() const;

    // Counts `stuck` states and those on winning loops too, where they are goals. `past` is of the states before the
    // first. Throws LimitReached.
    [[nodiscard]] WinMap map_wins(Budget& budget, const Past& past = {}) const;
    // These two are for a graph from the first state.
    // The arcs that a legal trace takes from the first state, for as long as the graph has them.
    [[nodiscard]] std::vector<const Arc*> follow(const Trace& trace) const;
    [[nodiscard]] Trace trace_along(std::span<const Arc* const> arcs) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace interleave::program
