// Makes cheats from a program, knowing nothing of how they are judged.
#pragma once
#include <string>
#include <vector>

#include "src/language/program.h"

namespace interleave::test {

struct Cheat {
    std::string name;  // "empty WORKER", "drop `x++;`"
    std::string text;
};

// Each empties one thread or all, or drops, skips at random or alters one statement that does work.
// Writes to the variables in `means` are no work.
[[nodiscard]] std::vector<Cheat> cheats_from(const Program& program, const std::vector<std::string>& means);

}  // namespace interleave::test
