// A level as functions of instructions, with maps of their frames.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "src/code/instruction.h"
#include "src/code/layout.h"

namespace interleave {

// A thread's body, a condition, or a method. A method has one for each way in which it is called: inside
// `atomic` or not, and by where its references point. So each instruction knows what it may touch.
struct Function {
    const Method* method = nullptr;
    Range instructions;
    int height = 0;            // the most that its frame holds
    std::vector<int> callees;  // each once
};

// One copy of something that a player steps through.
struct Statement {
    const Stmt* source = nullptr;
    Span span;      // Stmt::head, or Stmt::tail where a `lock` is left
    int pc = 0;     // of its Op::statement
    int run = -1;   // into Code::runs
    int loop = -1;  // into Code::loops, for a loop's test
    bool is_critical = false;
    bool is_noncritical = false;
};

// What some neighbouring slots hold. Following `below` from Instruction::top lists a whole frame.
struct StackEntry {
    enum class Role : std::uint8_t {
        local,      // `local`; a reference parameter holds an address
        temporary,  // the value of `expr`
        address,    // of the place `expr`
        unchecked,  // the address of an array, and an index into it that has not been checked
        hidden,     // the machine's own
    };

    Role role = Role::hidden;
    bool is_shared = false;  // for an address or a reference parameter
    int below = -1;
    Slot first_slot{};
    int slots = 0;
    int declared_by = -1;  // a local is visible once this statement is done; a parameter, always
    Type type;             // of the value, or of the place
    const Expr* expr = nullptr;
    const Local* local = nullptr;
    Range objects;  // that a handle may name
};

// Variables here are numbered for comparing only: the globals, and then each function's locals.
struct RunMember {
    int statement = 0;
    std::vector<int> mentions;
    std::vector<int> writes;
    bool reads_volatile = false;
    bool writes_volatile = false;
};

// Statements that may be swapped. The frame holds their order from `first_slot` on: 0 for each
// that is done, and then each member's index plus 1.
struct Run {
    Slot first_slot{};
    std::vector<RunMember> members;
};

struct Loop {
    Range instructions;
    std::vector<int> hoistable;  // into Program::globals, in order; none without `Allow: hoist`
};

// Points into the program, which must outlive it.
struct Code {
    Layout layout;
    std::vector<Instruction> instructions;
    std::vector<Function> functions;
    std::vector<int> callees_first;  // every function, after those that it calls
    std::vector<int> bodies;         // the function of each Program::bodies
    std::vector<int> invariants;     // and of each Program::invariants
    std::vector<int> conditions;     // and of each Program::conditions
    std::vector<Statement> statements;
    std::vector<StackEntry> entries;
    std::vector<Run> runs;
    std::vector<Loop> loops;
    std::vector<const std::string*> variable_names;  // by the numbers in RunMember

    [[nodiscard]] int entry_of(int function) const { return functions[function].instructions.first; }
    [[nodiscard]] std::span<const Instruction> instructions_in(Range range) const {
        return std::span(instructions).subspan(range.first, range.count);
    }
    [[nodiscard]] const Statement& statement_at(int pc) const { return statements[instructions[pc].statement]; }
    // The words or objects that a shared access may use.
    [[nodiscard]] Range locations_of(const Instruction& access) const {
        if (access.op != Op::on_object) return access.touches;
        return {layout.location_of(ObjectId{access.touches.first}), access.touches.count};
    }
};

}  // namespace interleave
