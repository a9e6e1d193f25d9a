// Numbers the parts of states, so that a state is a few small integers.
#pragma once
#include <cstdint>
#include <map>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "solver/level/level_graph.h"
#include "solver/level/vocabulary.h"
#include "solver/search/budget.h"
#include "src/machine/machine.h"

namespace interleave {

// A part's place in a state: the threads, then the words, then the objects.
using Slot = std::uint32_t;
// A part's number among those that its slot has held. Threads with the same code share numbers.
using PartId = std::uint32_t;

// Safe to use from all workers. References live as long as it does.
class Parts {
public:
    // The parts of `first` get the number 0, where they can.
    Parts(const Machine& machine, const State& first, Vocabulary& vocabulary, Budget& budget);

    [[nodiscard]] Slot slot_count() const { return first_object_ + static_cast<Slot>(objects_.size()); }
    [[nodiscard]] Slot word_slot(int address) const { return first_word_ + address; }
    [[nodiscard]] Slot object_slot(int index) const { return first_object_ + index; }

    [[nodiscard]] PartId thread_id(int thread, const ThreadState& state);
    [[nodiscard]] PartId word_id(int address, std::int32_t value);
    [[nodiscard]] PartId object_id(int index, const ObjectState& object);
    [[nodiscard]] std::uint32_t label_id(const MoveLabel& label);

    [[nodiscard]] const ThreadState& thread(int thread, PartId id) const;
    [[nodiscard]] std::int32_t word(int address, PartId id) const;
    [[nodiscard]] const ObjectState& object(int index, PartId id) const;
    [[nodiscard]] const MoveLabel& label(std::uint32_t id) const;
    [[nodiscard]] std::uint32_t label_count() const;

private:
    // Most slots of a large array never change, so the first value costs no table.
    template <class Part, class Map>
    struct Numbering {
        Part first{};
        Map ids;
        std::vector<const Part*> others;

        [[nodiscard]] const Part& at(PartId id) const { return id == 0 ? first : *others[id - 1]; }
    };

    template <class Part, class Map>
    PartId number(Numbering<Part, Map>& numbering, const Part& part, std::size_t heap_bytes);

    const Machine* machine_;
    Vocabulary* vocabulary_;
    Slot first_word_;
    Slot first_object_;
    mutable std::mutex mutex_;
    Charge charge_;
    std::vector<Numbering<ThreadState, std::unordered_map<ThreadState, PartId, StateHash>>> bodies_;
    std::vector<Numbering<std::int32_t, std::unordered_map<std::int32_t, PartId>>> words_;
    std::vector<Numbering<ObjectState, std::unordered_map<ObjectState, PartId, StateHash>>> objects_;
    Numbering<MoveLabel, std::map<MoveLabel, PartId>> labels_;
};

}  // namespace interleave
