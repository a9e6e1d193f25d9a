// Writes squares, tries and settings as JSON.
#pragma once
#include <nlohmann/json_fwd.hpp>
#include <span>

#include "src/ctf/rules.h"

namespace interleave::ctf {

[[nodiscard]] nlohmann::ordered_json json_of(Square square);
[[nodiscard]] nlohmann::ordered_json json_of(const Try& attempt);
[[nodiscard]] nlohmann::ordered_json json_of(std::span<const Try> trace);

[[nodiscard]] nlohmann::ordered_json json_of(const Settings& settings);

}  // namespace interleave::ctf
