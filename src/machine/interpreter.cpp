#include "src/machine/interpreter.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "src/language/integer_arithmetic.h"
#include "src/language/limits.h"
#include "src/machine/builtins.h"
#include "src/machine/hoists.h"
#include "src/machine/operation.h"
#include "src/machine/variables.h"

namespace interleave {
namespace {

void copy_slots(const Value* from, int count, Value* to) {
    if (count == 1) [[likely]] {
        *to = *from;
    } else {
        std::copy_n(from, count, to);
    }
}

class Interpreter {
public:
    Interpreter(Step& step, const MemorySystem& memory)
        : step_(step), memory_(memory), code_(step.code()), draft_(step.draft()), thread_(step.own()) {}

    void run() {
        const Instruction* const instructions = code_.instructions.data();
        const Instruction* at = instructions + thread_.pc;
        Value* frame = open_frame(*at);
        const auto jump_if = [&](bool condition) { at = condition ? instructions + at->target : at + 1; };
        while (true) {
            Value* const top = frame + at->height;  // just past it
            switch (at->op) {
                case Op::push: *top = at->value; break;
                case Op::clear: std::fill_n(top, at->count, 0); break;
                case Op::copy: copy_slots(frame + at->slot, at->count, top); break;
                case Op::move_down: copy_slots(top - at->count, at->count, frame + at->slot); break;
                case Op::slot_address: *top = thread_.base() + at->slot; break;
                case Op::offset: top[-1] += at->value; break;
                case Op::load_private: copy_slots(private_place(*at, frame), at->count, top); break;
                case Op::store_private: copy_slots(top - at->count, at->count, private_place(*at, frame)); break;
                case Op::unary: top[-1] = apply_unary(at->operation, at->type, top[-1]); break;
                case Op::convert: top[-1] = convert(at->type, at->to, top[-1]); break;
                case Op::timeout: top[-1] = std::clamp(top[-1], Value(Timeout::invalid), Value(Timeout::finite)); break;
                case Op::index:
                    if (!index(*at, frame + at->slot)) return stop_at(*at);
                    break;
                case Op::binary:
                    if (!compute(*at, top[-2], top[-1])) return stop_at(*at);
                    break;
                case Op::binary_literal:
                    if (!compute(*at, top[-1], at->value)) return stop_at(*at);
                    break;
                case Op::statement:
                    if (!begin_statement(*at)) return stop_at(*at);
                    break;
                case Op::load_word:
                    if (!load(*at, frame)) return stop_at(*at);
                    break;
                case Op::store_word:
                case Op::await:
                case Op::begin_atomic:
                case Op::throw_exception:
                case Op::builtin:
                case Op::on_variable:
                case Op::on_object:
                    if (!act(*at, frame)) return stop_at(*at);
                    break;
                case Op::jump: jump_if(true); continue;
                case Op::jump_if_false: jump_if(top[-1] == 0); continue;
                case Op::jump_if_true: jump_if(top[-1] != 0); continue;
                case Op::jump_if_case: jump_if(top[-1] == at->value); continue;
                case Op::enter_run:
                case Op::advance_run: at = instructions + next_in_run(*at, frame); continue;
                case Op::call:
                case Op::return_to_caller:
                    at = instructions + (at->op == Op::call ? call(*at) : return_to_caller());
                    frame = open_frame(*at);
                    continue;
                case Op::end: return end(*at);
            }
            ++at;
        }
    }

private:
    [[nodiscard]] int pc_of(const Instruction& instruction) const {
        return static_cast<int>(&instruction - code_.instructions.data());
    }

    // While a step runs, the stack has room for the most that the frame can hold.
    Value* open_frame(const Instruction& inside) {
        const std::size_t needed = thread_.base() + code_.functions[inside.function].height;
        if (thread_.stack.size() < needed) thread_.stack.resize(needed);
        return thread_.stack.data() + thread_.base();
    }

    void stop_at(const Instruction& instruction) {
        thread_.pc = pc_of(instruction);
        thread_.stack.resize(thread_.base() + instruction.height);
        if (!thread_.hoists.empty()) leave_loops(code_, thread_);
    }

    void end(const Instruction& instruction) {
        stop_at(instruction);
        thread_.pc = ThreadState::ended;
        step_.facts().makes_progress = true;
    }

    Value* private_place(const Instruction& access, Value* frame) {
        return access.slot == no_slot ? frame + access.touches.first : thread_.stack.data() + frame[access.slot];
    }

    // These return whether the step goes on.

    template <class Cause>
    [[gnu::cold]] bool throw_at(const Instruction& instruction, const Cause& cause) {
        draft_.at = pc_of(instruction);
        step_.stop(MoveResult::exception, cause);
        return false;
    }

    bool index(const Instruction& instruction, Value* operands) {
        const Value index = operands[1];
        if (index < 0 || index >= instruction.count) {
            return throw_at(instruction, [&] {
                return "index " + std::to_string(index) + " is out of range for " +
                       step_.quoted(instruction.expr->operands[0]) + ", whose length is " +
                       std::to_string(instruction.count);
            });
        }
        operands[0] += index * instruction.value;
        operands[1] = 0;
        return true;
    }

