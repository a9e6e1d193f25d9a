#include "solver/level/level_space.h"

#include "solver/level/level_expander.h"
#include "src/code/code.h"

namespace interleave {

LevelSpace::LevelSpace(const Setup& setup, Folding folding, Budget& budget)
    : machine_(setup.machine),
      plain_rules_(*machine_),
      rules_(setup.rules != nullptr ? setup.rules : &plain_rules_),
      forces_lockstep_(setup.forces_lockstep),
      budget_(&budget),
      parts_(*machine_, *setup.first, vocabulary_, budget),
      packing_(machine_->thread_count(), parts_.field_count(), folding, setup.word_bits, vocabulary_, budget) {
    Packer packer(packing_);
    PartWriter writer;
    for (const ThreadId thread : machine_->threads())
        first_ = packer.with(first_, thread, parts_.id_of(thread, setup.first->threads[thread], writer));
}

std::unique_ptr<Expander> LevelSpace::expander() {
    return std::make_unique<LevelExpander>(*this);
}

State LevelSpace::state(Word word) {
    Packer packer(packing_);
    packer.catch_up();
    const Layout& layout = machine_->code().layout;
    State state;
    const auto read = [&](auto id, auto& parts) {
        parts_.read(id, packer.get(word, parts_.field_of(id)), parts.emplace_back());
    };
    for (const ThreadId thread : machine_->threads()) read(thread, state.threads);
    for (const Address address : ids_below<Address>(static_cast<int>(layout.first_words().size())))
        read(address, state.words);
    for (const ObjectId object : ids_below<ObjectId>(static_cast<int>(layout.objects().size())))
        read(object, state.objects);
    if (parts_.histories_field() < parts_.field_count())
        parts_.read(packer.get(word, parts_.histories_field()), state.histories);
    return state;
}

}  // namespace interleave
