// Hunts for a bug of a program.
#pragma once
#include <optional>

#include "solver/hunt/hunter.h"
#include "solver/program/program_terrain.h"
#include "solver/program/solve.h"

namespace interleave::program {

class Hunt {
public:
    // The budget must outlive it.
    Hunt(const Subject& subject, Budget& budget, std::uint64_t seed)
        : terrain_(subject), hunter_(terrain_, budget, seed) {}

    [[nodiscard]] hunt::Hunter& hunter() { return hunter_; }
    // As Hunter::hunt_until(). It puts a win into the solution, shrunk and replayed.
    [[nodiscard]] bool until(std::uint64_t work, Solution& solution);

private:
    ProgramTerrain terrain_;
    hunt::Hunter hunter_;
};

// A hunt with no search. Its limits are those of a level's.
[[nodiscard]] Solution hunt_alone(const Subject& subject, const SolveOptions& options);

}  // namespace interleave::program
