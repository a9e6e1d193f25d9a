// What the checks of a level and of a program share, once the verdict is known.
#pragma once
#include "solver/analysis/win_map.h"
#include "solver/check/measurer.h"

namespace interleave {

// Starts the check's difficulty, and warns of a win that comes too cheaply. Gives the win with the fewest switches.
Attempted study_win(Measurer& measurer, LevelCheck& check);
// Does nothing unless study_win() came first. Throws LimitReached.
void measure_on_graph(const WinMap& wins, Budget& budget, LevelCheck& check);
// Gives the warnings their lines, and holds them to `Intended`.
void settle_warnings(const Source& source, const Headers& headers, LevelCheck& check);
// That, and the notes.
void finish_study(const Source& source, const Headers& headers, const Measurer& measurer, LevelCheck& check);

}  // namespace interleave
