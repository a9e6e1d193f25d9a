// Holds a level to its headers, warns of its weak points and measures it.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/check/difficulty.h"
#include "solver/check/warning.h"
#include "solver/plan/solve.h"
#include "src/language/load.h"

namespace interleave {

struct CheckOptions {
    SearchOptions search;  // the timeout covers all of a level's searches together
    Overrides overrides;   // that the level was loaded with
    Reduce reduce = Reduce::automatic;
    // The searches behind warnings and measures stop here. The verdict's does not.
    std::uint64_t measure_states = 1'000'000;
};

struct LevelCheck {
    Solution solution;                     // with a shortest win
    std::vector<std::string> problems;     // how the level fails its `Expect`, `Par` or `Intended`, as clauses
    std::vector<Warning> warnings;         // by line, intended ones too
    std::vector<std::string> notes;        // advice that fails no level, as clauses
    std::optional<Difficulty> difficulty;  // of a winnable level
    std::optional<int> par_to_record;      // when `Par` is missing or wrong, and the right one is known
    std::optional<Reason> measure_limit;   // what kept some warning or measure from being settled
};

// Adds the ways in which the solution fails `Expect` and `Par`.
void hold_to_headers(const Headers& headers, LevelCheck& check);

// Throws InputError when a step passes a limit of the language, or `Work` has a fault.
[[nodiscard]] LevelCheck check_level(const Machine& machine, const CheckOptions& options = {});

}  // namespace interleave
