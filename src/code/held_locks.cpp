#include "src/code/held_locks.h"

#include <algorithm>
#include <limits>
#include <ranges>

#include "src/code/control_flow.h"

namespace interleave {
namespace {

// The locks held at an instruction, by whether each was held when its function was called.
struct SinceEntry {
    Locks if_held = all_locks;
    Locks if_free = all_locks;

    [[nodiscard]] Locks given(Locks at_entry) const { return (at_entry & if_held) | (~at_entry & if_free); }
    bool operator==(const SinceEntry&) const = default;
};

// Leaving a lock once is taken to release it, however often it was entered.
Locks locks_after(const Code& code, const std::vector<SinceEntry>& known, const Instruction& instruction, Locks held) {
    if (instruction.op == Op::call) return known[code.functions[instruction.count].instructions.end() - 1].given(held);
    if (instruction.op != Op::on_object) return held;
    const bool waits = instruction.is_monitor_wait();
    if (instruction.builtin == Builtin::monitor_enter || (waits && instruction.is_second_step)) {
        return instruction.touches.count == 1 ? held | lock_bits(instruction.touches) : held;
    }
    return instruction.builtin == Builtin::monitor_exit || waits ? held & ~lock_bits(instruction.touches) : held;
}

void follow_locks(const Code& code, int entry, std::vector<SinceEntry>& known, std::vector<bool>& is_reached) {
    known[entry].if_free = 0;
    for (std::vector<int> pending{entry}; !pending.empty();) {
        const int pc = pending.back();
        pending.pop_back();
        const Locks if_held = locks_after(code, known, code.instructions[pc], known[pc].if_held);
        const Locks if_free = locks_after(code, known, code.instructions[pc], known[pc].if_free);
        for_each_next_pc(code, pc, [&](int next) {
            const SinceEntry met{known[next].if_held & if_held, known[next].if_free & if_free};
            if (is_reached[next] && met == known[next]) return;
            is_reached[next] = true;
            known[next] = met;
            pending.push_back(next);
        });
    }
}

}  // namespace

Locks lock_bits(Range objects) {
    Locks bits = 0;
    for (int object = objects.first; object < std::min(objects.end(), std::numeric_limits<Locks>::digits); ++object)
        bits |= Locks{1} << object;
    return bits;
}

std::vector<Locks> held_locks(const Code& code) {
    std::vector<SinceEntry> known(code.instructions.size());
    std::vector<bool> is_reached(code.instructions.size());
    for (const int function : code.callees_first) follow_locks(code, code.entry_of(function), known, is_reached);

    std::vector<Locks> held(code.instructions.size());
    std::vector<Locks> at_entry(code.functions.size(), all_locks);
    for (const int index : code.callees_first | std::views::reverse) {
        const Function& function = code.functions[index];
        if (function.method == nullptr) at_entry[index] = 0;
        for (int pc = function.instructions.first; pc < function.instructions.end(); ++pc) {
            held[pc] = known[pc].given(at_entry[index]);
            if (code.instructions[pc].op == Op::call) at_entry[code.instructions[pc].count] &= held[pc];
        }
    }
    return held;
}

}  // namespace interleave
