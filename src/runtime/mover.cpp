#include "src/runtime/mover.h"

#include <algorithm>

#include "src/runtime/hurrying.h"
#include "src/runtime/memory_system.h"
#include "src/runtime/teller.h"

namespace interleave::runtime {

bool must_wait_for_others(const World& world, const Thread& thread) {
    return thread.awaits_others && std::ranges::any_of(world.threads, [&](const Thread& other) {
               return &other != &thread && (!other.cache.empty() || !(other.has_ended() || other.is_background));
           });
}

Thread& add_thread(const Common& common, World& world, image::FunctionId function) {
    Thread& thread = world.threads.add();
    thread.frames.push_back({function});
    for (int slot = 0; slot < common.function(function).frame_slots; ++slot) thread.stack.push({});
    return thread;
}

void Mover::begin(const World& from, int thread) {
    from_ = &from;
    thread_ = thread;
    next_pending_ = 0;
    tools_.has_seen_everything = false;
    tools_.forks.clear();
    const Thread& own = from.threads[thread];
    stage_ = own.has_ended() || must_wait_for_others(from, own) ? Stage::wake : Stage::steps;
}

bool Mover::next(Successor& successor) {
    while (stage_ == Stage::steps) {
        const bool is_made = try_step(successor);
        if (!tools_.forks.turn()) stage_ = Stage::wake;
        if (is_made) return true;
    }
    if (stage_ == Stage::wake) {
        stage_ = Stage::write_throughs;
        if (try_wake(successor)) return true;
    }
    while (next_pending_ < from_->threads[thread_].cache.size()) {
        if (try_write_through(successor, next_pending_++)) return true;
    }
    return false;
}

void Mover::prepare(Successor& successor) {
    world_ = *from_;
    world_.objects.log = log_;
    step_.begin(world_, thread_, successor);
    if (step_.teller != nullptr) step_.teller->clear();
    if (step_.deviations != nullptr) step_.deviations->clear();
}

bool Mover::try_step(Successor& successor) {
    const std::size_t accesses_before = step_.accesses != nullptr ? step_.accesses->size() : 0;
    step_.atomic.stop_before = 0;
    while (true) {
        prepare(successor);
        Thread& thread = *step_.thread;
        if (thread.awaits_others) {
            step_.common.memory->see_every_write(step_);
            thread.awaits_others = false;
        }
        const Frame& frame = thread.frames.back();
        step_.has_begun =
            thread.is_crashing || step_.common.function(frame.function).code[frame.pc].op != image::Op::statement;
        interpreter_.run();
        check_early_awaits(step_);
        const bool is_made =
            step_.status != Status::overran && step_.status != Status::blocked && step_.status != Status::impossible;
        if (!is_made && step_.accesses != nullptr) step_.accesses->resize(accesses_before);
        if (step_.status == Status::overran) {
            step_.atomic.stop_before = step_.atomic.count;
            tools_.forks.forget_from(step_.atomic.forks_before);
            continue;
        }
        if (!step_.is_surprised) return is_made;
        successor.result = Result::surprise;
        successor.win.reset();
        return true;
    }
}

bool Mover::try_wake(Successor& successor) {
    const Waiting& waiting = from_->threads[thread_].waiting;
    if (waiting.stage != Waiting::Stage::in_line) return false;
    if (waiting.milliseconds < 0 && !step_.common.settings.rules.allow_spurious_wakeup) return false;
    prepare(successor);
    successor.move.kind = MoveKind::wake;
    successor.is_timeout = waiting.milliseconds > 0;
    successor.milliseconds = std::max(waiting.milliseconds, 0);
    world_.leave_line(*step_.thread, Waiting::Stage::woken);
    if (step_.teller != nullptr && waiting.milliseconds >= 0)
        step_.teller->tell(Event::Kind::timeout, waiting.gate, Value::of(waiting.milliseconds));
    return true;
}

bool Mover::try_write_through(Successor& successor, std::size_t pending) {
    const MemorySystem& memory = *step_.common.memory;
    prepare(successor);
    if (!memory.can_write_through(step_, pending)) return false;
    const HeldValue write = step_.thread->cache[pending];
    successor.move.kind = MoveKind::write_through;
    successor.move.variable = step_.common.site_of(world_, write.location);
    successor.move.position = static_cast<int>(pending);
    if (step_.teller != nullptr)
        step_.teller->tell(Event::Kind::write_through, write.location.address(), write.value,
                           world_.at(write.location));
    memory.write_through(step_, pending);
    return true;
}

void Mover::pack(Successor& successor) {
    if (successor.result != Result::continues) return;
    step_.common.memory->settle(step_);
    tools_.packer.pack(world_, successor.next);
    if (tools_.packer.objects().size() > limit::objects + Value::first_object) {
        step_.cut("more than 100,000 objects are live");
        successor.next.clear();
        return;
    }
    const std::span<const int> places = tools_.packer.places().first(from_->threads.size());
    successor.places.assign(places.begin(), places.end());
}

const Thread& Mover::run_alone(World& world, image::FunctionId function, bool only_looks, Successor& successor) {
    const Thread& thread = add_thread(step_.common, world, function);
    tools_.forks.clear();
    step_.atomic.stop_before = 0;
    step_.begin(world, world.threads.size() - 1, successor);
    step_.is_alone = true;
    if (only_looks) {
        step_.atomic.kind = AtomicBlock::Kind::await;
        step_.atomic.has_turn = true;
        step_.atomic.follows_an_act = false;
        step_.atomic.levels.emplace_back();
    }
    interpreter_.run();
    return thread;
}

void Mover::run_prologue(World& world, int thread) {
    Successor unused;
    tools_.forks.clear();
    step_.atomic.stop_before = 0;
    step_.begin(world, thread, unused);
    step_.has_begun = step_.has_acted = true;
    interpreter_.run();
}

}  // namespace interleave::runtime
