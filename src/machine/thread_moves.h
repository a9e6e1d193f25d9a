// The moves of one thread, as changes to the state. A fast path may cache these: they depend only
// on the thread's own state and on what they ask of Memory.
#pragma once
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "src/machine/machine.h"

namespace interleave {

// The shared part of a state.
class Memory {
public:
    virtual ~Memory() = default;
    [[nodiscard]] virtual std::int32_t word(int address) = 0;
    [[nodiscard]] virtual const ObjectState& object(int index) = 0;
};

class StateMemory final : public Memory {
public:
    explicit StateMemory(const State& state) : state_(&state) {}
    [[nodiscard]] std::int32_t word(int address) override { return state_->words[address]; }
    [[nodiscard]] const ObjectState& object(int index) override { return state_->objects[index]; }

private:
    const State* state_;
};

struct Effect {
    Move move;
    MoveReport report;
    ThreadState thread;
    std::map<int, std::int32_t> words;   // that it wrote
    std::map<int, ObjectState> objects;  // that it used
};

// The `await` or the operation that a thread waits at.
struct Blockage {
    int pc = 0;
    std::optional<int> object;
};

struct ThreadMoves {
    std::vector<Effect> effects;
    Standing standing;
    std::optional<Blockage> blockage;
};

// Whether reports have their cause, output, reads and statements begun.
enum class Narration : std::uint8_t { none, full };

[[nodiscard]] ThreadMoves thread_moves(const Machine& machine, int thread, const ThreadState& state, Memory& memory,
                                       Narration narration);

// The part of a thread's standing that needs no memory: all but has_step and has_timed_wait.
[[nodiscard]] Standing private_standing(const Machine& machine, int thread, const ThreadState& state);

// A thread at its first statement. FINALLY gets this as soon as no thread delays it.
[[nodiscard]] ThreadState started_thread(const Machine& machine, int thread);

[[nodiscard]] std::optional<int> first_broken_invariant(const Machine& machine, Memory& memory);

// The goal that a state meets, given all its threads' standings.
[[nodiscard]] std::optional<WinKind> state_win(Goals goals, bool invariant_is_broken,
                                               std::span<const Standing> threads);

}  // namespace interleave
