// A win that one search of one machine has found.
#pragma once
#include <cstddef>
#include <optional>
#include <vector>

#include "src/runtime/move.h"

namespace interleave::program {

struct Finding {
    WinKind win = WinKind::failure;
    std::vector<runtime::Move> moves;  // which name threads by their places
    std::optional<std::size_t> loop;
    std::optional<int> victim;  // its place in the last state
    bool is_shortest = false;
};

}  // namespace interleave::program
