#include "src/runtime/memory_system.h"

namespace interleave::runtime {

std::optional<Value> Update::applied_to(Value old) const {
    using image::Primitive;
    switch (operation) {
        case Primitive::exchange: return operand;
        case Primitive::compare_exchange: return old == comparand ? std::optional(operand) : std::nullopt;
        case Primitive::add:
            return Value{image::compute(image::Operator::add, number, false, old.bits, operand.bits).bits};
        case Primitive::bit_and: return Value{old.bits & operand.bits};
        case Primitive::bit_or: return Value{old.bits | operand.bits};
        default: return std::nullopt;
    }
}

Value MemorySystem::read(Step& step, Location location, Order /*order*/) const {
    return part_of(step.world->at(location), location.part);
}

void MemorySystem::write(Step& step, Location location, Value value, Order /*order*/) const {
    Value& slot = step.world->at(location);
    slot = with_part(slot, location.part, value);
}

Value MemorySystem::update(Step& step, Location location, const Update& update) const {
    fence(step);
    Value& slot = step.world->at(location);
    const Value old = slot;
    slot = update.applied_to(old).value_or(old);
    return old;
}

std::unique_ptr<MemorySystem> make_memory_system(MemoryModel model) {
    switch (model) {
        case MemoryModel::tso: return make_cached_memory(true);
        case MemoryModel::pso: return make_cached_memory(false);
        case MemoryModel::relaxed: return make_relaxed_memory();
        case MemoryModel::sequential: break;
    }
    return std::make_unique<MemorySystem>();
}

}  // namespace interleave::runtime
