// The syntax of a C# file. Nothing in it knows what a name means.
#pragma once
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/source.h"

namespace interleave::csharp {

struct Place {
    const Source* source = nullptr;
    Span span;
};

// A set of these is a Modifiers.
enum Modifier : std::uint32_t {
    public_modifier = 1U << 0,
    private_modifier = 1U << 1,
    protected_modifier = 1U << 2,
    internal_modifier = 1U << 3,
    static_modifier = 1U << 4,
    readonly_modifier = 1U << 5,
    const_modifier = 1U << 6,
    volatile_modifier = 1U << 7,
    virtual_modifier = 1U << 8,
    override_modifier = 1U << 9,
    abstract_modifier = 1U << 10,
    sealed_modifier = 1U << 11,
    new_modifier = 1U << 12,
    partial_modifier = 1U << 13,
    async_modifier = 1U << 14,
    extern_modifier = 1U << 15,
    unsafe_modifier = 1U << 16,
    required_modifier = 1U << 17,
    file_modifier = 1U << 18,
    ref_modifier = 1U << 19,  // also of a member's result
    out_modifier = 1U << 20,
    in_modifier = 1U << 21,  // also `ref readonly` on a parameter, and with `ref`, elsewhere
    params_modifier = 1U << 22,
    this_modifier = 1U << 23,
    using_modifier = 1U << 24,
    await_modifier = 1U << 25,
};
using Modifiers = std::uint32_t;
inline constexpr Modifiers by_reference = ref_modifier | out_modifier | in_modifier;

// Each comment gives a node's `parts`. One marked ? may be null, and ... is any number. `text` is in quotes.
enum class Kind : std::uint8_t {
    left_out,  // 'what it is', such as "query syntax" or "a pointer type"; any type, expression, pattern or statement
    list,      // items...

    // Types, of which the first three are expressions too.
    // `var`, `_` and `field` are names, and `number` is 1 after an `@`. In `List<>` an argument is null.
    name,          // 'identifier' type arguments...
    keyword_type,  // 'int', 'void', 'nint', ...
    member,        // 'identifier' left, type arguments...; the left of `global::A` is `global_alias`
    global_alias,
    array_type,     // element; `number` is the rank. `int[][,]` is an array of rank 1 of `int[,]`
    nullable_type,  // element
    tuple_type,     // arguments..., each with a type as its value

    // Expressions. Parentheses make no node.
    number_literal,  // 'as written'
    string_literal,  // `value`
    char_literal,    // `value`
    true_literal,
    false_literal,
    null_literal,
    default_value,  // type?
    interpolation,  // (string_literal or hole)...
    hole,           // expression, alignment?; `value` is the format
    this_value,
    base_value,
    argument,              // 'name, if any' value; `modifiers` has ref, out or in
    call,                  // callee, arguments...; `nameof(x)` is a call
    index,                 // target, arguments...
    conditional_access,    // target, the rest of the chain, which starts from a `conditional_receiver`; `a?.b = c` too
    conditional_receiver,  // what `?.` or `?[` has just tested
    unary,                 // '+ - ! ~ ++ -- ^' operand; a postfix `!` makes no node
    postfix,               // '++ --' operand
    binary,                // 'operator, with && || ?? >>>' left, right
    assignment,            // '= += ??= ...' target, value
    conditional,           // test, then, else
    range,                 // from?, to?
    cast,                  // type, operand
    as_type,               // operand, type
    is_pattern,            // operand, pattern
    switch_expression,     // operand, arms...
    arm,                   // pattern, guard?, value
    with,                  // operand, initializer
    tuple,                 // arguments...
    declaration,           // type, designation: `out var x`, `int a` in a tuple, `var (a, b)`
    new_object,            // type?, list of arguments, initializer?
    new_array,             // array_type? (none for `new[]`, whose rank is `number`), list of lengths, initializer?
    new_anonymous,         // arguments...
    initializer,           // items...: `A = e` and `[i] = e` are assignments; an item or a value may be an initializer
    initializer_index,     // arguments...: the `[i]` of such an assignment
    collection,            // (expression or spread)...
    spread,                // operand
    lambda,                // `function`; `delegate { }` has `number` 1 if it has no parameter list
    await_value,           // operand
    throw_value,           // operand
    ref_value,             // operand
    type_of,               // type
    size_of,               // type
    checked_value,         // 'checked' or 'unchecked' operand

    // Designations.
    designation,  // 'identifier or _'; several in parentheses are a `list`

    // Patterns. Any expression is a constant pattern, and a name may turn out to be a type. `_` is a name.
    type_pattern,        // type, designation?; the type of `var x` and `var (a, b)` is the name `var`
    recursive_pattern,   // type?, list of positional arguments?, list of subpatterns?, designation?
    subpattern,          // name or member, pattern
    relational_pattern,  // '< <= > >=' operand
    not_pattern,         // pattern
    and_pattern,         // left, right
    or_pattern,          // left, right
    list_pattern,        // list of patterns, designation?
    slice_pattern,       // pattern?

