// `Memory: tso` and `pso`: a write to a shared object waits in its thread's cache.
#include <algorithm>

#include "src/runtime/memory_system.h"

namespace interleave::runtime {
namespace {

class CachedMemory final : public MemorySystem {
public:
    explicit CachedMemory(bool keeps_order) : keeps_order_(keeps_order) {}

    [[nodiscard]] bool delays_writes() const override { return true; }

    [[nodiscard]] Value read(Step& step, Location location, Order /*order*/) const override {
        Value value = step.world->at(location);
        for (const HeldValue& pending : step.thread->cache) {
            if (pending.location.overlaps(location)) value = with_part(value, pending.location.part, pending.value);
        }
        return part_of(value, location.part);
    }

    void write(Step& step, Location location, Value value, Order order) const override {
        std::vector<HeldValue>& cache = step.thread->cache;
        const int capacity = step.common.settings.rules.capacity;
        if (!step.world->is_shared(location.address())) {
            MemorySystem::write(step, location, value, order);
        } else if (step.atomic.is_open() || step.is_alone || order == Order::newest) {
            fence(step);
            MemorySystem::write(step, location, value, order);
        } else if (std::ssize(cache) >= capacity) {
            step.cut("a thread's cache is at its capacity of " + std::to_string(capacity));
        } else {
            cache.push_back({location, part_of(value, location.part), order == Order::is_volatile});
        }
    }

    void fence(Step& step) const override {
        for (const HeldValue& pending : step.thread->cache)
            MemorySystem::write(step, pending.location, pending.value, Order::plain);
        step.thread->cache.clear();
    }

    void release(Step& step, Value /*gate*/) const override { fence(step); }
    void start(Step& step, Thread& /*child*/) const override { fence(step); }

    [[nodiscard]] bool can_write_through(Step& step, std::size_t pending) const override {
        const std::vector<HeldValue>& cache = step.thread->cache;
        if (pending == 0) return true;
        if (keeps_order_ || cache[pending].is_volatile) return false;
        // A reference publishes its object, so it waits for the writes to that.
        Tracer& tracer = step.tools.tracer;
        tracer.reach_from(*step.world, cache[pending].value);
        const Location location = cache[pending].location;
        return std::ranges::none_of(std::span(cache).first(pending), [&](const HeldValue& earlier) {
            return earlier.location.address() == location.address() || tracer.has_reached(earlier.location.object);
        });
    }

    void write_through(Step& step, std::size_t pending) const override {
        std::vector<HeldValue>& cache = step.thread->cache;
        MemorySystem::write(step, cache[pending].location, cache[pending].value, Order::plain);
        cache.erase(cache.begin() + static_cast<std::ptrdiff_t>(pending));
    }

private:
    bool keeps_order_;
};

}  // namespace

std::unique_ptr<MemorySystem> make_cached_memory(bool keeps_order) {
    return std::make_unique<CachedMemory>(keeps_order);
}

}  // namespace interleave::runtime
