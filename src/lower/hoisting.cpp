#include "src/lower/hoisting.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "src/language/catalog.h"

namespace interleave {
namespace {

// What some instructions do, with all that they call. Variables are indexes into Program::globals.
struct Deeds {
    std::set<int> reads;
    std::set<int> writes;
    bool prevents_hoists = false;
};

bool reads_plain_collection(const Instruction& instruction) {
    return instruction.op == Op::on_object && !instruction.may_write() &&
           !facts_of(instruction.expr->operands[0].type.object()).is_thread_safe;
}

bool prevents_hoists(const Instruction& instruction) {
    switch (instruction.op) {
        case Op::await:
        case Op::begin_atomic:
        case Op::on_variable:
        case Op::on_object: return true;
        case Op::builtin: return facts_of(instruction.builtin).is_library_call;
        case Op::load_word: return instruction.is_volatile;
        default: return false;
    }
}

Deeds deeds_of(const Code& code, Range instructions, const std::vector<Deeds>& functions) {
    const Layout& layout = code.layout;
    Deeds deeds;
    for (const Instruction& instruction : code.instructions_in(instructions)) {
        if (reads_plain_collection(instruction)) {
            for (int object = instruction.touches.first; object < instruction.touches.end(); ++object) {
                if (layout.is_plain(layout.location_of(ObjectId{object})))
                    deeds.reads.insert(layout.objects()[object].element.global);
            }
        } else if (prevents_hoists(instruction)) {
            return {.prevents_hoists = true};
        } else if (instruction.uses_words() && instruction.touches.count > 0) {
            const int global = layout.element_at(Address{instruction.touches.first}).global;
            (instruction.may_write() ? deeds.writes : deeds.reads).insert(global);
        } else if (instruction.op == Op::call) {
            const Deeds& callee = functions[instruction.count];
            if (callee.prevents_hoists) return callee;
            deeds.reads.insert(callee.reads.begin(), callee.reads.end());
            deeds.writes.insert(callee.writes.begin(), callee.writes.end());
        }
    }
    return deeds;
}

}  // namespace

void find_hoistable_variables(Code& code) {
    std::vector<Deeds> functions(code.functions.size());
    for (const int index : code.callees_first)
        functions[index] = deeds_of(code, code.functions[index].instructions, functions);
    for (Loop& loop : code.loops) {
        const Deeds deeds = deeds_of(code, loop.instructions, functions);
        std::ranges::set_difference(deeds.reads, deeds.writes, std::back_inserter(loop.hoistable));
    }
}

}  // namespace interleave
