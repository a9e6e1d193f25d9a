// A convoy at an instruction, and all that it can do with its own stack.
#pragma once
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "src/code/code.h"
#include "src/language/integer_arithmetic.h"
#include "src/machine/convoys.h"
#include "src/machine/lane_arithmetic.h"

namespace interleave {

// Slots count from the bottom of the whole stack. An instruction's member gives false if some lane can't do it. After a
// jump, the cursor is just before its target.
class ConvoyCursor {
protected:
    ConvoyCursor(const Code& code, Convoys& convoys, Convoy& convoy)
        : code_(code),
          convoys_(convoys),
          convoy_(convoy),
          stack_(convoy.stack.data()),
          base_(convoy.base()),
          at_(&code.instructions[convoy.pc]) {}

    [[nodiscard]] int pc() const { return static_cast<int>(at_ - code_.instructions.data()); }
    [[nodiscard]] int operand(int index) const { return base_ + at_->slot + index; }
    [[nodiscard]] Lanes lanes() const { return convoy_.lanes(); }

    bool go_to(int target) {
        at_ = code_.instructions.data() + target - 1;
        return true;
    }

    bool call() {
        if (operand(0) + code_.functions[at_->count].height > Convoys::most_slots) return false;
        base_ = operand(0);
        convoy_.frames.push_back({pc(), base_});
        return go_to(code_.entry_of(at_->count));
    }

    bool return_to_caller() {
        const int target = convoy_.frames.back().call + 1;
        convoy_.frames.pop_back();
        base_ = convoy_.base();
        return go_to(target);
    }

    // Parting and joining

    void note_place() {
        convoy_.pc = pc();
        convoy_.height = base_ + at_->height;
    }

    // It is asked only before work in each lane, as until then a convoy alone is as cheap as one with the others.
    bool waits() {
        if (!convoys_.is_any_waiting()) return false;
        note_place();
        is_parked_ = !convoys_.is_last(convoy_);
        if (is_parked_) convoys_.park(convoy_);
        return is_parked_;
    }

    // Keeps the lanes for which `stays(lane)`, and gives the others, which last until the next call.
    template <class Stays>
    Lanes sift(const Stays& stays) {
        std::size_t kept = 0;
        std::size_t left = 0;
        for (const Lane lane : lanes()) {
            const std::size_t is_kept = stays(lane) ? 1 : 0;
            convoy_.lane_list[kept] = lane;
            leavers_[left] = lane;
            kept += is_kept;
            left += 1 - is_kept;
        }
        convoy_.lane_count = kept;
        return {leavers_.data(), left};
    }

    static void add_lanes(Convoy& convoy, Lanes lanes) {
        std::ranges::copy(lanes, convoy.lane_list.begin());
        convoy.lane_count = lanes.size();
    }

    // These lanes go on later, from `target`.
    void part(Lanes leavers, int target) {
        if (leavers.empty()) return;
        convoy_.pc = target;
        convoy_.height = base_ + code_.instructions[target].height;
        Convoy& others = convoys_.make_like(convoy_);
        add_lanes(others, leavers);
        convoys_.park(others);
    }

    // Goes on with the lanes that agree with the first. The others do this instruction later.
    Value single_value(int slot) {
        if (const Value* const values = stack_[slot].by_lane) {
            const Value value = values[lanes().front()];
            part(sift([&](Lane lane) { return values[lane] == value; }), pc());
            stack_[slot] = {nullptr, value};
        }
        return stack_[slot].value;
    }

    bool branch(int slot, Value value, int if_equal, int otherwise) {
        const Value* const values = stack_[slot].by_lane;
        if (values == nullptr) return go_to(stack_[slot].value == value ? if_equal : otherwise);
        const Lanes others = sift([&](Lane lane) { return values[lane] == value; });
        if (lanes().empty()) {
            add_lanes(convoy_, others);
            return go_to(otherwise);
        }
        part(others, otherwise);
        stack_[slot] = {nullptr, value};
        return go_to(if_equal);
    }

    // The stack

    [[nodiscard]] bool is_in_own_column(int slot) {
        return stack_[slot].varies() && stack_[slot].by_lane == convoys_.column(slot);
    }

    bool copy(int from, int to) {
        for (int index = 0; index < at_->count; ++index) {
            const bool may_change = is_in_own_column(from + index);
            stack_[to + index] = stack_[from + index];
            if (may_change) convoys_.spread(convoy_, to + index);
        }
        return true;
    }

    int private_place() {
        return at_->slot == no_slot ? base_ + at_->touches.first : static_cast<int>(single_value(operand(0)));
    }

    template <class Function>
    bool map(int slot, const Function& function) {
        Cell& cell = stack_[slot];
        if (const Value* const values = cell.by_lane) {
            Value* const results = convoys_.column(slot);
            for (const Lane lane : lanes()) results[lane] = function(values[lane]);
            cell = {results};
        } else {
            cell.value = function(cell.value);
        }
        return true;
    }

    bool unary(int slot, Operator op) {
        if (op == Operator::logical_not) return binary(slot, Operator::equal, {});
        return map(slot, [&](Value value) { return apply_unary(op, at_->type, value); });
    }

    bool binary(int slot, Operator op, Cell right) {
        Cell& left = stack_[slot];
        if (!left.varies() && !right.varies()) {
            const std::optional<Value> result = at_->type == TypeKind::int32
                                                    ? apply_to_integers(op, TypeKind::int32, left.value, right.value)
                                                    : apply_binary(op, at_->type, left.value, right.value);
            left.value = result.value_or(0);
            return result.has_value();
        }
        const Value* const values = left.varies() ? left.by_lane : convoys_.spread(convoy_, slot);
        Value* const results = convoys_.column(slot);
        left = {results};
        return apply_in_lanes(op, at_->type, lanes(), values, right, results);
    }

    bool index(int slot) {
        const Cell index = std::exchange(stack_[slot + 1], {});
        const Value length = at_->count;
        const Value stride = at_->value;
        if (!index.varies()) {
            if (index.value < 0 || index.value >= length) return false;
            return map(slot, [&](Value address) { return address + (index.value * stride); });
        }
        Value* const addresses = convoys_.spread(convoy_, slot);
        bool is_inside = true;
        for (const Lane lane : lanes()) {
            is_inside &= index.by_lane[lane] >= 0 && index.by_lane[lane] < length;
            addresses[lane] += index.by_lane[lane] * stride;
        }
        return is_inside;
    }

    template <class Visit>
    void for_each_own_column(const Visit& visit) {
        for (int slot = 0; slot < convoy_.height; ++slot) {
            if (is_in_own_column(slot)) visit(convoys_.column(slot));
        }
    }

    const Code& code_;
    Convoys& convoys_;
    Convoy& convoy_;
    Cell* stack_;
    int base_;
    const Instruction* at_;
    bool is_parked_ = false;

private:
    std::array<Lane, most_lanes> leavers_;  // NOLINT(*-member-init): filled before it is read
};

}  // namespace interleave
