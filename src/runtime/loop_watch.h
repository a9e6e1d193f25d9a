// Ends a step that goes round a private loop for ever, and cuts one that only might.
#pragma once
#include <cstdint>
#include <vector>

#include "src/runtime/step.h"

namespace interleave::runtime {

// Brent's method: it marks a place after each doubling of the rounds, and watches for the world to come back to it.
// Packing is costly, so that waits until the top frame's numbers have come back.
class LoopWatch {
public:
    void begin() {
        next_mark_ = first_mark;
        marked_ = {};
    }

    // Whether a loop's jump back to `target` needs a look.
    [[nodiscard]] bool is_due(const Step& step, const image::Instruction* target) const {
        return step.rounds >= next_mark_ || target == marked_.target;
    }
    // The thread stands at the start of a round.
    void look(Step& step);

    // Of loops and calls.
    [[nodiscard]] static std::uint64_t most_rounds(const Step& step) { return step.is_alone ? 1 << 25 : 1 << 22; }
    [[nodiscard]] static bool has_rounds_left(const Step& step) { return step.rounds < most_rounds(step); }
    static void cut_for_length(Step& step);

private:
    static constexpr std::uint64_t first_mark = 16;
    struct Mark {
        const image::Instruction* target = nullptr;
        std::size_t depth = 0;
        std::uint64_t packings_left = 0;
        bool is_packed = false;
    };

    void mark(Step& step);
    [[nodiscard]] bool has_same_numbers(const Thread& thread) const;

    std::uint64_t next_mark_ = first_mark;
    Mark marked_;
    std::vector<Value> frame_;
    State then_;
    State now_;
};

}  // namespace interleave::runtime
