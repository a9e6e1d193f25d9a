#include "game/core/levels/playthrough.h"

#include <algorithm>
#include <utility>

#include "src/describe/describe_expansion.h"
#include "src/machine/fairness.h"
#include "src/machine/lasso.h"

namespace interleave::game {

Playthrough::Playthrough(Machine machine) : machine_(std::move(machine)), first_(machine_.first_state()) {}

std::optional<std::string> Playthrough::push(const Move& move) {
    if (final_win()) return "the game is already won";
    if (program_ended()) return "the program has already ended";
    auto applied = machine_.apply(state(), move);
    if (auto* refusal = std::get_if<Refusal>(&applied)) return std::move(refusal->reason);
    push(std::get<Transition>(std::move(applied)));
    return std::nullopt;
}

void Playthrough::push(Transition transition) {
    transitions_.push_back(std::move(transition));
}

void Playthrough::keep(std::size_t moves) {
    transitions_.resize(std::min(moves, size()));
}

const State& Playthrough::state_after(std::size_t moves) const {
    return moves == 0 ? first_ : transitions_[moves - 1].next;
}

std::vector<Move> Playthrough::moves() const {
    std::vector<Move> made;
    made.reserve(size());
    for (const Transition& each : transitions_) made.push_back(each.move);
    return made;
}

bool Playthrough::program_ended() const {
    return size() > 0 && transitions_.back().report.result != MoveResult::continues;
}

std::optional<WinKind> Playthrough::final_win() const {
    return program_ended() ? transitions_.back().report.win : machine_.win_at(state());
}

std::optional<WinKind> Playthrough::win() const {
    if (const auto kind = final_win()) return kind;
    const std::optional<Loop> closed = loop();
    if (closed && closed->breaks_property) return WinKind::property;
    return closed && closed->starved ? std::optional(WinKind::starvation) : std::nullopt;
}

PropertyWatch Playthrough::watched() const {
    PropertyWatch watch(machine_);
    for (std::size_t moves = 0; moves + (program_ended() ? 1 : 0) <= size(); ++moves) watch.see(state_after(moves));
    return watch;
}

// One walk backwards judges the loop from every earlier visit of this state.
std::optional<Loop> Playthrough::loop() const {
    const Rules& rules = machine_.rules();
    if (!rules.goals.has_loops()) return std::nullopt;
    const PropertyWatch watch = watched();
    std::optional<Loop> breaking;
    const auto try_properties = [&](std::size_t start) {
        Replay end;
        if (!breaking && watch.judge_loop(size() - start, end))
            breaking = Loop{.start = start, .breaks_property = true};
    };
    if (program_ended()) {
        try_properties(size());
        return breaking;
    }
    std::size_t earliest = 0;
    while (state_after(earliest) != state()) ++earliest;
    std::vector<LoopRecord> records(machine_.thread_count());
    StaleRecord staleness;
    for (std::size_t start = size() + 1; start-- > earliest;) {
        for (const ThreadId thread : machine_.threads()) {
            records[thread].see(machine_.standing(state_after(start), thread));
        }
        if (start < size()) {
            const Transition& made = transitions_[start];
            records[made.move.thread].see(made.move.kind, made.report.makes_progress);
            staleness.see(made.report.stale_at, made.report.renewed);
        }
        const bool is_fair = std::ranges::all_of(records, &LoopRecord::is_treated_fairly) && !staleness.never_renewed();
        if (!counts_as_run(rules.fairness, is_fair, start == size()) || state_after(start) != state()) continue;
        try_properties(start);
        if (!is_fair || !rules.goals.has(WinKind::starvation)) continue;
        const auto starved = std::ranges::find_if(records, &LoopRecord::starves);
        if (starved != records.end()) return Loop{start, ThreadId{static_cast<int>(starved - records.begin())}};
    }
    if (breaking) return breaking;
    return earliest < size() ? std::optional(Loop{earliest}) : std::nullopt;
}

Replay Playthrough::ending() const {
    Replay end{.win = win(), .state = state(), .program_ended = program_ended()};
    if (size() > 0) end.last = transitions_.back().report;
    if (end.program_ended) end.ended_by = transitions_.back().move.thread;
    if (const std::optional<Loop> closed = final_win() ? std::nullopt : loop()) {
        const std::vector<Move> made = moves();
        judge_lasso(machine_, watched(), state(), std::span(made).subspan(closed->start), end);
    }
    if (end.win) {
        end.outcome = Outcome::won;
    } else if (end.program_ended || !machine_.has_a_move(state())) {
        end.outcome = Outcome::lost;
    }
    return end;
}

bool Playthrough::continues_statement(std::size_t index) const {
    if (index == 0) return false;
    const Transition& before = transitions_[index - 1];
    const Transition& made = transitions_[index];
    return before.move.kind == MoveKind::step && made.move.kind == MoveKind::step &&
           before.move.thread == made.move.thread && before.report.statement == made.report.statement &&
           is_mid_statement(machine_.code(), before.next.threads[made.move.thread]);
}

std::size_t Playthrough::last_action() const {
    std::size_t index = size() == 0 ? 0 : size() - 1;
    while (continues_statement(index)) --index;
    return index;
}

}  // namespace interleave::game
