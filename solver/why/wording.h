// Puts races and unusual moves into words, as the trace itself had them.
#pragma once
#include "solver/why/races.h"

namespace interleave::why {

class Wording {
public:
    // All must outlive it.
    Wording(const Run& run, Replayer& replayer, WinKind win);

    [[nodiscard]] Cause of_race(const Race& race);
    // Of a move in the trace.
    [[nodiscard]] Cause of_oddity(std::size_t move) const;

private:
    struct Act {
        Cue cue;
        Deed deed;
    };
    struct Side {
        const Act* act = nullptr;
        const Touch* touch = nullptr;  // null if the move touches nothing
    };

    [[nodiscard]] std::vector<Act> acts_of(const Script& script, std::size_t begin, std::size_t end);
    [[nodiscard]] std::vector<Act> early_acts(const Race& race);
    [[nodiscard]] static std::optional<std::pair<Side, Side>> clash(const Act& early, const Act& late, bool of_data);
    [[nodiscard]] std::pair<Side, Side> sides_of(const std::vector<Act>& early, const std::vector<Act>& late) const;
    [[nodiscard]] std::optional<Side> last_lock_held(int thread) const;
    [[nodiscard]] std::optional<std::size_t> switch_for(const Cue& early, const Cue& late) const;
    [[nodiscard]] static Access access_of(const Side& side);
    [[nodiscard]] std::string clause_of(const Access& access) const;

    const Run* run_;
    Replayer* replayer_;
    WinKind win_;
    std::vector<Act> trace_;
};

}  // namespace interleave::why
