// Plays one match of Capture the Flag for real: this process is the game master, each team is a
// process of its own, and each player a thread.
#pragma once
#include <chrono>
#include <functional>
#include <stdexcept>

#include "src/ctf/match.h"

namespace interleave::ctf {

inline constexpr std::chrono::seconds default_turn_timeout{10};

struct LiveOptions {
    std::chrono::duration<double> turn_timeout = default_turn_timeout;  // a team that takes longer has hung
    // All are called on the caller's thread.
    std::function<bool()> is_interrupted;
    std::function<void(const Match&, const PerTeam<int>& process_ids)> on_start;
    std::function<void(const Match&)> on_turn;
};

// A team died, hung or broke the rules, or the match was interrupted.
class MatchFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Throws MatchFault. However it ends, even by SIGKILL, no process or shared memory outlives it.
// It forks, so call it while no other thread is at work.
[[nodiscard]] Match play_live(const Rules& rules, const LiveOptions& options = {});

}  // namespace interleave::ctf
