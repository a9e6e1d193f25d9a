// Reads level files from the source tree.
#include "tests/solver/level_files.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "tests/support/paths.h"

namespace interleave {

std::vector<std::string> level_files_in(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code is_absent;
    for (const auto& entry : std::filesystem::directory_iterator(test::project_path(folder), is_absent)) {
        if (entry.path().extension() == ".level") paths.push_back(entry.path().string());
    }
    std::ranges::sort(paths);
    return paths;
}

std::string read_project_file(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(test::project_path(path)).rdbuf();
    return bytes.str();
}

Machine machine_from_file(const std::string& path, const Overrides& overrides) {
    return Machine(load_program(path, read_project_file(path), overrides));
}

}  // namespace interleave
