#include "src/machine/refusal.h"

#include "src/code/code.h"
#include "src/machine/reorder.h"

namespace interleave {
namespace {

std::string choice_text(const std::vector<int>& choice) {
    std::string text;
    for (const int value : choice) text += (text.empty() ? "" : ", ") + std::to_string(value);
    return "[" + text + "]";
}

std::string why_no_step(const Machine& machine, const ThreadState& thread, const Move& move,
                        const ThreadMoves& offered) {
    if (thread.pc == ThreadState::ended) return " has ended";
    if (thread.pc == ThreadState::not_started)
        return " may not start until the others have ended and no write is pending";
    if (offered.blockage) {
        const Layout& layout = machine.code().layout;
        const std::optional<int> object = offered.blockage->object;
        return object ? " is blocked on `" + layout.name_of(layout.objects()[*object].element) + "`"
                      : " is blocked at an `await`";
    }
    const std::vector<int>& example = offered.effects.front().move.choice;
    if (example.empty()) return " makes no choice in this step";
    return (move.choice.empty() ? " needs a choice for Random.Next"
                                : " can't step with the choice " + choice_text(move.choice)) +
           "; one that it can take is " + choice_text(example);
}

std::string why_no_write_through(const ThreadState& thread, const Move& move, const ThreadMoves& offered) {
    if (thread.cache.empty()) return " has no pending write";
    std::string variables;
    for (const Effect& effect : offered.effects) {
        if (effect.move.kind != MoveKind::write_through) continue;
        variables += (variables.empty() ? "`" : ", `") + effect.move.variable + "`";
    }
    return (move.variable.empty() ? " needs the variable to write through"
                                  : " can't write `" + move.variable + "` through now") +
           "; it can write " + variables;
}

std::string why_no_swap(const Machine& machine, const ThreadState& thread, const Move& move) {
    if (!machine.rules().allow_reorder) return " can't swap statements without `Allow: reorder`";
    const std::optional<RunPosition> place = run_position(machine.code(), thread);
    if (!place) return " does not stand in a run of assignments";
    return " can't swap there: " + swap_obstacle(machine.code(), *place, move.position).value_or("");
}

}  // namespace

std::string why_not_offered(const Machine& machine, const State& state, const Move& move, const ThreadMoves& offered) {
    const std::string& name = machine.program().threads[move.thread].name;
    const ThreadState& thread = state.threads[move.thread];
    switch (move.kind) {
        case MoveKind::step: return name + why_no_step(machine, thread, move, offered);
        case MoveKind::write_through: return name + why_no_write_through(thread, move, offered);
        case MoveKind::swap: return name + why_no_swap(machine, thread, move);
        case MoveKind::wake: break;
    }
    if (machine.rules().allow_spurious_wakeup) return name + " is not in a waiting line";
    return name + " is not in a timed wait, and the level has no `Allow: spurious-wakeup`";
}

}  // namespace interleave
