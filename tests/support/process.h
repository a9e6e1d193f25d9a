// Runs `interleave`, or another program, as a user would.
#pragma once
#include <sys/types.h>

#include <chrono>
#include <string>
#include <vector>

#include "tests/support/paths.h"
#include "tests/support/temp_folder.h"

namespace interleave::test {

struct RunOptions {
    std::string input;                     // standard input
    std::string folder;                    // where it starts; by default, an empty one
    std::vector<std::string> environment;  // "NAME=VALUE", on top of the test's own
};

struct RunResult {
    int exit_code = 0;  // 128 and the number, if a signal ended it
    std::string out;
    std::string err;
};

// A running program, in a process group of its own, which is killed with this object.
class Process {
public:
    // The first word is a path, or a name on the PATH.
    explicit Process(const std::vector<std::string>& words, const RunOptions& options = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] pid_t id() const { return id_; }
    // What it has printed so far.
    [[nodiscard]] std::string out() const { return files_.read("out"); }
    [[nodiscard]] std::string err() const { return files_.read("err"); }

    void signal(int number) const;
    // Waits until either stream holds the text. False if the program ends or time runs out first.
    [[nodiscard]] bool wait_for_output(const std::string& text,
                                       std::chrono::seconds patience = std::chrono::minutes(2));
    // Throws if time runs out.
    RunResult wait(std::chrono::seconds patience = std::chrono::minutes(10));

private:
    bool has_ended();

    TempFolder files_;
    pid_t id_ = 0;
    int exit_code_ = -1;
};

RunResult run_program(const std::vector<std::string>& words, const RunOptions& options = {});
RunResult run_interleave(std::vector<std::string> arguments, const RunOptions& options = {});

}  // namespace interleave::test
