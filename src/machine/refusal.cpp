#include "src/machine/refusal.h"

#include <algorithm>

#include "src/machine/hoists.h"
#include "src/machine/reorder.h"

namespace interleave {
namespace {

std::string choice_text(const std::vector<int>& choice) {
    std::string text;
    for (const int value : choice) text += (text.empty() ? "" : ", ") + std::to_string(value);
    return "[" + text + "]";
}

std::string why_blocked(const Code& code, const Blockage& blockage) {
    if (blockage.object)
        return " is blocked on `" + code.layout.name_of(code.layout.objects()[*blockage.object].element) + "`";
    return code.instructions[blockage.pc].op == Op::await ? " is blocked at an `await`" : " sleeps for ever";
}

std::string why_not_that_stale(const Machine& machine, const Move& move, const std::vector<Move>& steps) {
    if (machine.rules().memory != MemoryModel::relaxed) return " can't make a stale access without `Memory: relaxed`";
    std::string ages;
    for (const Move& step : steps) {
        if (step.choice == move.choice) ages += (ages.empty() ? "" : ", ") + std::to_string(step.stale);
    }
    return " can't step with `stale` " + std::to_string(move.stale) + "; it can with " + ages;
}

std::string why_no_step(const Machine& machine, const State& state, const Move& move, const std::vector<Move>& steps) {
    const ThreadState& thread = state.threads[move.thread];
    if (thread.pc == ThreadState::ended) return " has ended";
    if (thread.pc == ThreadState::not_started)
        return " may not start until the others have ended and no write is pending";
    if (const std::optional<Blockage> blockage = machine.blockage(state, move.thread))
        return why_blocked(machine.code(), *blockage);
    if (std::ranges::count(steps, move.choice, &Move::choice) > 0) return why_not_that_stale(machine, move, steps);
    const auto example = std::ranges::find_if(steps, [](const Move& step) { return !step.choice.empty(); });
    if (example == steps.end()) return " makes no choice in this step";
    return (move.choice.empty() ? " needs a choice for Random.Next"
                                : " can't step with the choice " + choice_text(move.choice)) +
           "; one that it can take is " + choice_text(example->choice);
}

std::string variables_of(const Machine& machine, const std::vector<Move>& moves) {
    std::string names;
    for (const Move& move : moves) names += (names.empty() ? "`" : ", `") + machine.name_of(move.variable) + "`";
    return names;
}

std::string why_no_write_through(const Machine& machine, const Move& move, const std::vector<Move>& offered) {
    if (offered.empty()) return " has no pending write";
    return (move.variable ? " can't write `" + machine.name_of(move.variable) + "` through now"
                          : " needs the variable to write through") +
           "; it can write " + variables_of(machine, offered);
}

std::string why_no_hoist(const Machine& machine, const ThreadState& thread, const Move& move,
                         const std::vector<Move>& offered) {
    if (!machine.rules().allow_hoist) return " can't hoist a read without `Allow: hoist`";
    if (loop_at_test(machine.code(), thread) < 0) return " does not stand before the test of a loop";
    if (move.variable && has_hoisted(thread, move.variable->global))
        return " has already hoisted `" + machine.name_of(move.variable) + "`";
    if (offered.empty()) return " can hoist nothing out of this loop";
    return (move.variable ? " can't hoist `" + machine.name_of(move.variable) + "` out of this loop"
                          : " needs the variable to hoist") +
           "; it can hoist " + variables_of(machine, offered);
}

std::string why_not_swapped(const Machine& machine, const ThreadState& thread, const Move& move) {
    if (!machine.rules().allow_reorder) return " can't swap statements without `Allow: reorder`";
    const std::optional<RunPosition> place = run_position(machine.code(), thread);
    if (!place) return " does not stand in a run of assignments";
    return " can't swap there: " + why_no_swap(machine.code(), *place, move.position);
}

}  // namespace

std::string why_not_offered(const Machine& machine, const State& state, const Move& move) {
    const std::string& name = machine.program().threads[move.thread].name;
    const ThreadState& thread = state.threads[move.thread];
    std::vector<Move> offered;
    for (Offer& offer : machine.offers(state, move.thread)) {
        if (offer.move.kind == move.kind) offered.push_back(std::move(offer.move));
    }
    switch (move.kind) {
        case MoveKind::step: return name + why_no_step(machine, state, move, offered);
        case MoveKind::write_through: return name + why_no_write_through(machine, move, offered);
        case MoveKind::swap: return name + why_not_swapped(machine, thread, move);
        case MoveKind::hoist: return name + why_no_hoist(machine, thread, move, offered);
        case MoveKind::wake: break;
    }
    if (machine.rules().allow_spurious_wakeup) return name + " is not in a waiting line";
    return name + " is not in a timed wait, and the level has no `Allow: spurious-wakeup`";
}

}  // namespace interleave
