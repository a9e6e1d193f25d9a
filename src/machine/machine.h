// The rules of levels: which moves a state has, and what each does.
#pragma once
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "src/language/program.h"
#include "src/machine/report.h"

namespace interleave {

struct Code;
class MemorySystem;

struct Transition {
    Move move;
    MoveReport report;
    // After a cut or an end this is no state of the game; it shows how far the step got.
    State next;
};

// A move that a state has, without the state that it leads to.
struct Offer {
    Move move;
    MoveResult result = MoveResult::continues;
};

// Why a move can't be made, as a clause: "TWO is blocked".
struct Refusal {
    std::string reason;
};

// Immutable, cheap to copy and safe to share between threads. Making moves throws InputError when a step passes a
// limit, as an endless loop in `atomic` does. Each call sets up buffers of its own; for many calls, keep a Referee.
class Machine {
public:
    explicit Machine(Program program);

    [[nodiscard]] const Program& program() const { return *program_; }
    [[nodiscard]] const Rules& rules() const { return program_->headers.rules; }
    [[nodiscard]] const Code& code() const { return *code_; }
    [[nodiscard]] const MemorySystem& memory_system() const { return *memory_system_; }
    [[nodiscard]] int thread_count() const { return static_cast<int>(program_->threads.size()); }
    [[nodiscard]] auto threads() const { return ids_below<ThreadId>(thread_count()); }
    // Only if a data race is a goal.
    [[nodiscard]] bool may_race(Location location) const { return (*may_race_)[location]; }

    // "x" or "a[1]"; empty for none.
    [[nodiscard]] std::string name_of(const std::optional<Element>& variable) const;
    [[nodiscard]] std::optional<Element> variable_named(std::string_view name) const;

    [[nodiscard]] State first_state() const;

    // Every move, cut ones too: by thread, then steps by choice, a wake, write-throughs, swaps and hoists. These do not
    // ask whether the state is a win. A step can have 65,536 choices, so prefer offers() to as many states.
    [[nodiscard]] std::vector<Offer> offers(const State& state, ThreadId thread) const;
    [[nodiscard]] std::vector<Transition> transitions(const State& state) const;
    [[nodiscard]] std::vector<Transition> transitions(const State& state, ThreadId thread) const;
    // Whether any move is left that is not cut.
    [[nodiscard]] bool has_a_move(const State& state) const;
    // The cause of the thread's first step that is cut, as a clause.
    [[nodiscard]] std::optional<std::string> why_cut(const State& state, ThreadId thread) const;
    // A cut move is refused.
    [[nodiscard]] std::variant<Transition, Refusal> apply(const State& state, const Move& move) const;

    // The goal that the state itself meets.
    [[nodiscard]] std::optional<WinKind> win_at(const State& state) const;
    [[nodiscard]] Standing standing(const State& state, ThreadId thread) const;
    // Nothing unless the thread is blocked.
    [[nodiscard]] std::optional<Blockage> blockage(const State& state, ThreadId thread) const;
    // The first false condition, as an index into Program::invariants.
    [[nodiscard]] std::optional<int> broken_invariant(const State& state) const;

private:
    std::shared_ptr<const Program> program_;
    std::shared_ptr<const Code> code_;
    std::shared_ptr<const MemorySystem> memory_system_;
    std::shared_ptr<const std::vector<bool>> may_race_;
};

}  // namespace interleave
