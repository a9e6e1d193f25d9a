#include "src/machine/machine.h"

#include <algorithm>
#include <utility>

#include "src/code/sharing.h"
#include "src/lower/lower.h"
#include "src/machine/memory_system.h"
#include "src/machine/referee.h"

namespace interleave {
namespace {

std::vector<bool> locations_that_may_race(const Program& program, const Code& code) {
    std::vector<bool> may_race;
    if (!program.headers.rules.goals.has(WinKind::data_race)) return may_race;
    const Sharing sharing(program, code);
    for (const Location location : ids_below<Location>(code.layout.location_count()))
        may_race.push_back(program.headers.rules.every_access_races ? sharing.is_contested(location)
                                                                    : sharing.may_race(location));
    return may_race;
}

}  // namespace

Machine::Machine(Program program)
    : program_(std::make_shared<const Program>(std::move(program))),
      code_(std::make_shared<const Code>(lower(*program_))),
      memory_system_(make_memory_system(*program_, *code_)),
      may_race_(std::make_shared<const std::vector<bool>>(locations_that_may_race(*program_, *code_))) {}

std::string Machine::name_of(const std::optional<Element>& variable) const {
    return variable ? code_->layout.name_of(*variable) : std::string();
}

std::optional<Element> Machine::variable_named(std::string_view name) const {
    return code_->layout.element_named(name);
}

State Machine::first_state() const {
    return Referee(*this).first_state();
}

std::vector<Offer> Machine::offers(const State& state, ThreadId thread) const {
    std::vector<Offer> all;
    Mover mover(*this, Narration::none);
    for_each_move(mover, state, thread, [&](const Effect& effect) {
        all.push_back({effect.move, effect.facts.result});
        return true;
    });
    return all;
}

std::vector<Transition> Machine::transitions(const State& state) const {
    std::vector<Transition> all;
    Referee referee(*this);
    for (const ThreadId thread : threads()) referee.add_transitions(state, thread, all);
    return all;
}

std::vector<Transition> Machine::transitions(const State& state, ThreadId thread) const {
    std::vector<Transition> all;
    Referee(*this).add_transitions(state, thread, all);
    return all;
}

bool Machine::has_a_move(const State& state) const {
    Mover mover(*this, Narration::none);
    bool has_one = false;
    for (const ThreadId thread : threads()) {
        for_each_move(mover, state, thread, [&](const Effect& effect) {
            has_one = has_one || effect.facts.result != MoveResult::cut;
            return !has_one;
        });
    }
    return has_one;
}

std::optional<std::string> Machine::why_cut(const State& state, ThreadId thread) const {
    std::optional<std::string> cause;
    Mover mover(*this, Narration::full);
    for_each_move(mover, state, thread, [&](const Effect& effect) {
        if (effect.facts.result == MoveResult::cut) cause = effect.story.cause;
        return !cause;
    });
    return cause;
}

std::variant<Transition, Refusal> Machine::apply(const State& state, const Move& move) const {
    Transition transition{.next = state};
    if (std::optional<Refusal> refusal = Referee(*this).advance(transition, move)) return *std::move(refusal);
    return transition;
}

std::optional<WinKind> Machine::win_at(const State& state) const {
    return Referee(*this).win_at(state);
}

Standing Machine::standing(const State& state, ThreadId thread) const {
    return Referee(*this).standing(state, thread);
}

std::optional<Blockage> Machine::blockage(const State& state, ThreadId thread) const {
    Mover mover(*this, Narration::full);
    const bool has_step = for_each_move(mover, state, thread, [](const Effect&) { return false; }).has_step;
    return has_step ? std::nullopt : mover.blockage();
}

std::optional<int> Machine::broken_invariant(const State& state) const {
    StateMemory memory(state);
    return Mover(*this, Narration::none).broken_invariant(memory);
}

}  // namespace interleave
