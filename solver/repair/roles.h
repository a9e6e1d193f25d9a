// What each shared variable is for, as far as the text shows.
#pragma once
#include <cstdint>
#include <map>
#include <string>

#include "solver/repair/outline.h"

namespace interleave::repair {

enum class Role : std::uint8_t {
    result,     // what the program works on, which a repair must keep
    signal,     // it tells threads when to go on, so a repair may use another means
    mechanism,  // part of a lock that is built by hand, which a repair may rebuild as it likes
};

using Roles = std::map<std::string, Role>;

[[nodiscard]] Roles roles_in(const ProgramOutline& outline);
// Those that decide which way a thread goes, or whether it waits.
[[nodiscard]] Variables variables_heeded_in(const ProgramOutline& outline);

[[nodiscard]] bool prints_value(const Stmt& statement);
// Whether the level is about who gets a turn, so that a repair has to change who waits for whom.
[[nodiscard]] bool is_about_turns(const Program& program);

}  // namespace interleave::repair
