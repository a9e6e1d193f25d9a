#include "src/machine/builtins.h"

#include "src/language/value_text.h"
#include "src/machine/step.h"

namespace interleave {
namespace {

// As in .NET, an empty range gives its low end, and a backward one throws.
void pick_at_random(Step& step) {
    const auto low = static_cast<int>(step.operand(0));
    const auto high = static_cast<int>(step.operand(1));
    if (low <= high) {
        step.give(step.choose(low, std::max<Value>(high, Value{low} + 1)));
        return;
    }
    step.stop(MoveResult::exception, [&] {
        return "Random.Next is asked for a value from " + std::to_string(low) + " up to " + std::to_string(high);
    });
}

void print(Step& step) {
    if (step.narration() == Narration::none) return;
    const auto text_of = step.narrates() ? value_text : printed_text;
    std::string line;
    std::span<const Value> values = std::span(step.own().stack).subspan(step.own().base() + step.instruction().slot);
    for (const Expr& piece : step.instruction().expr->operands) {
        if (piece.kind == ExprKind::text) {
            line += piece.text;
            continue;
        }
        const int slots = step.code().layout.slot_count(piece.type);
        line += text_of(step.machine().program(), piece.type, values.first(slots));
        values = values.subspan(slots);
    }
    step.story().output.push_back(std::move(line));
}

// A step that has read or chosen an endless timeout ends here, so that the thread can't take it back.
void go_to_sleep(Step& step) {
    if (checked_timeout(step, 0) != Timeout::infinite) return;
    const bool has_committed = step.draft().has_accessed || !step.effect().move.choice.empty();
    if (has_committed && !step.instruction().whole) {
        step.draft().is_over = true;
    } else {
        step.block();
    }
}

void check_assertion(Step& step) {
    if (step.operand(0) != 0) return;
    step.stop(MoveResult::failure, [&] {
        const Expr& call = *step.instruction().expr;
        return "the assertion " + step.quoted(call.operands[0]) + " is false" +
               (call.message.empty() ? "" : ": " + step.message(call.message));
    });
}

}  // namespace

void call_builtin(Step& step, const MemorySystem& memory) {
    const Instruction& call = step.instruction();
    switch (call.builtin) {
        case Builtin::failure:
            step.stop(MoveResult::failure, [] { return "it executes the failure instruction"; });
            break;
        case Builtin::debug_assert: check_assertion(step); break;
        case Builtin::critical_section:
        case Builtin::progress: step.facts().makes_progress = true; break;
        case Builtin::thread_sleep: go_to_sleep(step); break;
        case Builtin::print: print(step); break;
        case Builtin::random_next: pick_at_random(step); break;
        case Builtin::environment_exit: step.stop(MoveResult::exits, [] { return "it calls Environment.Exit"; }); break;
        case Builtin::memory_barrier:
            step.facts().is_private = false;
            memory.fence(step);
            break;
        case Builtin::math_min:
        case Builtin::math_max: {
            const Operator op = call.builtin == Builtin::math_min ? Operator::minimum : Operator::maximum;
            step.give(apply_binary(op, call.type, step.operand(0), step.operand(1)).value_or(0));
            break;
        }
        case Builtin::math_abs: step.give(apply_unary(Operator::absolute, call.type, step.operand(0))); break;
        default: break;
    }
}

Timeout checked_timeout(Step& step, int index) {
    const auto timeout = static_cast<Timeout>(step.operand(index));
    if (timeout == Timeout::invalid) {
        step.stop(MoveResult::exception,
                  [&] { return "the timeout of " + step.quoted(*step.instruction().expr) + " is less than -1"; });
    }
    return timeout;
}

}  // namespace interleave
