// Applies the rules to whole states.
#pragma once
#include <optional>
#include <utility>
#include <vector>

#include "src/machine/mover.h"

namespace interleave {

// Calls `take(effect)` for each of a thread's moves, until it returns false.
template <class Take>
Standing for_each_move(MoveSource& source, const State& state, ThreadId thread, const Take& take) {
    struct Sink final : MoveSink {
        explicit Sink(const Take& function) : call(&function) {}
        bool take(Effect& effect) override { return (*call)(effect); }
        const Take* call;
    };
    Sink sink(take);
    StateMemory memory(state);
    return source.list(thread, state.threads[thread], memory, sink);
}

// It keeps buffers, so no two workers share one. The machine must outlive it.
class Referee {
public:
    explicit Referee(const Machine& machine)
        : machine_(&machine), quiet_(machine, Narration::none), narrator_(machine, Narration::full) {}

    [[nodiscard]] State first_state();

    // Makes a move from `transition.next`, in place, at a cost that does not grow with shared memory. A refusal changes
    // nothing.
    [[nodiscard]] std::optional<Refusal> advance(Transition& transition, const Move& move);
    // The same with no report. False, with no move made, unless the state has the move and it continues.
    [[nodiscard]] bool pass(State& state, const Move& move);
    // The same for a move that a Mover has made. Tells whether FINALLY started.
    bool commit(State& state, const Effect& effect);
    void add_transitions(const State& state, ThreadId thread, std::vector<Transition>& transitions);
    // The first of its kind that leads to a state.
    [[nodiscard]] std::optional<Move> first_move(const State& state, ThreadId thread, MoveKind kind);

    [[nodiscard]] Standing standing(const State& state, ThreadId thread);
    [[nodiscard]] std::optional<WinKind> win_at(const State& state);
    // Two accesses that the next steps of two threads make. Only if a data race is a goal.
    [[nodiscard]] std::optional<std::pair<RaceAccess, RaceAccess>> race_at(const State& state);

private:
    void take_effect(Transition& transition, const Effect& effect);
    bool start_finally_if_it_may(State& state, ThreadId mover);
    void survey(const State& state);

    const Machine* machine_;
    Mover quiet_;
    Mover narrator_;
    std::vector<Standing> standings_;
    std::vector<RaceAccess> accesses_;
};

}  // namespace interleave
