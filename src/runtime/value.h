// What a slot holds, and where a slot lies.
#pragma once
#include <compare>
#include <cstdint>

namespace interleave::runtime {

struct Value {
    // What `base` may be, and what `bits` then are.
    static constexpr std::uint32_t number = 0;
    static constexpr std::uint32_t local = 1;         // a place in the thread's stack
    static constexpr std::uint32_t text = 2;          // a TextId
    static constexpr std::uint32_t type = 3;          // a ClassId
    static constexpr std::uint32_t handler = 4;       // where an exception is going
    static constexpr std::uint32_t first_object = 5;  // from here on an object, and a slot of it

    std::uint64_t bits = 0;
    std::uint32_t base = number;

    [[nodiscard]] static Value of(std::int64_t integer) { return {static_cast<std::uint64_t>(integer)}; }
    [[nodiscard]] bool is_object() const { return base >= first_object; }
    [[nodiscard]] bool is_zero() const { return (bits | base) == 0; }
    [[nodiscard]] std::int64_t integer() const { return static_cast<std::int64_t>(bits); }
    auto operator<=>(const Value&) const = default;
};

enum class Part : std::uint8_t { whole, low, high };

struct Location {
    std::uint32_t object = 0;
    std::uint32_t slot = 0;
    Part part = Part::whole;

    [[nodiscard]] Value address() const { return {slot, object}; }
    [[nodiscard]] bool overlaps(const Location& other) const {
        return object == other.object && slot == other.slot &&
               (part == other.part || part == Part::whole || other.part == Part::whole);
    }
    auto operator<=>(const Location&) const = default;
};

inline constexpr std::uint64_t low_bits = 0xFFFF'FFFF;

// An address has no halves: each part of it is all of it.
[[nodiscard]] inline Value part_of(Value value, Part part) {
    if (part == Part::whole || value.base != Value::number) return value;
    return {value.bits & (part == Part::low ? low_bits : ~low_bits)};
}

[[nodiscard]] inline Value with_part(Value old, Part part, Value value) {
    if (part == Part::whole || value.base != Value::number || old.base != Value::number) return part_of(value, part);
    return {part_of(old, part == Part::low ? Part::high : Part::low).bits | part_of(value, part).bits};
}

}  // namespace interleave::runtime
