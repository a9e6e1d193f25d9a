// All that a Successor says but who moves, where that leads and what it prints, as a row; and a Standing as a word.
#pragma once
#include <cstdint>
#include <vector>

#include "solver/heap/row_table.h"
#include "src/runtime/move.h"

namespace interleave::heap {

void write_facts(const runtime::Successor& successor, std::vector<std::uint32_t>& row);
[[nodiscard]] runtime::Successor read_facts(Words row);

// But for its entry.
[[nodiscard]] std::uint32_t word_of(const runtime::Standing& standing);
[[nodiscard]] inline runtime::Standing standing_from(std::uint32_t word) {
    const auto bit = [&](unsigned place) { return ((word >> place) & 1) != 0; };
    return {-1, bit(0), bit(1), bit(2), bit(3), bit(4), bit(5)};
}

}  // namespace interleave::heap
