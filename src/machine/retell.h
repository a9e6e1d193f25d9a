// Plays legal moves again, to report them.
#pragma once
#include <functional>
#include <span>

#include "src/machine/folds.h"
#include "src/machine/machine.h"

namespace interleave {

// Gets a move's index, its transition, and the fold that comes right after it or null.
using MoveListener = std::function<void(std::size_t, const Transition&, const Fold*)>;

// Tells of the moves from `first` on that no fold hides. The others are made with no story, which is far quicker.
void retell(const Machine& machine, std::span<const Move> moves, std::size_t first, std::span<const Fold> folds,
            const MoveListener& listen);

}  // namespace interleave
