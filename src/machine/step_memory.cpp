// What memory and the thread's cache do with a step's reads and writes.
#include <algorithm>

#include "src/machine/step.h"

namespace interleave {

std::int32_t Step::read_word(int address) {
    constexpr std::size_t most_reads_reported = 64;
    const std::vector<PendingWrite>& cache = effect_.thread.cache;
    const auto pending =
        std::find_if(cache.rbegin(), cache.rend(), [&](const PendingWrite& write) { return write.address == address; });
    std::int32_t value = 0;
    if (pending != cache.rend()) {
        value = pending->value;
    } else if (const auto written = effect_.words.find(address); written != effect_.words.end()) {
        value = written->second;
    } else {
        value = memory_.word(address);
    }
    if (narrates_ && effect_.report.reads.size() < most_reads_reported)
        effect_.report.reads.push_back({address, value});
    return value;
}

void Step::write_word(const Instruction& instruction, PendingWrite write) {
    const bool is_interlocked = instruction.op == Op::on_variable && instruction.builtin != Builtin::volatile_write;
    if (machine_.rules().memory == MemoryModel::sequential || instruction.in_atomic || is_interlocked) {
        effect_.words[write.address] = write.value;
        return;
    }
    std::vector<PendingWrite>& cache = effect_.thread.cache;
    if (std::ranges::count(cache, false, &PendingWrite::joins_next) >= machine_.rules().capacity) {
        stop(MoveResult::cut, "the cache of " + machine_.program().threads[thread_].name + " is at its capacity of " +
                                  std::to_string(machine_.rules().capacity));
        return;
    }
    cache.push_back(write);
}

void Step::fence() {
    effect_.report.is_private = false;
    for (const PendingWrite& write : effect_.thread.cache) effect_.words[write.address] = write.value;
    effect_.thread.cache.clear();
}

void Step::load_word(const Instruction& instruction) {
    const std::int32_t word = read_word(static_cast<int>(stack_[instruction.slot] + instruction.value));
    if (instruction.is_high_half) {
        stack_.back() = join_halves(low_half(stack_.back()), word);
    } else {
        stack_.push_back(word);
    }
}

void Step::store_word(const Instruction& instruction) {
    const Value value = stack_[instruction.count];
    write_word(instruction, {.address = static_cast<std::int32_t>(stack_[instruction.slot] + instruction.value),
                             .value = instruction.is_high_half ? high_half(value) : low_half(value),
                             .is_volatile = instruction.is_volatile});
    if (!instruction.discards || is_over_) return;
    const bool high_half_remains = has_two_halves(instruction.type) && !instruction.is_high_half;
    stack_[instruction.count] = high_half_remains ? join_halves(0, high_half(value)) : 0;
}

// Volatile and Interlocked calls take a whole long or double in one access.
void Step::operate_on_variable(const Instruction& instruction) {
    const auto address = static_cast<std::int32_t>(stack_[instruction.slot]);
    const bool is_wide = has_two_halves(instruction.type);
    const auto operand = [&](int index) { return stack_[instruction.slot + index]; };
    const auto read = [&]() -> Value {
        if (!instruction.is_shared) return stack_[address];
        const std::int32_t low = read_word(address);
        return is_wide ? join_halves(low, read_word(address + 1)) : low;
    };
    const auto write = [&](Value value) {
        if (!instruction.is_shared) {
            stack_[address] = value;
            return value;
        }
        write_word(instruction, {address, low_half(value), true, is_wide});
        if (is_wide && !is_over_) write_word(instruction, {address + 1, high_half(value), true, false});
        return value;
    };
    const auto add = [&](Value amount) {
        return write(apply_binary(Operator::add, instruction.type, read(), amount).value_or(0));
    };

    if (instruction.builtin != Builtin::volatile_read && instruction.builtin != Builtin::volatile_write) fence();
    Value result = 0;
    switch (instruction.builtin) {
        case Builtin::volatile_write: write(operand(1)); break;
        case Builtin::interlocked_increment: result = add(1); break;
        case Builtin::interlocked_decrement: result = add(-1); break;
        case Builtin::interlocked_add: result = add(operand(1)); break;
        case Builtin::interlocked_exchange:
            result = read();
            write(operand(1));
            break;
        case Builtin::interlocked_compare_exchange:
            result = read();
            if (result == operand(2)) write(operand(1));
            break;
        default: result = read(); break;
    }
    give(instruction, result);
}

}  // namespace interleave
