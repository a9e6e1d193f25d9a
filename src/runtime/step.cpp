#include "src/runtime/step.h"

#include <algorithm>

#include "src/runtime/teller.h"

namespace interleave::runtime {

bool Forks::turn() {
    forks_.resize(passed_);
    while (!forks_.empty() && ++forks_.back().way == forks_.back().ways) forks_.pop_back();
    return !forks_.empty();
}

void reset(Successor& successor, MoveKind kind, int thread) {
    Move& move = successor.move;
    move.kind = kind;
    move.thread = thread;
    move.choice.clear();
    move.stale = move.position = 0;
    move.variable = successor.stale_at = Site::none;
    successor.result = Result::continues;
    successor.win.reset();
    successor.next.clear();
    successor.places.clear();
    successor.output.clear();
    successor.printed.clear();
    successor.cause.clear();
    successor.renewed.clear();
    successor.cut_at = 0;
    successor.milliseconds = 0;
    successor.makes_progress = successor.is_timeout = successor.is_early = successor.forgets = false;
}

void Step::begin(World& in, int thread_index, Successor& successor) {
    constexpr std::size_t young_objects = 20'000;
    constexpr std::size_t young_slots = 1 << 18;
    static_cast<StepFacts&>(*this) = {};
    world = &in;
    me = thread_index;
    thread = &in.threads[me];
    out = &successor;
    is_alone = in.threads.size() == 1 && !common.settings.is_level;
    old_touches = thread->footprint.size();
    collect_at_objects = in.objects.size() + young_objects;
    collect_at_slots = in.slots.size() + young_slots;
    atomic.kind = AtomicBlock::Kind::none;
    atomic.joins = Hint::Kind::none;
    atomic.levels.clear();
    atomic.count = 0;
    tools.forks.rewind();
    reset(successor, MoveKind::step, me);
}

bool Step::take_turn() {
    if (atomic.is_open() && atomic.has_turn) return true;
    if (has_acted_before() && !is_alone) {
        stop_short();
        return false;
    }
    ticks += atomic.is_open() && atomic.has_ticked ? 0 : 1;
    has_acted = has_turn = atomic.has_turn = true;
    thread->footprint.clear();
    old_touches = 0;
    return true;
}

bool Step::take_turn_or_join() {
    if (atomic.joins == Hint::Kind::none) return take_turn();
    ticks += atomic.has_ticked ? 0 : 1;
    atomic.has_ticked = true;
    return true;
}

void Step::stop_short() {
    status = atomic.is_open() ? Status::overran : Status::waits_its_turn;
}

void Step::block(ThreadSnapshot::Wait how, Value on) {
    if (has_acted_before()) {
        stop_short();
        return;
    }
    status = Status::blocked;
    wait = how;
    waits_for = on;
}

// Under `last` the search may hold the move back, so nothing may come before the timeout in it.
bool Step::time_out(int milliseconds) {
    if (common.settings.timeouts_last) {
        if (has_acted_before()) {
            stop_short();
            return false;
        }
        if (!take_turn()) return false;
    }
    out->is_timeout = true;
    out->milliseconds = milliseconds;
    if (teller != nullptr) teller->tell(Event::Kind::timeout, {}, Value::of(milliseconds));
    return true;
}

int Step::choose(int count) {
    const int value = tools.forks.take(count);
    // A count of chances is the last of a move's choices.
    std::vector<int>& choice = out->move.choice;
    choice.insert(!choice.empty() && choice.back() < 0 ? choice.end() - 1 : choice.end(), value);
    ways *= count;
    ++ticks;
    if (value != 0 && deviations != nullptr) deviations->push_back({ticks, Deviation::Kind::choice, value});
    if (teller != nullptr) teller->tell(Event::Kind::choice, {}, Value::of(value), Value::of(count));
    return value;
}

int Step::choose_age(int oldest, Location location) {
    const int age = oldest == 0 ? 0 : tools.forks.take(oldest + 1);
    if (age == 0) return 0;
    out->move.stale = age;
    out->stale_at = common.site_of(*world, location);
    deviate(Deviation::Kind::stale, age);
    return age;
}

void Step::deviate(Deviation::Kind kind, int value) {
    has_deviated = true;
    if (chances > 0) out->move.choice.push_back(-chances);
    if (deviations != nullptr) deviations->push_back({ticks, kind, value});
}

void Step::end(Result result) {
    status = Status::over;
    out->result = result;
    const auto win_if = [&](Result cause, WinKind kind) {
        if (result == cause && common.settings.rules.goals.has(kind)) out->win = kind;
    };
    win_if(Result::failure, WinKind::failure);
    win_if(Result::exception, WinKind::exception);
    win_if(Result::unsafe_call, WinKind::unsafe_call);
}

void Step::cut(std::string cause) {
    end(Result::cut);
    out->cause = std::move(cause);
    if (thread->has_ended()) return;
    const Frame* frame = users_frame(common, *thread);
    out->cut_at = place_of(common, frame != nullptr ? *frame : thread->frames.back());
}

Value Step::allocate(image::ClassId type, std::size_t size) {
    if (size <= limit::slots &&
        (world->object_count() >= collect_at_objects || world->slots.size() + size > collect_at_slots)) {
        tools.has_seen_everything = true;
        roots_.clear();
        for (const AtomicBlock::Level& level : atomic.levels) roots_.push_back(level.gate);
        tools.tracer.collect(*world, common.static_classes.size(), roots_);
        if (world->object_count() > limit::objects + Value::first_object) {
            cut("more than 100,000 objects are live");
            return {};
        }
        collect_at_objects = std::max(collect_at_objects, 2 * world->object_count());
        collect_at_slots = std::max(collect_at_slots, 2 * (world->slots.size() + size));
    }
    if (size > limit::slots || world->slots.size() + size > 4 * limit::slots) {
        cut("the objects hold more than 8,000,000 values");
        return {};
    }
    return world->allocate(type, size);
}

Value Step::intern(std::u16string_view units) {
    const std::optional<Value> text = common.texts->intern(units);
    if (!text) cut("the program has made more than 500 MB of strings");
    return text.value_or(Value{});
}

Value Step::new_string(std::u16string_view units) {
    const Value text = intern(units);
    if (units.empty() || status != Status::running) return text;
    const Value string = allocate(common.image.string_class, 1);
    if (status == Status::running) world->at({string.base}) = text;
    return string;
}

std::u16string_view Step::units_of(Value string) const {
    if (string.is_zero()) return {};
    return tools.texts[string.is_object() ? world->at({string.base}) : string].units;
}

std::string Step::utf8_of(Value string) const {
    return to_utf8(units_of(string));
}

bool Step::enter(image::FunctionId function, Frame::Kind kind) {
    if (thread->frames.size() >= limit::frames) {
        cut("a thread is more than 1,000 calls deep");
        return false;
    }
    const image::Function& callee = common.function(function);
    Stack& stack = thread->stack;
    const std::uint32_t base = stack.top - callee.argument_slots;
    stack.make_room(base + common.stack_needs[index_of(function)]);
    std::fill(stack.data() + stack.top, stack.data() + base + callee.frame_slots, Value{});
    stack.top = base + callee.frame_slots;
    thread->frames.push_back({function, 0, base, base, kind});
    if (teller != nullptr) teller->tell_locals(0, callee.argument_slots);
    return true;
}

void Step::fault(image::Fault fault) {
    enter(common.image.throwers[index_of(fault)]);
}

const Frame* users_frame(const Common& common, const Thread& thread) {
    for (auto frame = thread.frames.rbegin(); frame != thread.frames.rend(); ++frame) {
        if (!common.function(frame->function).is_library) return &*frame;
    }
    return nullptr;
}

std::uint32_t place_of(const Common& common, const Frame& frame) {
    return common.function(frame.function).code[std::max(frame.pc - 1, 0)].place;
}

Whereabouts whereabouts_of(const Common& common, const Thread& thread) {
    for (const Frame& frame : thread.frames) {
        if (!common.function(frame.function).is_library) return {frame.function, frame.pc};
    }
    return {};
}

}  // namespace interleave::runtime
