// Forks, watches and reaps a child.
#include "game/match/child_process.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <system_error>

namespace interleave::ctf {
namespace {

// It is noexcept so that an exception can't unwind into the parent's copy of the stack.
[[noreturn]] void be_child(pid_t parent, const std::string& name, const std::function<void()>& body) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(EXIT_FAILURE);  // it died before the line above
    prctl(PR_SET_NAME, name.c_str());
    // Ctrl-C reaches the whole group, and it is for the parent to answer.
    static_cast<void>(std::signal(SIGINT, SIG_IGN));
    static_cast<void>(std::signal(SIGTERM, SIG_DFL));
    body();
    _exit(EXIT_SUCCESS);
}

pid_t start_child(const std::string& name, const std::function<void()>& body) {
    // If whoever started us ignores SIGCHLD, children would vanish before we learn their fate.
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
    static_cast<void>(std::fflush(nullptr));  // or the child would inherit what is yet to be written
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child < 0) throw std::system_error(errno, std::generic_category(), "can't start a process");
    if (child == 0) be_child(parent, name, body);
    return child;
}

}  // namespace

ChildProcess::ChildProcess(const std::string& name, const std::function<void()>& body) : id_(start_child(name, body)) {}

ChildProcess::~ChildProcess() {
    if (status_) return;
    kill(id_, SIGKILL);
    collect(0);
}

bool ChildProcess::has_ended() {
    collect(WNOHANG);
    return status_.has_value();
}

bool ChildProcess::exits_cleanly() {
    collect(WUNTRACED);
    return status_ == 0;
}

std::string ChildProcess::fate() const {
    if (!status_) return "was stopped";
    if (WIFEXITED(*status_)) return "exited with code " + std::to_string(WEXITSTATUS(*status_));
    return "was killed by signal " + std::to_string(WTERMSIG(*status_)) + " (" + strsignal(WTERMSIG(*status_)) + ")";
}

void ChildProcess::collect(int flags) {
    if (status_) return;
    int status = 0;
    pid_t changed = waitpid(id_, &status, flags);
    while (changed < 0 && errno == EINTR) changed = waitpid(id_, &status, flags);
    if (changed == id_ && !WIFSTOPPED(status)) status_ = status;
}

}  // namespace interleave::ctf
