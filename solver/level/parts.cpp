#include "solver/level/parts.h"

#include <algorithm>

#include "src/machine/memory_system.h"

namespace interleave {

Parts::Parts(const Machine& machine, const State& first, Vocabulary& vocabulary, Budget& budget)
    : first_(first),
      vocabulary_(&vocabulary),
      budget_(&budget),
      first_word_(static_cast<Field>(first.threads.size())),
      first_object_(first_word_ + static_cast<Field>(first.words.size())),
      field_count_(histories_field() + (machine.memory_system().keeps_histories() ? 1 : 0)),
      numberings_(field_count_),
      labels_(budget),
      charge_(budget) {
    charge_.add((field_count_ * (sizeof(Numbering*) + sizeof(std::int32_t))) +
                (first.objects.size() * sizeof(ObjectState)));
    const std::vector<Thread>& threads = machine.program().threads;
    for (const Thread& thread : threads)
        family_.push_back(static_cast<Field>(std::ranges::find(threads, thread.body, &Thread::body) - threads.begin()));
}

std::uint32_t Parts::count(Field field) const {
    const Numbering* numbering = numberings_[field < first_word_ ? family_[field] : field].load();
    return 1 + (numbering == nullptr ? 0 : numbering->count());
}

MoveLabel Parts::label(std::uint32_t id) const {
    MoveLabel label;
    const std::uint8_t* bytes = labels_.bytes_of(id + 1);
    read_part(bytes, label);
    return label;
}

Numbering& Parts::add_numbering(Field field) {
    const std::scoped_lock lock(mutex_);
    if (numberings_[field] == nullptr) numberings_[field] = &made_.emplace_back(*budget_);
    return *numberings_[field];
}

}  // namespace interleave
