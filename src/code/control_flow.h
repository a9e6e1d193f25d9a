// Where control can go from an instruction, within its function.
#pragma once
#include "src/code/code.h"

namespace interleave {

// In a run any member may come next, so control is taken to go back through its Op::enter_run.
template <class Visit>
void for_each_next_pc(const Code& code, int pc, const Visit& visit) {
    const Instruction& instruction = code.instructions[pc];
    switch (instruction.op) {
        case Op::end:
        case Op::return_to_caller:
        case Op::throw_exception: return;
        case Op::jump: visit(instruction.target); return;
        case Op::jump_if_false:
        case Op::jump_if_true:
        case Op::jump_if_case: visit(instruction.target); break;
        case Op::advance_run:
            visit(instruction.target);
            visit(code.statements[code.runs[instruction.count].members.front().statement].pc - 1);
            return;
        case Op::enter_run:
            for (const RunMember& member : code.runs[instruction.count].members)
                visit(code.statements[member.statement].pc);
            return;
        default: break;
    }
    visit(pc + 1);
}

// By function: whether it is one of the roots, or they can come to call it.
[[nodiscard]] inline std::vector<bool> functions_run_by(const Code& code, std::span<const int> roots) {
    std::vector<bool> is_run(code.functions.size());
    for (const int root : roots) is_run[root] = true;
    for (auto caller = code.callees_first.rbegin(); caller != code.callees_first.rend(); ++caller) {
        if (!is_run[*caller]) continue;
        for (const int callee : code.functions[*caller].callees) is_run[callee] = true;
    }
    return is_run;
}

}  // namespace interleave
