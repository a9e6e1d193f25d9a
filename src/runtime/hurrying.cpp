#include "src/runtime/hurrying.h"

#include <algorithm>
#include <utility>

namespace interleave::runtime {
namespace {

// Tells completions apart by who makes them, and by how much they find to do. It is never 0.
std::uint32_t completion_key(const Step& step) {
    constexpr std::size_t deepest = 8;
    const std::vector<Frame>& frames = step.thread->frames;
    std::uint64_t hash = index_of(step.last_coroutine) * 2 + (step.atomic.has_started ? 1 : 0);
    for (const Frame& frame : std::span(frames).last(std::min(frames.size(), deepest)))
        hash = hash * 0x9E37'79B9'7F4A'7C15 + index_of(frame.function) * 0x1'0001 + frame.pc;
    hash = (hash + step.atomic.touches.size()) * 0x9E37'79B9'7F4A'7C15;
    return static_cast<std::uint32_t>(hash >> 43) + 1;
}

void end_completion(Step& step) {
    const std::uint32_t key = completion_key(step);
    if (step.common.guesses->is_contested(key)) {
        step.stop_short();
        return;
    }
    for (Touch touch : step.atomic.touches) {
        touch.completion = key;
        step.thread->footprint.push_back(touch);
    }
}

void end_await(Step& step) {
    EarlyAwaits& early = step.early_awaits;
    if (has_open_data(*step.thread) ||
        (early.first != 0 && (step.hint.owner.is_zero() || step.hint.owner != early.waiter))) {
        step.stop_short();
        return;
    }
    if (early.first == 0) {
        early = {step.atomic.count, step.atomic.forks_before, step.starts, step.thread->footprint.size()};
    }
    early.waiter = step.hint.waiter;
}

}  // namespace

bool has_open_data(const Thread& thread) {
    return std::ranges::count(thread.footprint, 0U, &Touch::completion) > 0;
}

Hint::Kind take_hint(Step& step, Value gate) {
    constexpr int most_joined = 32;
    constexpr int most_ways = 16;
    const Hint::Kind kind = std::exchange(step.hint.kind, Hint::Kind::none);
    const Settings& settings = step.common.settings;
    if (kind == Hint::Kind::none || gate != step.hint.gate || !settings.is_tuned || !step.has_acted || step.is_alone ||
        settings.rules.memory != MemoryModel::sequential || settings.rules.goals.has(WinKind::starvation) ||
        step.joined_blocks == most_joined || step.ways > most_ways)
        return Hint::Kind::none;
    // It is a release, so the accesses before it must be open in some state.
    if (kind == Hint::Kind::completes && has_open_data(*step.thread)) return Hint::Kind::none;
    ++step.joined_blocks;
    step.atomic.touches.clear();
    return kind;
}

void note_joined_access(Step& step, Location location, bool writes) {
    std::vector<Touch>& touches = step.atomic.touches;
    const Touch touch{location.object, location.slot, writes};
    if (std::ranges::count(touches, touch) == 0) touches.push_back(touch);
}

void end_joined_block(Step& step, bool has_changed) {
    if (step.atomic.joins == Hint::Kind::completes) {
        if (!step.atomic.touches.empty()) end_completion(step);
    } else if (has_changed) {
        end_await(step);
    }
}

void note_wait_for(Step& step, Value owner) {
    EarlyAwaits& early = step.early_awaits;
    early.is_waited_for = !owner.is_zero() && owner == early.waiter && step.thread->entry >= 0 &&
                          users_frame(step.common, *step.thread) == nullptr;
}

void check_early_awaits(Step& step) {
    const EarlyAwaits& early = step.early_awaits;
    if (early.first == 0) return;
    const Thread& thread = *step.thread;
    const bool has_nothing_left =
        thread.has_ended() ? thread.is_background : early.is_waited_for && step.status == Status::waits_its_turn;
    const bool holds_something = std::ranges::count(step.world->holds, step.me, &Hold::owner) > 0;
    if (has_nothing_left && !holds_something && step.starts == early.starts &&
        thread.footprint.size() == early.touches && step.tools.forks.passed() == early.forks_before)
        return;
    step.status = Status::overran;
    step.atomic.count = early.first;
    step.atomic.forks_before = early.forks_before;
}

}  // namespace interleave::runtime
