#include "solver/level/parts.h"

namespace interleave {
namespace {

template <class Item>
std::size_t heap_bytes_of(const std::vector<Item>& items) {
    constexpr std::size_t allocator_overhead = 24;
    return items.empty() ? 0 : allocator_overhead + (items.size() * sizeof(Item));
}

}  // namespace

Parts::Parts(const Machine& machine, const State& first, Vocabulary& vocabulary, Budget& budget)
    : machine_(&machine),
      vocabulary_(&vocabulary),
      first_word_(static_cast<Slot>(first.threads.size())),
      first_object_(first_word_ + static_cast<Slot>(first.words.size())),
      charge_(budget) {
    charge_.add((first.words.size() * sizeof(words_[0])) + (first.objects.size() * sizeof(objects_[0])));
    bodies_.resize(machine.program().bodies.size());
    words_.resize(first.words.size());
    objects_.resize(first.objects.size());
    for (std::size_t i = 0; i < first.threads.size(); ++i)
        bodies_[machine.program().threads[i].body].first = first.threads[i];
    for (std::size_t i = 0; i < first.words.size(); ++i) words_[i].first = first.words[i];
    for (std::size_t i = 0; i < first.objects.size(); ++i) objects_[i].first = first.objects[i];
}

template <class Part, class Map>
PartId Parts::number(Numbering<Part, Map>& numbering, const Part& part, std::size_t heap_bytes) {
    constexpr std::size_t table_bytes = 80;
    constexpr std::size_t most_parts = (std::size_t{1} << 31) - 2;
    if (part == numbering.first) return 0;
    const std::scoped_lock lock(mutex_);
    if (const auto known = numbering.ids.find(part); known != numbering.ids.end()) return known->second;
    if constexpr (!std::is_same_v<Part, MoveLabel>) vocabulary_->grow();  // no word holds a label
    if (numbering.others.size() == most_parts) throw LimitReached(Reason::memory);
    charge_.add(sizeof(Part) + heap_bytes + table_bytes);
    // The slot comes first, so that running out of memory leaves no number without a part.
    numbering.others.push_back(nullptr);
    const auto added = numbering.ids.emplace(part, static_cast<PartId>(numbering.others.size())).first;
    numbering.others.back() = &added->first;
    return added->second;
}

PartId Parts::thread_id(int thread, const ThreadState& state) {
    return number(bodies_[machine_->program().threads[thread].body], state,
                  heap_bytes_of(state.stack) + heap_bytes_of(state.cache));
}

PartId Parts::word_id(int address, std::int32_t value) {
    return number(words_[address], value, 0);
}

PartId Parts::object_id(int index, const ObjectState& object) {
    return number(objects_[index], object,
                  heap_bytes_of(object.waiting) + heap_bytes_of(object.readers) + heap_bytes_of(object.items));
}

std::uint32_t Parts::label_id(const MoveLabel& label) {
    return number(labels_, label, heap_bytes_of(label.move.choice));
}

const ThreadState& Parts::thread(int thread, PartId id) const {
    const std::scoped_lock lock(mutex_);
    return bodies_[machine_->program().threads[thread].body].at(id);
}

std::int32_t Parts::word(int address, PartId id) const {
    const std::scoped_lock lock(mutex_);
    return words_[address].at(id);
}

const ObjectState& Parts::object(int index, PartId id) const {
    const std::scoped_lock lock(mutex_);
    return objects_[index].at(id);
}

const MoveLabel& Parts::label(std::uint32_t id) const {
    const std::scoped_lock lock(mutex_);
    return labels_.at(id);
}

std::uint32_t Parts::label_count() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<std::uint32_t>(labels_.others.size() + 1);
}

}  // namespace interleave
