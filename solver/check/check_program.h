// Warns of the weak points of a C# program that is a level, and measures it.
#pragma once
#include <vector>

#include "solver/check/check.h"
#include "solver/program/load.h"

namespace interleave {

// A program is a level if it has a hint for the player.
[[nodiscard]] bool is_for_players(const program::LoadedProgram& loaded);

// Where each `//!` comment stands in the file's text. Throws InputError.
[[nodiscard]] std::vector<HeaderPlace> header_places_in(const compiler::SourceFile& file);

// Adds warnings, notes and measures to a check that has its solution. `loaded` was compiled from the file alone, with
// `compile_options`. Throws InputError if `Work` has a fault.
void study_program(const compiler::SourceFile& file, const compiler::Options& compile_options,
                   const program::LoadedProgram& loaded, const CheckOptions& options, LevelCheck& check);

}  // namespace interleave
