// A compiled program: all that it can reach, with every generic instantiated, as instructions for a stack machine.
#pragma once
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "src/image/numbers.h"
#include "src/language/formula.h"
#include "src/language/source.h"

namespace interleave::image {

// Indexes into the tables of an Image.
enum class FunctionId : std::int32_t { none = -1 };
enum class ClassId : std::int32_t { none = -1 };
enum class FieldId : std::int32_t { none = -1 };

// A value is a row of slots: a struct is its fields, flat and in order. A slot holds a number or an address, and the
// machine knows which. Null is the number 0. A reference is the address of an object's slot 0, so a boxed struct is
// its own `this`. Each comment gives what is popped, then what is pushed. An instruction makes at most one access.
enum class Op : std::uint8_t {
    statement,  // a statement of the user's starts; in a level, a step ends here
    number,     // -> `bits`
    constant,   // -> the object Image::constants[a]
    zeros,      // -> b slots
    pop,        // b slots ->
    duplicate,  // copies the top b slots
    keep,       // a struct of `bits` slots -> the b of them from a on

    load_local,     // -> b slots from a on
    store_local,    // b slots ->
    local_address,  // -> the address of slot a
    statics,        // -> the object that has the static fields of class a
    offset,         // address -> that of a slots on; faults on null
    element,        // array, b indexes (each a long) -> address; faults. One index counts by rows, at any rank
    load,           // address -> the slot a slots on; b is its FieldId, if known; faults on null
    store,          // address, slot -> ; as `load`
    check_element,  // array, reference -> ; faults unless the array can hold it

    new_object,  // -> an object of class a, all zeros
    new_array,   // b lengths (each a long) -> an array of class a; overflows if one is negative
    seal,        // reference -> ; its readonly slots will never be written again
    is_a,        // reference -> whether it is not null, and passes test a
    require,     // reference -> the same; faults unless it is null or passes test a

    compute,  // left, right -> result, or operand -> result; a is the Operator
    convert,  // number -> number, to the Number a
    same,     // reference, reference -> bool

    jump,           // to a
    jump_if,        // slot -> ; to a if it is not 0 or null
    jump_unless,    // slot -> ; to a if it is 0 or null
    call,           // arguments -> result; a is the function. A receiver is the first argument
    call_virtual,   // the same for selector a, with b slots of arguments; faults on null
    find_virtual,   // reference -> the function for selector a, as a number; faults on null
    call_delegate,  // the same as `call`, with b slots, of which the first is the delegate; ignores its list
    primitive,      // arguments -> result; a is the Primitive, b the slots of its arguments, and `bits` of its result
    return_value,   // the function's result ->

    throw_value,  // exception -> ; faults on null
    end_filter,   // bool ->
    end_finally,  // the two slots that a `finally` handler began with -> ; goes on unwinding

    new_coroutine,  // arguments -> an object that holds a frame of function a, at its start. Its slot 0 is not passed
    suspend,        // saves this frame in its coroutine, with its operands, and returns from Primitive.Resume

    // -> whether this thread must now run the initializer of class a. Waits while another thread does, unless that
    // one waits for this in turn.
    begin_initializer,
    end_initializer,  // of class a, which also seals its statics

