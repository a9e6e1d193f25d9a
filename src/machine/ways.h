// Leads a step down each of its ways in turn, or down the one that a move names.
#pragma once
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "src/machine/effect.h"

namespace interleave {

// How far a step has got.
struct DraftProgress {
    std::optional<ObjectId> blocked_on;
    int at = 0;  // the instruction being executed
    int statements = 0;
    std::size_t forks_passed = 0;
    bool has_begun = false;
    bool has_accessed = false;
    bool has_looked = false;  // at Memory
    bool is_atomic = false;
    bool is_over = false;
    bool is_blocked = false;
    bool is_abandoned = false;     // this way does not exist
    bool may_omit_choice = false;  // its first choice is one that is 0 if left out
};

// All that a step has done so far.
struct Draft : DraftProgress {
    Effect effect;
};

// The ways share the work before a fork: the step goes back to a copy of its draft, and executes the instruction that
// forked again. So an instruction must fork before it does anything that it can't do twice.
class Ways {
public:
    void start() { forks_.clear(); }

    // A value from `low` up to `end`, which is more than `low`.
    [[nodiscard]] int fork(Draft& draft, int low, Value end) {
        if (end - 1 == low) return low;
        const std::size_t depth = draft.forks_passed;
        if (depth == forks_.size()) {
            forks_.push_back({low, end, draft.has_looked});
            if (depth < saved_.size()) saved_[depth] = draft;
        }
        ++draft.forks_passed;
        return forks_[depth].value;
    }

    // Takes the draft back to where the next way parts from the last. False if there is none.
    [[nodiscard]] bool next(Draft& draft) {
        while (!forks_.empty() && forks_.back().value == forks_.back().end - 1) forks_.pop_back();
        if (forks_.empty()) return false;
        ++forks_.back().value;
        draft = saved_[std::min(forks_.size(), saved_.size()) - 1];
        draft.effect.thread.pc = draft.at;
        return true;
    }

    // Whether the present way parted from the last before either had looked at Memory.
    [[nodiscard]] bool is_independent() const { return !forks_.back().has_looked; }

private:
    struct Fork {
        int value = 0;
        Value end = 0;
        bool has_looked = false;
    };

    std::vector<Fork> forks_;
    std::array<Draft, 6> saved_;  // from a deeper fork, the step goes back to the last of these
};

}  // namespace interleave
