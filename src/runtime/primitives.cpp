#include "src/runtime/primitives.h"

#include <algorithm>

#include "src/runtime/accesses.h"
#include "src/runtime/coroutines.h"
#include "src/runtime/hurrying.h"
#include "src/runtime/synchronisation.h"
#include "src/runtime/teller.h"
#include "src/runtime/text_primitives.h"

namespace interleave::runtime {
namespace {

using image::Primitive;

Value truth(bool holds) {
    return Value::of(holds ? 1 : 0);
}

Value clone(Step& step, Value original) {
    if (!original.is_object()) return original;
    World& world = *step.world;
    const std::uint32_t size = world.objects[original.base].size;
    const Value copy = step.allocate(world.objects[original.base].type, size);
    if (step.status != Status::running) return {};
    for (std::uint32_t slot = 0; slot < size; ++slot) world.at({copy.base, slot}) = peek(step, {original.base, slot});
    return copy;
}

// The least that no other object has, so that a loop that hashes new objects comes back to a state.
Value identity_hash(Step& step, Value value) {
    if (value.base == Value::text) return {step.tools.texts[value].hash & 0x7FFF'FFFF};
    if (!value.is_object()) return {value.bits};
    Objects& objects = step.world->objects;
    if (objects[value.base].hash != 0) return {objects[value.base].hash};
    if (step.last_hash == 0) {
        step.hashes.clear();
        step.tools.has_seen_everything = true;
        for (std::uint32_t object = 0; object < objects.size(); ++object) step.hashes.push_back(objects[object].hash);
        std::ranges::sort(step.hashes);
    }
    while (std::ranges::binary_search(step.hashes, ++step.last_hash)) continue;
    return {objects[value.base].hash = step.last_hash};
}

bool is_same_call(Step& step, Value first, Value second) {
    const World& world = *step.world;
    const std::span<const Value> a = world.slots_of(first.base);
    const std::span<const Value> b = world.slots_of(second.base);
    if (a[1] != b[1]) return false;
    const auto is_closure = [&](Value target) {
        return target.is_object() && step.common.type(world.objects[target.base].type).shape == image::Shape::closure;
    };
    return a[0] == b[0] || (is_closure(a[0]) && is_closure(b[0]) &&
                            std::ranges::equal(world.slots_of(a[0].base), world.slots_of(b[0].base)));
}

// A thread that is alone, and has no old write to read, has everything to itself.
bool is_shared_now(Step& step, Value value) {
    if (!step.world->is_shared(value)) return false;
    const Histories& histories = step.world->histories;
    return !step.is_alone || !step.thread->kept.empty() || histories.writes.size() > histories.list.size();
}

Value object_primitive(Step& step, Primitive primitive, const Value* arguments) {
    const Value value = arguments[0];
    switch (primitive) {
        case Primitive::type_of: return {index_of(step.common.class_of(*step.world, value)), Value::type};
        case Primitive::clone: return clone(step, value);
        case Primitive::identity_hash: return identity_hash(step, value);
        case Primitive::same_call: return truth(is_same_call(step, value, arguments[1]));
        case Primitive::is_shared: return truth(is_shared_now(step, value));
        case Primitive::rank_of: return Value::of(step.common.type(step.common.class_of(*step.world, value)).rank);
        case Primitive::length_of: return step.world->slots_of(value.base)[arguments[1].bits];
        default: return text_primitive(step, primitive, arguments);
    }
}

Value memory_primitive(Step& step, const image::Instruction& instruction, const Value* arguments) {
    const auto primitive = static_cast<Primitive>(instruction.a);
    switch (primitive) {
        case Primitive::volatile_read: return load(step, arguments[0], image::Access::is_volatile);
        case Primitive::volatile_write: store(step, arguments[0], arguments[1], image::Access::is_volatile); return {};
        case Primitive::fence:
            if (!step.take_turn()) return {};
            step.common.memory->fence(step);
            if (step.teller != nullptr) step.teller->tell(Event::Kind::fence);
            return {};
        case Primitive::read_contents: return read_contents(step, arguments[0]);
        case Primitive::begin_change: return begin_change(step, arguments[0]);
        case Primitive::end_change: end_change(step, arguments[0], arguments[1]); return {};
        default:
            return interlock(step, arguments[0],
                             {primitive, instruction.number, instruction.b > 1 ? arguments[1] : Value{},
                              instruction.b > 2 ? arguments[2] : Value{}});
    }
}

// A thread that has chosen is bound to its choice, so a wait after it belongs to the next step.
Value make_choice(Step& step, std::int64_t count) {
    constexpr std::int64_t most_ways = 65'536;
    constexpr std::uint64_t cheap_to_repeat = 256;
    if (count <= 1) return {};
    if (count > limit::choices) {
        if (step.take_turn()) step.cut("a choice among " + std::to_string(count) + " values is more than 256");
        return {};
    }
    const bool is_level = step.common.settings.is_level;
    const bool is_costly = step.ways * count > limit::choices || (step.has_acted && step.rounds > cheap_to_repeat);
    if (is_costly && !step.atomic.is_open() && !is_level) {
        step.stop_short();
        return {};
    }
    if (step.ways * count > most_ways) {
        step.cut("one step has more than 65,536 ways to choose");
        return {};
    }
    step.has_acted = step.has_acted || !is_level;
    return Value::of(step.choose(static_cast<int>(count)));
}

void set_background(Step& step, Value handle, bool is_background) {
    // Only a shared handle can be another thread's.
    if (step.world->is_shared(handle)) {
        if (!step.take_turn()) return;
        step.tools.has_seen_everything = true;
    }
    for (Thread& thread : step.world->threads) {
        if (thread.handle == handle) thread.is_background = is_background;
    }
}

Value thread_primitive(Step& step, Primitive primitive, const Value* arguments) {
    const auto integer_at = [&](int index) { return static_cast<int>(arguments[index].bits); };
    switch (primitive) {
        case Primitive::monitor_enter: return truth(enter_monitor(step, arguments[0], integer_at(1)));
        case Primitive::monitor_exit: exit_monitor(step, arguments[0]); return {};
        case Primitive::monitor_is_held: return truth(holds_monitor(step, arguments[0]));
        case Primitive::monitor_begin_wait: return Value::of(begin_wait(step, arguments[0], integer_at(1)));
        case Primitive::monitor_end_wait: return truth(end_wait(step, arguments[0], integer_at(1)));
        case Primitive::monitor_pulse: pulse(step, arguments[0], integer_at(1) != 0); return {};
        case Primitive::start_thread:
            start_thread(step, arguments[0], arguments[1], integer_at(2) != 0, arguments[3]);
            return {};
        case Primitive::current_handle: return step.thread->handle;
        case Primitive::set_current_handle: step.thread->handle = arguments[0]; return {};
        case Primitive::set_background: set_background(step, arguments[0], integer_at(1) != 0); return {};
        case Primitive::block:
            step.block(ThreadSnapshot::Wait::condition, step.atomic.is_open() ? step.atomic.levels[0].gate : Value{});
            return {};
        case Primitive::times_out:
            return truth(integer_at(0) == 0 || (integer_at(0) > 0 && step.time_out(integer_at(0))));
        case Primitive::choose: return make_choice(step, arguments[0].integer());
        case Primitive::next_completes: step.hint = {Hint::Kind::completes, arguments[0]}; return {};
        case Primitive::next_awaits:
            step.hint = {Hint::Kind::awaits, arguments[0], arguments[1], arguments[2]};
            return {};
        case Primitive::next_waits_for: note_wait_for(step, arguments[0]); return {};
        case Primitive::only_waits: step.atomic.only_waits = true; return {};
        case Primitive::is_moot: step.is_moot = true; return {};
        default: return Value::of(step.common.settings.pool);
    }
}

void print_text(Step& step, Value text) {
    constexpr std::size_t most_bytes = 1 << 24;
    const std::size_t before = step.out->output.size();
    append_utf8(step.out->output, step.units_of(text));
    if (step.out->output.size() > before) step.out->printed.push_back(static_cast<int>(step.out->output.size()));
    if (step.out->output.size() > most_bytes) step.cut("one step prints more than 16 MB");
    if (step.teller != nullptr) step.teller->tell_text(Event::Kind::print, text);
}

Value pick(Step& step, Value count) {
    const std::int64_t ways = step.ways;
    const int way = step.choose(static_cast<int>(count.integer()));
    step.ways = ways;
    return Value::of(way);
}

void report(Step& step, Value code, Value text) {
    std::string& output = step.out->output;
    output.append(1, report_mark).append(std::to_string(code.integer())).append(1, ' ');
    append_utf8(output, step.units_of(text));
    output += report_mark;
}

Value holder_of(Step& step, Value target, std::int64_t index) {
    const World& world = *step.world;
    step.tools.has_seen_everything = true;
    for (std::uint32_t object = Value::first_object; object < world.objects.size(); ++object) {
        if (std::ranges::count(world.slots_of(object), target) > 0 && index-- == 0) return {0, object};
    }
    return {};
}

Value checker_primitive(Step& step, Primitive primitive, const Value* arguments) {
    // In a level these are private, and belong to the step of their statement.
    if (primitive <= Primitive::cut && !step.common.settings.is_level && !step.take_turn()) return {};
    switch (primitive) {
        case Primitive::print: print_text(step, arguments[0]); break;
        case Primitive::fail:
            step.end(Result::failure);
            if (step.teller != nullptr) step.teller->blame({}, arguments[0]);
            break;
        case Primitive::exit: step.end(Result::exits); break;
        case Primitive::cut: step.cut(step.utf8_of(arguments[0])); break;
        case Primitive::remark:
            if (step.teller != nullptr) step.teller->tell_text(Event::Kind::remark, arguments[0]);
            break;
        case Primitive::assume: step.common.assume(step.utf8_of(arguments[0])); break;
        case Primitive::waits_for:
            if (step.teller != nullptr) step.teller->tell_link(arguments[0], arguments[1]);
            break;
        case Primitive::is_explaining: return truth(step.teller != nullptr && step.teller->is_explaining());
        case Primitive::holder_of: return holder_of(step, arguments[0], arguments[1].integer());
        case Primitive::pause: step.status = Status::paused; break;
        case Primitive::pick: return pick(step, arguments[0]);
        case Primitive::report: report(step, arguments[0], arguments[1]); break;
        case Primitive::critical_section:
            step.at_critical_section = !step.atomic.is_open();
            step.out->makes_progress = true;
            break;
        case Primitive::noncritical_section: step.at_noncritical_section = !step.atomic.is_open(); break;
        default: step.out->makes_progress = true;
    }
    return {};
}

}  // namespace

void run_primitive(Step& step, const image::Instruction& instruction) {
    const auto primitive = static_cast<Primitive>(instruction.a);
    if (primitive == Primitive::resume) {
        resume(step);
        return;
    }
    Stack& stack = step.thread->stack;
    const Value* arguments = stack.data() + stack.top - instruction.b;
    const Value result = primitive <= Primitive::length_of       ? object_primitive(step, primitive, arguments)
                         : primitive <= Primitive::real_function ? text_primitive(step, primitive, arguments)
                         : primitive <= Primitive::end_change    ? memory_primitive(step, instruction, arguments)
                         : primitive <= Primitive::is_moot       ? thread_primitive(step, primitive, arguments)
                                                                 : checker_primitive(step, primitive, arguments);
    if (step.status != Status::running) return;
    stack.top -= instruction.b;
    if (instruction.bits != 0) stack.push(result);
}

}  // namespace interleave::runtime
