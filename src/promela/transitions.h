// Writes one process's transitions: temporaries, checks, waiting, and where other threads may run.
//
// Each shared access is one transition. Private work may be cut into more transitions than the level has steps,
// since no other thread can tell, with one exception: a step that ends the program with no win makes no state, so
// nobody may see what it wrote. Where that can happen, a thread *holds the others still* from a write to its step's
// end.
#pragma once
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "src/promela/storage.h"
#include "src/promela/terms.h"

namespace interleave::promela {

// A condition that must be one expression, because a thread blocks on it.
struct Condition {
    Term term;
    std::optional<Term> is_defined;  // false where it would throw
};

enum class Pacing : std::uint8_t {
    free,
    holding,  // from a write to the end of its step
    // A claim sees every state, and SPIN's fairness forgets a thread that is held. So each of the level's steps is one
    // atomic sequence: all of a thread's code is in one `atomic`, which it leaves at a *yield* and comes back into.
    whole_steps,
};

// Where a thread stands at a yield.
struct Stand {
    int line = 0;  // 0 once it has ended
    bool is_critical = false;
};

// What writes throws InputError, if Promela can't express it.
class Transitions {
public:
    // `budget` is the bytes of text that the whole model may still take.
    Transitions(const Program& program, Variables& variables, Pacing pacing, std::size_t& budget)
        : program_(program), variables_(variables), pacing_(pacing), budget_(budget) {}

    void emit(const std::string& statement);
    void spend(std::size_t bytes);
    // The script that is being written, for the lines around statements.
    [[nodiscard]] Script& script() { return out_; }
    // Gives what `write` emits, instead of adding it.
    Script capture(const std::function<void()>& write);
    void atomically(const std::function<void()>& write);

    Term temporary();
    [[nodiscard]] int temporaries_in_use() const { return temporaries_; }
    void release_temporaries(int down_to) { temporaries_ = down_to; }
    // These copy the term to a temporary: always; if it could change; if writing it twice would matter; if an inline
    // can't take it.
    Term spilled(const Term& term);
    Term pinned(const Term& term);
    Term repeatable(const Term& term);
    Term as_argument(const Term& term);

    // `accesses` is an upper bound on the statement's shared accesses.
    void begin_step(Span span, int accesses, bool is_critical = false);
    // Where refusals point.
    [[nodiscard]] Span place() const { return at_; }
    void move_to(Span span) { at_ = span; }
    // The statement goes on after the method's, which `write` emits.
    void in_callee(const std::function<void()>& write);
    // A statement with several outcomes.
    void choose(const std::string& statement);
    void let_others_run();
    void note_write();
    void note_ending();
    // Notes that this `atomic` has done something that waiting would have to undo.
    void commit_if(bool is_so) { has_committed_ = has_committed_ || is_so; }
    void check(WinKind kind, const Term& holds);

    // Under Pacing::whole_steps. The code after the last statement comes to the label `observe`, with `resume` set to
    // the yield that `step1` and so on follow, or to 0.
    void end_thread();
    [[nodiscard]] int yields() const { return yields_; }
    [[nodiscard]] Stand first_stand() const { return first_stand_; }
    // Gives `result` the truth of a condition, which may take statements, and is false if it throws.
    void observe(Span span, const std::string& result, const std::function<Term()>& translate);

    Condition condition(const std::function<Term()>& translate);
    // Null outside condition().
    [[nodiscard]] Condition* open_condition() const { return condition_; }
    void wait_until(const Condition& guard, Span span);

    [[nodiscard]] bool is_atomic() const { return is_atomic_; }
    // Whether a read needs no transition of its own.
    [[nodiscard]] bool reads_in_place() const { return reads_in_place_ || is_atomic_ || condition_ != nullptr; }
    [[nodiscard]] Pacing pacing() const { return pacing_; }
    [[nodiscard]] bool needs_to_hold_others() const { return needs_to_hold_others_; }

private:
    struct Observation {
        std::string result;
        std::string end;  // a label
        bool may_throw = false;
    };

    void stand_at(Stand stand, int resume);

    const Program& program_;
    Variables& variables_;
    Pacing pacing_;
    std::size_t& budget_;
    Script out_;
    Span at_;
    int temporaries_ = 0;
    int declared_temporaries_ = 0;

    bool is_atomic_ = false;
    bool reads_in_place_ = false;  // the statement has one access at most
    Condition* condition_ = nullptr;
    bool has_written_ = false;  // in this statement
    bool has_chosen_ = false;   // in this step
    bool has_committed_ = false;
    int writes_ = 0;
    bool needs_to_hold_others_ = false;

    bool is_critical_ = false;
    bool has_just_yielded_ = false;  // at the start of this statement, and with no access since
    int yields_ = 0;
    Stand first_stand_;
    std::optional<Observation> observation_;
    int observations_ = 0;
};

}  // namespace interleave::promela
