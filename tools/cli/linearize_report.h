// Reports what `linearize` found, as JSON or for people.
#pragma once
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "solver/linearize/linearize.h"

namespace interleave::cli {

struct LinearizeReport {
    linearize::Request request;
    linearize::Harness harness;
    linearize::Answer answer;
    std::optional<std::string> emitted;  // the file that has the scenario
    bool shows_all_steps = false;
};

[[nodiscard]] nlohmann::ordered_json linearize_json(const LinearizeReport& report);
void print_linearize_report(std::ostream& out, const LinearizeReport& report);

}  // namespace interleave::cli
