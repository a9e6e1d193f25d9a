// Ties a search to the command line: its limits, its progress and Ctrl-C.
#pragma once
#include <csignal>
#include <mutex>

#include "solver/search/options.h"
#include "tools/cli/framework/command.h"

namespace interleave::cli {

// --threads, --max-states, --max-memory, --timeout and --progress.
[[nodiscard]] OptionGroup limit_options();

// While one lives, Ctrl-C and SIGTERM only raise a flag, which stays up.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    [[nodiscard]] static bool is_interrupted();

private:
    struct sigaction old_interrupt_{};
    struct sigaction old_terminate_{};
};

// Make one after reading the input, and keep it for as long as its options are in use.
class SearchControl {
public:
    // The command must have limit_options(). Throws UsageError.
    explicit SearchControl(const Arguments& arguments);
    SearchControl(const SearchControl&) = delete;
    SearchControl& operator=(const SearchControl&) = delete;
    ~SearchControl();

    [[nodiscard]] const SearchOptions& options() const { return options_; }
    // Call before printing a result.
    void clear_progress();
    // Prints a line that stays, where progress is shown.
    void announce(const std::string& news);

private:
    void show(const Progress& progress);

    InterruptGuard interrupts_;
    SearchOptions options_;
    bool is_terminal_;
    std::mutex line_;
    bool line_is_shown_ = false;
};

}  // namespace interleave::cli
