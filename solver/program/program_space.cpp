#include "solver/program/program_space.h"

#include <stdexcept>
#include <tuple>

#include "solver/program/folded_states.h"
#include "solver/program/packed_states.h"

namespace interleave::program {
namespace {

runtime::State first_state_of(const runtime::Machine& machine) {
    try {
        return runtime::Runner(machine).first_state();
    } catch (const std::runtime_error& fault) {
        throw InputError(fault.what());
    }
}

}  // namespace

ProgramSpace::ProgramSpace(const runtime::Machine& machine, Budget& budget, const Setup& setup)
    : machine_(&machine), book_(budget, setup.keeps_output) {
    const runtime::State first = setup.first ? *setup.first : first_state_of(machine);
    if (setup.folds.value_or(machine.settings().is_tuned) && !setup.keeps_output && FoldedStates::suits(machine)) {
        store_ = std::make_unique<FoldedStates>(machine, first, book_, meter_, budget);
    } else {
        auto packed = std::make_unique<PackedStates>(machine, first, book_, meter_, budget);
        packed_ = packed.get();
        store_ = std::move(packed);
    }
}

std::optional<int> ProgramSpace::shortest_held(Word word) const {
    return packed_->shortest_held(word);
}

void ProgramSpace::release(Word word, int up_to_milliseconds) {
    packed_->release(word, up_to_milliseconds);
}

std::unique_ptr<runtime::Machine> machine_for(const Subject& subject, bool is_tuned) {
    runtime::Settings settings = subject.settings;
    settings.is_tuned = is_tuned;
    try {
        auto machine = std::make_unique<runtime::Machine>(subject.image, settings);
        std::ignore = first_state_of(*machine);
        return machine;
    } catch (const std::invalid_argument& fault) {
        throw InputError(fault.what());
    }
}

}  // namespace interleave::program
