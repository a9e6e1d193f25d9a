// The step rule, and the instructions that touch only the thread's own stack.
#include "src/machine/step.h"

#include <algorithm>
#include <utility>

#include "src/language/limits.h"

namespace interleave {
namespace {

bool is_shared_access(const Instruction& instruction) {
    return instruction.op == Op::load_word || instruction.op == Op::store_word || instruction.op == Op::on_object ||
           (instruction.op == Op::on_variable && instruction.is_shared);
}

}  // namespace

Step::Step(const Machine& machine, int thread, ThreadState state, Memory& memory, Narration narration,
           std::span<const int> choices)
    : machine_(machine),
      code_(machine.code()),
      memory_(memory),
      effect_{.move = {.thread = thread}, .thread = std::move(state)},
      stack_(effect_.thread.stack),
      choices_(choices),
      thread_(thread),
      narrates_(narration == Narration::full) {}

void Step::run() {
    const Instruction& first = code_.instructions[effect_.thread.pc];
    effect_.report.statement = code_.statements[first.statement].span;
    effect_.report.is_private = true;
    has_begun_ = first.op != Op::statement;
    execute_until_stop();
    if (effect_.thread.pc == ThreadState::ended) stack_.clear();
    std::vector<Span>& begun = effect_.report.begun;
    std::ranges::sort(begun);
    begun.erase(std::unique(begun.begin(), begun.end()), begun.end());
}

void Step::arrive() {
    has_begun_ = true;
    execute_until_stop();
}

bool Step::holds() {
    execute_until_stop();
    return effect_.report.result == MoveResult::continues && stack_.back() != 0;
}

void Step::execute_until_stop() {
    while (!is_over_ && !ends_step(code_.instructions[effect_.thread.pc])) {
        current_ = effect_.thread.pc++;
        execute(code_.instructions[current_]);
    }
}

// A step runs until its statement ends, or until just before its second shared access.
bool Step::ends_step(const Instruction& instruction) {
    if (instruction.op == Op::statement) return !instruction.whole && std::exchange(has_begun_, true);
    if (!is_shared_access(instruction)) return false;
    if (!instruction.whole && std::exchange(has_accessed_, true)) return true;
    effect_.report.is_private = false;
    return false;
}

void Step::execute(const Instruction& instruction) {
    const auto top = [&] { return stack_.end() - instruction.count; };
    const auto slot = [&](Value index) { return stack_.begin() + index; };
    const auto push_copies = [&](Value first) {
        for (int i = 0; i < instruction.count; ++i) stack_.push_back(Value{stack_[first + i]});
    };
    const auto jump_if = [&](bool condition) {
        if (condition) effect_.thread.pc = instruction.target;
    };
    switch (instruction.op) {
        case Op::statement: begin_statement(instruction); break;
        case Op::push: stack_.push_back(instruction.value); break;
        case Op::resize: stack_.resize(instruction.count); break;
        case Op::erase: stack_.erase(slot(instruction.slot), slot(instruction.slot + instruction.count)); break;
        case Op::copy: push_copies(instruction.slot); break;
        case Op::move_down:
            std::copy(top(), stack_.end(), slot(instruction.slot));
            stack_.erase(top(), stack_.end());
            break;
        case Op::offset: stack_.back() += instruction.value; break;
        case Op::load_private: push_copies(stack_[instruction.slot]); break;
        case Op::store_private: std::copy(top(), stack_.end(), slot(stack_[instruction.slot])); break;
        case Op::load_word: load_word(instruction); break;
        case Op::store_word: store_word(instruction); break;
        case Op::index:
        case Op::unary:
        case Op::binary:
        case Op::convert: execute_arithmetic(instruction); break;
        case Op::jump: jump_if(true); break;
        case Op::jump_if_false: jump_if(pop() == 0); break;
        case Op::jump_if_true: jump_if(pop() != 0); break;
        case Op::jump_if_case:
            if (stack_.back() != instruction.value) break;
            stack_.pop_back();
            jump_if(true);
            break;
        case Op::enter_run:
        case Op::advance_run: go_to_next_in_run(instruction); break;
        case Op::returned: has_accessed_ = true; break;
        case Op::end:
            effect_.thread.pc = ThreadState::ended;
            effect_.report.makes_progress = true;
            is_over_ = true;
            break;
        case Op::await:
            if (pop() == 0) block();
            break;
        case Op::fence: fence(); break;
        case Op::throw_exception:
            stop(MoveResult::exception, "it throws " + code_.statements[instruction.statement].source->text);
            break;
        case Op::builtin: call_builtin(instruction); break;
        case Op::on_variable: operate_on_variable(instruction); break;
        case Op::on_object: operate_on_object(instruction); break;
    }
}

void Step::execute_arithmetic(const Instruction& instruction) {
    if (instruction.op == Op::unary) {
        stack_.back() = apply_unary(instruction.operation, instruction.type, stack_.back());
    } else if (instruction.op == Op::convert) {
        stack_.back() = convert(instruction.type, instruction.to, stack_.back());
    } else if (const Value right = pop(); instruction.op == Op::index) {
        if (right >= 0 && right < instruction.count) {
            stack_.back() += right * instruction.value;
            return;
        }
        stop(MoveResult::exception, "index " + std::to_string(right) + " is out of range for " +
                                        quoted(instruction.expr->operands[0]) + ", whose length is " +
                                        std::to_string(instruction.count));
    } else if (const auto result = apply_binary(instruction.operation, instruction.type, stack_.back(), right)) {
        stack_.back() = *result;
    } else {
        stop(MoveResult::exception, quoted(*instruction.expr) + (right == 0 ? " divides by zero" : " overflows"));
    }
}

void Step::begin_statement(const Instruction& instruction) {
    if (narrates_) effect_.report.begun.push_back(code_.statements[instruction.statement].span);
    if (++statements_run_ <= limits::atomic_statements) return;
    throw InputError(machine_.program().source, effect_.report.statement,
                     "this runs more than " + std::to_string(limits::atomic_statements) +
                         " statements in one step; a loop in `atomic` or `await` must end by itself");
}

void Step::go_to_next_in_run(const Instruction& instruction) {
    const Run& run = code_.runs[instruction.count];
    const bool enters = instruction.op == Op::enter_run;
    for (Value member = 1; enters && member <= std::ssize(run.members); ++member) stack_.push_back(member);
    auto next = std::find_if(stack_.begin() + run.first_slot, stack_.end(), [](Value member) { return member != 0; });
    if (!enters) *next++ = 0;
    effect_.thread.pc =
        next == stack_.end() ? instruction.target : code_.statements[run.members[*next - 1].statement].pc;
}

void Step::block(std::optional<int> object) {
    blockage_ = {current_, object};
    is_over_ = true;
}

void Step::stop(MoveResult result, const std::string& cause) {
    const Instruction& instruction = code_.instructions[current_];
    MoveReport& report = effect_.report;
    report.result = result;
    report.cause = cause;
    if (instruction.statement >= 0) report.cause_at = code_.statements[instruction.statement].span;
    const auto wins_as = [&](MoveResult ending, WinKind kind) {
        if (result == ending && machine_.rules().goals.has(kind)) report.win = kind;
    };
    wins_as(MoveResult::failure, WinKind::failure);
    wins_as(MoveResult::exception, WinKind::exception);
    wins_as(MoveResult::unsafe_call, WinKind::unsafe_call);

    // What is left is shown to people, so it must have the shape that its pc promises.
    effect_.thread.pc = current_;
    const Frame* frame = instruction.frame < 0 ? nullptr : &code_.frames[instruction.frame];
    stack_.resize(frame == nullptr ? 0 : frame->first_slot + frame->slots);
    is_over_ = true;
}

// Replaces a built-in's operands with its result, if it has one.
void Step::give(const Instruction& instruction, Value result) {
    if (is_over_) return;
    stack_.resize(instruction.slot);
    if (instruction.count > 0) stack_.push_back(result);
}

Value Step::pop() {
    const Value top = stack_.back();
    stack_.pop_back();
    return top;
}

std::string Step::quoted(const Expr& expr) const {
    return narrates_ ? "`" + std::string(machine_.program().source.slice(expr.span)) + "`" : std::string();
}

}  // namespace interleave
