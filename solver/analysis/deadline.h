// Shares one timeout among several searches.
#pragma once
#include <algorithm>
#include <chrono>
#include <utility>

#include "solver/search/options.h"

namespace interleave {

class Deadline {
public:
    explicit Deadline(SearchOptions options) : options_(std::move(options)) {}

    // The options, with the time that is left.
    [[nodiscard]] SearchOptions options() const {
        constexpr double instant = 1e-9;
        SearchOptions left = options_;
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
        if (left.timeout) left.timeout = std::max(*left.timeout - spent.count(), instant);
        return left;
    }

private:
    SearchOptions options_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace interleave
