// A level as instructions for a stack machine.
//
// Calls are written out in place, so a pc says where a thread stands in every caller too, and the
// stack has the same shape whenever a thread is at that pc. A `slot` counts from the stack's bottom.
#pragma once
#include <cstdint>
#include <vector>

#include "src/code/layout.h"
#include "src/language/program.h"

namespace interleave {

enum class Op : std::uint8_t {
    statement,  // a statement begins: unless `whole`, the step before ends here
    push,       // `value`
    resize,     // the stack to `count` slots, adding zeros
    erase,      // `count` slots from `slot` on
    copy,       // pushes `count` slots from `slot` on
    move_down,  // pops `count` slots into those from `slot` on
    index,      // pops an index, checks it against `count`, and adds it times `value` to the address on top
    offset,     // adds `value` to the address on top

    // The address is in `slot`, and stays there.
    load_private,   // pushes `count` slots
    store_private,  // the top `count` slots, which stay
    load_word,      // the word `value` past the address: pushed, or if `is_high_half` joined to the top
    store_word,     // that word, from slot `count`

    unary,
    binary,
    convert,  // from `type` to `to`

    jump,           // to `target`
    jump_if_false,  // pops
    jump_if_true,   // pops
    jump_if_case,   // pops only if the top is `value`
    enter_run,      // pushes the order of run `count`, and goes to its first statement
    advance_run,    // goes to the next statement of run `count`, or to `target` after the last
    returned,       // from a method: the step may make no further shared access
    end,            // of a thread, or of an invariant, which leaves its value

    await,  // pops a condition, and blocks unless it holds
    fence,
    throw_exception,
    builtin,      // `builtin` with no place or object: replaces the operands from `slot` on with its result
    on_variable,  // the same, for Volatile and Interlocked; the first operand is an address
    on_object,    // the same; the first operand is a handle, which is an index into State::objects plus 1
};

// The addresses, slots or objects that an instruction may touch.
struct Range {
    int first = 0;
    int count = 0;
    [[nodiscard]] int end() const { return first + count; }
};

struct Instruction {
    Op op = Op::statement;
    Operator operation = Operator::add;
    TypeKind type = TypeKind::none;
    TypeKind to = TypeKind::none;
    Builtin builtin = Builtin::business_logic;
    bool whole : 1 = false;      // in `atomic` or `await`, where nothing ends the step
    bool in_atomic : 1 = false;  // writes go straight to memory
    bool is_volatile : 1 = false;
    bool is_high_half : 1 = false;
    bool is_shared : 1 = false;       // on_variable: the address is a shared one
    bool is_second_step : 1 = false;  // on_object: of an operation that takes two
    bool discards : 1 = false;        // nothing needs the value afterwards, so the state must not keep it
    int slot = 0;
    int count = 0;
    int target = 0;
    Range touches;
    int statement = -1;  // into Code::statements
    int frame = -1;      // into Code::frames: the top of the stack before this instruction
    Value value = 0;
    const Expr* expr = nullptr;  // what it computes, if anything
};

// One copy of something that a player steps through.
struct Statement {
    const Stmt* source = nullptr;
    Span span;        // Stmt::head, or Stmt::tail where a `lock` is left
    int pc = 0;       // of its Op::statement
    int caller = -1;  // the statement that called its method
    int run = -1;     // into Code::runs
    bool is_critical = false;
    bool is_noncritical = false;
};

// What some neighbouring slots hold. Following `below` from Instruction::frame lists a whole stack.
struct Frame {
    enum class Role : std::uint8_t {
        local,      // `local`; a reference parameter holds an address
        temporary,  // the value of `expr`
        address,    // of the place `expr`
        hidden,     // the machine's own
    };

    Role role = Role::hidden;
    bool is_shared = false;  // for an address or a reference parameter
    int below = -1;
    int first_slot = 0;
    int slots = 0;
    int declared_by = -1;  // a local is visible in statements after this one
    Type type;             // of the value, or of the place
    const Expr* expr = nullptr;
    const Local* local = nullptr;
    Range objects;  // that a handle may name
};

// Variables here are numbered for comparing only: the globals, and then each copy of each local.
struct RunMember {
    int statement = 0;
    std::vector<int> mentions;
    std::vector<int> writes;
    bool reads_volatile = false;
    bool writes_volatile = false;
};

// Statements that may be swapped. The stack holds their order from `first_slot` on: 0 for each
// that is done, and then each member's index plus 1.
struct Run {
    int first_slot = 0;
    std::vector<RunMember> members;
};

// Points into the program, which must outlive it.
struct Code {
    Layout layout;
    std::vector<Instruction> instructions;
    std::vector<Statement> statements;
    std::vector<Frame> frames;
    std::vector<Run> runs;
    std::vector<const std::string*> variable_names;  // by the numbers in RunMember
    std::vector<Range> bodies;                       // the instructions of each Program::bodies
    std::vector<int> invariants;                     // the first instruction of each
};

// Throws InputError past a limit.
[[nodiscard]] Code compile(const Program& program);

}  // namespace interleave
