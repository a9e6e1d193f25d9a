#include "game/core/levels/controls.h"

#include <algorithm>

#include "src/describe/describe.h"
#include "src/describe/describe_expansion.h"
#include "src/describe/describe_memory.h"
#include "src/describe/describe_wait.h"
#include "src/machine/reorder.h"

namespace interleave::game {
namespace {

// With more options than this, a control doesn't try each.
constexpr std::size_t most_options_to_try = 256;

bool is_plain_step(const Move& move) {
    return move.kind == MoveKind::step && move.stale == 0;
}

std::string choices_text(const Move& move) {
    std::string values;
    for (const int value : move.choice) values += (values.empty() ? "" : ", ") + std::to_string(value);
    return values;
}

class ControlMaker {
public:
    ControlMaker(Playthrough& play, ThreadId thread, Outcome outcome)
        : play_(play), machine_(play.machine()), thread_(thread), outcome_(outcome) {
        if (outcome != Outcome::open) return;
        for (Offer& offer : machine_.offers(play.state(), thread)) {
            if (offer.result != MoveResult::cut) offered_.push_back(std::move(offer.move));
        }
    }

    ThreadControls make() {
        ThreadControls controls{.advance_inside = single_moves(MoveKind::step, step_prompt()),
                                .wake = single_moves(MoveKind::wake, ""),
                                .write_through = single_moves(MoveKind::write_through, "Which write reaches memory?"),
                                .stale = stale_steps(),
                                .hoist = single_moves(MoveKind::hoist, "Which variable does the loop read only once?"),
                                .run = run()};
        controls.advance = controls.advance_inside;
        if (controls.advance.options.size() > most_options_to_try) return controls;
        for (ControlOption& option : controls.advance.options) option.moves = rest_of_statement(option.moves.front());
        return controls;
    }

private:
    [[nodiscard]] const std::string& name() const { return machine_.program().threads[thread_].name; }
    [[nodiscard]] const ThreadState& own() const { return play_.state().threads[thread_]; }
    [[nodiscard]] Transition result_of(const Move& offered) const {
        return std::get<Transition>(machine_.apply(play_.state(), offered));
    }

    [[nodiscard]] bool chooses_timeout() const {
        return own().pc >= 0 && machine_.code().instructions[own().pc].is_monitor_wait() && offered_.size() == 2;
    }
    [[nodiscard]] const char* step_prompt() const {
        return chooses_timeout() ? "Did the pulse come in time?" : "Which value does Random.Next give?";
    }

    [[nodiscard]] Control single_moves(MoveKind kind, const char* prompt) const {
        Control control;
        for (const Move& move : offered_) {
            if (move.kind == kind && move.stale == 0) control.options.push_back({label_of(move), {move}});
        }
        if (control.options.size() > 1) control.prompt = prompt;
        if (control.options.empty()) control.reason = refusal({.kind = kind, .thread = thread_});
        return control;
    }

    [[nodiscard]] Control stale_steps() const {
        Control control{.prompt = "Which older write does the step use?"};
        for (const Move& move : offered_) {
            if (move.stale > 0) control.options.push_back({"Stale by " + std::to_string(move.stale), {move}});
        }
        for (ControlOption& option : control.options) {
            const std::string choices = choices_text(option.moves.front());
            if (control.options.size() <= most_options_to_try) {
                const Transition made = result_of(option.moves.front());
                option.label = stale_label(machine_, made);
                option.stale_at = made.report.stale_at.front();
            }
            if (!choices.empty()) option.label += ", picking " + choices;
        }
        if (control.options.size() < 2) control.prompt.clear();
        if (control.options.empty()) control.reason = why_nothing_is_stale();
        return control;
    }

    [[nodiscard]] std::string why_nothing_is_stale() const {
        if (machine_.rules().memory != MemoryModel::relaxed) return "In this level every read takes the newest write.";
        if (std::ranges::none_of(offered_, is_plain_step)) return refusal({.thread = thread_});
        return "The next step of " + name() + " has no older write that it could use.";
    }

    [[nodiscard]] std::string label_of(const Move& move) const {
        if (move.kind == MoveKind::wake) {
            return machine_.standing(play_.state(), thread_).has_timed_wait ? "Time out" : "Spurious wakeup";
        }
        if (move.kind == MoveKind::hoist) return machine_.name_of(move.variable);
        if (move.variable) {
            return machine_.name_of(move.variable) + " = " +
                   element_text(machine_, result_of(move).next, *move.variable);
        }
        if (chooses_timeout() && result_of(move).report.chose_timeout)
            return move.choice == std::vector{1} ? "Too late: false" : "In time: true";
        return move.choice.empty() ? "Step" : choices_text(move);
    }

    [[nodiscard]] std::string refusal(const Move& move) const {
        if (outcome_ == Outcome::won) return "The game is won.";
        if (play_.program_ended()) return "The program has ended.";
        if (move.kind == MoveKind::step) {
            if (const auto wait = describe_wait(machine_, play_.state(), thread_)) return wait->clause + ".";
            if (const auto cut = machine_.why_cut(play_.state(), thread_))
                return name() + " can't go on: " + *cut + ".";
        }
        if (move.kind == MoveKind::wake) return name() + " is in no wait that can end without a pulse.";
        const auto applied = machine_.apply(play_.state(), move);
        const auto* refused = std::get_if<Refusal>(&applied);
        return refused == nullptr ? "No move remains." : refused->reason + ".";
    }

    // Stops early at a win, a wait, a cut, or a choice that the player must make.
    std::vector<Move> rest_of_statement(const Move& first) {
        const std::size_t start = play_.size();
        std::vector<Move> moves{first};
        while (true) {
            play_.push(result_of(moves.back()));
            const Span statement = play_.transition(play_.size() - 1).report.statement;
            if (play_.program_ended() || !is_mid_statement(machine_.code(), own()) ||
                active_statement(machine_, play_.state(), thread_) != statement || play_.win()) {
                break;
            }
            std::vector<Offer> steps = machine_.offers(play_.state(), thread_);
            std::erase_if(steps, [](const Offer& step) { return !is_plain_step(step.move); });
            if (steps.size() != 1 || steps[0].result == MoveResult::cut) break;
            moves.push_back(std::move(steps[0].move));
        }
        play_.keep(start);
        return moves;
    }

    [[nodiscard]] Control swap_at(int position, const char* label) const {
        const Move move{.kind = MoveKind::swap, .thread = thread_, .position = position};
        if (std::ranges::count(offered_, move) == 0) return {.reason = refusal(move)};
        return {.options = {{label, {move}}}};
    }

    [[nodiscard]] std::vector<RunEntry> run() const {
        std::vector<RunEntry> entries;
        const std::optional<RunPosition> place = run_position(machine_.code(), own());
        if (!place) return entries;
        const auto count = place->size();
        for (int position = place->current; position < count; ++position) {
            entries.push_back(
                {machine_.code().statements[place->member_at(position).statement].span,
                 position > place->current ? swap_at(position, "Move up")
                                           : Control{.reason = "This is already the thread's next statement."},
                 position + 1 < count ? swap_at(position + 1, "Move down")
                                      : Control{.reason = "This is the last statement of its run of assignments."}});
        }
        return entries;
    }

    Playthrough& play_;
    const Machine& machine_;
    ThreadId thread_;
    Outcome outcome_;
    std::vector<Move> offered_;
};

}  // namespace

ThreadControls controls_of(Playthrough& play, ThreadId thread, Outcome outcome) {
    return ControlMaker(play, thread, outcome).make();
}

}  // namespace interleave::game
