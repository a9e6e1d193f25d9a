// A state graph with what the liveness analyses ask of its threads, whichever machine it came from.
#pragma once
#include <cstdint>
#include <functional>
#include <span>

#include "solver/graph/state_graph.h"
#include "src/machine/report.h"

namespace interleave {

struct LabelFacts {
    std::int16_t thread = 0;
    MoveKind kind = MoveKind::step;
    bool makes_progress = false;
};

// Win codes are WinKind values. A thread has the same number in a state and in those that follow it.
class ThreadGraph {
public:
    // Gives a state's standings, by thread, until its next call. Threads that it leaves out do not exist there.
    using StandingReader = std::function<std::span<const Standing>(Word state)>;

    virtual ~ThreadGraph() = default;

    [[nodiscard]] virtual const StateGraph& graph() const = 0;
    [[nodiscard]] virtual int thread_count() const = 0;
    [[nodiscard]] virtual bool is_ever_owed_progress(int thread) const = 0;
    // One for each worker.
    [[nodiscard]] virtual StandingReader standing_reader() const = 0;

    [[nodiscard]] virtual std::uint32_t label_count() const = 0;
    [[nodiscard]] virtual LabelFacts facts(std::uint32_t label) const = 0;
    [[nodiscard]] virtual std::span<const Location> stale_at(std::uint32_t label) const = 0;
    [[nodiscard]] virtual std::span<const Location> renewed(std::uint32_t label) const = 0;
};

}  // namespace interleave
