// Finds the entries of the C# files that `check` is given, and checks one.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "tools/cli/check_report.h"
#include "tools/cli/program_input.h"

namespace interleave::cli {

struct ProgramJob {
    CheckedFile file;                     // with only its names, or with why it can't be checked
    std::optional<LoadedProgram> loaded;  // none after an error, and for a test that is skipped
};

// A job for the file's `Main`, and for each of its tests.
[[nodiscard]] std::vector<ProgramJob> jobs_in_program(const std::string& path, const Arguments& arguments);
// The same for all of a folder's files. One with no entry serves those that name its types.
[[nodiscard]] std::vector<ProgramJob> jobs_in_project(const std::vector<std::string>& paths,
                                                      const Arguments& arguments);

void check_program(const LoadedProgram& loaded, const CheckOptions& options, CheckedFile& file);

}  // namespace interleave::cli