    begin_atomic,  // reference -> ; null for the `atomic` of a level, which is a fence. They may nest
    end_atomic,    // emitted as a `finally` is
};

enum class Access : std::uint8_t {
    plain,
    is_volatile,
    unshared,  // never a step, and has no history: only one thread at a time can be using the slot, or none writes it
    low_half,  // plain, of 32 bits, which stay where they are in the slot; the others read as 0, and are not written
    high_half,
};

struct Instruction {
    Op op = Op::statement;
    Number number = Number::i32;  // of the operands
    Access access = Access::plain;
    bool is_checked = false;
    std::int32_t a = 0;
    std::int32_t b = 0;
    std::uint32_t place = 0;  // in Image::places
    std::uint64_t bits = 0;
};

// As in .NET, a first pass finds the catch, running filters, and only then does a second run the finally blocks.
// A function lists inner handlers first. A filter or a handler starts with no operands but its own.
struct Handler {
    std::int32_t begin = 0;    // it covers the instructions from here
    std::int32_t end = 0;      // to before here
    bool is_finally = false;   // run only by an exception. It starts with two slots, to keep for `end_finally`
    std::int32_t test = -1;    // that the exception must pass; -1 for any
    std::int32_t filter = -1;  // starts with the exception, and uses the locals of its function's frame
    std::int32_t target = 0;   // a catch starts with the exception
};

// How to show a slot.
enum class Look : std::uint8_t { boolean, character, integer, natural, single, real, enumeration, address };

struct Slot {
    std::string path;  // "count", "point.X" or "Name" for a property's own field; within an element, "" or "X"
    Look look = Look::integer;
    std::int32_t enumeration = -1;  // in Image::enumerations
    FieldId field = FieldId::none;  // the innermost that it lies in
    bool is_readonly = false;
};

// A variable or a temporary. Slots are reused outside `begin` and `end`.
struct Local {
    std::string name;  // empty for a temporary
    std::int32_t first = 0;
    std::vector<Slot> slots;  // of a captured variable, one: the reference to its cell
    std::int32_t begin = 0;
    std::int32_t end = 0;
    bool is_addressed = false;
};

// A loop of the user's. Its instructions are from `begin` to before `end`, and each round starts at `begin`.
struct Loop {
    std::int32_t begin = 0;
    std::int32_t end = 0;
};

struct Function {
    std::string name;  // "Account.TransferTo", "Account.Balance", "new Account", "lambda in Program.Main"
    std::vector<Instruction> code;
    std::vector<Handler> handlers;
    std::vector<Local> locals;
    std::vector<Loop> loops;
    std::int32_t argument_slots = 0;  // the first of the frame's slots
    std::int32_t frame_slots = 0;     // all but the arguments start as 0
    std::int32_t result_slots = 0;
    bool has_receiver = false;  // a delegate passes its target: an object, or a lambda's closure
    bool is_library = false;    // or made by the compiler, so that a trace does not show it
    bool is_inlined = false;    // of the library, but calling it prevents no hoist
};

enum class Shape : std::uint8_t {
    object,     // a box too
    array,      // `rank` lengths, then the elements; `slots` are those of one element
    string,     // the machine's own
    delegate,   // target, function, then the library's own fields
    cell,       // one captured variable, after which its slots are named
    closure,    // the cells, and the `this`, that a lambda uses
    coroutine,  // the machine's own
    statics,
};

struct Class {
    std::string name;       // as C# writes it: "List<int>"
    std::string type_name;  // Type.Name: "List`1"
    std::string full_name;  // Type.ToString()
    Shape shape = Shape::object;
    std::int32_t rank = 0;
    std::int32_t element_test = -1;  // of an array of references
    bool is_library = false;
    std::vector<Slot> slots;
    std::vector<FunctionId> methods;  // by selector; may be shorter than the number of those
    std::vector<bool> passes;         // by test
    std::int32_t type_object = -1;    // in Image::constants
};

// An object that is in no state. It is a string, or a System.Type whose one slot is a ClassId.
struct Constant {
    std::u16string text;
    ClassId type = ClassId::none;
};

struct Enumerator {
    std::string name;
    std::uint64_t bits = 0;
};

struct Location {
    std::int32_t file = 0;  // in Image::files
    std::int32_t line = 0;
    Span span;
};

// A thread that is there from the start. Its function takes nothing.
struct Entry {
    std::string name;
    FunctionId function = FunctionId::none;
    bool is_background = false;
    bool is_finally = false;
};

struct Image {
    std::vector<std::shared_ptr<const Source>> files;  // the user's first
    std::vector<Location> places;
    std::vector<Function> functions;
    std::vector<Class> classes;
    std::vector<Constant> constants;
    std::vector<std::string> fields;  // the name of each: "_stop"
    std::vector<std::vector<Enumerator>> enumerations;

    ClassId string_class = ClassId::none;
    ClassId type_class = ClassId::none;
    ClassId coroutine_class = ClassId::none;
    std::vector<FunctionId> throwers;      // by Fault; each takes nothing, and throws
    FunctionId set_up = FunctionId::none;  // runs alone, before the first state
    std::vector<Entry> entries;
    FunctionId invariants = FunctionId::none;  // of a level: gives the line of the first that is false, or 0
    std::vector<Formula> properties;           // of a level, in its first file. Their threads are entries
    std::vector<FunctionId> conditions;        // of their atoms; each takes nothing, and gives a bool
};

}  // namespace interleave::image
