// Runs `dot` with no shell, on files that have no name.
#include "tools/cli/graphviz.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>
#include <thread>

#include "src/io/terminal_text.h"
#include "src/language/source.h"

namespace interleave::cli {
namespace {

class NamelessFile {
public:
    explicit NamelessFile(std::string_view bytes = "") : file_(std::tmpfile(), &std::fclose) {
        if (!file_ || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
            std::fseek(file_.get(), 0, SEEK_SET) != 0) {
            throw InputError("can't write a temporary file for Graphviz: " + std::generic_category().message(errno));
        }
    }

    [[nodiscard]] int descriptor() const { return ::fileno(file_.get()); }

    [[nodiscard]] std::string read() const {
        std::string bytes;
        std::array<char, std::size_t{1} << 16> buffer{};
        while (true) {
            const ssize_t count = ::pread(descriptor(), buffer.data(), buffer.size(), static_cast<off_t>(bytes.size()));
            if (count <= 0) return bytes;
            bytes.append(buffer.data(), count);
        }
    }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

pid_t start_dot(const NamelessFile& in, const NamelessFile& out, const NamelessFile& errors) {
    posix_spawn_file_actions_t actions{};
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, in.descriptor(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, out.descriptor(), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
    std::string program = "dot";
    std::string format = "-Tsvg";
    const std::array<char*, 3> words = {program.data(), format.data(), nullptr};
    pid_t child = 0;
    const int error = ::posix_spawnp(&child, program.c_str(), &actions, nullptr, words.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error == ENOENT) {
        throw InputError(
            "SVG needs Graphviz, and its `dot` is not on the PATH. Install it with `sudo apt install graphviz`, "
            "`sudo dnf install graphviz` or `brew install graphviz`, or write a .dot file instead");
    }
    if (error != 0) throw InputError("can't run Graphviz's `dot`: " + std::generic_category().message(error));
    return child;
}

int wait_for_dot(pid_t child, Budget& budget) {
    int status = 0;
    try {
        while (::waitpid(child, &status, WNOHANG) == 0) {
            budget.poll();
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    } catch (const LimitReached&) {
        ::kill(child, SIGKILL);
        ::waitpid(child, &status, 0);
        throw;
    }
    budget.poll();  // Ctrl-C reaches `dot` too, which may then leave half a picture
    return status;
}

}  // namespace

std::string draw_with_graphviz(std::string_view dot, Budget& budget) {
    const NamelessFile in(dot);
    const NamelessFile out;
    const NamelessFile errors;
    if (wait_for_dot(start_dot(in, out, errors), budget) != 0) {
        throw InputError("Graphviz could not draw the graph: " + clipped(printable(errors.read()), 400));
    }
    return out.read();
}

}  // namespace interleave::cli
