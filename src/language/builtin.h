// Names each built-in operation, with the operands that its Expr carries.
#pragma once
#include <cstdint>

namespace interleave {

// Operands are already converted to the parameter's type. Messages are not operands.
enum class Builtin : std::uint8_t {
    failure,              // ()
    debug_assert,         // (condition); see Expr::message
    critical_section,     // ()
    noncritical_section,  // ()
    progress,             // ()
    business_logic,       // ()
    thread_sleep,         // (milliseconds)
    thread_yield,         // ()
    print,                // (pieces...): each an ExprKind::text, a scalar or a struct
    random_next,          // (low, high)
    environment_exit,     // (code)
    memory_barrier,       // ()
    math_min,             // (a, b)
    math_max,             // (a, b)
    math_abs,             // (a)

    // The first operand is a place, private or shared.
    volatile_read,                 // (place)
    volatile_write,                // (place, value)
    interlocked_increment,         // (place)
    interlocked_decrement,         // (place)
    interlocked_add,               // (place, value)
    interlocked_exchange,          // (place, value)
    interlocked_compare_exchange,  // (place, value, comparand)
    interlocked_read,              // (place)

    // The first operand is the object, also where the source leaves it out.
    monitor_enter,
    monitor_try_enter,  // (object) or (object, milliseconds)
    monitor_exit,
    monitor_wait,
    monitor_wait_timed,  // (object, milliseconds)
    monitor_pulse,
    monitor_pulse_all,
    enter_read_lock,
    exit_read_lock,
    enter_write_lock,
    exit_write_lock,
    semaphore_wait,
    semaphore_wait_timed,  // (object, milliseconds)
    semaphore_release,     // (object, count); gives the count before
    event_set,             // of either kind of event
    event_reset,
    event_wait,  // gives true
    event_is_set,
    countdown_signal,     // (object, count); gives whether it reached zero
    countdown_add_count,  // (object, count)
    countdown_wait,
    current_count,  // of a semaphore or a countdown
    barrier_signal_and_wait,
    collection_add,          // (object, item): Queue.Enqueue, Stack.Push
    collection_take,         // Queue.Dequeue, Stack.Pop
    collection_peek,         // of a Queue or a Stack
    collection_count,        // of any of the three
    concurrent_enqueue,      // (object, item)
    concurrent_try_dequeue,  // (object, place)
    concurrent_dequeue,
};

}  // namespace interleave
