// Writes one process's transitions: temporaries, checks, waiting, and where other threads may run.
#include "src/promela/transitions.h"

#include <utility>

namespace interleave::promela {

void Transitions::emit(const std::string& statement) {
    if (condition_ != nullptr) refuse_feature(program_, at_, "a condition to wait for that has side effects");
    spend(statement.size());
    out_.statement(statement);
}

void Transitions::spend(std::size_t bytes) {
    if (bytes >= budget_) refuse_feature(program_, at_, "a level that is this large with its calls written out");
    budget_ -= bytes + 1;
}

Script Transitions::capture(const std::function<void()>& write) {
    Script outer = std::exchange(out_, {});
    write();
    return std::exchange(out_, std::move(outer));
}

void Transitions::atomically(const std::function<void()>& write) {
    if (is_atomic_) {
        write();
        return;
    }
    is_atomic_ = true;
    has_committed_ = false;
    Script body = capture(write);
    is_atomic_ = false;
    if (pacing_ == Pacing::whole_steps) {
        out_.append(std::move(body));
    } else {
        out_.atomic(std::move(body));
    }
}

Term Transitions::temporary() {
    std::string name = "t" + std::to_string(++temporaries_);
    if (temporaries_ > declared_temporaries_) {
        ++declared_temporaries_;
        variables_.add_line("int " + name + ";", sizeof(std::int32_t));
    }
    return fixed_term(std::move(name));
}

Term Transitions::spilled(const Term& term) {
    Term copy = temporary();
    emit(join({copy.text, " = ", term.text}));
    has_committed_ = has_committed_ || term.is_shared;
    return copy;
}

Term Transitions::pinned(const Term& term) {
    return term.is_fixed || condition_ != nullptr ? term : spilled(term);
}

Term Transitions::repeatable(const Term& term) {
    constexpr std::size_t longest_repeated = 40;
    if (condition_ != nullptr) return term;
    return (term.is_shared && !is_atomic_) || term.text.size() > longest_repeated ? spilled(term) : term;
}

// SPIN garbles a conditional expression in the argument of an inline.
Term Transitions::as_argument(const Term& term) {
    return term.text.find("->") != std::string::npos && condition_ == nullptr ? spilled(term) : term;
}

void Transitions::begin_step(Span span, int accesses, bool is_critical) {
    at_ = span;
    std::string remark = quotation(program_, span);
    spend(remark.size());
    out_.line(std::move(remark));
    has_just_yielded_ = false;
    is_critical_ = is_critical;
    let_others_run();
    reads_in_place_ = accesses <= 1 && pacing_ != Pacing::holding;
    if (is_atomic_) return;
    has_just_yielded_ = true;
    has_written_ = false;
    has_chosen_ = false;
}

void Transitions::let_others_run() {
    if (is_atomic_ || pacing_ == Pacing::free) return;
    if (pacing_ == Pacing::holding) {
        emit("holder = 0");
    } else if (!std::exchange(has_just_yielded_, false)) {
        const Stand stand{program_.source.position(at_.begin).line, is_critical_};
        if (++yields_ == 1) first_stand_ = stand;
        stand_at(stand, yields_);
        emit("goto observe");
        emit("step" + std::to_string(yields_) + ": skip");
    }
}

void Transitions::stand_at(Stand stand, int resume) {
    emit(join({"stand(", number(stand.line), stand.is_critical ? ", true, " : ", false, ", number(resume), ")"}));
}

void Transitions::end_thread() {
    stand_at({}, 0);
    emit("observe: skip");
    temporaries_ = declared_temporaries_;  // a statement that has yielded still needs its own
}

void Transitions::observe(Span span, const std::string& result, const std::function<Term()>& translate) {
    const int outer_temporaries = temporaries_;
    at_ = span;
    Observation& observation = observation_.emplace(Observation{result, "thrown" + std::to_string(++observations_)});
    atomically([&] { emit(join({result, " = ", translate().text})); });
    if (observation.may_throw) emit(observation.end + ": skip");
    observation_.reset();
    temporaries_ = outer_temporaries;
}

void Transitions::note_write() {
    ++writes_;
    has_written_ = true;
    has_committed_ = true;
    if (pacing_ == Pacing::holding) emit("holder = _pid");
}

void Transitions::note_ending() {
    needs_to_hold_others_ = needs_to_hold_others_ || (has_written_ && !is_atomic_);
}

void Transitions::check(WinKind kind, const Term& holds) {
    if (condition_ != nullptr && kind == WinKind::exception) {
        condition_->is_defined = condition_->is_defined ? infix(*condition_->is_defined, "&&", holds) : holds;
        return;
    }
    if (observation_) {
        observation_->may_throw = true;
        emit(join(
            {"if :: ", holds.text, " :: else -> ", observation_->result, " = false; goto ", observation_->end, " fi"}));
        return;
    }
    if (!program_.headers.rules.goals.has(kind)) note_ending();
    has_committed_ = has_committed_ || holds.is_shared;
    emit(join({kind == WinKind::failure ? "fails_unless(" : "throws_unless(", holds.text, ")"}));
}

Condition Transitions::condition(const std::function<Term()>& translate) {
    Condition made;
    Condition* outer = std::exchange(condition_, &made);
    made.term = translate();
    condition_ = outer;
    return made;
}

// Promela never undoes a transition, so all that a step does before it waits must be private and certain.
void Transitions::wait_until(const Condition& guard, Span span) {
    if (has_committed_) {
        refuse_feature(program_, span, "an `atomic` block that waits after it has used shared memory, or in a loop,");
    }
    for (const WinKind kind : {WinKind::deadlock, WinKind::property}) {
        if (!has_chosen_ || !program_.headers.rules.goals.has(kind)) continue;
        refuse_feature(program_, span,
                       join({"a step that waits after a `Random.Next`, where ", name_of(kind), " is a goal,"}));
    }
    has_committed_ = true;
    if (!guard.is_defined) {
        emit(guard.term.text);
        return;
    }
    emit(infix(unary_term(Operator::logical_not, *guard.is_defined), "||", guard.term).text);
    check(WinKind::exception, *guard.is_defined);
}

void Transitions::in_callee(const std::function<void()>& write) {
    const Span at = at_;
    const int writes_before = writes_;
    const bool had_written = has_written_;
    const bool had_chosen = has_chosen_;
    write();
    at_ = at;
    is_critical_ = false;
    has_just_yielded_ = false;
    has_written_ = had_written || writes_ != writes_before;
    has_chosen_ = has_chosen_ || had_chosen;
    reads_in_place_ = false;
}

void Transitions::choose(const std::string& statement) {
    const bool had_committed = has_committed_;
    atomically([&] { emit(statement); });
    has_committed_ = had_committed;
    has_chosen_ = true;
}

}  // namespace interleave::promela
