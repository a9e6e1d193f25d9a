// Follows references through the heap.
#pragma once
#include <cstdint>
#include <vector>

#include "src/runtime/world.h"

namespace interleave::runtime {

class Tracer {
public:
    // Marks as shared all that can be reached from a value.
    void share(World& world, Value value);

    // Finds what can be reached from a value, through the newest writes.
    void reach_from(const World& world, Value value);
    [[nodiscard]] bool has_reached(std::uint32_t object) const { return marks_[object] != 0; }

    // Frees garbage in the middle of a long step. The objects that stay keep their numbers.
    void collect(World& world, std::size_t static_count, std::span<const Value> more_roots);

private:
    void mark(Value value);
    void mark_roots(const World& world);
    void mark_the_rest(const World& world);

    std::vector<std::uint32_t> pending_;
    std::vector<std::uint8_t> marks_;
    std::vector<Value> slots_;
};

}  // namespace interleave::runtime
