// `Memory: relaxed`: each location has a history, and each thread a view of it. The rules are RC11's, as the machine of
// Kang and others (2017) runs them, without promises.
//
// A location that only one thread uses, or none writes, or a monitor always guards, can't be seen stale. It is not
// *tracked*, and costs what it does under `sequential`.
#include <algorithm>

#include "src/code/sharing.h"
#include "src/machine/forgetting.h"
#include "src/machine/histories.h"
#include "src/machine/memory_system.h"
#include "src/machine/step.h"

namespace interleave {
namespace {

using ViewKind = Viewer::Kind;

Location location_of(WordAccess access, int half) {
    return Layout::location_of(access.word(half));
}

Histories& views_in(Step& step) {
    step.facts().uses_views = true;
    return step.effect().changes.set_histories(step.histories());
}

// `await` and `atomic` use the newest writes.
int choose_age(Step& step, int oldest) {
    return step.instruction().whole ? 0 : step.choose_staleness(oldest);
}

// Both halves of a wide access have one age, so that it does not tear.
int choose_age(Step& step, WordAccess access, bool reads) {
    const Histories& histories = step.histories();
    int oldest = std::numeric_limits<int>::max();
    for (int half = 0; half < access.word_count(); ++half) {
        const Location location = location_of(access, half);
        const int age = age_in_view(histories, view_of(step.thread()), location);
        oldest = std::min(oldest, reads ? readable_age(histories, location, age) : age);
    }
    return choose_age(step, oldest);
}

std::int32_t word_of_age(Step& step, Address address, int age) {
    return age == 0 ? step.word(address) : old_write(step.histories(), Layout::location_of(address), age).value;
}

void note_staleness(Step& step, WordAccess access, int age) {
    if (age == 0) return;
    for (int half = 0; half < access.word_count(); ++half) step.facts().stale_at.push_back(location_of(access, half));
    for (int newer = age; step.narrates() && newer-- > 0;) {
        for (int half = 0; half < access.word_count(); ++half)
            step.story().newer.push_back({access.word(half), word_of_age(step, access.word(half), newer)});
    }
}

class RelaxedMemory final : public MemorySystem {
public:
    RelaxedMemory(const Program& program, const Code& code, std::vector<bool> is_tracked)
        : program_(&program),
          code_(&code),
          is_tracked_(std::move(is_tracked)),
          has_fences_(std::ranges::any_of(code.instructions, &Instruction::is_fence)),
          forgetting_(program, code, is_tracked_) {}

    [[nodiscard]] bool keeps_histories() const override { return true; }

    void prepare(State& first) const override {
        for (const ThreadId thread : ids_below<ThreadId>(static_cast<int>(first.threads.size()))) {
            const ThreadState waiting{.pc = code_->entry_of(code_->bodies[program_->threads[thread].body])};
            const bool waits = first.threads[thread].pc == ThreadState::not_started;
            forgetting_.set_outlook(first.histories, thread, waits ? waiting : first.threads[thread]);
        }
    }

    [[nodiscard]] Value read(Step& step, WordAccess access) const override {
        if (!is_tracked(access)) return MemorySystem::read(step, access);
        return read_age(step, access, choose_age(step, access, true));
    }

    void write(Step& step, WordAccess access, Value value) const override {
        if (!is_tracked(access)) {
            MemorySystem::write(step, access, value);
            return;
        }
        const int age = choose_age(step, access, false);
        note_staleness(step, access, age);
        write_age(step, access, age, value, false);
    }

    [[nodiscard]] Value update(Step& step, WordAccess access, const Update& update) const override {
        if (!is_tracked(access)) return MemorySystem::update(step, access, update);
        fence(step);
        const int age = choose_age(step, access, true);
        const Value old = read_age(step, access, age);
        if (const std::optional<Value> value = update.applied_to(old)) write_age(step, access, age, *value, true);
        fence(step);
        return old;
    }

    void fence(Step& step) const override {
        Histories& histories = views_in(step);
        const Viewer own = view_of(step.thread());
        join_views(histories, own, view_of(step.thread(), ViewKind::next_fence));
        join_views(histories, own, all_fences);
        join_views(histories, all_fences, own);
        join_views(histories, view_of(step.thread(), ViewKind::last_fence), own);
    }

    [[nodiscard]] const ObjectState& read_object(Step& step, ObjectId id) const override {
        const Location location = code_->layout.location_of(id);
        if (!code_->layout.is_plain(location)) join_views(views_in(step), view_of(step.thread()), view_of(id));
        if (!is_tracked_[location]) return step.object(id);
        const int age = choose_age(step, age_in_view(step.histories(), view_of(step.thread()), location));
        see(step, location, age, false);
        if (age == 0) return step.object(id);
        step.facts().stale_at.push_back(location);
        return old_collection(step.histories(), location, age);
    }

