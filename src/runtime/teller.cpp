#include "src/runtime/teller.h"

namespace interleave::runtime {
namespace {

constexpr std::size_t most_events = 20'000;

}  // namespace

void Teller::clear() {
    story = {};
    chain.clear();
}

Event* Teller::add(Event::Kind kind, Value target, Value value, Value old) {
    using Kind = Event::Kind;
    std::vector<Event>& events = story.events;
    if (events.size() >= most_events) {
        if (kind != Kind::print && kind != Kind::start && kind != Kind::thrown) return nullptr;
        if (kind == Kind::thrown && events.back().kind == Kind::thrown) events.pop_back();
    }
    const World& world = *step_.world;
    Event& event = events.emplace_back();
    event.kind = kind;
    event.target = datum_of(world, target);
    event.value = datum_of(world, value);
    event.old = datum_of(world, old);
    event.is_shared = !target.is_zero() && world.is_shared(target);
    const std::vector<Frame>& frames = step_.thread->frames;
    if (frames.empty()) return &event;
    const Frame* users = users_frame(step_.common, *step_.thread);
    event.place = place_of(step_.common, users != nullptr ? *users : frames.back());
    if (users != nullptr) event.function = users->function;
    if (users != &frames.back()) event.library_call = (users != nullptr ? users[1] : frames.front()).function;
    return &event;
}

void Teller::tell(Event::Kind kind, Value target, Value value, Value old) {
    add(kind, target, value, old);
}

void Teller::tell_access(Event::Kind kind, Location location, Value value, Value old, bool is_shared, bool is_volatile,
                         int stale) {
    if (!is_shared && step_.common.function(step_.thread->frames.back().function).is_library) return;
    Event* event = add(kind, location.address(), value, old);
    if (event == nullptr) return;
    event->is_shared = is_shared;
    event->is_volatile = is_volatile;
    event->stale = stale;
}

void Teller::tell_kept(Location location, Value value) {
    if (Event* event = add(Event::Kind::read, location.address(), value, step_.world->at(location)))
        event->is_kept = true;
}

void Teller::tell_locals(int first, int count) {
    const Frame& frame = step_.thread->frames.back();
    const image::Function& function = step_.common.function(frame.function);
    if (function.is_library) return;
    for (const image::Local& local : function.locals) {
        if (local.name.empty() || local.first < first || local.first >= first + count || local.slots.size() != 1)
            continue;
        const Value value = step_.thread->stack[frame.base + local.first];
        if (frame.pc < local.begin || frame.pc > local.end || !value.is_object() || value.bits != 0) continue;
        if (step_.world->objects[value.base].type == step_.common.image.string_class) continue;
        if (Event* event = add(Event::Kind::local, {}, value, {})) event->text = local.name;
    }
}

void Teller::tell_text(Event::Kind kind, Value text) {
    if (Event* event = add(kind, {}, {}, {})) event->text = step_.utf8_of(text);
}

void Teller::tell_start(const Thread& child, Value name) {
    Event* event = add(Event::Kind::start, child.handle, {}, {});
    event->thread = child.serial;
    event->text = step_.utf8_of(name);
}

void Teller::tell_throw(Value exception) {
    add(Event::Kind::thrown, {}, exception, {})->text = step_.utf8_of(message_of(exception));
}

void Teller::tell_link(Value text, Value subject) {
    chain.push_back({step_.utf8_of(text), datum_of(*step_.world, subject)});
}

void Teller::blame(Value culprit, Value message) {
    story.culprit = datum_of(*step_.world, culprit);
    story.message = step_.utf8_of(message);
}

void Teller::blame_exception(Value exception) {
    blame(exception, message_of(exception));
}

// System.Exception keeps it in a field of about that name.
Value Teller::message_of(Value exception) const {
    if (!exception.is_object()) return {};
    const std::vector<image::Slot>& slots = step_.common.type(step_.common.class_of(*step_.world, exception)).slots;
    for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
        const Value value = step_.world->at({exception.base, slot});
        if (slots[slot].path.ends_with("essage") && datum_of(*step_.world, value).kind == Datum::Kind::text)
            return value;
    }
    return {};
}

Datum Teller::datum_of(const World& world, Value value) const {
    if (value.is_object() && world.objects[value.base].type == step_.common.image.string_class)
        value = world.slots_of(value.base)[0];
    if (value.is_object()) {
        const Object& object = world.objects[value.base];
        return {.kind = Datum::Kind::object,
                .type = object.type,
                .object = object.serial,
                .slot = static_cast<int>(value.bits)};
    }
    switch (value.base) {
        case Value::text: return {.kind = Datum::Kind::text, .text = to_utf8(step_.tools.texts[value].units)};
        case Value::type: return {.kind = Datum::Kind::type, .type = static_cast<image::ClassId>(value.bits)};
        case Value::local: return {.kind = Datum::Kind::local};
        default: return {.bits = value.bits};
    }
}

std::vector<Call> Teller::calls_of(const World& world, const Thread& thread, bool is_within, bool has_slots) const {
    std::vector<Call> calls;
    for (const Frame& frame : thread.frames) {
        const image::Function& function = step_.common.function(frame.function);
        const bool is_past = (is_within || thread.is_crashing || &frame != &thread.frames.back()) && frame.pc > 0;
        const int pc = frame.pc - (is_past ? 1 : 0);
        Call& call = calls.emplace_back(Call{frame.function, pc, function.code[pc].place});
        for (int slot = 0; has_slots && slot < function.frame_slots; ++slot)
            call.slots.push_back(datum_of(world, thread.stack[frame.base + slot]));
    }
    return calls;
}

}  // namespace interleave::runtime
