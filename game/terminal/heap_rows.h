// Lays out a program's objects and waiting tasks.
#pragma once
#include "game/api/board.h"
#include "game/terminal/rows.h"

namespace interleave::terminal {

// "Node#1 {Value = 1, Next = Node#2} (called head)". A reference is the label of its box.
[[nodiscard]] Row box_row(const api::Box& box);
[[nodiscard]] Rows task_rows(const api::WaitingTask& task, int width);

}  // namespace interleave::terminal