    // Statements.
    block,  // statements...
    empty,
    expression_statement,  // expression
    local_declaration,     // type, declarators...; `modifiers` has const, ref, using or await
    declarator,            // 'identifier' value?, which may be an initializer
    local_function,        // `function`
    if_statement,          // test, then, else?
    while_loop,            // test, body
    do_loop,               // body, test
    for_loop,              // list of statements, test?, list of expression statements, body
    foreach_loop,          // declaration or tuple, collection, body; `modifiers` has await or ref
    switch_statement,      // operand, sections...
    section,               // list of case labels, statements...
    case_label,            // pattern? (none for `default`), guard?
    break_statement,
    continue_statement,
    return_statement,   // value?
    throw_statement,    // value?
    yield_return,       // value
    yield_break,        //
    goto_label,         // 'label'
    goto_case,          // value? (none for `default`)
    labelled,           // 'label' statement
    try_statement,      // block, list of catch clauses, finally block?
    catch_clause,       // 'variable, if any' type?, filter?, block
    using_statement,    // local_declaration or expression, body; `modifiers` has await
    lock_statement,     // operand, body
    checked_statement,  // 'checked' or 'unchecked' block
    atomic_statement,   // object?, block; in a level or the library only
};

struct MemberSyntax;

struct Node {
    Kind kind = Kind::empty;
    std::uint16_t height = 1;  // of the tree from here down
    Modifiers modifiers = 0;
    int number = 0;
    Place place;            // all of it
    std::string_view text;  // an identifier has no `@`
    std::u16string value;
    std::vector<const Node*> parts;
    const MemberSyntax* function = nullptr;
};

struct Attribute {
    Place place;
    std::string_view name;               // its last identifier, without the suffix "Attribute"
    std::vector<const Node*> arguments;  // `argument` nodes; the value of `Skip = x` is an assignment
};

struct ParameterSyntax {
    Place place;
    std::string_view name;
    Modifiers modifiers = 0;
    const Node* type = nullptr;  // a lambda may leave it out
    const Node* default_value = nullptr;
    std::vector<Attribute> attributes;
};

struct TypeParameterSyntax {
    Place place;
    std::string_view name;
    Modifiers variance = 0;  // in or out
    bool is_class = false;
    bool is_struct = false;  // `unmanaged` too
    bool has_new = false;
    std::vector<const Node*> constraints;
};

enum class MemberKind : std::uint8_t {
    field,  // one for each declarator; an enum's members too, with no type
    method,
    constructor,
    property,
    indexer,
    event,
    accessor,
    finalizer,
};

// Also a lambda or a local function, as a method.
struct MemberSyntax {
    MemberKind kind = MemberKind::method;
    Place place;  // of its name
    Place whole;
    // An operator is a method named "operator +", "operator true", "operator +=", "operator checked +",
    // "operator implicit" and so on. An accessor is "get", "set", "init", "add" or "remove", and an indexer "this".
    std::string_view name;
    Modifiers modifiers = 0;
    std::vector<Attribute> attributes;
    const Node* type = nullptr;
    const Node* explicit_interface = nullptr;
    std::vector<TypeParameterSyntax> type_parameters;
    std::vector<ParameterSyntax> parameters;
    std::vector<const MemberSyntax*> accessors;  // `int P => e;` has a "get"
    const Node* body = nullptr;                  // a block, or the expression after `=>`
    const Node* initializer = nullptr;           // a value, or for a constructor a call of `this_value` or `base_value`
    bool yields = false;                         // the body has a `yield` of its own
    bool mentions_field = false;                 // a property whose accessors use the name `field`
};

struct UsingSyntax {
    Place place;
    const Node* target = nullptr;
    std::string_view alias;
    bool is_static = false;
    bool is_global = false;
};

// The file itself, or one namespace. `namespace A.B` is a B in an A.
struct NamespaceSyntax {
    std::string_view name;
    const NamespaceSyntax* outer = nullptr;
    std::vector<UsingSyntax> usings;
};

enum class Category : std::uint8_t { class_type, struct_type, interface_type, enum_type, delegate_type, extension };

struct TypeSyntax {
    Category category = Category::class_type;
    Place place;  // of its name
    std::string_view name;
    Modifiers modifiers = 0;
    bool is_record = false;
    bool has_parameters = false;
    std::vector<Attribute> attributes;
    const NamespaceSyntax* space = nullptr;
    std::vector<TypeParameterSyntax> type_parameters;
    std::vector<ParameterSyntax> parameters;  // of a primary constructor, a delegate or an `extension` block
    const Node* result = nullptr;             // of a delegate
    std::vector<const Node*> bases;
    const Node* base_arguments = nullptr;  // a list
    std::vector<const MemberSyntax*> members;
    std::vector<const TypeSyntax*> nested;
};

// Owns its nodes, which point into its source, so it is never moved.
struct FileSyntax {
    Source source;
    const NamespaceSyntax* root = nullptr;
    std::vector<const TypeSyntax*> types;   // those that are not nested
    std::vector<const Node*> statements;    // top-level
    std::vector<Span> header_comments;      // each `//!` comment, after those three characters
    std::vector<std::string_view> symbols;  // those that are defined, for `[Conditional]`

    std::deque<Node> nodes;
    std::deque<MemberSyntax> members;
    std::deque<TypeSyntax> type_storage;
    std::deque<NamespaceSyntax> namespaces;
    std::deque<std::string> texts;  // for names that the source does not spell
};

}  // namespace interleave::csharp
