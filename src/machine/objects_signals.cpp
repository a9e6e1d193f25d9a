// What each operation on a semaphore, an event, a countdown or a barrier does.
#include <limits>

#include "src/machine/operation.h"

namespace interleave {
namespace {

void release_permits(Operation& operation) {
    const int count = operation.object().count;
    const Value permits = operation.step().operand(1);
    const int maximum = operation.info().limit;
    if (permits < 1) {
        operation.stop(MoveResult::exception, [&] { return "is released " + std::to_string(permits) + " times"; });
    } else if (count + permits > maximum) {
        operation.stop(MoveResult::exception,
                       [&] { return "is released past its maximum of " + std::to_string(maximum); });
    } else {
        operation.change().count += static_cast<int>(permits);
        operation.give(count);
    }
}

void move_countdown(Operation& operation) {
    const int before = operation.object().count;
    const Value amount = operation.step().operand(1);
    const Value count = before + (operation.builtin() == Builtin::countdown_signal ? -amount : amount);
    if (before == 0) {
        operation.throw_since("has already reached zero");
    } else if (amount < 1 || count < 0 || count > std::numeric_limits<int>::max()) {
        operation.stop(MoveResult::exception, [&] {
            return "is at " + std::to_string(before) + " and can't move by " + std::to_string(amount);
        });
    } else {
        operation.change().count = static_cast<int>(count);
    }
}

}  // namespace

void operate_on_semaphore(Operation& operation) {
    if (operation.builtin() == Builtin::semaphore_release) {
        release_permits(operation);
    } else if (operation.builtin() == Builtin::current_count) {
        operation.give(operation.object().count);
    } else if (operation.object().count > 0) {
        --operation.change().count;
        operation.answer(true);
    } else if (operation.builtin() == Builtin::semaphore_wait ||
               static_cast<Timeout>(operation.step().operand(1)) == Timeout::infinite) {
        operation.block();
    } else {
        operation.answer(false);
    }
}

// `Set` and `Reset` are changes, whatever they find.
void operate_on_event(Operation& operation) {
    const bool is_set = operation.object().count != 0;
    const Builtin builtin = operation.builtin();
    if (builtin == Builtin::event_set || builtin == Builtin::event_reset) {
        operation.change().count = builtin == Builtin::event_set ? 1 : 0;
    } else if (builtin == Builtin::event_wait && !is_set) {
        operation.block();
    } else if (builtin == Builtin::event_wait && operation.info().kind == ObjectKind::auto_reset_event) {
        operation.change().count = 0;
    }
    operation.answer(builtin != Builtin::event_is_set || is_set);
}

void operate_on_countdown(Operation& operation) {
    const Builtin builtin = operation.builtin();
    if (builtin == Builtin::countdown_signal || builtin == Builtin::countdown_add_count) {
        move_countdown(operation);
    } else if (builtin == Builtin::countdown_wait && operation.object().count != 0) {
        operation.block();
    }
    if (builtin == Builtin::current_count) {
        operation.give(operation.object().count);
    } else {
        operation.answer(operation.object().count == 0);
    }
}

// The last arrival empties the list, so a thread that is not on it may leave.
void operate_on_barrier(Operation& operation) {
    if (operation.is_second_step()) {
        if (operation.is_among(operation.object().waiting)) operation.block();
        operation.answer(true);
    } else if (operation.info().limit == 0) {
        operation.throw_since("has no participants");
    } else {
        std::vector<ThreadId>& arrivals = operation.change().waiting;
        operation.join_sorted(arrivals);
        if (std::ssize(arrivals) == operation.info().limit) arrivals.clear();
    }
}

}  // namespace interleave
