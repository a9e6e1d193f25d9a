#include "solver/level/level_space.h"

#include "solver/level/level_expander.h"
#include "src/code/code.h"

namespace interleave {

LevelSpace::LevelSpace(const Setup& setup, Folding folding, Budget& budget)
    : machine_(setup.machine),
      plain_rules_(*machine_),
      rules_(setup.rules != nullptr ? setup.rules : &plain_rules_),
      budget_(&budget),
      parts_(*machine_, *setup.first, vocabulary_, budget),
      packing_(machine_->thread_count(), parts_.slot_count(), folding, setup.word_bits, vocabulary_, budget) {
    Packer packer(packing_);
    for (int thread = 0; thread < machine_->thread_count(); ++thread) {
        first_ = packer.with(first_, thread, parts_.thread_id(thread, setup.first->threads[thread]));
    }
}

std::unique_ptr<Expander> LevelSpace::expander() {
    return std::make_unique<LevelExpander>(*this);
}

State LevelSpace::state(Word word) {
    Packer packer(packing_);
    packer.catch_up();
    const Layout& layout = machine_->code().layout;
    State state;
    for (int thread = 0; thread < machine_->thread_count(); ++thread) {
        state.threads.push_back(parts_.thread(thread, packer.get(word, thread)));
    }
    for (int address = 0; address < std::ssize(layout.first_words()); ++address) {
        state.words.push_back(parts_.word(address, packer.get(word, parts_.word_slot(address))));
    }
    for (int index = 0; index < std::ssize(layout.objects()); ++index) {
        state.objects.push_back(parts_.object(index, packer.get(word, parts_.object_slot(index))));
    }
    return state;
}

}  // namespace interleave
