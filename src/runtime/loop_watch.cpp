#include "src/runtime/loop_watch.h"

#include <algorithm>
#include <utility>

namespace interleave::runtime {

void LoopWatch::look(Step& step) {
    // Another thread can show a guess wrong only between steps.
    constexpr std::uint64_t longest_guess = 1 << 12;
    constexpr std::uint64_t longest_hoisted = 1 << 16;
    if (step.rounds >= next_mark_) {
        const bool may_pause = !step.atomic.is_open() && !step.is_alone;
        if (may_pause && step.has_guessed && step.rounds >= longest_guess) {
            step.status = Status::paused;
        } else if (!has_rounds_left(step) || (!step.thread->hoists.empty() && step.rounds >= longest_hoisted)) {
            cut_for_length(step);
        } else {
            mark(step);
        }
        return;
    }
    if (step.atomic.is_open() || step.thread->frames.size() != marked_.depth || !has_same_numbers(*step.thread)) return;
    UseLog* const log = std::exchange(step.world->objects.log, nullptr);
    step.tools.packer.pack(*step.world, marked_.is_packed ? now_ : then_);
    step.world->objects.log = log;
    step.tools.has_seen_everything = step.tools.has_seen_everything || marked_.is_packed;
    if (marked_.is_packed && now_ == then_) step.status = Status::paused;
    marked_.is_packed = true;
    if (--marked_.packings_left == 0) marked_.target = nullptr;
}

// What the step did before must not be lost with it, so it ends first, and the next one is cut.
void LoopWatch::cut_for_length(Step& step) {
    const bool was_seen = step.has_turn && !step.is_alone && step.thread->kept.empty();
    if (was_seen && !step.atomic.is_open()) {
        step.status = Status::paused;
    } else if (!step.thread->hoists.empty()) {
        step.cut("a loop goes on for more than 65,000 rounds after a read is hoisted out of it");
    } else {
        step.cut(std::string("a thread makes more than ") + (step.is_alone ? "33" : "4") +
                 " million calls and rounds of loops in one step");
    }
}

void LoopWatch::mark(Step& step) {
    const Thread& thread = *step.thread;
    const Frame& frame = thread.frames.back();
    const std::uint64_t cost = 32 + step.world->slots.size() / 4;
    marked_ = {&step.common.function(frame.function).code[frame.pc], thread.frames.size(), 2 + step.rounds / cost};
    const std::span<const Value> values = thread.stack.used().subspan(frame.start);
    frame_.assign(values.begin(), values.end());
    while (next_mark_ <= step.rounds) next_mark_ *= 2;
}

bool LoopWatch::has_same_numbers(const Thread& thread) const {
    return std::ranges::equal(
        frame_, thread.stack.used().subspan(thread.frames.back().start),
        [](Value then, Value now) { return then == now || (then.is_object() && now.is_object()); });
}

}  // namespace interleave::runtime
