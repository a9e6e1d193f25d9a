// The rules of levels: which moves a state has, and what each does.
#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "src/language/program.h"
#include "src/machine/move.h"
#include "src/machine/state.h"

namespace interleave {

struct Code;

enum class MoveResult : std::uint8_t {
    continues,  // it leads to a state
    cut,        // it would pass Capacity, so it is not taken
    exits,      // from here on, it ends the program
    failure,
    exception,
    unsafe_call,
};

struct WordRead {
    std::int32_t address = 0;  // into State::words
    std::int32_t value = 0;
};

// What happened during a move.
struct MoveReport {
    MoveResult result = MoveResult::continues;
    std::optional<WinKind> win;  // if it ends the program in a way that is a goal
    Span statement;  // that a step ran, a wake left, a swap moved up; for a write-through, the variable's declaration
    bool makes_progress = false;
    bool is_private = false;  // a step with no shared access
    std::string cause;        // of a cut or an end, as a clause: "the assertion `a == 2` is false"
    Span cause_at;
    std::vector<std::string> output;
    std::vector<WordRead> reads;  // the first few
    std::optional<int> object;    // the last one used, as an index into State::objects
    std::vector<Span> begun;      // Stmt::head of each statement that the step began, inside `atomic` too
};

struct Transition {
    Move move;
    MoveReport report;
    // After a cut or an end this is no state of the game; it shows how far the step got.
    State next;
};

// Why a move can't be made, as a clause: "TWO is blocked".
struct Refusal {
    std::string reason;
};

// What the rules about whole states need to know of one thread.
struct Standing {
    bool has_step = false;  // a cut step counts
    bool has_timed_wait = false;
    bool has_pending_write = false;
    bool is_owed_progress = false;
    bool in_critical_section = false;
    bool at_noncritical_section = false;
    bool delays_finally = false;
    bool operator==(const Standing&) const = default;
};

// Immutable, cheap to copy and safe to share between threads. Making moves throws InputError when
// a step passes a limit, as an endless loop in `atomic` does.
class Machine {
public:
    explicit Machine(Program program);

    [[nodiscard]] const Program& program() const { return *program_; }
    [[nodiscard]] const Rules& rules() const { return program_->headers.rules; }
    [[nodiscard]] const Code& code() const { return *code_; }
    [[nodiscard]] int thread_count() const { return static_cast<int>(program_->threads.size()); }

    [[nodiscard]] State first_state() const;

    // Every move, cut ones too: by thread, then steps by choice, wake, write-throughs and swaps.
    // It does not ask whether the state is a win.
    [[nodiscard]] std::vector<Transition> transitions(const State& state) const;
    [[nodiscard]] std::vector<Transition> transitions(const State& state, int thread) const;
    // A cut move is refused.
    [[nodiscard]] std::variant<Transition, Refusal> apply(const State& state, const Move& move) const;

    // The goal that the state itself meets: invariant, critical-section or deadlock.
    [[nodiscard]] std::optional<WinKind> win_at(const State& state) const;
    [[nodiscard]] Standing standing(const State& state, int thread) const;
    // The first false condition, as an index into Program::invariants.
    [[nodiscard]] std::optional<int> broken_invariant(const State& state) const;

private:
    std::shared_ptr<const Program> program_;
    std::shared_ptr<const Code> code_;
};

}  // namespace interleave
