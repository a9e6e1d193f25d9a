#include "src/machine/forgetting.h"

#include <algorithm>
#include <bit>

#include "src/machine/histories.h"

namespace interleave {
namespace {

// The age of the oldest write that will be in the thread's view once it has passed the hurdles.
int age_after(const Histories& histories, ThreadId thread, Location location, Hurdles ahead) {
    if (ahead == hurdles::never) return 0;
    int age = age_in_view(histories, view_of(thread), location);
    const auto join = [&](Viewer viewer) {
        if (age > 0) age = std::min(age, age_in_view(histories, viewer, location));
    };
    if ((ahead & hurdles::fence) != 0) {
        join(view_of(thread, Viewer::Kind::next_fence));
        join(all_fences);
    }
    for (Hurdles rest = ahead % hurdles::fence; rest != 0; rest &= rest - 1)
        join(view_of(ObjectId{std::countr_zero(rest)}));
    return age;
}

bool belongs_to(Viewer viewer, ThreadId thread) {
    using Kind = Viewer::Kind;
    return viewer.owner == thread &&
           (viewer.kind == Kind::thread || viewer.kind == Kind::next_fence || viewer.kind == Kind::last_fence);
}

// A fence joins three views, so the one that waits for it need not repeat the others.
void drop_idle_marks(Histories& histories) {
    for (auto mark = histories.marks.begin(); mark != histories.marks.end();) {
        const auto is_covered_by = [&](Viewer other) {
            return age_in_view(histories, other, mark->location) <= mark->age;
        };
        const bool is_idle = mark->viewer.kind == Viewer::Kind::next_fence &&
                             (is_covered_by(view_of(ThreadId{mark->viewer.owner})) || is_covered_by(all_fences));
        mark = is_idle ? histories.marks.erase(mark) : mark + 1;
    }
}

}  // namespace

Forgetting::Forgetting(const Program& program, const Code& code, const std::vector<bool>& is_tracked)
    : program_(&program), code_(&code), outlooks_(code, is_tracked) {
    const auto finally = std::ranges::find_if(program.threads, &Thread::is_finally);
    if (finally != program.threads.end()) finally_ = ThreadId{static_cast<int>(finally - program.threads.begin())};
}

bool Forgetting::have_same_outlook(const ThreadState& a, const ThreadState& b) const {
    const auto after_call = [&](const CallFrame& frame) { return outlooks_.at(frame.call + 1); };
    return a.pc >= 0 && b.pc >= 0 && outlooks_.at(a.pc) == outlooks_.at(b.pc) &&
           std::ranges::equal(a.frames, b.frames, {}, after_call, after_call);
}

void Forgetting::set_outlook(Histories& histories, ThreadId thread, const ThreadState& state) const {
    const bool finally_waited = finally_waits(histories);
    std::vector<FrameOutlook>& frames = histories.outlooks;
    const auto old = std::ranges::equal_range(frames, thread, {}, &FrameOutlook::thread);
    auto place = frames.erase(old.begin(), old.end());
    if (state.pc >= 0) {
        for (const CallFrame& frame : state.frames)
            place = frames.insert(place, {thread, outlooks_.at(frame.call + 1)}) + 1;
        frames.insert(place, {thread, outlooks_.at(state.pc)});
        return;
    }
    std::erase_if(histories.marks, [&](const ViewMark& mark) { return belongs_to(mark.viewer, thread); });
    if (!finally_ || !finally_waited || finally_waits(histories)) return;
    for (const OldWrite& write : histories.writes) advance_view(histories, view_of(*finally_), write.location, 0);
}

// FINALLY starts with every write in its view, so until then it keeps none alive.
bool Forgetting::finally_waits(const Histories& histories) const {
    return finally_ && std::ranges::any_of(histories.outlooks, [&](const FrameOutlook& frame) {
               return frame.thread != finally_ && !program_->threads[frame.thread].is_background;
           });
}

bool Forgetting::drop_old_writes(Histories& histories) const {
    const int oldest_kept = program_->headers.rules.capacity - 1;
    const std::optional<ThreadId> waiting = finally_waits(histories) ? finally_ : std::nullopt;
    bool has_forgotten = false;
    for (std::size_t next = 0; next < histories.writes.size();) {
        const Location location = histories.writes[next].location;
        int read_age = 0;
        int write_age = 0;
        for (std::span<const FrameOutlook> rest = histories.outlooks; !rest.empty();) {
            const ThreadId thread = rest.front().thread;
            const auto frames =
                rest.first(std::ranges::upper_bound(rest, thread, {}, &FrameOutlook::thread) - rest.begin());
            rest = rest.subspan(frames.size());
            if (thread == waiting) continue;
            const Outlooks::Ahead ahead = outlooks_.ahead(frames, location);
            read_age = std::max(read_age, age_after(histories, thread, location, ahead.read));
            write_age = std::max(write_age, age_after(histories, thread, location, ahead.write));
        }
        read_age = readable_age(histories, location, read_age);
        const bool forgets = read_age > oldest_kept;
        drop_older(histories, location, code_->layout.object_at(location).has_value(), std::min(read_age, oldest_kept),
                   forgets ? 0 : write_age);
        has_forgotten = has_forgotten || forgets;
        next += old_writes(histories, location).size();
    }
    drop_idle_marks(histories);
    return has_forgotten;
}

}  // namespace interleave
