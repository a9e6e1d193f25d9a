// Keeps a reduction away from the threads whose place a property asks about.
//
// No formula has a "next", so it can't tell when a step is taken that changes none of its atoms. A private step changes
// no condition, but it may change `ended`, `critical` or `at` of its own thread, and by ending it may start FINALLY.
#pragma once
#include <vector>

#include "solver/level/thread_rules.h"

namespace interleave {

class WatchedThreads final : public ThreadRules {
public:
    // All three must outlive it.
    WatchedThreads(const Machine& machine, const ThreadRules& for_watched, const ThreadRules& for_others);

    [[nodiscard]] bool are_all() const;
    [[nodiscard]] std::unique_ptr<MoveSource> source() const override;

private:
    const ThreadRules* for_watched_;
    const ThreadRules* for_others_;
    std::vector<bool> is_watched_;  // by thread; alike for those with one body, which share what is cached
};

}  // namespace interleave
