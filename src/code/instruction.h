// One instruction of the machine.
//
// A frame has the same shape whenever a thread is at an instruction, so each knows its own `height`,
// and the machine keeps no stack pointer. The *top* is the slot below that height.
#pragma once
#include <cstdint>

#include "src/code/ids.h"
#include "src/language/program.h"

namespace interleave {

enum class Op : std::uint8_t {
    statement,  // a statement begins: unless `whole`, the step before ends here
    push,       // `value`
    clear,      // pushes `count` zeros
    copy,       // pushes the `count` slots from `slot` on
    move_down,  // copies the top `count` slots to those from `slot` on

    slot_address,  // pushes where `slot` is in the whole stack
    index,         // checks the index above `slot` against `count`, and adds it times `value` to the address in `slot`
    offset,        // adds `value` to the address on top

    // The address is in `slot`. With no slot, it is `touches.first`.
    load_private,   // pushes `count` slots
    store_private,  // the top `count` slots
    load_word,      // the word `value` past the address: pushed, or if `is_high_half` joined to the top
    store_word,     // that word, from slot `count`

    unary,
    binary,          // of the top two slots
    binary_literal,  // of the top and `value`
    convert,         // from `type` to `to`
    timeout,         // replaces the milliseconds on top with their Timeout

    jump,           // to `target`
    jump_if_false,  // of the top
    jump_if_true,
    jump_if_case,      // if the top is `value`
    enter_run,         // pushes the order of run `count`, and goes to its first statement
    advance_run,       // goes to the next statement of run `count`, or to `target` after the last
    call,              // function `count`, whose frame starts at `slot`; `touches` covers the locals that it is lent
    return_to_caller,  // the step may make no further shared access
    end,               // of a thread, or of an invariant, which leaves its value

    await,  // blocks unless the top holds
    begin_atomic,
    throw_exception,
    builtin,      // `builtin` with no place or object: replaces the operands from `slot` on with its result
    on_variable,  // the same, for Volatile and Interlocked; the first operand is an address
    on_object,    // the same; the first operand is a handle, which is an ObjectId plus 1
};

// All that the rules ask of a number of milliseconds. There is no clock, so states keep no more.
enum class Timeout : std::int8_t { invalid = -2, infinite = -1, finite = 0 };

// The slots above the handle of a Monitor.Wait.
struct WaitSlots {
    static constexpr int timeout = 1;
    static constexpr int depth = 2;      // of the lock, to take back
    static constexpr int timed_out = 3;  // by a `wake`
};

struct Instruction {
    Op op = Op::statement;
    Operator operation = Operator::add;
    TypeKind type = TypeKind::none;
    TypeKind to = TypeKind::none;
    Builtin builtin = Builtin::business_logic;
    bool whole : 1 = false;  // in `atomic` or `await`, where nothing ends the step
    bool in_atomic : 1 = false;
    bool is_volatile : 1 = false;
    bool is_high_half : 1 = false;
    bool is_shared : 1 = false;       // on_variable: the address is a shared one
    bool is_second_step : 1 = false;  // on_object: of an operation that takes two
    bool discards : 1 = false;        // nothing needs the value afterwards, so the state must not keep it
    int height = 0;                   // of the frame before it runs
    Slot slot = no_slot;
    int count = 0;
    int target = 0;
    Range touches;       // the addresses, objects or slots of this frame that it may use
    int function = 0;    // into Code::functions
    int statement = -1;  // into Code::statements
    int top = -1;        // into Code::entries: what lies on top of the frame before it runs
    Value value = 0;
    const Expr* expr = nullptr;  // what it computes, if anything

    [[nodiscard]] bool uses_words() const {
        return op == Op::load_word || op == Op::store_word || (op == Op::on_variable && is_shared);
    }
    [[nodiscard]] bool is_shared_access() const { return uses_words() || op == Op::on_object; }
    [[nodiscard]] bool is_interlocked() const {
        return op == Op::on_variable && builtin != Builtin::volatile_read && builtin != Builtin::volatile_write;
    }
    [[nodiscard]] bool is_fence() const {
        return op == Op::begin_atomic || is_interlocked() || (op == Op::builtin && builtin == Builtin::memory_barrier);
    }
    [[nodiscard]] bool is_monitor_wait() const {
        return op == Op::on_object && (builtin == Builtin::monitor_wait || builtin == Builtin::monitor_wait_timed);
    }
    // Of a shared access: whether it may change what it uses.
    [[nodiscard]] bool may_write() const {
        return op != Op::load_word && builtin != Builtin::volatile_read && builtin != Builtin::interlocked_read &&
               builtin != Builtin::collection_count && builtin != Builtin::collection_peek;
    }
};

}  // namespace interleave
