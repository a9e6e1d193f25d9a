#include "src/runtime/forgetting.h"

#include <algorithm>

namespace interleave::runtime {
namespace {

// A thread in a loop comes back to where it is, so it needs the same until the loop's end.
Whereabouts last_visit(const Common& common, const Thread& thread) {
    Whereabouts last = whereabouts_of(common, thread);
    if (last.function == image::FunctionId::none) return last;
    for (const image::Loop& loop : common.function(last.function).loops) {
        if (loop.begin < last.pc && last.pc < loop.end) last.pc = loop.end;
    }
    return last;
}

int time_after_fence(const Histories& histories, const Thread& thread, int history) {
    return std::max({histories.time_in(thread.view, history), histories.time_in(thread.next_fence, history),
                     histories.time_in(histories.all_fences, history)});
}

bool stands_at_a_fence(const Common& common, const Thread& thread) {
    const Frame& frame = thread.frames.back();
    return !thread.is_crashing && is_a_fence(common.function(frame.function).code[frame.pc]);
}

// Times in one history.
struct Horizon {
    int seen = 0;     // the oldest that a thread's view is at
    int written = 0;  // the same, of the threads that may write stale
    int needed = 0;   // the oldest write that a thread may read, or write just after
};

Horizon horizon_of(Step& step, int history) {
    const Common& common = step.common;
    Histories& histories = step.world->histories;
    const Site site = common.site_of(*step.world, histories.list[history].location);
    const int newest = histories.newest(history);
    Horizon oldest{newest, newest, newest};
    for (const Thread& thread : step.world->threads) {
        int time = histories.time_in(thread.view, history);
        if (thread.has_ended() || thread.awaits_others || time == newest) continue;
        if (stands_at_a_fence(common, thread)) time = time_after_fence(histories, thread, history);
        oldest.seen = std::min(oldest.seen, time);
        const Need need = common.guesses ? common.guesses->need_of(site, whereabouts_of(common, thread)) : Need::all;
        if (need == Need::all) oldest.needed = std::min(oldest.needed, time);
        if (covers(need, Need::after_fence))
            oldest.needed = std::min(oldest.needed, time_after_fence(histories, thread, history));
        if (!covers(need, Need::to_write)) continue;
        oldest.written = std::min(oldest.written, time);
        while (histories.write(history, time).seals_next) ++time;
        oldest.needed = std::min(oldest.needed, time);
    }
    return oldest;
}

// A gap is left for the threads that are only guessed to need nothing. One more, which is sealed, stands for a chain of
// Interlocked writes that a writer must come after, as those of a thread that spins for a lock are.
void drop_old_writes_of(Step& step, int history) {
    Histories& histories = step.world->histories;
    const Horizon oldest = horizon_of(step, history);
    const int oldest_allowed = histories.list[history].count - step.common.settings.rules.capacity;
    if (oldest_allowed > oldest.needed && !histories.write(history, oldest_allowed - 1).is_gap) {
        step.out->forgets = true;
        histories.drop(history, 0, oldest_allowed);
        return;
    }
    const int open_end = std::min(oldest.written, oldest.needed);
    if (open_end < oldest.needed) histories.leave_gap(history, open_end, oldest.needed, true);
    if (oldest.seen < open_end) {
        histories.leave_gap(history, 0, open_end, false);
    } else {
        histories.drop(history, 0, open_end);
    }
}

void clear_idle_times(World& world, int history) {
    Histories& histories = world.histories;
    // Reading a write moves the view to it anyway.
    for (int time = 0; time <= histories.newest(history); ++time) {
        Write& write = histories.write(history, time);
        histories.set_time(write.carried, history, 0);
        histories.set_time(write.published, history, 0);
    }
    // A fence joins three views, so the one that waits for it need not repeat the others.
    for (Thread& thread : world.threads) {
        const int known =
            std::max(histories.time_in(thread.view, history), histories.time_in(histories.all_fences, history));
        if (histories.time_in(thread.next_fence, history) <= known) histories.set_time(thread.next_fence, history, 0);
    }
}

}  // namespace

void drop_old_writes(Step& step) {
    for (int history = 0; history < step.world->histories.size(); ++history) {
        if (step.world->histories.newest(history) == 0) continue;
        drop_old_writes_of(step, history);
        clear_idle_times(*step.world, history);
    }
}

void miss_old_write(Step& step, Location location, Need need) {
    step.is_surprised = true;
    step.common.guesses->note_need(step.common.site_of(*step.world, location), last_visit(step.common, *step.thread),
                                   need);
}

void check_inheritance(Step& step) {
    Guesses* guesses = step.common.guesses.get();
    Histories& histories = step.world->histories;
    if (guesses == nullptr || guesses->is_known_to_start(whereabouts_of(step.common, *step.thread))) return;
    for (int history = 0; history < histories.size(); ++history) {
        if (histories.write(history, histories.time_in(step.thread->view, history)).is_gap &&
            guesses->is_kept_for_children(step.common.site_of(*step.world, histories.list[history].location))) {
            step.is_surprised = true;
            guesses->note_start(last_visit(step.common, *step.thread));
            return;
        }
    }
}

}  // namespace interleave::runtime
