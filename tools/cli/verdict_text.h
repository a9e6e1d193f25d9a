// What a verdict rests on, and why a search gave none.
#pragma once
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "solver/plan/growth.h"

namespace interleave::cli {

[[nodiscard]] nlohmann::ordered_json assumptions_json(const Rules& rules, bool bounds_staleness);
// Each of these is a sentence or two.
[[nodiscard]] std::string assumptions_text(const Rules& rules, const std::string& more = {});
[[nodiscard]] std::string staleness_text(const Rules& rules);
[[nodiscard]] std::string threads_text(const Program& program);
// Empty if everything was looked for.
[[nodiscard]] std::string omissions_text(const Rules& rules);

// Why a search gave up, as a clause, and then what to do about it.
[[nodiscard]] std::string explain_limit(Reason reason, const Rules& rules, const std::optional<Growth>& growth = {});

}  // namespace interleave::cli
