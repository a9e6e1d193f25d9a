// What a memory model decides. This class is `sequential`, and each other model overrides it in a file of its own.
#pragma once
#include <memory>
#include <optional>

#include "src/image/primitives.h"
#include "src/runtime/step.h"

namespace interleave::runtime {

enum class Order : std::uint8_t {
    plain,
    is_volatile,
    newest,  // plain, but never stale: a change to a collection
};

// What an Interlocked call does to the value that it reads.
struct Update {
    image::Primitive operation = image::Primitive::interlocked_read;
    image::Number number = image::Number::i32;
    Value operand;
    Value comparand;

    // Nothing if it writes nothing.
    [[nodiscard]] std::optional<Value> applied_to(Value old) const;
};

class MemorySystem {
public:
    virtual ~MemorySystem() = default;

    // The object may be private. An access in an `atomic` block is never stale.
    [[nodiscard]] virtual Value read(Step& step, Location location, Order order) const;
    virtual void write(Step& step, Location location, Value value, Order order) const;
    // Gives the old value.
    [[nodiscard]] virtual Value update(Step& step, Location location, const Update& update) const;
    [[nodiscard]] virtual bool may_be_stale(Step& /*step*/, Location /*location*/) const { return false; }
    // Whether the writes of a step may reach other threads only in a later move.
    [[nodiscard]] virtual bool delays_writes() const { return false; }

    virtual void fence(Step& /*step*/) const {}
    // An operation on a synchronisation object acquires, and releases if it changes the object.
    virtual void acquire(Step& /*step*/, Value /*gate*/) const {}
    virtual void release(Step& /*step*/, Value /*gate*/) const {}
    virtual void start(Step& /*step*/, Thread& /*child*/) const {}
    virtual void see_every_write(Step& /*step*/) const {}
    // Of a level's `atomic`.
    virtual void end_atomic(Step& /*step*/) const {}
    // After each move, drops what can no longer matter.
    virtual void settle(Step& /*step*/) const {}

    // Whether a pending write of the thread can reach memory now.
    [[nodiscard]] virtual bool can_write_through(Step& /*step*/, std::size_t /*pending*/) const { return false; }
    virtual void write_through(Step& /*step*/, std::size_t /*pending*/) const {}
};

[[nodiscard]] std::unique_ptr<MemorySystem> make_memory_system(MemoryModel model);
[[nodiscard]] std::unique_ptr<MemorySystem> make_relaxed_memory();
[[nodiscard]] std::unique_ptr<MemorySystem> make_cached_memory(bool keeps_order);

}  // namespace interleave::runtime
