// A puzzle of its own for each name in a teacher's list.
#pragma once
#include <string>
#include <vector>

#include "solver/generate/generate.h"
#include "src/language/source.h"

namespace interleave::generate {

struct Pupil {
    std::string name;  // as the list has it
    std::string stem;  // for a file: its letters and digits, with hyphens between
};

// One name on each line, or in each row of a spreadsheet. Throws InputError, also for a name that comes twice.
[[nodiscard]] std::vector<Pupil> read_class_list(const Source& list);

struct Handout {
    Pupil pupil;
    std::string seed;  // that gives this puzzle alone
    Puzzle puzzle;
};

// No two have the same code. A name's puzzle depends on those above it only where it would repeat one.
[[nodiscard]] std::vector<Handout> handouts_for(const std::vector<Pupil>& pupils, const Order& order);

}  // namespace interleave::generate
