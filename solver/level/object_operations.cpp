#include "solver/level/object_operations.h"

#include <algorithm>
#include <utility>

#include "solver/level/cache_room.h"
#include "src/machine/operation.h"

namespace interleave {

ObjectOperations::ObjectOperations(const Machine& machine, Parts& parts, Budget& budget)
    : parts_(&parts), charge_(budget), most_bytes_(cache_limit(budget) / 4), step_(machine, Narration::none) {}

void ObjectOperations::operate(ThreadId thread, int pc, std::span<const Value> operands, Lanes lanes,
                               const Value* versions, LaneOperation* operations) {
    constexpr std::size_t bytes_per_key = 160;
    if (charge_.bytes() > 2 * most_bytes_) {
        known_.clear();
        charge_.clear();
    }
    key_.assign(operands.begin(), operands.end());
    key_.push_back(thread);
    key_.push_back(pc);
    const auto [entry, is_new] = known_.try_emplace(key_);
    if (is_new) charge_.add(bytes_per_key);
    std::vector<LaneOperation>& known = entry->second;
    for (const Lane lane : lanes) {
        const auto version = static_cast<PartId>(versions[lane]);
        if (version < known.size() && known[version].result != LaneOperation::Result::unknown) [[likely]] {
            operations[lane] = known[version];
            continue;
        }
        operations[lane] = learn(thread, pc, operands, version);
        if (version >= known.size() &&
            charge_.bytes() + ((version - known.size()) * sizeof(LaneOperation)) < most_bytes_) {
            make_room(known, version + 1 - known.size(), charge_);
            known.resize(version + 1);
        }
        if (version < known.size()) known[version] = operations[lane];
    }
}

LaneOperation ObjectOperations::learn(ThreadId thread, int pc, std::span<const Value> operands, PartId version) {
    const Code& code = step_.code();
    const Instruction& call = code.instructions[pc];
    const ObjectId id{static_cast<int>(operands.front()) - 1};
    parts_->read(id, version, object_);
    thread_.pc = pc;
    thread_.stack.assign(code.functions[call.function].height, 0);
    std::ranges::copy(operands, thread_.stack.begin() + call.slot);
    step_.begin(MoveKind::step, thread, thread_, *this);
    step_.draft().at = pc;
    operate_on_object(step_, step_.machine().memory_system(), nullptr);

    const Effect& effect = step_.effect();
    if (!effect.move.choice.empty() || !effect.facts.accesses.empty()) return {LaneOperation::Result::unusual};
    if (step_.is_over())
        return {step_.draft().is_blocked ? LaneOperation::Result::blocked : LaneOperation::Result::unusual};
    const ObjectState* const changed = effect.changes.object(id);
    LaneOperation operation{
        LaneOperation::Result::done,
        static_cast<std::int32_t>(changed != nullptr ? parts_->id_of(id, *changed, writer_) : version)};
    for (int index = 0; call.slot + index < code.instructions[pc + 1].height; ++index) {
        const Value value = step_.operand(index);
        if (!std::in_range<std::int32_t>(value)) return {LaneOperation::Result::unusual};
        operation.values.at(index) = static_cast<std::int32_t>(value);
    }
    return operation;
}

}  // namespace interleave