    bool compute(const Instruction& instruction, Value& left, Value right) {
        const std::optional<Value> result =
            instruction.type == TypeKind::float64
                ? apply_binary(instruction.operation, instruction.type, left, right)
                : apply_to_integers(instruction.operation, instruction.type, left, right);
        if (!result) {
            return throw_at(instruction, [&] {
                return step_.quoted(*instruction.expr) + (right == 0 ? " divides by zero" : " overflows");
            });
        }
        left = *result;
        return true;
    }

    bool begin_statement(const Instruction& instruction) {
        if (!instruction.whole && std::exchange(draft_.has_begun, true)) return false;
        if (step_.narrates()) tell_statement(instruction);
        if (++draft_.statements > limits::atomic_statements) refuse_endless_step();
        return true;
    }

    void tell_statement(const Instruction& instruction) {
        std::vector<Span>& begun = step_.story().begun;
        const Span span = code_.statements[instruction.statement].span;
        if (const auto place = std::ranges::lower_bound(begun, span); place == begun.end() || *place != span)
            begun.insert(place, span);
    }

    [[noreturn, gnu::cold]] void refuse_endless_step() {
        throw InputError(step_.machine().program().source, step_.facts().statement,
                         "this runs more than " + std::to_string(limits::atomic_statements) +
                             " statements in one step; a loop in `atomic` or `await` must end by itself");
    }

    // The access is counted once it is made, since it may be executed again for another way.
    template <class Make>
    bool access(const Instruction& instruction, const Make& make) {
        if (draft_.has_accessed && !instruction.whole) return false;
        draft_.at = pc_of(instruction);
        step_.facts().is_private = false;
        make();
        draft_.has_accessed |= !instruction.whole;
        return !draft_.is_over;
    }

    bool load(const Instruction& instruction, Value* frame) {
        const Address address = address_in(instruction, frame);
        std::int32_t word = 0;
        if (thread_.kept.empty() || !load_kept(address, word)) {
            if (!access(instruction, [&] { word = load_word(step_, memory_, address); })) return false;
        }
        Value* const top = frame + instruction.height;
        if (instruction.is_high_half) {
            top[-1] = join_halves(low_half(top[-1]), word);
        } else {
            *top = word;
        }
        return true;
    }

    bool load_kept(Address address, std::int32_t& word) {
        const std::span<const KeptValue> kept = kept_values(thread_, Layout::location_of(address));
        if (kept.empty()) return false;
        word = low_half(kept.front().value);
        if (step_.narrates()) step_.story().kept_reads.push_back({address, word});
        return true;
    }

    bool act(const Instruction& instruction, Value* frame) {
        draft_.at = pc_of(instruction);
        switch (instruction.op) {
            case Op::store_word:
                return access(instruction, [&] { store_word(step_, memory_, address_in(instruction, frame)); });
            case Op::on_object: return use_object(instruction, frame[instruction.slot]);
            case Op::on_variable:
                if (instruction.is_shared) return access(instruction, [&] { operate_on_variable(step_, memory_); });
                operate_on_variable(step_, memory_);
                break;
            case Op::await:
                if (frame[instruction.height - 1] == 0) step_.block();
                break;
            case Op::begin_atomic:
                step_.facts().is_private = false;
                draft_.is_atomic = true;
                memory_.fence(step_);
                break;
            case Op::throw_exception:
                return throw_at(instruction,
                                [&] { return "it throws " + thrown(*code_.statement_at(draft_.at).source); });
            default: call_builtin(step_, memory_);
        }
        return !draft_.is_over;
    }

    std::string thrown(const Stmt& statement) {
        if (statement.message.empty()) return statement.text;
        return statement.text.substr(0, statement.text.find('(')) + "(" + step_.message(statement.message) + ")";
    }

    bool use_object(const Instruction& instruction, Value handle) {
        const ObjectId id{static_cast<int>(handle) - 1};
        const auto kept = id < 0 ? std::span<const KeptValue>() : kept_values(thread_, code_.layout.location_of(id));
        if (kept.empty()) return access(instruction, [&] { operate_on_object(step_, memory_, nullptr); });
        restore_collection(kept, step_.spare_object());
        operate_on_object(step_, memory_, &step_.spare_object());
        return !draft_.is_over;
    }

    // These return the pc to go to.

    int next_in_run(const Instruction& instruction, Value* frame) const {
        const Run& run = code_.runs[instruction.count];
        const std::span<Value> order(frame + run.first_slot, run.members.size());
        const bool enters = instruction.op == Op::enter_run;
        if (enters) std::iota(order.begin(), order.end(), 1);
        auto next = std::ranges::find_if(order, [](Value member) { return member != 0; });
        if (!enters) *next++ = 0;
        return next == order.end() ? instruction.target : code_.statements[run.members[*next - 1].statement].pc;
    }

    int call(const Instruction& instruction) {
        thread_.frames.push_back({pc_of(instruction), thread_.base() + instruction.slot});
        return code_.entry_of(instruction.count);
    }

    int return_to_caller() {
        thread_.pc = thread_.frames.back().call + 1;
        thread_.frames.pop_back();
        draft_.has_accessed = true;
        if (!thread_.hoists.empty()) leave_loops(code_, thread_);
        return thread_.pc;
    }

    Step& step_;
    const MemorySystem& memory_;
    const Code& code_;
    Draft& draft_;
    ThreadState& thread_;
};

}  // namespace

void run_draft(Step& step, const MemorySystem& memory) {
    Interpreter(step, memory).run();
}

}  // namespace interleave
