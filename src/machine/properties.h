// What a formula means: the truth of its atoms in a state, and of its parts along a lasso. This is the definition that
// the solver's automata are held to.
#pragma once
#include <optional>
#include <span>
#include <vector>

#include "src/machine/mover.h"
#include "src/machine/replay.h"

namespace interleave {

// It keeps buffers, so no two workers share one. The machine must outlive it.
class AtomReader {
public:
    explicit AtomReader(const Machine& machine) : machine_(&machine), mover_(machine, Narration::none) {}

    // Throws InputError if a condition does not end.
    [[nodiscard]] Valuation valuation(const Formula& formula, std::span<const ThreadState> threads, Memory& memory);

private:
    const Machine* machine_;
    Mover mover_;
};

// For each part of the formula, whether it holds from each of the lasso's states on.
using Truths = std::vector<std::vector<bool>>;
[[nodiscard]] Truths truths_along(const Formula& formula, const Lasso& lasso);

// For each property, its valuations in some states of a run, from the first on; or nothing at all.
using Past = std::vector<std::vector<Valuation>>;

struct BrokenProperty {
    int index = 0;
    Lasso lasso;
};

// The first that is false if the run repeats its last so many moves for ever, or with none, stays.
[[nodiscard]] std::optional<BrokenProperty> first_broken(std::span<const Formula> properties, const Past& run,
                                                         std::size_t loop_moves);

// The states of a run so far, as each of the level's properties sees them. The machine must outlive it.
class PropertyWatch {
public:
    explicit PropertyWatch(const Machine& machine);

    // It keeps nothing unless `property` is a goal.
    void see(const State& state);
    [[nodiscard]] const Past& seen() const { return seen_; }

    // The run repeats its last so many moves for ever, or with none it stays. If that makes a property false, this
    // writes the win into `end`.
    bool judge_loop(std::size_t moves, Replay& end) const;

private:
    const Machine* machine_;
    AtomReader reader_;
    Past seen_;
};

}  // namespace interleave
