#include "src/runtime/synchronisation.h"

#include <algorithm>

#include "src/runtime/hurrying.h"
#include "src/runtime/memory_system.h"
#include "src/runtime/teller.h"

namespace interleave::runtime {
namespace {

using Wait = ThreadSnapshot::Wait;

// What is private is no step, but in a level.
bool take_turn_at(Step& step, Value gate) {
    return (!step.world->is_shared(gate) && !step.common.settings.is_level) || step.take_turn();
}

void tell_about(Step& step, Event::Kind kind, Value gate, Value value = {}) {
    if (step.teller != nullptr) step.teller->tell(kind, gate, value);
}

void change_monitor(Step& step, Event::Kind kind, Value gate, Value value = {}) {
    step.common.memory->acquire(step, gate);
    step.common.memory->release(step, gate);
    tell_about(step, kind, gate, value);
}

// The class whose initializer the thread is about to ask for, if any.
const Hold* awaited_initializer(Step& step, const Thread& thread) {
    if (thread.has_ended() || thread.is_crashing) return nullptr;
    const Frame& frame = thread.frames.back();
    const image::Instruction& next = step.common.function(frame.function).code[frame.pc];
    if (next.op != image::Op::begin_initializer) return nullptr;
    return step.world->hold_on({0, step.common.statics[next.a]}, Hold::Kind::initializer);
}

bool waits_for_me(Step& step, const Hold* hold) {
    step.tools.has_seen_everything = true;
    for (int hops = 0; hold != nullptr && hold->owner != Hold::nobody && hops < limit::threads; ++hops) {
        if (hold->owner == step.me) return true;
        hold = awaited_initializer(step, step.world->threads[hold->owner]);
    }
    return false;
}

}  // namespace

// A block on a private object is no step, unless it turns out to use something shared.
void begin_atomic(Step& step, bool is_await) {
    using Kind = AtomicBlock::Kind;
    AtomicBlock& atomic = step.atomic;
    const Value gate = step.thread->stack.peek();
    if (!atomic.is_open()) {
        const Hint::Kind joins = take_hint(step, gate);
        const bool is_late =
            step.has_acted && !step.is_alone && step.world->is_shared(gate) && joins == Hint::Kind::none;
        if (++atomic.count == atomic.stop_before || is_late) {
            step.stop_short();
            return;
        }
        atomic.kind = !gate.is_zero() ? Kind::library : is_await ? Kind::await : Kind::level;
        atomic.joins = joins;
        atomic.has_turn = atomic.has_ticked = atomic.has_started = atomic.only_waits = false;
        atomic.follows_an_act = step.has_acted;
        atomic.forks_before = step.tools.forks.passed();
        atomic.renewed.clear();
    }
    if ((step.world->is_shared(gate) || step.common.settings.is_level) && !step.take_turn_or_join()) return;
    --step.thread->stack.top;
    give_up_hoists(*step.thread);
    atomic.levels.push_back({gate});
    if (!gate.is_zero()) {
        step.common.memory->acquire(step, gate);
        tell_about(step, Event::Kind::atomic, gate);
    } else if (!is_await) {
        step.common.memory->fence(step);
    }
}

void end_atomic(Step& step) {
    AtomicBlock& atomic = step.atomic;
    const AtomicBlock::Level level = atomic.levels.back();
    atomic.levels.pop_back();
    if (level.has_changed && !level.gate.is_zero()) step.common.memory->release(step, level.gate);
    if (!atomic.levels.empty()) return;
    if (atomic.kind == AtomicBlock::Kind::level) step.common.memory->end_atomic(step);
    if (atomic.joins != Hint::Kind::none) end_joined_block(step, level.has_changed);
    atomic.kind = AtomicBlock::Kind::none;
    atomic.joins = Hint::Kind::none;
}

// Once a class is initialized it stays so, and asking is no step.
void begin_initializer(Step& step, image::ClassId type) {
    const Value statics{0, step.common.statics[index_of(type)]};
    const Hold* hold = step.world->hold_on(statics, Hold::Kind::initializer);
    bool must_run = false;
    if (step.world->objects[statics.base].is(Object::initialized)) {
        step.common.memory->acquire(step, statics);
    } else if (hold == nullptr) {
        if (!step.take_turn()) return;
        step.world->holds.push_back({statics, Hold::Kind::initializer, step.me});
        must_run = true;
    } else if (hold->owner != step.me) {
        if (!waits_for_me(step, hold)) {
            step.block(Wait::initializer, statics);
            return;
        }
        if (!step.take_turn()) return;
    }
    step.thread->stack.push(Value::of(must_run ? 1 : 0));
}

void end_initializer(Step& step, image::ClassId type) {
    if (!step.take_turn()) return;
    const Value statics{0, step.common.statics[index_of(type)]};
    step.world->drop(*step.world->hold_on(statics, Hold::Kind::initializer));
    step.world->objects[statics.base].flags |= Object::initialized | Object::sealed;
    step.common.memory->release(step, statics);
}

bool enter_monitor(Step& step, Value gate, int milliseconds) {
    Hold* hold = step.world->hold_on(gate, Hold::Kind::monitor);
    const bool is_taken = hold != nullptr && hold->owner != step.me;
    if (is_taken && milliseconds < 0) {
        step.block(Wait::lock, gate);
        return false;
    }
    if (is_taken && milliseconds > 0 && !step.time_out(milliseconds)) return false;
    const bool has_turn = is_taken && milliseconds > 0 && step.common.settings.timeouts_last;
    if (!has_turn && !take_turn_at(step, gate)) return false;
    if (is_taken) {
        step.common.memory->acquire(step, gate);
        tell_about(step, Event::Kind::lock_failed, gate);
        return false;
    }
    if (hold != nullptr) {
        ++hold->levels;
    } else {
        step.world->holds.push_back({gate, Hold::Kind::monitor, step.me});
    }
    change_monitor(step, Event::Kind::lock, gate);
    return true;
}

void exit_monitor(Step& step, Value gate) {
    if (!take_turn_at(step, gate)) return;
    Hold& hold = *step.world->hold_on(gate, Hold::Kind::monitor);
    if (--hold.levels == 0) step.world->drop(hold);
    change_monitor(step, Event::Kind::unlock, gate);
}

bool holds_monitor(Step& step, Value gate) {
    const Hold* hold = step.world->hold_on(gate, Hold::Kind::monitor);
    return hold != nullptr && hold->owner == step.me;
}

int begin_wait(Step& step, Value gate, int milliseconds) {
    if (!step.take_turn()) return 0;
    const Hold& hold = *step.world->hold_on(gate, Hold::Kind::monitor);
    const auto levels = static_cast<int>(hold.levels);
    step.world->drop(hold);
    const auto ahead = std::ranges::count_if(step.world->threads, [&](const Thread& other) {
        return other.waiting.stage == Waiting::Stage::in_line && other.waiting.gate == gate;
    });
    step.thread->waiting = {gate, Waiting::Stage::in_line, milliseconds, static_cast<std::uint32_t>(ahead)};
    change_monitor(step, Event::Kind::wait, gate);
    return levels;
}

// A timed wait may take a pulse and time out all the same.
bool end_wait(Step& step, Value gate, int levels) {
    const Waiting waiting = step.thread->waiting;
    const bool is_in_line = waiting.stage == Waiting::Stage::in_line;
    if (is_in_line || step.world->hold_on(gate, Hold::Kind::monitor) != nullptr) {
        step.block(is_in_line ? Wait::pulse : Wait::lock, gate);
        return false;
    }
    if (!step.take_turn()) return false;
    const bool is_pulsed = waiting.stage == Waiting::Stage::pulsed;
    const bool may_time_out = waiting.milliseconds == 0 || !step.common.settings.timeouts_last;
    const bool result = waiting.milliseconds < 0 || (is_pulsed && !(may_time_out && step.choose(2) == 1));
    step.thread->waiting = {};
    step.world->holds.push_back({gate, Hold::Kind::monitor, step.me, static_cast<std::uint32_t>(levels)});
    change_monitor(step, Event::Kind::resume, gate, Value::of(result ? 1 : 0));
    return result;
}

void pulse(Step& step, Value gate, bool all) {
    if (!take_turn_at(step, gate)) return;
    step.world->objects.note_gate(gate);
    int woken = 0;
    for (Thread& other : step.world->threads) {
        const Waiting& waiting = other.waiting;
        if (waiting.stage != Waiting::Stage::in_line || waiting.gate != gate || (!all && waiting.ahead > 0)) continue;
        step.world->leave_line(other, Waiting::Stage::pulsed);
        ++woken;
        if (!all) break;
    }
    if (woken > 0) step.common.memory->release(step, gate);
    tell_about(step, Event::Kind::pulse, gate, Value::of(woken));
}

// A start only adds to what can happen, so a few may join the end of a step. But it is a release, and the accesses
// before it must be open in some state.
void start_thread(Step& step, Value body, Value handle, bool is_background, Value name) {
    constexpr int most_starts = 8;
    World& world = *step.world;
    const bool follows_data = step.common.guesses ? has_open_data(*step.thread) : step.has_used_data;
    const bool is_full = world.threads.size() >= limit::threads;
    const bool joins = step.has_acted_before() && !follows_data && !is_full && step.starts < most_starts &&
                       !step.common.settings.is_level;
    AtomicBlock& atomic = step.atomic;
    if (joins && !(atomic.is_open() && atomic.has_turn)) {
        step.ticks += atomic.is_open() && atomic.has_ticked ? 0 : 1;
        atomic.has_ticked = atomic.has_started = true;
    } else if (!step.take_turn()) {
        return;
    }
    if (is_full) {
        step.cut("more than 256 threads are running");
        return;
    }
    ++step.starts;
    step.is_alone = false;
    world.has_had_company = true;
    const Value target = world.slots_of(body.base)[0];
    const auto function = static_cast<image::FunctionId>(world.slots_of(body.base)[1].bits);
    const image::Function& code = step.common.function(function);
    step.tools.tracer.share(world, target);
    step.tools.tracer.share(world, handle);

    Thread& child = world.threads.add();
    child.serial = world.next_thread_serial++;
    child.handle = handle;
    child.is_background = is_background;
    child.frames.push_back({function});
    for (int slot = 0; slot < code.frame_slots; ++slot)
        child.stack.push(slot == 0 && code.has_receiver ? target : Value{});
    step.common.memory->start(step, child);
    if (step.teller != nullptr) step.teller->tell_start(child, name);
}

}  // namespace interleave::runtime
