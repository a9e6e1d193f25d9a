// Reads the data files that are built into the program.
#pragma once
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace interleave::game {

// `path` is relative to levels/.
[[nodiscard]] nlohmann::json shipped_json(const std::string& path);

}  // namespace interleave::game
