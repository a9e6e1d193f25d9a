// Writes a recipe out as a level file.
#pragma once
#include <cstdint>
#include <optional>
#include <string>

#include "solver/generate/recipe.h"

namespace interleave::generate {

enum class Version : std::uint8_t {
    flawed,    // with its mistake
    sound,     // without it, as a puzzle that looks the same from outside
    repaired,  // without it, and with no headers but those of its rules
};

[[nodiscard]] std::string level_text(const Recipe& recipe, Version version, std::optional<int> par = {});

}  // namespace interleave::generate
