#include "game/server/browser.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace interleave::game {

// In a session of its own, so that Ctrl-C ends the game but not the browser.
BrowserLaunch::BrowserLaunch(std::string address) {
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        ::posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    }
    // Otherwise the browser would hold on to the game's port.
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    std::string program = "xdg-open";
    const std::array<char*, 3> words{program.data(), address.data(), nullptr};
    has_failed_ = ::posix_spawnp(&opener_, program.c_str(), &files, &attributes, words.data(), environ) != 0;
    ::posix_spawn_file_actions_destroy(&files);
    ::posix_spawnattr_destroy(&attributes);
    if (has_failed_) opener_ = 0;
}

bool BrowserLaunch::has_just_failed() {
    int status = 0;
    if (opener_ != 0 && ::waitpid(opener_, &status, WNOHANG) == opener_) {
        opener_ = 0;
        has_failed_ = status != 0;
    }
    return std::exchange(has_failed_, false);
}

}  // namespace interleave::game
