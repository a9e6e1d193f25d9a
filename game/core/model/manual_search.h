// Finds the Manual's entries for what a player types.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "game/core/model/manual.h"

namespace interleave::game {

// The ids of the entries that fit, best first; all of them for a blank query. A name of the language finds its own
// entry first, also as it stands in code, such as `gate.WaitOne();`.
[[nodiscard]] std::vector<std::string> search_manual(const Manual& manual, std::string_view query);

}  // namespace interleave::game
