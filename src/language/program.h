// A checked level: every name resolved, every expression typed, every conversion written out.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "src/language/arithmetic.h"
#include "src/language/builtin.h"
#include "src/language/formula.h"
#include "src/language/headers.h"
#include "src/language/source.h"
#include "src/language/types.h"

namespace interleave {

// A *place* is a global, a local, or an element or field of a place.
enum class ExprKind : std::uint8_t {
    literal,      // `value`; constants, `me` and constant expressions that don't throw become these
    text,         // `text`: a quoted piece of a print
    global,       // Program::globals[index]
    local,        // Body::locals[index]
    element,      // (array place, int index)
    field,        // field `index` of (struct), which need not be a place
    length,       // of (array parameter); other lengths are literals
    unary,        // `op` (a)
    binary,       // (a) `op` (b)
    logical_and,  // (a, b)
    logical_or,   // (a, b)
    conditional,  // (test, a, b)
    convert,      // (a) to `type`
    assign,       // (place, value)
    modify,       // (place) `op`= (value), computed as `computed_as`; also ++ and --
    construct,    // a struct or private array: operands[i] fills field or element slots[i], the rest is zero
    call,         // Program::methods[index] (arguments...); a place for each reference parameter
    builtin,      // `builtin` (operands...)
};

struct Expr {
    ExprKind kind = ExprKind::literal;
    Type type;
    Span span;
    Value value = 0;
    int index = 0;
    Operator op = Operator::add;
    TypeKind computed_as = TypeKind::none;
    bool yields_old_value = false;  // x++ and x--
    Builtin builtin = Builtin::business_logic;
    std::string text;
    std::vector<Expr> operands;
    std::vector<int> slots;
    std::vector<Expr> message;  // of an assert, in pieces as for a print; no step evaluates them
};

enum class StmtKind : std::uint8_t {
    empty,
    declare,     // the locals `declared`; exprs are the assignments of those that have a value
    evaluate,    // exprs, in order; several only in a `for` part
    block,       // children
    if_else,     // exprs[0]; children: then, and else if there is one
    switch_on,   // exprs[0]; children: the case labels and statements, in order
    case_label,  // exprs[0] is a literal; no exprs means `default`
    while_loop,  // exprs[0]; children[0]
    do_loop,     // children[0]; exprs[0]
    for_loop,    // exprs[0] is the test; children: first part, third part, body; a missing part is an empty block
    break_out,
    continue_loop,
    return_from,      // exprs[0], if there is a value; also a method's `=>` body that gives one
    lock,             // exprs[0]; children[0]
    try_finally,      // children: try, finally
    throw_exception,  // `text` is the exception as written, such as `Exception("why")`; `message`
    await,            // exprs[0]
    atomic,           // children[0]
};

// Names a variable without reading it.
struct Mention {
    bool is_global = false;
    int index = 0;
    bool operator==(const Mention&) const = default;
};

struct Stmt {
    StmtKind kind = StmtKind::empty;
    Span span;  // all of it
    Span head;  // what a player steps through: a simple statement, `if (x)`, `lock (o)`, a `for`'s test, a `do`'s
                // `while (x);`
    Span tail;  // where a `lock` is left: its last token
    std::vector<Expr> exprs;
    std::vector<Stmt> children;
    // The locals whose scope is this statement. Each local but a parameter is in exactly one such
    // list, that of a block, `switch` or `for`; an `out var` belongs to the nearest of those.
    std::vector<int> scope;
    std::vector<int> declared;
    // Local constants and arrays (in `a.Length`) that folding took out of exprs. They still stop a swap.
    std::vector<Mention> folded;
    std::string text;
    std::vector<Expr> message;  // as in Expr
};

struct Local {
    std::string name;
    Type type;  // an object local or parameter holds a handle
    Span span;
    bool is_reference = false;  // a `ref`, `out` or array parameter
    bool is_constant = false;   // folded, so it holds nothing and its declaration has no assignment
};

// The code of a thread or a method.
struct Body {
    std::vector<Local> locals;  // parameters first
    Stmt block;
};

struct Method {
    std::string name;
    Span span;
    Type result;
    int parameter_count = 0;
    Body body;
};

struct Global {
    std::string name;
    Type type;
    Span span;
    bool is_volatile = false;
    // Each scalar, in the order of elements and fields. For objects, two values each, the
    // constructor's arguments: a semaphore's count and maximum, an event's flag, a countdown's or
    // barrier's count; otherwise zero.
    std::vector<Value> initial;
};

struct Constant {
    std::string name;
    Type type;
    Span span;
    Value value = 0;
};

struct Thread {
    std::string name;     // "WORKER[1]"
    std::string section;  // "WORKER"
    Span heading;         // the section's first line
    Span code;            // the rest of the section
    int body = 0;         // threads of a section share one body, unless it mentions `me`
    bool is_background = false;
    bool is_finally = false;
};

// Where a header stands in the file.
struct HeaderPlace {
    std::string key;  // as the manual spells it: "Par"
    Span entry;       // from the key to the end of the value
    Span value;
};

struct Program {
    Source source;
    Headers headers;
    std::vector<HeaderPlace> header_places;
    std::vector<Diagnostic> warnings;  // of text that may not mean what it seems to; every command shows them
    TypeTable types;
    std::vector<EnumType> enums;
    std::vector<StructType> structs;
    std::vector<Constant> constants;
    std::vector<Global> globals;
    std::vector<Method> methods;
    std::vector<Body> bodies;
    std::vector<Thread> threads;
    std::vector<Expr> invariants;
    std::vector<Formula> properties;
    std::vector<Expr> conditions;  // the properties' atoms that read memory
    std::optional<Span> global_code;
    std::optional<Span> invariant_code;
};

}  // namespace interleave
