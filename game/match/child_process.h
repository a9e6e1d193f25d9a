// A forked process that can't outlive its parent.
#pragma once
#include <functional>
#include <optional>
#include <string>

namespace interleave::ctf {

class ChildProcess {
public:
    // The child runs `body` and exits. `name` is what `ps` shows.
    ChildProcess(const std::string& name, const std::function<void()>& body);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();  // kills it, if it still runs

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] bool has_ended();
    // For a child that is about to exit. Says whether it did so without a fault.
    [[nodiscard]] bool exits_cleanly();
    // Once it has ended: "was killed by signal 9 (Killed)".
    [[nodiscard]] std::string fate() const;

private:
    void collect(int flags);

    int id_;
    std::optional<int> status_;
};

}  // namespace interleave::ctf
