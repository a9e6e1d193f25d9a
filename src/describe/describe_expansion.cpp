#include "src/describe/describe_expansion.h"

#include <algorithm>
#include <map>

#include "src/describe/describe.h"
#include "src/language/value_text.h"

namespace interleave {
namespace {

std::string phase_of(const Instruction& operation) {
    const bool is_second = operation.is_second_step;
    switch (operation.builtin) {
        case Builtin::monitor_wait:
        case Builtin::monitor_wait_timed: return is_second ? ": take the lock back" : ": release the lock and wait";
        case Builtin::enter_write_lock: return is_second ? ": enter" : ": join the waiting writers";
        case Builtin::barrier_signal_and_wait: return is_second ? ": leave" : ": arrive";
        case Builtin::collection_add:
        case Builtin::collection_take: return is_second ? ": finish" : ": begin";
        default: return "";
    }
}

// Reads one statement's instructions, and names each value that is worth a name.
class Expansion {
public:
    using Kind = ExpandedInstruction::Kind;
    struct Entry {
        ExpandedInstruction instruction;
        int pc = 0;
        bool ends_step = false;  // a call of a method does
    };

    Expansion(const Machine& machine, int statement)
        : program_(machine.program()), code_(machine.code()), statement_(code_.statements[statement]) {
        pc_ = statement_.pc;
        const StmtKind kind = statement_.source->kind;
        const bool is_indivisible = kind == StmtKind::atomic || kind == StmtKind::await;
        const int end = code_.functions[code_.instructions[pc_].function].instructions.end();
        for (; !is_indivisible && pc_ < end && code_.instructions[pc_].statement == statement; ++pc_)
            add(code_.instructions[pc_]);
        pc_ = statement_.pc;
        if (entries_.empty()) emit(Kind::compute, excerpt(program_.source, statement_.span), is_indivisible);
    }

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const std::string* name_of_value(const Expr* expr) const {
        const auto named = names_.find(expr);
        if (named != names_.end()) return &named->second;
        return expr != nullptr && expr->kind == ExprKind::convert ? name_of_value(expr->operands.data()) : nullptr;
    }

    // Which part of a wide value or a struct an instruction moves.
    [[nodiscard]] std::string part_of(const Instruction& access) const {
        std::string fields;
        Type type = access.expr->type.element();
        auto offset = static_cast<int>(access.value) % code_.layout.word_count(type);
        while (type.kind() == TypeKind::structure) {
            int index = 0;
            while (code_.layout.field_offset(type, index + 1, true) <= offset) ++index;
            offset -= code_.layout.field_offset(type, index, true);
            const StructField& field = program_.structs[type.index()].fields[index];
            fields += "." + field.name;
            type = field.type;
        }
        if (!has_two_halves(access.type)) return fields;
        return fields + (access.is_high_half ? " (high half)" : " (low half)");
    }

private:
    void add(const Instruction& instruction) {
        const Expr* top = instruction.top < 0 ? nullptr : code_.entries[instruction.top].expr;
        const Expr* expr = instruction.expr;
        switch (instruction.op) {
            case Op::load_word: {
                const std::string part = part_of(instruction);
                emit(Kind::read, name(*expr) + part + " = " + spelled(*expr) + part, true);
                break;
            }
            case Op::store_word: add_write(instruction, *top, part_of(instruction)); break;
            case Op::store_private: add_write(instruction, *top, ""); break;
            case Op::unary:
            case Op::binary:
            case Op::binary_literal: emit(Kind::compute, name(*expr) + " = " + computation(*expr), false); break;
            case Op::jump_if_false:
            case Op::jump_if_true: emit(Kind::test, operand(*top), false); break;
            case Op::builtin:
            case Op::on_variable:
            case Op::on_object:
            case Op::call: add_call(instruction); break;
            default: break;
        }
    }

    void add_write(const Instruction& store, const Expr& value, const std::string& part) {
        const std::string text = &value == store.expr ? "the item" : operand(value);
        emit(Kind::write, spelled(*store.expr) + part + " = " + text + part, store.op == Op::store_word);
    }

    void add_call(const Instruction& call) {
        const Expr& expr = *call.expr;
        const bool is_shared = call.op == Op::on_object || call.is_shared;
        if (statement_.source->kind == StmtKind::lock && &expr == statement_.source->exprs.data() &&
            call.op == Op::on_object) {
            const char* verb = call.builtin == Builtin::monitor_enter ? "Monitor.Enter(" : "Monitor.Exit(";
            emit(Kind::call, verb + spelled(expr) + ")", true);
            return;
        }
        const std::string phase = phase_of(call);
        const bool is_whole_statement =
            statement_.source->kind == StmtKind::evaluate && &expr == statement_.source->exprs.data();
        const bool gives =
            expr.type.kind() != TypeKind::none && !is_whole_statement && (phase.empty() || call.is_second_step);
        emit(Kind::call, (gives ? name(expr) + " = " : "") + spelled(expr) + phase, is_shared);
        entries_.back().ends_step = call.op == Op::call;
    }

    [[nodiscard]] std::string computation(const Expr& expr) const {
        if (expr.kind != ExprKind::modify) return spelled(expr);
        const Expr& amount = expr.operands[1];
        const bool is_literal = amount.kind == ExprKind::literal;
        return operand(expr.operands[0]) + " " + std::string(spelling_of(expr.op)) + " " +
               (is_literal ? value_text(program_, amount.type, {&amount.value, 1}) : operand(amount));
    }

