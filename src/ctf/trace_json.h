// Squares, tries and traces as JSON.
#pragma once
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <vector>

#include "src/ctf/rules.h"

namespace interleave::ctf {

[[nodiscard]] nlohmann::ordered_json json_of(Square square);
[[nodiscard]] nlohmann::ordered_json json_of(const Try& attempt);
[[nodiscard]] nlohmann::ordered_json json_of(std::span<const Try> trace);
[[nodiscard]] nlohmann::ordered_json json_of(const Lineup& players);

// Reads a list of tries, a document with a `trace`, or what `ctf solve` prints, in which
// `outcome` picks the trace if there are several. Throws InputError.
[[nodiscard]] std::vector<Try> read_trace(const Source& source, std::optional<Outcome> outcome = {});

}  // namespace interleave::ctf