    // A change to a collection starts from the write that it read, and is the newest.
    [[nodiscard]] ObjectState& change_object(Step& step, ObjectId id, const ObjectState& seen) const override {
        const Location location = code_->layout.location_of(id);
        if (!code_->layout.is_plain(location)) join_views(views_in(step), view_of(id), view_of(step.thread()));
        if (!is_tracked_[location] || is_renewed_in_atomic(step, location))
            return MemorySystem::change_object(step, id, seen);
        const int age = step.effect().move.stale;
        Histories& histories = views_in(step);
        renew_collection(histories, location, step.object(id));
        publish(step, location, 0, false);
        return MemorySystem::change_object(step, id, age == 0 ? seen : old_collection(histories, location, age + 1));
    }

    void finish(Step& step) const override {
        if (step.draft().is_atomic) finish_atomic(step);
        Changes& changes = step.effect().changes;
        if (!forgetting_.have_same_outlook(step.own_before(), step.own()))
            forgetting_.set_outlook(changes.set_histories(step.histories()), step.thread(), step.own());
        if (changes.histories() != nullptr)
            step.facts().forgets = forgetting_.drop_old_writes(changes.set_histories(step.histories()));
    }

private:
    [[nodiscard]] bool is_tracked(WordAccess access) const {
        return is_tracked_[location_of(access, 0)] || is_tracked_[location_of(access, access.word_count() - 1)];
    }

    // `atomic` writes each location once.
    [[nodiscard]] bool is_renewed_in_atomic(Step& step, Location location) const {
        if (!step.instruction().in_atomic) return false;
        const std::optional<ObjectId> object = code_->layout.object_at(location);
        const Changes& changes = step.effect().changes;
        return object ? changes.object(*object) != nullptr
                      : changes.word(Address{static_cast<int>(location)}) != nullptr;
    }

    void see(Step& step, Location location, int age, bool is_volatile) const {
        Histories& histories = views_in(step);
        advance_view(histories, view_of(step.thread()), location, age);
        if (is_volatile || step.instruction().whole) {
            join_views(histories, view_of(step.thread()), view_of(location, age));
        } else if (has_fences_) {
            join_views(histories, view_of(step.thread(), ViewKind::next_fence), view_of(location, age));
        }
    }

    static void publish(Step& step, Location location, int age, bool is_volatile) {
        Histories& histories = views_in(step);
        advance_view(histories, view_of(step.thread()), location, age);
        join_views(histories, view_of(location, age),
                   view_of(step.thread(), is_volatile ? ViewKind::thread : ViewKind::last_fence));
        if (age == 0) step.facts().renewed.push_back(location);
    }

    [[nodiscard]] Value read_age(Step& step, WordAccess access, int age) const {
        note_staleness(step, access, age);
        for (int half = 0; half < access.word_count(); ++half)
            see(step, location_of(access, half), age, access.is_volatile);
        const std::int32_t low = word_of_age(step, access.address, age);
        return access.is_wide ? join_halves(low, word_of_age(step, access.word(1), age)) : low;
    }

    void write_age(Step& step, WordAccess access, int age, Value value, bool is_update) const {
        for (int half = 0; half < access.word_count(); ++half) {
            const Address address = access.word(half);
            const Location location = location_of(access, half);
            if (age > 0 && old_write(step.histories(), location, age).seals_next) {
                step.abandon();
                return;
            }
            if (!is_renewed_in_atomic(step, location)) {
                insert_write(views_in(step), location, age, age == 0 ? step.word(address) : half_of(value, half),
                             is_update || step.instruction().in_atomic);
                publish(step, location, age, access.is_volatile);
            }
            if (age == 0) step.effect().changes.set_word(address, half_of(value, half));
            if (age > 0 && step.narrates()) step.story().late_write.push_back({address, half_of(value, half)});
        }
    }

    // All that the block wrote or changed carries its final view.
    void finish_atomic(Step& step) const {
        fence(step);
        Histories& histories = views_in(step);
        const Viewer own = view_of(step.thread());
        for (const Location location : step.facts().renewed) join_views(histories, view_of(location, 0), own);
        for (const Changes::ObjectChange& change : step.effect().changes.objects()) {
            if (!code_->layout.is_plain(code_->layout.location_of(change.id)))
                join_views(histories, view_of(change.id), own);
        }
    }

    const Program* program_;
    const Code* code_;
    std::vector<bool> is_tracked_;  // by Location
    bool has_fences_;
    Forgetting forgetting_;
};

}  // namespace

std::unique_ptr<MemorySystem> make_relaxed_memory(const Program& program, const Code& code) {
    const Sharing sharing(program, code);
    std::vector<bool> is_tracked;
    for (const Location location : ids_below<Location>(code.layout.location_count()))
        is_tracked.push_back(sharing.is_contested(location));
    if (std::ranges::find(is_tracked, true) == is_tracked.end()) return std::make_unique<MemorySystem>();
    return std::make_unique<RelaxedMemory>(program, code, std::move(is_tracked));
}

}  // namespace interleave
