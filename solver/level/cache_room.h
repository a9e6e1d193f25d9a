// How much memory a worker's caches take.
#pragma once
#include <algorithm>
#include <cstdint>
#include <vector>

#include "solver/search/budget.h"

namespace interleave {

[[nodiscard]] inline std::uint64_t cache_limit(const Budget& budget) {
    constexpr std::uint64_t least = std::uint64_t{128} << 10;
    constexpr std::uint64_t most = std::uint64_t{256} << 20;
    return std::clamp(budget.max_bytes() / 32 / budget.workers(), least, most);
}

// Grows a vector, and charges for it first.
template <class Item>
void make_room(std::vector<Item>& items, std::size_t more, Charge& charge) {
    if (items.size() + more <= items.capacity()) return;
    const std::size_t capacity = std::max(items.size() + more, 2 * items.capacity());
    charge.add((capacity - items.capacity()) *
               sizeof(Item));  // NOLINT(bugprone-sizeof-expression): it may be a pointer
    items.reserve(capacity);
}

}  // namespace interleave
