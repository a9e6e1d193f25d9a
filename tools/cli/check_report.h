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
    std::string error_text;             // the whole message, which may tell of several errors

    bool is_program = false;
    std::string entry;                   // of a program
    std::string test_class;              // if the entry is a test
    std::optional<std::string> skipped;  // why the test is not checked; it may be empty
    std::string trace;                   // of a bug that was not expected, as it is printed

    void fail_with(const InputError& fault) {
        error = fault;
        error_text = fault.what();
    }
    [[nodiscard]] bool is_ok() const { return !error && failures.empty(); }
};

// The whole message for each file that is bad input, and the reader's warnings.
void print_check_errors(std::ostream& out, std::span<const CheckedFile> files);
void print_check_table(std::ostream& out, std::span<const CheckedFile> files);
void print_check_json(std::ostream& out, std::span<const CheckedFile> files);
void print_check_junit(std::ostream& out, std::span<const CheckedFile> files);

}  // namespace interleave::cli
