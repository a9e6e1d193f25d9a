// How far the visited set grows when it is full.
//
// Long steps copy each state fewer times, and short ones leave less room unused at the end. Layers
// usually widen until about half of the states are found, and then narrow. So the table doubles while
// they widen, and takes shorter steps as they narrow.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>

#include "solver/search/budget.h"

namespace interleave {

class GrowthPlan {
public:
    static constexpr std::uint64_t small_table_bytes = std::uint64_t{4} << 20;

    void note_layer(std::uint64_t width) {
        width_ = width;
        widest_ = std::max(widest_, width);
    }

    [[nodiscard]] double factor(std::uint64_t table_bytes, const Budget& budget) const {
        const double wished = table_bytes < small_table_bytes ? small_factor : large_factor();
        // Half of what is left stays free for the frontier.
        const double spare = static_cast<double>(budget.max_bytes() - std::min(budget.bytes(), budget.max_bytes())) / 2;
        return std::clamp(1 + (spare / static_cast<double>(table_bytes)), least_factor, wished);
    }

private:
    static constexpr double least_factor = 1.2;
    static constexpr double most_factor = 2;
    static constexpr double small_factor = 4;
    static constexpr double factor_without_layers = 1.5;

    [[nodiscard]] double large_factor() const {
        if (widest_ == 0) return factor_without_layers;
        const double share = static_cast<double>(width_) / static_cast<double>(widest_);
        return least_factor + ((most_factor - least_factor) * std::pow(share, 4));
    }

    std::uint64_t width_ = 0;
    std::uint64_t widest_ = 0;
};

}  // namespace interleave
