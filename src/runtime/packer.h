// Turns a World into its canonical State: only what can be reached, numbered in the order in which it is found.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "src/runtime/common.h"
#include "src/runtime/live_slots.h"
#include "src/runtime/wire.h"

namespace interleave::runtime {

class Packer {
public:
    Packer(const Common& common, LiveSlots& live, TextReader& texts) : common_(&common), live_(&live), texts_(&texts) {}

    void pack(const World& world, State& state);

    // Of the last world that was packed. By old thread, its new place or -1; and by new object, its old number.
    [[nodiscard]] std::span<const int> places() const { return places_; }
    [[nodiscard]] std::span<const std::uint32_t> objects() const { return found_; }

private:
    struct Ranked {
        std::uint64_t outline = 0;
        std::uint64_t detail = 0;
        int thread = 0;
        auto operator<=>(const Ranked&) const = default;
    };

    Value renumbered(Value value) {
        if (value.base < Value::first_object) return value;
        std::uint32_t& number = numbers_[value.base];
        if (number == 0) {
            number = static_cast<std::uint32_t>(found_.size());
            found_.push_back(value.base);
        }
        return {value.bits, number};
    }
    void put(Value value) { wire_.put(renumbered(value)); }
    void put(std::uint64_t number) { wire_.put(number); }
    [[nodiscard]] bool is_found(Value value) const { return !value.is_object() || numbers_[value.base] != 0; }

    void rank_threads();
    [[nodiscard]] std::uint64_t detail_of(const Thread& thread);
    [[nodiscard]] std::uint64_t detail_of(Value value, int depth);
    void put_thread(int index);
    void put_new_objects();
    void find_old_values(std::uint32_t object);
    void put_holds();
    void put_footprints();
    void add_touches(std::span<const Touch> touches);
    void put_touches();
    void put_histories();
    [[nodiscard]] bool says_anything(View view) const;
    void put(View view);

    const Common* common_;
    LiveSlots* live_;
    TextReader* texts_;
    const World* world_ = nullptr;
    WireWriter wire_;
    std::vector<std::uint32_t> numbers_;  // by old object; 0 until it is found
    std::vector<std::uint32_t> found_;
    std::size_t written_ = 0;  // of found_
    std::vector<int> places_;
    std::vector<int> order_;  // of the threads
    std::vector<Ranked> ranked_;
    int detail_left_ = 0;
    std::vector<int> by_location_;  // the histories
    std::vector<int> histories_;    // of the objects that were found, in their order
    std::vector<int> columns_;      // those of them that have an old write
    std::vector<Hold> holds_;
    std::vector<Carrier> carriers_;
    std::vector<Touch> touches_;
    std::vector<HeldValue> kept_;
};

}  // namespace interleave::runtime
