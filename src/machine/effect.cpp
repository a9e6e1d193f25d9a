#include "src/machine/effect.h"

#include <algorithm>
#include <bit>

namespace interleave {

Changes& Changes::operator=(const Changes& other) {
    if (this == &other) return *this;
    clear();
    words_ = other.words_;
    word_index_ = other.word_index_;
    for (const ObjectChange& change : other.objects()) set_object(change.id, change.state);
    if (other.has_histories_) set_histories(other.histories_);
    return *this;
}

void Changes::add(const Changes& later) {
    for (const auto& [address, value] : later.words_) set_word(address, value);
    for (const ObjectChange& change : later.objects()) set_object(change.id, change.state);
    if (later.has_histories_) set_histories(later.histories_);
}

const ObjectState* Changes::object(ObjectId id) const {
    const auto found = std::ranges::find(objects(), id, &ObjectChange::id);
    return found == objects().end() ? nullptr : &found->state;
}

std::size_t Changes::bucket_of(Address address) const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const std::size_t mask = word_index_.size() - 1;
    std::size_t bucket = ((static_cast<std::uint64_t>(address) * golden_ratio) >> 32) & mask;
    while (word_index_[bucket] != 0 && words_[word_index_[bucket] - 1].address != address) bucket = (bucket + 1) & mask;
    return bucket;
}

void Changes::set_word(Address address, std::int32_t value) {
    constexpr std::size_t few = 12;
    if (const std::size_t place = place_of(address); place < words_.size()) {
        words_[place].value = value;
        return;
    }
    words_.push_back({address, value});
    if (words_.size() <= few) return;
    const bool grows = 2 * words_.size() > word_index_.size();
    if (grows) word_index_.assign(std::bit_ceil(4 * words_.size()), 0);
    for (std::size_t place = grows ? 0 : words_.size() - 1; place < words_.size(); ++place)
        word_index_[bucket_of(words_[place].address)] = static_cast<std::uint32_t>(place + 1);
}

ObjectState& Changes::set_object(ObjectId id, const ObjectState& value) {
    std::size_t place = 0;
    while (place < object_count_ && objects_[place].id != id) ++place;
    if (place == objects_.size()) objects_.emplace_back();
    object_count_ = std::max(object_count_, place + 1);
    ObjectChange& change = objects_[place];
    change.id = id;
    if (&change.state != &value) change.state = value;
    return change.state;
}

Histories& Changes::set_histories(const Histories& value) {
    has_histories_ = true;
    if (&histories_ != &value) histories_ = value;
    return histories_;
}

}  // namespace interleave
