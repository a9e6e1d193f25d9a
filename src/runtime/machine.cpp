#include "src/runtime/machine.h"

#include "src/runtime/common.h"
#include "src/runtime/expander.h"
#include "src/runtime/rehearsal.h"

namespace interleave::runtime {

Machine::Machine(std::shared_ptr<const image::Image> image, const Settings& settings)
    : common_(std::make_unique<Common>(std::move(image), settings)) {}

Machine::~Machine() = default;

const image::Image& Machine::image() const {
    return common_->image;
}

const Settings& Machine::settings() const {
    return common_->settings;
}

std::string Machine::name_of(Site variable) const {
    return common_->name_of(variable);
}

bool Machine::has_critical_sections() const {
    return common_->has_critical_sections;
}

std::vector<std::string> Machine::assumptions() const {
    return common_->assumptions();
}

bool Machine::learn() {
    Guesses* guesses = common_->guesses.get();
    if (guesses == nullptr) return false;
    const bool had_contests = guesses->has_contests();
    if (!guesses->learn()) return false;
    // One contested completion seldom comes alone.
    if (!had_contests && guesses->has_contests()) rehearse(*common_);
    return true;
}

// With caches, a tuned machine makes a step of each access to what is written, and so looks for no race.
bool Machine::has_seen_a_race() const {
    const MemoryModel memory = common_->settings.rules.memory;
    return !common_->guesses || common_->guesses->has_seen_a_race() || memory == MemoryModel::tso ||
           memory == MemoryModel::pso;
}

Runner::Runner(const Machine& machine) : expander_(std::make_unique<Expander>(machine.common())) {}

Runner::~Runner() = default;

State Runner::first_state() {
    return expander_->first_state();
}

const Expansion& Runner::expand(StateView state) {
    return expander_->expand(state);
}

}  // namespace interleave::runtime
