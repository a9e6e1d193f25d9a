// Finds and reads the level files that tests solve.
#pragma once
#include <string>
#include <vector>

#include "src/language/load.h"
#include "src/machine/machine.h"

namespace interleave {

// Paths count from the project's root. A folder that isn't there has no levels.
[[nodiscard]] std::vector<std::string> level_files_in(const std::string& folder);
[[nodiscard]] std::string read_project_file(const std::string& path);
[[nodiscard]] Machine machine_from_file(const std::string& path, const Overrides& overrides = {});

}  // namespace interleave
