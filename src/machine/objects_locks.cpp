// What each operation on a monitor or a reader-writer lock does.
#include <utility>

#include "src/machine/operation.h"

namespace interleave {
namespace {

void enter_monitor(Operation& operation) {
    const ThreadId owner = operation.object().owner;
    const bool enters = owner == ObjectState::nobody || owner == operation.thread();
    if (enters) {
        ObjectState& monitor = operation.change();
        monitor.owner = operation.thread();
        ++monitor.count;
    } else if (operation.builtin() == Builtin::monitor_enter ||
               static_cast<Timeout>(operation.step().operand(1)) == Timeout::infinite) {
        operation.block();
    }
    operation.answer(enters);
}

void begin_wait(Operation& operation) {
    ObjectState& monitor = operation.change();
    operation.step().operand(WaitSlots::depth) = std::exchange(monitor.count, 0);
    monitor.owner = ObjectState::nobody;
    monitor.line.push_back(operation.thread());
}

// A timed wait may run out just as it is pulsed, and so take the pulse and still be false.
void end_wait(Operation& operation) {
    if (operation.object().owner != ObjectState::nobody || operation.is_among(operation.object().line)) {
        operation.block();
        return;
    }
    Step& step = operation.step();
    const bool is_timed = static_cast<Timeout>(step.operand(WaitSlots::timeout)) == Timeout::finite;
    const bool times_out =
        step.operand(WaitSlots::timed_out) != 0 || (is_timed && step.choose_or_omit(step.instruction().discards));
    ObjectState& monitor = operation.change();
    monitor.owner = operation.thread();
    monitor.count = static_cast<int>(step.operand(WaitSlots::depth));
    operation.answer(!times_out);
}

void enter_write_lock(Operation& operation) {
    if (!operation.is_second_step()) {
        operation.join_sorted(operation.change().waiting);
    } else if (operation.object().owner != ObjectState::nobody || !operation.object().readers.empty()) {
        operation.block();
    } else {
        ObjectState& lock = operation.change();
        std::erase(lock.waiting, operation.thread());
        lock.owner = operation.thread();
    }
}

}  // namespace

void operate_on_monitor(Operation& operation) {
    const Builtin builtin = operation.builtin();
    if (builtin == Builtin::monitor_enter || builtin == Builtin::monitor_try_enter) {
        enter_monitor(operation);
    } else if (operation.is_second_step()) {
        end_wait(operation);
    } else if (operation.object().owner != operation.thread()) {
        operation.throw_since("is not locked by this thread");
    } else if (builtin == Builtin::monitor_exit) {
        ObjectState& monitor = operation.change();
        if (--monitor.count == 0) monitor.owner = ObjectState::nobody;
    } else if (operation.step().instruction().is_monitor_wait()) {
        begin_wait(operation);
    } else if (!operation.object().line.empty()) {
        std::vector<ThreadId>& line = operation.change().line;
        line.erase(line.begin(), builtin == Builtin::monitor_pulse ? line.begin() + 1 : line.end());
    }
}

void operate_on_reader_writer_lock(Operation& operation) {
    const ObjectState& lock = operation.object();
    const bool reads = operation.is_among(lock.readers);
    const bool writes = lock.owner == operation.thread();
    if (operation.builtin() == Builtin::exit_read_lock) {
        if (reads) {
            std::erase(operation.change().readers, operation.thread());
        } else {
            operation.throw_since("is not held for reading by this thread");
        }
    } else if (operation.builtin() == Builtin::exit_write_lock) {
        if (writes) {
            operation.change().owner = ObjectState::nobody;
        } else {
            operation.throw_since("is not held for writing by this thread");
        }
    } else if (reads || writes) {
        operation.throw_since("is already held by this thread");
    } else if (operation.builtin() == Builtin::enter_write_lock) {
        enter_write_lock(operation);
    } else if (lock.owner != ObjectState::nobody || !lock.waiting.empty()) {
        operation.block();
    } else {
        operation.join_sorted(operation.change().readers);
    }
}

}  // namespace interleave
