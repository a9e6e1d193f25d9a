// Plays a level by directions such as a hint gives.
#pragma once
#include <string>

#include "src/machine/machine.h"

namespace interleave::test {

// Directions are parted by commas. Each is a thread's name, with "0" for "[0]", and one of these:
//     N            advance N statements          step N       make N single steps
//     to TEXT      go on to the next statement that starts with the text
//     run          go on until it ends or is blocked
//     pick N       step, with this value for Random.Next
//     wake, swap   make that move                through X    write the variable through
// Play stops at a win. Throws std::runtime_error if a direction can't be followed.
[[nodiscard]] Trace play_by(const Machine& machine, const std::string& directions);

}  // namespace interleave::test
