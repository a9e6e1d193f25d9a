#include "src/machine/operation.h"

#include "src/language/catalog.h"
#include "src/machine/builtins.h"
#include "src/machine/hoists.h"

namespace interleave {
namespace {

const ObjectState& read_shared_object(Step& step, const MemorySystem& memory, ObjectId id) {
    const Instruction& call = step.instruction();
    const Layout& layout = step.code().layout;
    const ObjectState& seen = memory.read_object(step, id);
    step.facts().object = id;
    step.note_access(layout.location_of(id), call.may_write(), !call.whole);
    if (!step.own().hoists.empty()) keep(layout, step.own(), id, seen);
    return seen;
}

}  // namespace

void operate_on_object(Step& step, const MemorySystem& memory, const ObjectState* kept) {
    const Instruction& call = step.instruction();
    const ObjectId id{static_cast<int>(step.operand(0)) - 1};
    if (id < 0) {
        step.stop(MoveResult::exception,
                  [&] { return step.quoted(*call.expr) + " uses an object that has no value yet"; });
        return;
    }
    if (const std::optional<int> timeout = facts_of(call.builtin).timeout) {
        if (checked_timeout(step, *timeout) == Timeout::invalid) return;
    }
    Operation operation(step, memory, id, kept != nullptr ? *kept : read_shared_object(step, memory, id));
    if (step.is_over()) return;
    switch (operation.info().kind) {
        case ObjectKind::monitor: operate_on_monitor(operation); break;
        case ObjectKind::reader_writer_lock: operate_on_reader_writer_lock(operation); break;
        case ObjectKind::semaphore: operate_on_semaphore(operation); break;
        case ObjectKind::manual_reset_event:
        case ObjectKind::auto_reset_event: operate_on_event(operation); break;
        case ObjectKind::countdown_event: operate_on_countdown(operation); break;
        case ObjectKind::barrier: operate_on_barrier(operation); break;
        case ObjectKind::queue:
        case ObjectKind::stack:
        case ObjectKind::concurrent_queue: operate_on_collection(operation); break;
    }
}

}  // namespace interleave
