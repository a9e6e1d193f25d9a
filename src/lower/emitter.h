// Appends one function's instructions, and keeps track of the shape of its frame.
#pragma once
#include <string>
#include <vector>

#include "src/code/code.h"

namespace interleave {

// What surrounds an instruction, in its own function or in a caller.
struct Surroundings {
    bool whole = false;
    bool in_atomic = false;
    auto operator<=>(const Surroundings&) const = default;
};

// Jumps that wait for their target.
using Label = std::vector<int>;

// A *shape* is the top entry of a frame, as an index into Code::entries.
class Emitter {
public:
    Emitter(const Program& program, Code& code, int function, Surroundings surroundings)
        : program_(&program), code_(&code), function_(function), surroundings_(surroundings) {}

    [[nodiscard]] int here() const { return static_cast<int>(code_->instructions.size()); }
    int emit(Instruction instruction);
    void emit_jump(Op op, Label& label, Value value = 0) { label.push_back(emit({.op = op, .value = value})); }
    void bind(const Label& label);

    Statement& begin_statement(const Stmt& source, Span span);
    [[nodiscard]] int statement() const { return statement_; }
    [[nodiscard]] Surroundings surroundings() const { return surroundings_; }
    void set_surroundings(Surroundings surroundings) { surroundings_ = surroundings; }

    [[nodiscard]] int shape() const { return top_; }
    [[nodiscard]] Slot height(int shape) const;
    [[nodiscard]] Slot height() const { return height(top_); }
    [[nodiscard]] StackEntry& top() { return code_->entries[top_]; }
    void push(StackEntry entry);
    void push_value(const Expr& expr);
    // Popping takes no instruction.
    void pop_to(int shape) { top_ = shape; }
    // Leaves just the value on top above `shape`, as the value of `expr`.
    void keep_value(const Expr& expr, int shape);

    [[noreturn]] void refuse(const std::string& cause) const;

private:
    const Program* program_;
    Code* code_;
    int function_;
    Surroundings surroundings_;
    int top_ = -1;
    int statement_ = -1;
};

// Throws InputError if one thread would hold too many slots at `span`.
void check_stack_height(const Program& program, int height, Span span);

}  // namespace interleave
