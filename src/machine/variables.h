// The instructions that read and write shared words.
#pragma once
#include "src/machine/memory_system.h"

namespace interleave {

// The word that an Op::load_word or store_word uses, given its frame.
[[nodiscard]] inline Address address_in(const Instruction& access, const Value* frame) {
    return Address{
        static_cast<int>((access.slot == no_slot ? access.touches.first : frame[access.slot]) + access.value)};
}

[[nodiscard]] std::int32_t load_word(Step& step, const MemorySystem& memory, Address address);
void store_word(Step& step, const MemorySystem& memory, Address address);
// Volatile and Interlocked calls.
void operate_on_variable(Step& step, const MemorySystem& memory);

}  // namespace interleave
