// Turns the bytes of a level file into a checked program.
#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/language/program.h"

namespace interleave {

// Replacements for one run, spelt as on the command line.
struct Overrides {
    std::vector<std::pair<std::string, std::string>> constants;
    std::optional<std::string> goal;
    std::optional<std::string> memory;
    std::optional<std::string> allow;  // "none" or "" allows nothing
    std::optional<std::string> capacity;
    std::vector<std::string> properties;  // in place of the level's own, if there are any
    std::optional<std::string> fairness;
};

// `name` is shown in errors, and gives the default title. Throws InputError.
[[nodiscard]] Program load_program(const std::string& name, std::string_view bytes, const Overrides& overrides = {});

}  // namespace interleave
