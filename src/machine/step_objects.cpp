// What each operation on a shared object does.
#include <algorithm>
#include <limits>
#include <utility>

#include "src/machine/step.h"

namespace interleave {
namespace {

bool lists(const std::vector<int>& threads, int thread) {
    return std::ranges::find(threads, thread) != threads.end();
}

void insert_sorted(std::vector<int>& threads, int thread) {
    threads.insert(std::ranges::lower_bound(threads, thread), thread);
}

}  // namespace

void Step::stop_at_object(MoveResult result, int index, const std::string& fault) {
    stop(result, "`" + code_.layout.name_of(code_.layout.objects()[index].element) + "` " + fault);
}

void Step::operate_on_object(const Instruction& instruction) {
    const auto index = static_cast<int>(stack_[instruction.slot]) - 1;
    if (index < 0) {
        stop(MoveResult::exception, quoted(*instruction.expr) + " uses an object that has no value yet");
        return;
    }
    fence();
    effect_.report.object = index;
    auto used = effect_.objects.find(index);
    if (used == effect_.objects.end()) used = effect_.objects.emplace(index, memory_.object(index)).first;
    ObjectState& object = used->second;
    switch (code_.layout.objects()[index].kind) {
        case ObjectKind::monitor: operate_on_monitor(instruction, index, object); break;
        case ObjectKind::reader_writer_lock: operate_on_reader_writer_lock(instruction, index, object); break;
        case ObjectKind::semaphore: operate_on_semaphore(instruction, index, object); break;
        case ObjectKind::manual_reset_event:
        case ObjectKind::auto_reset_event: operate_on_event(instruction, index, object); break;
        case ObjectKind::countdown_event: operate_on_countdown(instruction, index, object); break;
        case ObjectKind::barrier: operate_on_barrier(instruction, index, object); break;
        case ObjectKind::queue:
        case ObjectKind::stack:
        case ObjectKind::concurrent_queue: operate_on_collection(instruction, index, object); break;
    }
}

void Step::operate_on_monitor(const Instruction& instruction, int index, ObjectState& monitor) {
    if (instruction.builtin == Builtin::monitor_enter || instruction.builtin == Builtin::monitor_try_enter) {
        const bool enters = monitor.owner == ObjectState::nobody || monitor.owner == thread_;
        if (enters) {
            monitor.owner = thread_;
            ++monitor.count;
        } else if (instruction.builtin == Builtin::monitor_enter) {
            block(index);
        }
        give(instruction, enters ? 1 : 0);
        return;
    }
    if (monitor.owner != thread_ && !instruction.is_second_step) {
        stop_at_object(MoveResult::exception, index, "is not locked by this thread");
        return;
    }
    switch (instruction.builtin) {
        case Builtin::monitor_exit:
            if (--monitor.count == 0) monitor.owner = ObjectState::nobody;
            break;
        case Builtin::monitor_pulse:
            if (!monitor.waiting.empty()) monitor.waiting.erase(monitor.waiting.begin());
            break;
        case Builtin::monitor_pulse_all: monitor.waiting.clear(); break;
        default: wait_on_monitor(instruction, index, monitor); return;
    }
    give(instruction, 0);
}

// Above the handle are the depth to take back, and whether a `wake` timed the wait out.
void Step::wait_on_monitor(const Instruction& instruction, int index, ObjectState& monitor) {
    Value& depth = stack_[instruction.slot + 1];
    if (!instruction.is_second_step) {
        depth = std::exchange(monitor.count, 0);
        monitor.owner = ObjectState::nobody;
        monitor.waiting.push_back(thread_);
    } else if (monitor.owner != ObjectState::nobody || lists(monitor.waiting, thread_)) {
        block(index);
    } else {
        monitor.owner = thread_;
        monitor.count = static_cast<int>(depth);
        give(instruction, stack_[instruction.slot + 2] == 0 ? 1 : 0);
    }
}

void Step::operate_on_reader_writer_lock(const Instruction& instruction, int index, ObjectState& lock) {
    const bool has_writer = lock.owner != ObjectState::nobody;
    if (instruction.builtin == Builtin::exit_read_lock) {
        if (std::erase(lock.readers, thread_) == 0) {
            stop_at_object(MoveResult::exception, index, "is not held for reading by this thread");
        }
    } else if (instruction.builtin == Builtin::exit_write_lock) {
        if (lock.owner == thread_) {
            lock.owner = ObjectState::nobody;
        } else {
            stop_at_object(MoveResult::exception, index, "is not held for writing by this thread");
        }
    } else if (lock.owner == thread_ || lists(lock.readers, thread_)) {
        stop_at_object(MoveResult::exception, index, "is already held by this thread");
    } else if (instruction.builtin == Builtin::enter_read_lock) {
        if (has_writer || !lock.waiting.empty()) block(index);
        insert_sorted(lock.readers, thread_);
    } else if (instruction.is_second_step) {
        if (has_writer || !lock.readers.empty()) block(index);
        std::erase(lock.waiting, thread_);
        lock.owner = thread_;
    } else {
        insert_sorted(lock.waiting, thread_);
        return;
    }
    give(instruction, 0);
}

void Step::operate_on_semaphore(const Instruction& instruction, int index, ObjectState& semaphore) {
    Value result = semaphore.count;
    if (instruction.builtin == Builtin::semaphore_release) {
        const Value permits = stack_.back();
        const int maximum = code_.layout.objects()[index].limit;
        if (permits < 1) {
            stop_at_object(MoveResult::exception, index, "is released " + std::to_string(permits) + " times");
        } else if (semaphore.count + permits > maximum) {
            stop_at_object(MoveResult::exception, index, "is released past its maximum of " + std::to_string(maximum));
        } else {
            semaphore.count += static_cast<int>(permits);
        }
    } else if (instruction.builtin != Builtin::current_count) {
        result = semaphore.count > 0 ? 1 : 0;
        semaphore.count -= static_cast<int>(result);
        if (result == 0 && instruction.builtin == Builtin::semaphore_wait) block(index);
    }
    give(instruction, result);
}

void Step::operate_on_event(const Instruction& instruction, int index, ObjectState& event) {
    Value result = 1;
    switch (instruction.builtin) {
        case Builtin::event_set: event.count = 1; break;
        case Builtin::event_reset: event.count = 0; break;
        case Builtin::event_wait:
            if (event.count == 0) block(index);
            if (code_.layout.objects()[index].kind == ObjectKind::auto_reset_event) event.count = 0;
            break;
        default: result = event.count; break;
    }
    give(instruction, result);
}

void Step::operate_on_countdown(const Instruction& instruction, int index, ObjectState& countdown) {
    if (instruction.builtin == Builtin::countdown_signal || instruction.builtin == Builtin::countdown_add_count) {
        const Value amount = stack_.back();
        const Value count = countdown.count + (instruction.builtin == Builtin::countdown_signal ? -amount : amount);
        if (countdown.count == 0) {
            stop_at_object(MoveResult::exception, index, "has already reached zero");
        } else if (amount < 1 || count < 0 || count > std::numeric_limits<int>::max()) {
            stop_at_object(MoveResult::exception, index,
                           "is at " + std::to_string(countdown.count) + " and can't move by " + std::to_string(amount));
        } else {
            countdown.count = static_cast<int>(count);
        }
    } else if (instruction.builtin == Builtin::countdown_wait && countdown.count != 0) {
        block(index);
    }
    const Value is_set = countdown.count == 0 ? 1 : 0;
    give(instruction, instruction.builtin == Builtin::current_count ? countdown.count : is_set);
}

// The last arrival empties the list, so a thread that is not on it may leave.
void Step::operate_on_barrier(const Instruction& instruction, int index, ObjectState& barrier) {
    const int participants = code_.layout.objects()[index].limit;
    if (instruction.is_second_step) {
        if (lists(barrier.waiting, thread_)) block(index);
        give(instruction, 1);
    } else if (participants == 0) {
        stop_at_object(MoveResult::exception, index, "has no participants");
    } else {
        insert_sorted(barrier.waiting, thread_);
        if (std::ssize(barrier.waiting) == participants) barrier.waiting.clear();
    }
}

// `count` is the number of items, which `items` alone would not tell for an empty struct.
void Step::operate_on_collection(const Instruction& instruction, int index, ObjectState& collection) {
    const Builtin builtin = instruction.builtin;
    const bool adds = builtin == Builtin::collection_add || builtin == Builtin::concurrent_enqueue;
    const bool takes_two_steps = builtin == Builtin::collection_add || builtin == Builtin::collection_take;
    const bool begins = takes_two_steps && !instruction.is_second_step;
    if (builtin == Builtin::collection_count) {
        give(instruction, collection.count);
    } else if (begins && collection.busy) {
        stop_at_object(MoveResult::unsafe_call, index, "is in the middle of another thread's operation");
    } else if (!adds && collection.count == 0 && builtin != Builtin::concurrent_try_dequeue) {
        stop_at_object(MoveResult::exception, index, "is empty");
    } else if (begins) {
        collection.busy = true;
    } else if (adds && collection.count >= machine_.rules().capacity) {
        stop_at_object(MoveResult::cut, index, "is at its capacity of " + std::to_string(machine_.rules().capacity));
    } else if (adds) {
        collection.items.insert(collection.items.end(), stack_.begin() + instruction.slot + 1, stack_.end());
        ++collection.count;
        collection.busy = false;
        give(instruction, 0);
    } else {
        take_item(instruction, index, collection);
    }
}

void Step::take_item(const Instruction& instruction, int index, ObjectState& collection) {
    const ObjectInfo& info = code_.layout.objects()[index];
    if (instruction.builtin == Builtin::concurrent_try_dequeue) {
        stack_[instruction.slot] = collection.count > 0 && !instruction.discards ? 1 : 0;
    } else {
        stack_.resize(instruction.slot);
    }
    if (collection.count == 0) {
        stack_.resize(stack_.size() + info.item_scalars);
        return;
    }
    std::vector<Value>& items = collection.items;
    const auto item = info.kind == ObjectKind::stack ? items.end() - info.item_scalars : items.begin();
    stack_.insert(stack_.end(), item, item + info.item_scalars);
    if (instruction.builtin == Builtin::collection_peek) return;
    items.erase(item, item + info.item_scalars);
    --collection.count;
    collection.busy = false;
}

}  // namespace interleave
