// Checks what others' files assert before the game repeats it: that a level is safe, or that a repair holds.
// The searches are small, since no job is waiting for them.
#pragma once
#include <map>
#include <mutex>
#include <string>

#include "game/core/model/playable.h"

namespace interleave::game {

struct RepairCheck {
    RepairVerdict verdict = RepairVerdict::accepted;
    std::string note;  // unless it is accepted, sentences that say why not
};

// Remembers its answers. Safe to share between threads.
class RepairChecker {
public:
    [[nodiscard]] RepairCheck check(const Playable& original, const std::string& repair) const;

private:
    mutable std::mutex mutex_;
    mutable std::map<std::pair<std::string, std::string>, RepairCheck> known_;
};

// If the search is too large, the level's `Expect` decides.
[[nodiscard]] bool is_known_winnable(const Playable& playable);

}  // namespace interleave::game
