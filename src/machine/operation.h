// One operation on a shared object, under way.
#pragma once
#include <algorithm>
#include <string>
#include <vector>

#include "src/machine/memory_system.h"
#include "src/machine/step.h"

namespace interleave {

class Operation {
public:
    Operation(Step& step, const MemorySystem& memory, ObjectId id, const ObjectState& seen)
        : step_(&step), memory_(&memory), id_(id), object_(&seen) {}

    [[nodiscard]] Step& step() const { return *step_; }
    [[nodiscard]] ThreadId thread() const { return step_->thread(); }
    [[nodiscard]] Builtin builtin() const { return step_->instruction().builtin; }
    [[nodiscard]] bool is_second_step() const { return step_->instruction().is_second_step; }
    [[nodiscard]] const ObjectInfo& info() const { return step_->code().layout.objects()[id_]; }
    [[nodiscard]] const ObjectState& object() const { return *object_; }

    // Memory models take an operation that calls this to be a write, and any other to be a read.
    ObjectState& change() {
        if (changed_ == nullptr) object_ = changed_ = &memory_->change_object(*step_, id_, *object_);
        return *changed_;
    }

    void give(Value result) const { step_->give(result); }
    void answer(bool result) const { give(result ? 1 : 0); }
    void block() const { step_->block(id_); }
    // `fault` makes the words that follow the object's name in the cause.
    template <class Fault>
    void stop(MoveResult result, const Fault& fault) const {
        step_->stop(result, [&] { return "`" + step_->code().layout.name_of(info().element) + "` " + fault(); });
    }
    void throw_since(const char* fault) const {
        stop(MoveResult::exception, [&] { return fault; });
    }

    [[nodiscard]] bool is_among(const std::vector<ThreadId>& threads) const {
        return std::ranges::find(threads, thread()) != threads.end();
    }
    void join_sorted(std::vector<ThreadId>& threads) const {
        threads.insert(std::ranges::lower_bound(threads, thread()), thread());
    }

private:
    Step* step_;
    const MemorySystem* memory_;
    ObjectId id_;
    const ObjectState* object_;
    ObjectState* changed_ = nullptr;
};

// objects_locks.cpp
void operate_on_monitor(Operation& operation);
void operate_on_reader_writer_lock(Operation& operation);
// objects_signals.cpp
void operate_on_semaphore(Operation& operation);
void operate_on_event(Operation& operation);
void operate_on_countdown(Operation& operation);
void operate_on_barrier(Operation& operation);
// objects_collections.cpp
void operate_on_collection(Operation& operation);

// Executes an Op::on_object. `kept` is what the thread sees in place of a collection that it has hoisted and read.
void operate_on_object(Step& step, const MemorySystem& memory, const ObjectState* kept);

}  // namespace interleave
