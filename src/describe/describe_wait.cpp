#include "src/describe/describe_wait.h"

#include <algorithm>

#include "src/describe/describe.h"
#include "src/machine/peek.h"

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

void add_shared_values(const Peek& peek, const Expr& expr, std::vector<NamedValue>& values) {
    const bool names_a_value = expr.kind == ExprKind::global || expr.kind == ExprKind::element ||
                               expr.kind == ExprKind::field || expr.kind == ExprKind::builtin;
    if (const std::optional<std::string> value = names_a_value ? peek.text_of(expr) : std::nullopt) {
        NamedValue named{one_line(peek.with_indices(expr)), *value};
        if (std::ranges::count(values, named) == 0) values.push_back(std::move(named));
        return;
    }
    for (const Expr& operand : expr.operands) add_shared_values(peek, operand, values);
}

}  // namespace

std::optional<Wait> describe_wait(const Machine& machine, const State& state, ThreadId thread) {
    const std::optional<Blockage> blockage = machine.blockage(state, thread);
    if (!blockage) return std::nullopt;
    const Code& code = machine.code();
    const std::string waits = machine.program().threads[thread].name + " waits ";
    StateMemory memory(state);
    const Peek peek(machine, blockage->thread, blockage->pc, memory);
    std::vector<NamedValue> values = local_values(machine, state.threads[thread]);
    Wait wait;
    if (const std::optional<ObjectId> object = blockage->object) {
        wait.on = code.layout.name_of(code.layout.objects()[*object].element);
        wait.clause = waits + awaited(machine, state, thread, *object, wait);
    } else {
        const Instruction& instruction = code.instructions[blockage->pc];
        wait.on = one_line(peek.with_indices(*instruction.expr));
        wait.clause = waits + (instruction.op == Op::await ? "until `" : "for ever in `") + wait.on + "`";
        add_shared_values(peek, *instruction.expr, values);
    }
    const int line = machine.program().source.position(code.statement_at(blockage->pc).span.begin).line;
    wait.details = "line " + std::to_string(line) + (values.empty() ? "" : "; " + values_text(values));
    return wait;
}

}  // namespace interleave
