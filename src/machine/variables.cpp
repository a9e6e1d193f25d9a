#include "src/machine/variables.h"

#include <algorithm>
#include <utility>

#include "src/machine/hoists.h"
#include "src/machine/step.h"

namespace interleave {
namespace {

void note_words(Step& step, WordAccess access, bool writes) {
    const bool is_plain = !access.is_volatile && !step.instruction().whole;
    for (int half = 0; half < access.word_count(); ++half)
        step.note_access(Layout::location_of(access.word(half)), writes, is_plain);
}

void tell_read(Step& step, WordAccess access, Value value) {
    constexpr std::size_t most_reads_told = 64;
    if (step.effect().changes.word(access.address) != nullptr && step.instruction().in_atomic) return;
    std::vector<WordValue>& reads = step.story().reads;
    if (std::ranges::count(reads, access.address, &WordValue::address) > 0) return;
    for (int half = 0; half < access.word_count() && reads.size() < most_reads_told; ++half)
        reads.push_back({access.word(half), half_of(value, half)});
}

Value read_shared(Step& step, const MemorySystem& memory, WordAccess access) {
    const Value value = memory.read(step, access);
    note_words(step, access, false);
    if (step.narrates()) tell_read(step, access, value);
    return value;
}

void write_shared(Step& step, const MemorySystem& memory, WordAccess access, Value value) {
    memory.write(step, access, value);
    note_words(step, access, true);
}

void call_interlocked(Step& step, const MemorySystem& memory, WordAccess access) {
    const Instruction& call = step.instruction();
    const int operands = call.height - call.slot;
    const Update update{call.builtin, call.type, operands > 1 ? step.operand(1) : 0,
                        operands > 2 ? step.operand(2) : 0};
    step.facts().is_private = false;
    Value old = 0;
    if (call.is_shared) {
        old = memory.update(step, access, update);
        note_words(step, access, update.applied_to(old).has_value());
        if (step.narrates()) tell_read(step, access, old);
    } else {
        memory.fence(step);
        Value& local = step.own().stack[access.address];
        old = std::exchange(local, update.applied_to(local).value_or(local));
    }
    const bool gives_new = call.builtin == Builtin::interlocked_increment ||
                           call.builtin == Builtin::interlocked_decrement || call.builtin == Builtin::interlocked_add;
    step.give(gives_new ? update.applied_to(old).value_or(old) : old);
}

}  // namespace

std::int32_t load_word(Step& step, const MemorySystem& memory, Address address) {
    const auto value = low_half(read_shared(step, memory, {address, false, step.instruction().is_volatile}));
    if (!step.own().hoists.empty()) keep(step.code().layout, step.own(), address, value);
    return value;
}

void store_word(Step& step, const MemorySystem& memory, Address address) {
    const Instruction& store = step.instruction();
    Value& value = step.own().at(store.count);
    write_shared(step, memory, {address, false, store.is_volatile}, half_of(value, store.is_high_half ? 1 : 0));
    if (!store.discards || step.is_over()) return;
    const bool high_half_remains = has_two_halves(store.type) && !store.is_high_half;
    value = high_half_remains ? join_halves(0, high_half(value)) : 0;
}

// These take a whole long or double in one access.
void operate_on_variable(Step& step, const MemorySystem& memory) {
    const Instruction& call = step.instruction();
    const WordAccess access{Address{static_cast<int>(step.operand(0))}, has_two_halves(call.type), true};
    if (call.is_interlocked()) {
        call_interlocked(step, memory, access);
    } else if (call.builtin == Builtin::volatile_read) {
        step.give(call.is_shared ? read_shared(step, memory, access) : step.own().stack[access.address]);
    } else if (call.is_shared) {
        write_shared(step, memory, access, step.operand(1));
    } else {
        step.own().stack[access.address] = step.operand(1);
    }
}

}  // namespace interleave
