// A C# program, or a level with objects.
#pragma once
#include <memory>

#include "game/core/model/manual.h"
#include "game/core/model/playable.h"
#include "solver/program/load.h"

namespace interleave::game {

// `loaded` is what the script gave. The manual must outlive the result. Throws InputError if the program can't start.
[[nodiscard]] std::shared_ptr<const Playable> playable_program(Script script, program::LoadedProgram loaded,
                                                               const Manual& manual);

}  // namespace interleave::game
