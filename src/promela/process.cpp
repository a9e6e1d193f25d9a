// Writes a process's transitions: temporaries, checks, waiting, and where other threads may run.
#include "src/promela/process.h"

#include <utility>

namespace interleave::promela {

Script Process::thread(const Thread& thread) {
    activation_.body = &program_.bodies[thread.body];
    variables_.add_line("int k;", sizeof(std::int32_t));
    if (thread.is_finally) emit("unfinished == 1");
    run_body(activation_.body->block);
    let_others_run();
    emit(thread.is_background ? "skip" : "unfinished--");
    return std::move(out_);
}

std::string Process::invariant(const Expr& expr) {
    at_ = expr.span;
    const Condition holds = condition([&] { return scalar(expr); });
    return (holds.is_defined ? infix(*holds.is_defined, "&&", holds.term) : holds.term).operand();
}

void Process::emit(const std::string& statement) {
    if (condition_ != nullptr) refuse_feature(program_, at_, "a condition to wait for that has side effects");
    spend(statement.size());
    out_.statement(statement);
}

void Process::spend(std::size_t bytes) {
    if (bytes >= budget_) refuse_feature(program_, at_, "a level that is this large with its calls written out");
    budget_ -= bytes + 1;
}

Script Process::capture(const std::function<void()>& write) {
    Script outer = std::exchange(out_, {});
    write();
    return std::exchange(out_, std::move(outer));
}

void Process::atomically(const std::function<void()>& write) {
    if (is_atomic_) {
        write();
        return;
    }
    is_atomic_ = true;
    has_committed_ = false;
    Script body = capture(write);
    is_atomic_ = false;
    out_.atomic(std::move(body));
}

Term Process::temporary() {
    std::string name = "t" + std::to_string(++temporaries_);
    if (temporaries_ > declared_temporaries_) {
        ++declared_temporaries_;
        variables_.add_line("int " + name + ";", sizeof(std::int32_t));
    }
    return fixed_term(std::move(name));
}

Term Process::spilled(const Term& term) {
    Term copy = temporary();
    emit(join({copy.text, " = ", term.text}));
    has_committed_ = has_committed_ || term.is_shared;
    return copy;
}

Term Process::pinned(const Term& term) {
    return term.is_fixed || condition_ != nullptr ? term : spilled(term);
}

Term Process::repeatable(const Term& term) {
    constexpr std::size_t longest_repeated = 40;
    if (condition_ != nullptr) return term;
    return (term.is_shared && !is_atomic_) || term.text.size() > longest_repeated ? spilled(term) : term;
}

// SPIN garbles a conditional expression in the argument of an inline.
Term Process::as_argument(const Term& term) {
    return term.text.find("->") != std::string::npos && condition_ == nullptr ? spilled(term) : term;
}

void Process::begin_step(Span span, const std::vector<Expr>& exprs) {
    at_ = span;
    std::string remark = quotation(program_, span);
    spend(remark.size());
    out_.line(std::move(remark));
    let_others_run();
    int count = 0;
    for (const Expr& expr : exprs) count += accesses(expr);
    reads_in_place_ = count <= 1 && !holds_others_;
    if (is_atomic_) return;
    has_written_ = false;
    has_chosen_ = false;
}

void Process::let_others_run() {
    if (holds_others_ && !is_atomic_) emit("holder = 0");
}

void Process::note_write() {
    ++writes_;
    has_written_ = true;
    has_committed_ = true;
    if (holds_others_) emit("holder = _pid");
}

void Process::note_ending() {
    needs_to_hold_others_ = needs_to_hold_others_ || (has_written_ && !is_atomic_);
}

void Process::check(WinKind kind, const Term& holds) {
    if (condition_ != nullptr && kind == WinKind::exception) {
        condition_->is_defined = condition_->is_defined ? infix(*condition_->is_defined, "&&", holds) : holds;
        return;
    }
    if (!program_.headers.rules.goals.has(kind)) note_ending();
    has_committed_ = has_committed_ || holds.is_shared;
    emit(join({kind == WinKind::failure ? "fails_unless(" : "throws_unless(", holds.text, ")"}));
}

Process::Condition Process::condition(const std::function<Term()>& translate) {
    Condition made;
    Condition* outer = std::exchange(condition_, &made);
    made.term = translate();
    condition_ = outer;
    return made;
}

// Promela never undoes a transition, so all that a step does before it waits must be private and certain.
void Process::wait_until(const Condition& guard, Span span) {
    if (has_committed_) {
        refuse_feature(program_, span, "an `atomic` block that waits after it has used shared memory, or in a loop,");
    }
    if (has_chosen_ && program_.headers.rules.goals.has(WinKind::deadlock)) {
        refuse_feature(program_, span, "a step that waits after a `Random.Next`, where deadlock is a goal,");
    }
    has_committed_ = true;
    if (!guard.is_defined) {
        emit(guard.term.text);
        return;
    }
    emit(infix(unary_term(Operator::logical_not, *guard.is_defined), "||", guard.term).text);
    check(WinKind::exception, *guard.is_defined);
}

}  // namespace interleave::promela