    [[nodiscard]] std::string operand(const Expr& expr) const {
        const auto named = names_.find(&expr);
        return named == names_.end() ? spelled(expr) : named->second;
    }

    // The expression's source, with the names of the values that are known in place of their own.
    [[nodiscard]] std::string spelled(const Expr& expr) const {
        std::map<Span, const std::string*> replacements;
        std::vector<const Expr*> pending{&expr};
        while (!pending.empty()) {
            const Expr* outer = pending.back();
            pending.pop_back();
            for (const Expr& inner : outer->operands) {
                if (const auto named = names_.find(&inner); named != names_.end()) {
                    replacements.emplace(inner.span, &named->second);
                } else {
                    pending.push_back(&inner);
                }
            }
        }
        std::string text;
        std::uint32_t copied = expr.span.begin;
        for (const auto& [span, replacement] : replacements) {
            if (span.begin < copied || span.end > expr.span.end) continue;
            text += excerpt(program_.source, {copied, span.begin}) + *replacement;
            copied = span.end;
        }
        return text + excerpt(program_.source, {copied, expr.span.end});
    }

    const std::string& name(const Expr& expr) {
        return names_.try_emplace(&expr, "t" + std::to_string(names_.size() + 1)).first->second;
    }

    void emit(Kind kind, std::string text, bool is_shared) {
        entries_.push_back({.instruction = {kind, std::move(text), is_shared}, .pc = pc_});
    }

    const Program& program_;
    const Code& code_;
    const Statement& statement_;
    int pc_ = 0;
    std::map<const Expr*, std::string> names_;
    std::vector<Entry> entries_;
};

bool is_computed_element(const StackEntry& entry) {
    const bool is_place = entry.role == StackEntry::Role::address || entry.role == StackEntry::Role::unchecked;
    return is_place && entry.is_shared && entry.expr->kind == ExprKind::element &&
           entry.expr->operands[1].kind != ExprKind::literal;
}

// The words of a wide value or a struct that have been read so far lie on top of the stack.
void add_partial_read(const Machine& machine, const ThreadState& thread, const Expansion& expansion,
                      std::vector<Temporary>& values) {
    const Code& code = machine.code();
    const Instruction& load = code.instructions[thread.pc];
    if (load.op != Op::load_word) return;
    auto slot = thread.stack.end();
    for (int back = 1; back <= load.value; ++back) {
        const Instruction& earlier = code.instructions[thread.pc - back];
        if (earlier.is_high_half) continue;
        const Value value = *--slot;
        const bool is_half = back == 1 && load.is_high_half;
        const bool is_plain = is_half || earlier.type == TypeKind::enumeration;
        std::string part = expansion.part_of(earlier);
        if (has_two_halves(earlier.type) && !is_half) part.erase(part.rfind(" ("));
        values.push_back(
            {*expansion.name_of_value(load.expr) + part, excerpt(machine.program().source, load.expr->span) + part,
             is_plain ? std::to_string(value) : value_text(machine.program(), Type::of(earlier.type), {&value, 1})});
    }
}

}  // namespace

bool is_mid_statement(const Code& code, const ThreadState& thread) {
    return thread.pc >= 0 && code.instructions[thread.pc].op != Op::statement;
}

std::vector<ExpandedInstruction> expand_statement(const Machine& machine, const ThreadState& thread) {
    using Status = ExpandedInstruction::Status;
    std::vector<ExpandedInstruction> instructions;
    if (thread.pc < 0) return instructions;
    const Expansion expansion(machine, machine.code().instructions[thread.pc].statement);
    int accesses = 0;
    for (const Expansion::Entry& entry : expansion.entries()) {
        instructions.push_back(entry.instruction);
        if (entry.pc < thread.pc) {
            instructions.back().status = Status::done;
            continue;
        }
        if (entry.instruction.is_shared) ++accesses;
        instructions.back().status = accesses < 2 ? Status::next : Status::later;
        if (entry.ends_step) accesses = 2;
    }
    return instructions;
}

std::vector<Temporary> temporaries(const Machine& machine, const ThreadState& thread) {
    std::vector<Temporary> values;
    if (thread.pc < 0) return values;
    const Code& code = machine.code();
    int end = static_cast<int>(thread.stack.size());  // above it lie the arguments of a call, in the callee's frame
    for (const auto [pc, base] : frames_of(thread)) {
        const Instruction& next = code.instructions[pc];
        const Expansion expansion(machine, next.statement);
        if (pc == thread.pc) add_partial_read(machine, thread, expansion, values);
        // The machine forgets the parts of a value that it has written, so what is left would mislead.
        const bool is_half_written = next.op == Op::store_word && next.value > 0;
        for (int index = next.top; index >= 0; index = code.entries[index].below) {
            const StackEntry& entry = code.entries[index];
            if (entry.expr == nullptr || base + entry.first_slot >= end || (is_half_written && index == next.top))
                continue;
            const std::string* name = expansion.name_of_value(entry.expr);
            const bool is_value = name != nullptr && entry.role == StackEntry::Role::temporary;
            if (!is_value && !is_computed_element(entry)) continue;
            values.push_back({is_value ? *name : "place", excerpt(machine.program().source, entry.expr->span),
                              entry_text(machine, thread, base, entry)});
        }
        end = base;
    }
    std::ranges::reverse(values);
    return values;
}

}  // namespace interleave
