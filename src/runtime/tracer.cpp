#include "src/runtime/tracer.h"

namespace interleave::runtime {

void Tracer::share(World& world, Value value) {
    const auto visit = [&](Value reference) {
        if (world.is_shared(reference)) return;
        world.objects[reference.base].flags |= Object::shared;
        pending_.push_back(reference.base);
    };
    visit(value);
    while (!pending_.empty()) {
        const std::uint32_t object = pending_.back();
        pending_.pop_back();
        for (const Value slot : world.slots_of(object)) visit(slot);
    }
}

void Tracer::reach_from(const World& world, Value value) {
    marks_.assign(world.objects.size(), 0);
    mark(value);
    mark_the_rest(world);
}

void Tracer::collect(World& world, std::size_t static_count, std::span<const Value> more_roots) {
    marks_.assign(world.objects.size(), 0);
    for (std::uint32_t index = 0; index < static_count; ++index) mark({0, Value::first_object + index});
    for (const Value root : more_roots) mark(root);
    mark_roots(world);
    mark_the_rest(world);

    slots_.clear();
    world.free_objects.clear();
    for (std::uint32_t number = Value::first_object; number < world.objects.size(); ++number) {
        if (!has_reached(number)) {
            world.objects[number] = {};
            world.free_objects.push_back(number);
            continue;
        }
        const std::span<const Value> kept = world.slots_of(number);
        world.objects[number].first = static_cast<std::uint32_t>(slots_.size());
        slots_.insert(slots_.end(), kept.begin(), kept.end());
    }
    world.slots.swap(slots_);
}

void Tracer::mark(Value value) {
    if (!value.is_object() || marks_[value.base] != 0) return;
    marks_[value.base] = 1;
    pending_.push_back(value.base);
}

// Whatever names an object keeps it, as its number would otherwise be used again.
void Tracer::mark_roots(const World& world) {
    for (const Thread& thread : world.threads) {
        for (const Value value : thread.stack.used()) mark(value);
        mark(thread.handle);
        mark(thread.waiting.gate);
        for (const std::vector<HeldValue>* values : {&thread.kept, &thread.cache}) {
            for (const HeldValue& held : *values) {
                mark(held.location.address());
                mark(held.value);
            }
        }
        for (const Touch& touch : thread.footprint) mark({0, touch.object});
    }
    for (const Touch& touch : world.left_open) mark({0, touch.object});
    for (const Hold& hold : world.holds) mark(hold.gate);
    for (const History& history : world.histories.list) mark(history.location.address());
    for (const Write& write : world.histories.writes) mark(write.value);
    for (const Carrier& carrier : world.histories.carriers) mark(carrier.gate);
}

void Tracer::mark_the_rest(const World& world) {
    while (!pending_.empty()) {
        const std::uint32_t object = pending_.back();
        pending_.pop_back();
        for (const Value slot : world.slots_of(object)) mark(slot);
    }
}

}  // namespace interleave::runtime
