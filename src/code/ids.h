// The numbers that name the parts of a running level.
//
// Each reads as an int, so it can index a table, but no int and no other id passes for one.
#pragma once
#include <compare>
#include <cstdint>
#include <ranges>
#include <tuple>

namespace interleave {

enum ThreadId : std::int32_t {};  // into Program::threads
enum Address : std::int32_t {};   // into State::words
enum ObjectId : std::int32_t {};  // into State::objects
enum Slot : std::int32_t {};      // into a thread's stack, from the base of a frame
enum Location : std::int32_t {};  // a word or an object, as Layout numbers them together

inline constexpr Slot no_slot{-1};

template <class Id>
[[nodiscard]] constexpr auto ids_below(int count) {
    return std::views::iota(0, count) | std::views::transform([](int number) { return Id{number}; });
}

// A shared variable that is no array, or one element of an array, or a whole array.
struct Element {
    static constexpr int whole = -1;

    int global = 0;  // into Program::globals
    int index = 0;

    static auto fields(auto& self) { return std::tie(self.global, self.index); }
    auto operator<=>(const Element&) const = default;
};

// Neighbouring addresses, slots, objects or instructions.
struct Range {
    int first = 0;
    int count = 0;

    [[nodiscard]] int end() const { return first + count; }
    [[nodiscard]] bool contains(int number) const { return first <= number && number < end(); }
    [[nodiscard]] bool overlaps(Range other) const { return first < other.end() && other.first < end(); }
    auto operator<=>(const Range&) const = default;
};

}  // namespace interleave
