#include "src/describe/describe_wait.h"

#include <algorithm>

#include "src/describe/describe.h"

namespace interleave {
namespace {

std::vector<ThreadId> holders_of(const ObjectState& lock) {
    return lock.owner == ObjectState::nobody ? lock.readers : std::vector{lock.owner};
}

std::string held_by(const Machine& machine, const State& state, const std::vector<ThreadId>& holders) {
    const std::string names = thread_names(machine, holders);
    if (holders.size() > 1) return ", which " + names + " hold";
    return ", which " + names + (state.threads[holders[0]].pc == ThreadState::ended ? " held when it ended" : " holds");
}

// Fills in the holders, and gives the words after "waits".
std::string awaited(const Machine& machine, const State& state, ThreadId thread, ObjectId index, Wait& wait) {
    const ObjectInfo& info = machine.code().layout.objects()[index];
    const ObjectState& object = state.objects[index];
    const std::string name = "`" + wait.on + "`";
    switch (info.kind) {
        case ObjectKind::monitor:
            if (std::ranges::count(object.line, thread) > 0) return "for a pulse on " + name;
            break;
        case ObjectKind::reader_writer_lock:
            if (object.owner != ObjectState::nobody || std::ranges::count(object.waiting, thread) > 0) break;
            wait.holders = object.waiting;
            return "to read " + name + ", after " + thread_names(machine, object.waiting) + " can write";
        case ObjectKind::semaphore: return "for a permit from " + name;
        case ObjectKind::countdown_event:
            return "for " + name + " to fall from " + std::to_string(object.count) + " to 0";
        case ObjectKind::barrier:
            return "at " + name + " for " + std::to_string(info.limit - std::ssize(object.waiting)) + " more to arrive";
        default: return "for " + name + " to be set";
    }
    wait.holders = holders_of(object);
    return "for " + name + (wait.holders.empty() ? "" : held_by(machine, state, wait.holders));
}

}  // namespace

std::optional<Wait> describe_wait(const Machine& machine, const State& state, ThreadId thread) {
    const std::optional<Blockage> blockage = machine.blockage(state, thread);
    if (!blockage) return std::nullopt;
    const Code& code = machine.code();
    const std::string waits = machine.program().threads[thread].name + " waits ";
    Wait wait;
    if (const std::optional<ObjectId> object = blockage->object) {
        wait.on = code.layout.name_of(code.layout.objects()[*object].element);
        wait.clause = waits + awaited(machine, state, thread, *object, wait);
    } else {
        wait.on = excerpt(machine.program().source, code.instructions[blockage->pc].expr->span);
        wait.clause =
            waits + (code.instructions[blockage->pc].op == Op::await ? "until `" : "for ever in `") + wait.on + "`";
    }
    return wait;
}

}  // namespace interleave
