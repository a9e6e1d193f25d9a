// What a memory model makes of a step's reads and writes.
#pragma once
#include <memory>
#include <optional>

#include "src/code/code.h"
#include "src/machine/effect.h"

namespace interleave {

class Step;

// One word, or both halves of a wide value at once.
struct WordAccess {
    Address address{};
    bool is_wide = false;
    bool is_volatile = false;

    [[nodiscard]] int word_count() const { return is_wide ? 2 : 1; }
    [[nodiscard]] Address word(int index) const { return Address{address + index}; }
};

[[nodiscard]] constexpr std::int32_t half_of(Value value, int index) {
    return index == 0 ? low_half(value) : high_half(value);
}

// What an Interlocked call writes, given what it read.
struct Update {
    Builtin builtin = Builtin::interlocked_read;
    TypeKind type = TypeKind::int32;
    Value operand = 0;
    Value comparand = 0;

    [[nodiscard]] std::optional<Value> applied_to(Value old) const;
};

// Where a memory model offers moves of its own.
class OtherMoves {
public:
    virtual ~OtherMoves() = default;
    virtual Step& begin(MoveKind kind, Span statement) = 0;
    // Offers the move that was begun last. After false, no other may be begun.
    virtual bool offer() = 0;
};

// This is `Memory: sequential`. Each other model is one file that overrides where it differs.
class MemorySystem {
public:
    virtual ~MemorySystem() = default;

    // Whether moves use State::histories.
    [[nodiscard]] virtual bool keeps_histories() const { return false; }
    // Whether a write can wait in a cache, and reach memory by a move of its own.
    [[nodiscard]] virtual bool delays_writes() const { return false; }
    virtual void prepare(State& /*first*/) const {}

    [[nodiscard]] virtual Value read(Step& step, WordAccess access) const;
    virtual void write(Step& step, WordAccess access, Value value) const;
    // An Interlocked call, with its fences. Gives what it read.
    [[nodiscard]] virtual Value update(Step& step, WordAccess access, const Update& update) const;
    virtual void fence(Step& /*step*/) const {}

    // Begins an operation on an object.
    [[nodiscard]] virtual const ObjectState& read_object(Step& step, ObjectId id) const;
    // At most once in an operation, with what read_object() gave.
    [[nodiscard]] virtual ObjectState& change_object(Step& step, ObjectId id, const ObjectState& seen) const;

    // Ends a step that leads to a state.
    virtual void finish(Step& /*step*/) const {}
    virtual void offer_moves(const ThreadState& /*thread*/, OtherMoves& /*moves*/) const {}
};

// The program and the code must outlive these.
[[nodiscard]] std::unique_ptr<MemorySystem> make_memory_system(const Program& program, const Code& code);
[[nodiscard]] std::unique_ptr<MemorySystem> make_cached_memory(const Program& program, const Code& code);
[[nodiscard]] std::unique_ptr<MemorySystem> make_relaxed_memory(const Program& program, const Code& code);

}  // namespace interleave
