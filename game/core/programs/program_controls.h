// Turns a program's moves into the controls of a thread, each with its moves or its refusal.
#pragma once
#include <vector>

#include "game/core/programs/heap_view.h"
#include "game/core/programs/scene.h"

namespace interleave::game {

struct ProgramControls {
    api::Controls controls;
    std::vector<api::Instruction> expansion;  // the steps of Advance, as far as all its ways agree
    std::vector<StalePick> picks;
};

// Once the game is over, all are refused.
[[nodiscard]] ProgramControls controls_in(const Scene& scene, int thread, Outcome outcome);

}  // namespace interleave::game
