// A section's code as it was written, before any name has a meaning.
#pragma once
#include <cstdint>
#include <string_view>
#include <vector>

#include "src/language/source.h"

namespace interleave::language {

// The comments give each kind's children, and say what its `word` is.
enum class NodeKind : std::uint8_t {
    absent,  // stands for a part that was left out
    list,    // (items...) in braces or parentheses
    type,    // the name; (item type) for a collection

    name,
    number,
    text,           // one token of text, with its quotes or braces
    interpolation,  // (text, hole, text, ...)
    chain,          // (operands...), folded from the left; flat, so that a long one needs no recursion
    prefix,         // the operator; (operand)
    postfix,        // the operator; (operand)
    assignment,     // the operator; (target, value)
    conditional,    // (test, a, b)
    cast,           // (type, operand)
    member,         // the member; (owner)
    index,          // (array, index)
    call,           // (callee, arguments...)
    reference,      // `ref` or `out`; (variable, or a parameter that declares one)
    new_object,     // (type or absent, list of arguments, list of assignments or absent)
    new_array,      // (element type or absent, length or absent, list or absent)
    default_value,  // (type or absent)

    empty,
    declaration,  // (type, declarators...)
    declarator,   // the name; (value), if it has one
    evaluation,   // (expressions...)
    block,        // (statements...)
    if_chain,     // (arms..., the last `else` if any)
    if_arm,       // `if (test)`; (test, statement)
    switch_on,    // `switch (value)`; (value, labels and statements...)
    case_label,   // (value), unless it is `default`
    while_loop,   // `while (test)`; (test, statement)
    do_loop,      // `while (test);`; (test, statement)
    for_loop,     // `for (...)`; (first or absent, test or absent, third or absent, statement)
    break_out,
    continue_loop,
    return_from,      // (value), if it has one
    lock,             // `lock (o)`; (o, statement)
    try_finally,      // (block, block)
    throw_exception,  // the exception; (arguments...)
    await,            // (condition)
    atomic,           // (block)

    enum_declaration,    // the name; (declarators...)
    struct_declaration,  // the name; (declarations...)
    method,              // the name; (result type, parameters..., block or arrow_body)
    parameter,           // the name; (type)
    arrow_body,          // (expression or throw_exception)
};

struct Node {
    NodeKind kind = NodeKind::absent;
    bool is_array = false;     // of a type
    bool is_const = false;     // of a declaration
    bool is_volatile = false;  // of a declaration
    int height = 1;            // of the tree that it will become
    Span span;
    Span word_span;
    std::string_view word;
    std::string_view lead;  // the operator before an operand of a chain; the `ref` or `out` of a parameter
    std::vector<Node> children;

    [[nodiscard]] bool is(NodeKind other) const { return kind == other; }
    [[nodiscard]] bool is_present() const { return kind != NodeKind::absent; }
    [[nodiscard]] const Node& operator[](std::size_t child) const { return children[child]; }
};

}  // namespace interleave::language
