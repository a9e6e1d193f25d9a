// A level's properties as `ltl` claims, over variables that each step brings up to date before anybody else moves.
#pragma once
#include <cstdint>
#include <string>

#include "src/promela/process.h"

namespace interleave::promela {

// Whether the model has claims.
[[nodiscard]] bool has_claims(const Program& program);
// Whether conditions are worked out by statements at the end of each step. That needs Pacing::whole_steps.
[[nodiscard]] bool observes_steps(const Program& program);

// The variables that the claims read.
[[nodiscard]] std::string observed_variables(const Program& program);
[[nodiscard]] std::size_t observed_bytes(const Program& program);

enum class Observed : std::uint8_t { first_state, end_of_step };
// Emits the statements that test the invariants and set those variables, with no yield among them.
void write_observer(Process& process, Observed observed);
[[nodiscard]] std::string claims_text(const Program& program);

}  // namespace interleave::promela
