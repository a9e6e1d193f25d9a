// A move as changes to the state. A search may cache these: they depend only on the thread's own
// state and on what the move asks of Memory.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "src/machine/report.h"

namespace interleave {

// The shared part of a state. What it returns lasts until the moves have been listed.
class Memory {
public:
    virtual ~Memory() = default;
    [[nodiscard]] virtual std::int32_t word(Address address) = 0;
    [[nodiscard]] virtual const ObjectState& object(ObjectId object) = 0;
    [[nodiscard]] virtual const Histories& histories() = 0;
};

class StateMemory final : public Memory {
public:
    explicit StateMemory(const State& state) : state_(&state) {}
    [[nodiscard]] std::int32_t word(Address address) override { return state_->words[address]; }
    [[nodiscard]] const ObjectState& object(ObjectId object) override { return state_->objects[object]; }
    [[nodiscard]] const Histories& histories() override { return state_->histories; }

private:
    const State* state_;
};

// New values for some shared parts. It keeps its buffers when it is cleared or assigned to.
class Changes {
public:
    struct ObjectChange {
        ObjectId id{};
        ObjectState state;
    };

    Changes() = default;
    Changes(const Changes& other) { *this = other; }
    Changes& operator=(const Changes& other);
    ~Changes() = default;

    void clear() {
        words_.clear();
        word_index_.clear();
        object_count_ = 0;
        has_histories_ = false;
    }
    // `later` wins where both have a value.
    void add(const Changes& later);

    // In the order in which they were first changed.
    [[nodiscard]] std::span<const WordValue> words() const { return words_; }
    [[nodiscard]] std::span<const ObjectChange> objects() const { return {objects_.data(), object_count_}; }

    // These give null for a part that has not changed.
    [[nodiscard]] const std::int32_t* word(Address address) const {
        const std::size_t place = place_of(address);
        return place < words_.size() ? &words_[place].value : nullptr;
    }
    [[nodiscard]] const ObjectState* object(ObjectId id) const;
    [[nodiscard]] const Histories* histories() const { return has_histories_ ? &histories_ : nullptr; }

    void set_word(Address address, std::int32_t value);
    // These copy nothing when `value` is the one that they hold already.
    ObjectState& set_object(ObjectId id, const ObjectState& value);
    Histories& set_histories(const Histories& value);

private:
    [[nodiscard]] std::size_t place_of(Address address) const {
        if (!word_index_.empty()) return word_index_[bucket_of(address)] - std::size_t{1};
        std::size_t place = 0;
        while (place < words_.size() && words_[place].address != address) ++place;
        return place;
    }
    [[nodiscard]] std::size_t bucket_of(Address address) const;

    std::vector<WordValue> words_;
    std::vector<std::uint32_t> word_index_;  // a hash table of places plus 1, once there are many words
    std::vector<ObjectChange> objects_;
    std::size_t object_count_ = 0;
    Histories histories_;
    bool has_histories_ = false;
};

struct Effect {
    Move move;
    MoveFacts facts;
    ThreadState thread;
    Changes changes;
    MoveStory story;  // empty unless it was asked for
};

enum class Narration : std::uint8_t {
    none,
    printed,  // only MoveStory::output, and that as .NET would print it
    full,
};

}  // namespace interleave
