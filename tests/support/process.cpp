// Starts a program with its three streams in files, so that no pipe can fill up.
#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <system_error>
#include <thread>

namespace interleave::test {
namespace {

template <typename Condition>
bool wait_until(std::chrono::seconds patience, const Condition& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

pid_t spawn(std::vector<std::string> words, const TempFolder& files, const std::string& folder) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, files.path("in").c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, files.path("out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, files.path("err").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t at = 0; at < words.size(); ++at) pointers[at] = words[at].data();
    pid_t id = 0;
    const int error = posix_spawnp(&id, pointers[0], &actions, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), words[0]);
    return id;
}

}  // namespace

Process::Process(const std::vector<std::string>& words, const RunOptions& options) {
    files_.write("in", options.input);
    std::filesystem::create_directory(files_.path("empty"));
    std::vector<std::string> line = {"/usr/bin/env", "-u", "COLUMNS"};
    line.insert(line.end(), options.environment.begin(), options.environment.end());
    line.insert(line.end(), words.begin(), words.end());
    id_ = spawn(std::move(line), files_, options.folder.empty() ? files_.path("empty") : options.folder);
}

Process::~Process() {
    if (has_ended()) return;
    ::kill(-id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
    if (exit_code_ < 0) ::kill(id_, number);
}

bool Process::has_ended() {
    int status = 0;
    if (exit_code_ < 0 && ::waitpid(id_, &status, WNOHANG) == id_) {
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return exit_code_ >= 0;
}

bool Process::wait_for_output(const std::string& text, std::chrono::seconds patience) {
    const auto is_printed = [&] { return (out() + err()).find(text) != std::string::npos; };
    wait_until(patience, [&] { return has_ended() || is_printed(); });
    return is_printed();
}

RunResult Process::wait(std::chrono::seconds patience) {
    if (!wait_until(patience, [&] { return has_ended(); }))
        throw std::runtime_error("the program did not end: " + err());
    return {exit_code_, out(), err()};
}

RunResult run_program(const std::vector<std::string>& words, const RunOptions& options) {
    return Process(words, options).wait();
}

RunResult run_interleave(std::vector<std::string> arguments, const RunOptions& options) {
    arguments.insert(arguments.begin(), interleave_path());
    return run_program(arguments, options);
}

}  // namespace interleave::test
