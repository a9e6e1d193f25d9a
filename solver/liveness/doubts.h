// Rules out `stuck` and `starvation` after a whole search that met no win, on all workers and with no StateGraph.
// Where a doubt remains, liveness.h has the exact answer.
#pragma once
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "solver/liveness/roll.h"
#include "solver/liveness/thread_graph.h"

namespace interleave {

// One worker's way to ask about a state again. A thread that standings() shows as owed
// nothing has made progress since it last was.
class ThreadReader {
public:
    virtual ~ThreadReader() = default;

    virtual void edges(Word state, std::vector<Edge>& edges) = 0;
    // Moves that the state has, if a few are quicker to find than all; the search may have passed over them.
    // True if they are just what edges() gives.
    virtual bool some_edges(Word state, std::vector<Edge>& found) {
        edges(state, found);
        return true;
    }
    // By thread, until the next call.
    [[nodiscard]] virtual std::span<const Standing> standings(Word state) = 0;
    // True only if no thread is owed progress.
    [[nodiscard]] virtual bool is_idle(Word /*state*/) { return false; }

    [[nodiscard]] LabelFacts facts(std::uint32_t label) {
        if (label >= facts_.size()) facts_.resize(label + 1, {.thread = -1});
        if (facts_[label].thread < 0) facts_[label] = find_facts(label);
        return facts_[label];
    }

private:
    [[nodiscard]] virtual LabelFacts find_facts(std::uint32_t label) = 0;

    std::vector<LabelFacts> facts_;
};

struct ThreadReaders {
    int thread_count = 0;
    std::function<std::unique_ptr<ThreadReader>()> make;
};

// These throw LimitReached.
[[nodiscard]] bool may_be_stuck(const RollIndex& states, const ThreadReaders& readers, Budget& budget);
// It takes every stale access for fair.
[[nodiscard]] bool may_starve(const RollIndex& states, const ThreadReaders& readers, Budget& budget);

}  // namespace interleave
