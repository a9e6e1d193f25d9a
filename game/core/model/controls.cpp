#include "game/core/model/controls.h"

#include <algorithm>
#include <cctype>

#include "game/core/model/move_text.h"
#include "src/describe/describe.h"
#include "src/describe/describe_expansion.h"
#include "src/describe/describe_wait.h"
#include "src/machine/reorder.h"

namespace interleave::game {
namespace {

class ControlMaker {
public:
    ControlMaker(Playthrough& play, int thread, Outcome outcome)
        : play_(play), machine_(play.machine()), thread_(thread), outcome_(outcome) {
        if (outcome == Outcome::open) offered_ = machine_.transitions(play.state(), thread);
        std::erase_if(offered_, [](const Transition& next) { return next.report.result == MoveResult::cut; });
    }

    ThreadControls make() {
        ThreadControls controls{.advance_inside = single_moves(MoveKind::step, "Which value does Random.Next give?"),
                                .wake = single_moves(MoveKind::wake, ""),
                                .write_through = single_moves(MoveKind::write_through, "Which write reaches memory?"),
                                .stale = {.reason = "In this level every read takes the newest write."},
                                .hoist = {.reason = "This level does not allow hoisting."},
                                .run = run()};
        controls.advance = controls.advance_inside;
        // Steps come first among a thread's moves, so the options match them in order.
        constexpr std::size_t most_choices_to_follow = 256;
        std::vector<ControlOption>& options = controls.advance.options;
        for (std::size_t i = 0; i < options.size() && options.size() <= most_choices_to_follow; ++i) {
            options[i].moves = rest_of_statement(offered_[i]);
        }
        return controls;
    }

private:
    [[nodiscard]] const std::string& name() const { return machine_.program().threads[thread_].name; }
    [[nodiscard]] const ThreadState& own() const { return play_.state().threads[thread_]; }

    [[nodiscard]] Control single_moves(MoveKind kind, const char* prompt) const {
        Control control;
        for (const Transition& next : offered_) {
            if (next.move.kind == kind) control.options.push_back({label_of(next), {next.move}});
        }
        if (control.options.size() > 1) control.prompt = prompt;
        if (control.options.empty()) control.reason = refusal({.kind = kind, .thread = thread_});
        return control;
    }

    [[nodiscard]] std::string label_of(const Transition& next) const {
        if (next.move.kind == MoveKind::wake) {
            return machine_.standing(play_.state(), thread_).has_timed_wait ? "Time out" : "Spurious wakeup";
        }
        if (next.move.kind == MoveKind::write_through) {
            const std::string variable = variable_of(machine_, next.move);
            const auto& cache = own().cache;
            const Layout& layout = machine_.code().layout;
            const auto write = std::ranges::find(cache, variable, [&](const PendingWrite& pending) {
                return layout.name_of(layout.element_at(pending.address));
            });
            return variable + " = " + element_text(machine_, next.next, layout.element_at(write->address));
        }
        std::string values;
        for (const int value : next.move.choice) values += (values.empty() ? "" : ", ") + std::to_string(value);
        return values.empty() ? "Step" : values;
    }

    [[nodiscard]] std::string refusal(const Move& move) const {
        if (outcome_ == Outcome::won) return "The game is won.";
        if (play_.program_ended()) return "The program has ended.";
        if (move.kind == MoveKind::step) {
            if (const auto wait = describe_wait(machine_, play_.state(), thread_)) return wait->clause + ".";
            for (const Transition& next : machine_.transitions(play_.state(), thread_)) {
                if (next.report.result == MoveResult::cut) return name() + " can't go on: " + next.report.cause + ".";
            }
        }
        if (move.kind == MoveKind::wake) return name() + " is in no wait that can end without a pulse.";
        const auto applied = machine_.apply(play_.state(), move);
        const auto* refused = std::get_if<Refusal>(&applied);
        return refused == nullptr ? "No move remains." : refused->reason + ".";
    }

    // Stops early at a win, a wait, a cut, or a choice that the player must make.
    std::vector<Move> rest_of_statement(Transition next) {
        const std::size_t start = play_.size();
        std::vector<Move> moves;
        while (true) {
            moves.push_back(next.move);
            const Span statement = next.report.statement;
            play_.push(std::move(next));
            if (play_.program_ended() || !is_mid_statement(machine_.code(), own()) ||
                active_statement(machine_, play_.state(), thread_) != statement || play_.win()) {
                break;
            }
            std::vector<Transition> steps = machine_.transitions(play_.state(), thread_);
            std::erase_if(steps, [](const Transition& step) { return step.move.kind != MoveKind::step; });
            if (steps.size() != 1 || steps[0].report.result == MoveResult::cut) break;
            next = std::move(steps[0]);
        }
        play_.keep(start);
        return moves;
    }

    [[nodiscard]] Control swap_at(int position, const char* label) const {
        const Move move{.kind = MoveKind::swap, .thread = thread_, .position = position};
        if (std::ranges::count(offered_, move, &Transition::move) == 0) return {.reason = refusal(move)};
        return {.options = {{label, {move}}}};
    }

    [[nodiscard]] std::vector<RunEntry> run() const {
        std::vector<RunEntry> entries;
        const std::optional<RunPosition> place = run_position(machine_.code(), own());
        if (!place) return entries;
        const auto count = static_cast<int>(place->order.size());
        for (int position = place->current; position < count; ++position) {
            entries.push_back(
                {machine_.code().statements[place->run->members[place->order[position]].statement].span,
                 position > place->current ? swap_at(position, "Move up")
                                           : Control{.reason = "This is already the thread's next statement."},
                 position + 1 < count ? swap_at(position + 1, "Move down")
                                      : Control{.reason = "This is the last statement of its run of assignments."}});
        }
        return entries;
    }

    Playthrough& play_;
    const Machine& machine_;
    int thread_;
    Outcome outcome_;
    std::vector<Transition> offered_;
};

}  // namespace

ThreadControls controls_of(Playthrough& play, int thread, Outcome outcome) {
    return ControlMaker(play, thread, outcome).make();
}

std::string sentence(std::string clause) {
    if (!clause.empty()) clause[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(clause[0])));
    return clause + ".";
}

}  // namespace interleave::game
