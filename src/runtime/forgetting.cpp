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

void drop_old_writes_of(Step& step, int history) {
    const Common& common = step.common;
    Histories& histories = step.world->histories;
    const Site site = common.site_of(*step.world, histories.list[history].location);
    int oldest_seen = histories.newest(history);
    int oldest_needed = oldest_seen;
    for (const Thread& thread : step.world->threads) {
        if (thread.has_ended() || thread.awaits_others) continue;
        const int time = histories.time_in(thread.view, history);
        oldest_seen = std::min(oldest_seen, time);
        if (time >= oldest_needed) continue;
        const Need need = common.guesses ? common.guesses->need_of(site, whereabouts_of(common, thread)) : Need::all;
        if (need == Need::all) oldest_needed = time;
        if (need == Need::after_fence)
            oldest_needed = std::min(oldest_needed, time_after_fence(histories, thread, history));
    }
    const int oldest_allowed = histories.list[history].count - common.settings.rules.capacity;
    if (oldest_allowed > std::max(oldest_needed, histories.write(history, 0).is_gap ? 1 : 0)) {
        step.out->forgets = true;
        histories.drop_before(history, oldest_allowed, false);
    } else {
        histories.drop_before(history, oldest_needed, oldest_seen < oldest_needed);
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
