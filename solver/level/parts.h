// Numbers the parts of states, so that a state is a few small integers.
#pragma once
#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <vector>

#include "solver/level/move_label.h"
#include "solver/level/numbering.h"
#include "solver/level/part_bytes.h"
#include "src/machine/machine.h"

namespace interleave {

// A part's place in a state: the threads, then the words, then the objects, and then the histories if there are any.
using Field = std::uint32_t;
// A part's number among those that its field has held. Threads with the same code share numbers.
using PartId = std::uint32_t;

// Safe to use from all workers, each with a writer of its own.
class Parts {
public:
    // The parts of `first` get the number 0, where they can.
    Parts(const Machine& machine, const State& first, Vocabulary& vocabulary, Budget& budget);

    [[nodiscard]] Field field_count() const { return field_count_; }
    [[nodiscard]] static Field field_of(ThreadId thread) { return thread; }
    [[nodiscard]] Field field_of(Address address) const { return first_word_ + address; }
    [[nodiscard]] Field field_of(ObjectId object) const { return first_object_ + object; }
    [[nodiscard]] Field histories_field() const { return first_object_ + static_cast<Field>(first_.objects.size()); }
    // How many different parts the field has held.
    [[nodiscard]] std::uint32_t count(Field field) const;

    [[nodiscard]] PartId id_of(ThreadId thread, const ThreadState& state, PartWriter& writer) {
        return number(family_[thread], first_.threads[family_[thread]], state, writer);
    }
    [[nodiscard]] PartId id_of(Address address, std::int32_t value, PartWriter& writer) {
        return number(field_of(address), first_.words[address], value, writer);
    }
    [[nodiscard]] PartId id_of(ObjectId id, const ObjectState& object, PartWriter& writer) {
        return number(field_of(id), first_.objects[id], object, writer);
    }
    [[nodiscard]] PartId id_of(const Histories& histories, PartWriter& writer) {
        return number(histories_field(), first_.histories, histories, writer);
    }

    void read(ThreadId thread, PartId id, ThreadState& state) const {
        look_up(family_[thread], first_.threads[family_[thread]], id, state);
    }
    void read(Address address, PartId id, std::int32_t& value) const {
        look_up(field_of(address), first_.words[address], id, value);
    }
    void read(ObjectId object, PartId id, ObjectState& state) const {
        look_up(field_of(object), first_.objects[object], id, state);
    }
    void read(PartId id, Histories& histories) const { look_up(histories_field(), first_.histories, id, histories); }

    // No word holds a label, so these are no part of the vocabulary.
    [[nodiscard]] std::uint32_t label_id(const MoveLabel& label, PartWriter& writer) {
        return labels_.id_of(writer.bytes_of(label), nullptr) - 1;
    }
    [[nodiscard]] MoveLabel label(std::uint32_t id) const;
    [[nodiscard]] std::uint32_t label_count() const { return labels_.count(); }

private:
    template <class Part>
    [[nodiscard]] PartId number(Field field, const Part& first, const Part& part, PartWriter& writer) {
        if (part == first) return 0;
        Numbering* numbering = numberings_[field].load(std::memory_order_acquire);
        return (numbering != nullptr ? *numbering : add_numbering(field)).id_of(writer.bytes_of(part), vocabulary_);
    }

    template <class Part>
    void look_up(Field field, const Part& first, PartId id, Part& part) const {
        if (id == 0) {
            part = first;
            return;
        }
        const std::uint8_t* bytes = numberings_[field].load(std::memory_order_acquire)->bytes_of(id);
        read_part(bytes, part);
    }

    Numbering& add_numbering(Field field);

    State first_;
    Vocabulary* vocabulary_;
    Budget* budget_;
    Field first_word_;
    Field first_object_;
    Field field_count_;
    std::vector<Field> family_;  // by thread, the first with the same code
    // By field. Most of a large array never changes, so each is made when its field does.
    std::vector<std::atomic<Numbering*>> numberings_;
    std::mutex mutex_;
    std::deque<Numbering> made_;
    Numbering labels_;
    Charge charge_;
};

}  // namespace interleave
