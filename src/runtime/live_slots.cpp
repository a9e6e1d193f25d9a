#include "src/runtime/live_slots.h"

#include <algorithm>
#include <span>

namespace interleave::runtime {
namespace {

void set_slots(std::span<std::uint64_t> row, int first, int count, bool is_live) {
    for (int slot = first; slot < first + count; ++slot) {
        const std::uint64_t bit = std::uint64_t{1} << slot % 64;
        row[slot / 64] = is_live ? row[slot / 64] | bit : row[slot / 64] & ~bit;
    }
}

bool falls_through(image::Op op) {
    using image::Op;
    return op != Op::jump && op != Op::return_value && op != Op::throw_value && op != Op::end_filter &&
           op != Op::end_finally;
}

// What is read through an address can't be followed, so such a variable lives for all of its scope.
void add_addressed(const image::Function& function, std::span<std::uint64_t> words, std::size_t width) {
    const int size = static_cast<int>(function.code.size());
    const auto keep = [&](int first, int count, int begin, int end) {
        for (int pc = begin; pc < std::min(end, size); ++pc) set_slots(words.subspan(pc * width), first, count, true);
    };
    for (const image::Local& local : function.locals) {
        if (local.is_addressed) keep(local.first, static_cast<int>(local.slots.size()), local.begin, local.end);
    }
    for (int pc = 0; pc < size; ++pc) {
        const image::Instruction& instruction = function.code[pc];
        if (instruction.op != image::Op::local_address) continue;
        const bool is_declared = std::ranges::any_of(function.locals, [&](const image::Local& local) {
            const int count = std::max(1, static_cast<int>(local.slots.size()));
            return local.is_addressed && local.begin <= pc && pc < local.end && local.first <= instruction.a &&
                   instruction.a < local.first + count;
        });
        if (!is_declared) keep(instruction.a, function.frame_slots - instruction.a, 0, size);
    }
}

}  // namespace

void LiveSlots::fill(Table& table, const image::Function& function) {
    using image::Op;
    const std::size_t width = table.width = function.frame_slots / 64 + 1;
    table.words.resize(width * (function.code.size() + 1));
    add_addressed(function, table.words, width);

    std::vector<std::uint64_t> row(width);
    const auto add_row_at = [&](int pc) {
        for (std::size_t word = 0; word < width; ++word) row[word] |= table.words[pc * width + word];
    };
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int pc = static_cast<int>(function.code.size()); pc-- > 0;) {
            const image::Instruction& instruction = function.code[pc];
            const Op op = instruction.op;
            std::ranges::fill(row, 0);
            if (falls_through(op)) add_row_at(pc + 1);
            if (op == Op::jump || op == Op::jump_if || op == Op::jump_unless) add_row_at(instruction.a);
            if (op == Op::store_local || op == Op::load_local)
                set_slots(row, instruction.a, instruction.b, op == Op::load_local);
            for (const image::Handler& handler : function.handlers) {
                if (pc < handler.begin || pc >= handler.end) continue;
                add_row_at(handler.target);
                if (handler.filter >= 0) add_row_at(handler.filter);
            }
            add_row_at(pc);
            const auto known = table.words.begin() + static_cast<std::ptrdiff_t>(pc * width);
            has_changed = has_changed || !std::equal(row.begin(), row.end(), known);
            std::ranges::copy(row, known);
        }
    }
}

}  // namespace interleave::runtime
