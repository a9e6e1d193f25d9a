// The built-ins that use no shared variable or object.
#include "src/language/value_text.h"
#include "src/machine/step.h"

namespace interleave {

void Step::call_builtin(const Instruction& instruction) {
    const auto operand = [&](int index) { return stack_[instruction.slot + index]; };
    const Expr& call = *instruction.expr;
    Value result = 0;
    switch (instruction.builtin) {
        case Builtin::failure: stop(MoveResult::failure, "it executes the failure instruction"); break;
        case Builtin::debug_assert:
            if (operand(0) != 0) break;
            stop(MoveResult::failure, "the assertion " + quoted(call.operands[0]) + " is false" +
                                          (call.text.empty() ? "" : ": " + call.text));
            break;
        case Builtin::critical_section:
        case Builtin::progress: effect_.report.makes_progress = true; break;
        case Builtin::print: print(instruction); break;
        case Builtin::random_next: choose(instruction); return;
        case Builtin::environment_exit: stop(MoveResult::exits, "it calls Environment.Exit"); break;
        case Builtin::memory_barrier: fence(); break;
        case Builtin::math_min:
        case Builtin::math_max: {
            const Operator op = instruction.builtin == Builtin::math_min ? Operator::minimum : Operator::maximum;
            result = apply_binary(op, instruction.type, operand(0), operand(1)).value_or(0);
            break;
        }
        case Builtin::math_abs: result = apply_unary(Operator::absolute, instruction.type, operand(0)); break;
        default: break;
    }
    give(instruction, result);
}

// As in .NET, an empty range gives its low end, and a backward one throws.
void Step::choose(const Instruction& instruction) {
    const auto low = static_cast<int>(stack_[instruction.slot]);
    const auto high = static_cast<int>(stack_[instruction.slot + 1]);
    if (low > high) {
        stop(MoveResult::exception,
             "Random.Next is asked for a value from " + std::to_string(low) + " up to " + std::to_string(high));
        return;
    }
    std::vector<int>& made = effect_.move.choice;
    made.push_back(made.size() < choices_.size() ? choices_[made.size()] : low);
    choice_ends_.push_back(high);
    give(instruction, made.back());
}

void Step::print(const Instruction& instruction) {
    constexpr std::size_t most_lines_in_a_step = 1000;
    if (!narrates_ || effect_.report.output.size() == most_lines_in_a_step) return;
    std::string line;
    std::span<const Value> values = std::span(stack_).subspan(instruction.slot);
    for (const Expr& piece : instruction.expr->operands) {
        if (piece.kind == ExprKind::text) {
            line += piece.text;
            continue;
        }
        const int slots = code_.layout.slot_count(piece.type);
        line += value_text(machine_.program(), piece.type, values.first(slots));
        values = values.subspan(slots);
    }
    effect_.report.output.push_back(std::move(line));
}

}  // namespace interleave
