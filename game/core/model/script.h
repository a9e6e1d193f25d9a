// Tells a pasted level from a pasted C# program.
#pragma once
#include <optional>
#include <string>

#include "game/core/model/playable.h"

namespace interleave::game {

// A text that reads like C# gets a name that says so.
[[nodiscard]] Script script_of(const std::string& text, const std::optional<std::string>& name,
                               const std::optional<std::string>& entry);

}  // namespace interleave::game
