// Replays a saved match: a list of tries, or what `ctf run` or `ctf solve` printed.
#pragma once
#include <optional>

#include "src/ctf/match.h"
#include "src/trace/json_file.h"

namespace interleave::ctf {

// Both throw an InputError that points into the file.

// The settings that the file records, or else those given.
[[nodiscard]] Settings recorded_settings(const JsonFile& file, Settings settings);
// `outcome` picks among the traces of `ctf solve`. An illegal try is named by its index, from 0.
[[nodiscard]] Match replay(const Rules& rules, const JsonFile& file, std::optional<Outcome> outcome = {});

}  // namespace interleave::ctf
