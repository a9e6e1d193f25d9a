#include "src/machine/memory_system.h"

#include "src/machine/step.h"

namespace interleave {

std::optional<Value> Update::applied_to(Value old) const {
    switch (builtin) {
        case Builtin::interlocked_increment: return apply_binary(Operator::add, type, old, 1);
        case Builtin::interlocked_decrement: return apply_binary(Operator::subtract, type, old, 1);
        case Builtin::interlocked_add: return apply_binary(Operator::add, type, old, operand);
        case Builtin::interlocked_exchange: return operand;
        case Builtin::interlocked_compare_exchange: return old == comparand ? std::optional(operand) : std::nullopt;
        default: return std::nullopt;
    }
}

Value MemorySystem::read(Step& step, WordAccess access) const {
    const std::int32_t low = step.word(access.address);
    return access.is_wide ? join_halves(low, step.word(access.word(1))) : low;
}

void MemorySystem::write(Step& step, WordAccess access, Value value) const {
    for (int half = 0; half < access.word_count(); ++half)
        step.effect().changes.set_word(access.word(half), half_of(value, half));
}

Value MemorySystem::update(Step& step, WordAccess access, const Update& update) const {
    fence(step);
    const Value old = MemorySystem::read(step, access);
    if (const std::optional<Value> value = update.applied_to(old)) MemorySystem::write(step, access, *value);
    return old;
}

const ObjectState& MemorySystem::read_object(Step& step, ObjectId id) const {
    return step.object(id);
}

ObjectState& MemorySystem::change_object(Step& step, ObjectId id, const ObjectState& seen) const {
    return step.effect().changes.set_object(id, seen);
}

std::unique_ptr<MemorySystem> make_memory_system(const Program& program, const Code& code) {
    switch (program.headers.rules.memory) {
        case MemoryModel::tso:
        case MemoryModel::pso: return make_cached_memory(program, code);
        case MemoryModel::relaxed: return make_relaxed_memory(program, code);
        case MemoryModel::sequential: break;
    }
    return std::make_unique<MemorySystem>();
}

}  // namespace interleave
