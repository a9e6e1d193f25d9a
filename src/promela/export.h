// Writes a level as a model for SPIN. It works from the checked program alone, so that SPIN is a second opinion.
#pragma once
#include <string>

#include "src/language/program.h"

namespace interleave::promela {

// SPIN finds an error in the model exactly when the level is winnable.
// Throws InputError, naming the feature, for a level that Promela can't express.
[[nodiscard]] std::string export_model(const Program& program);

}  // namespace interleave::promela
