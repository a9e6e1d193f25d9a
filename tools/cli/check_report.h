// What `check` found in each file, as a table, JSON or JUnit XML.
#pragma once
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/check/check.h"

namespace interleave::cli {

struct CheckedFile {
    std::string path;
    std::optional<InputError> error;  // the file is bad input, so there is no check
    std::string doubts;               // the warnings of the level's reader, as they are printed
    LevelCheck check;
    std::optional<int> length;
    std::optional<int> par;
    bool par_was_written = false;
    std::vector<std::string> failures;  // the check's problems, an unknown verdict and, if strict, the warnings

    [[nodiscard]] bool is_ok() const { return !error && failures.empty(); }
};

// The whole message for each file that is bad input, and the reader's warnings.
void print_check_errors(std::ostream& out, std::span<const CheckedFile> files);
void print_check_table(std::ostream& out, std::span<const CheckedFile> files);
void print_check_json(std::ostream& out, std::span<const CheckedFile> files);
void print_check_junit(std::ostream& out, std::span<const CheckedFile> files);

}  // namespace interleave::cli
