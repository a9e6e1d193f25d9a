// A checked body, in a small language: every name is resolved, every conversion written out, and all sugar gone.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "src/symbols/model.h"

namespace interleave::csharp {

struct Body;

// A local, a parameter, a `this` or a temporary. A body that uses another body's variable captures it.
struct Variable {
    std::string_view name;  // empty for a temporary
    const Type* type = nullptr;
    const Body* owner = nullptr;
    bool is_address = false;  // it holds the address of a `type`, as a `ref` parameter or a struct's `this` does
};

enum class Label : std::int32_t {};

// Each comment gives a term's `parts`, which run in order. A statement is a term whose type is void. A *place* is a
// variable, a field, an element or a dereference. An *address* has the type of what it points to, and `is_address`.
enum class Form : std::uint8_t {
    error,    // already reported
    number,   // `bits`, of a number, bool, char or enum
    string,   // `text`
    zero,     // the default of its type
    type_of,  // `operand_type`

    variable,     // `variable`; an address if the variable holds one
    field,        // `member` of: nothing if it is static, a reference, or a struct, which need not be a place
    element,      // array, indexes..., each a long
    dereference,  // address
    address,      // of a place; any other value is first put in a temporary
    assign,       // place, value; gives the value, unless its own type is void
    initialize,   // the same, of a variable where it is declared; void

    unary,        // `op` operand; both are as for `operand_type`, a number, bool, char or enum
    binary,       // `op` left, right
    convert,      // operand, between any of those types
    same,         // left, right: whether two references are equal. Values of a struct never are
    is_null,      // operand, of any type; true for a Nullable with no value
    is_type,      // operand, of any type: whether it is not null, and is an `operand_type`
    cast,         // operand: boxes, unboxes, checks a reference or does nothing, as the types say once they are known
    conditional,  // test, then, else; the last may be missing if it is void

    // `member` (receiver,) arguments... The receiver is an address if its type is a struct or a type parameter: then
    // the method may be object's or an interface's, and is that type's own if it has one, with no box. A static virtual
    // method is called on `operand_type`. A reference that is null faults. The result is an address for a `ref` method.
    call,
    call_directly,   // the same, of `base.M()` or one constructor by another
    call_local,      // `body` arguments...; the type arguments are those of `member`
    new_object,      // `member` arguments...; with no member, `new T()`. It is not yet sealed
    sealed,          // object: gives it, after its initializer has run. Does nothing to a struct
    new_array,       // lengths..., each a long
    array_of,        // elements..., by rows; the lengths are `lengths`
    lambda,          // `body`: a delegate. For a local function too, with type arguments as for `call_local`
    method_value,    // `member` (receiver): a delegate. The receiver is a reference
    method_of_base,  // the same, with no virtual look-up
    coroutine,       // `body` arguments...: for all its parameters but the first, which Primitive.Resume sets
    suspend,

    // terms...: gives the last one's value, unless its own type is void. Its `variables` are new each time that it is
    // entered, and start as zero. It is only ever entered at its start.
    block,
    statement,  // term: one of the user's statements, or the test of one
    loop,   // term: one of the user's loops. It starts with the label that each round starts at, and is not repeated
    label,  // `label`
    go_to,  // `label`; it may leave blocks, `try_*` and `atomic`, and is never under operands
    return_value,  // (value)
    throw_value,   // exception; of any type, since it gives nothing
    try_catch,     // body, catch clauses...; never under operands
    // filter, body. `variable`, of the type to catch, is the clause's own, and holds the exception for both. The filter
    // may be null. Its `variables` last through both.
    catch_clause,
    try_finally,  // body, finally
    atomic,       // object (or zero), body
};

struct Term {
    Form form = Form::error;
    const Type* type = nullptr;
    Place place;
    std::vector<const Term*> parts;  // a term may be a part of several, unless it has a label or variables
    bool is_address = false;
    bool is_checked = false;
    image::Operator op = image::Operator::add;
    Label label{};
    std::uint64_t bits = 0;
    std::u16string text;
    const Type* operand_type = nullptr;
    const Variable* variable = nullptr;
    MemberUse member;
    const Body* body = nullptr;
    std::vector<const Variable*> variables;
    std::vector<int> lengths;
};

// Of a method, a lambda, a local function or a coroutine. It may mention the type parameters of all that is around it.
struct Body {
    std::string_view name;  // of a local function
    Place place;
    const Member* member = nullptr;  // that it is, or lies in
    const Body* outer = nullptr;
    bool is_coroutine = false;
    Types type_parameters;           // of a local function
    const Variable* self = nullptr;  // of an instance member. A struct's is never captured
    std::vector<const Variable*> parameters;
    const Type* result = nullptr;
    bool returns_address = false;
    const Term* term = nullptr;  // if its end can be reached, it returns zero there
};

}  // namespace interleave::csharp
