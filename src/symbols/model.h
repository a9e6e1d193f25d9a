// Types and their members. Symbols owns them all, and fills each in when it is first asked for.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/csharp/syntax.h"
#include "src/image/numbers.h"

namespace interleave::csharp {

struct Definition;
struct Member;
struct Type;
using Types = std::vector<const Type*>;

// Something wrong with the program, at a place.
struct Problem {
    Place place;
    std::string cause;
};

// The library's types that the compiler knows. Those up to `float64` are one slot, and have no fields.
enum class Special : std::uint8_t {
    none,
    boolean,
    character,
    int8,
    uint8,
    int16,
    uint16,
    int32,
    uint32,
    int64,
    uint64,
    native_int,
    native_uint,
    float32,
    float64,
    decimal,
    string,
    object,
    nullable,
    tuple,
};

enum class TypeKind : std::uint8_t { error, void_type, named, array, parameter };

// Interned, so two types are the same exactly when their `erased` are.
struct Type {
    TypeKind kind = TypeKind::error;
    const Type* erased = nullptr;  // without the names of any tuple's elements
    bool is_open = false;          // it mentions a type parameter

    const Definition* definition = nullptr;
    Types arguments;                              // those of the outer types first; an array's one is its element
    std::vector<std::string_view> element_names;  // of a tuple: none, or one for each, which may be empty
    int rank = 0;

    const TypeParameterSyntax* parameter = nullptr;
    // An error type stands for what is unknown or left out. It is reported only if reachable code needs it.
    std::optional<Problem> problem;

    [[nodiscard]] Special special() const;
    [[nodiscard]] bool is(Category category) const;
};

struct Definition {
    std::string_view name;
    std::string space;  // "System.Threading"
    Category category = Category::class_type;
    Special special = Special::none;
    Modifiers modifiers = 0;
    bool is_record = false;
    bool is_library = false;
    bool is_anonymous = false;
    const Definition* outer = nullptr;
    Types type_parameters;       // those of the outer types first
    const Type* self = nullptr;  // with those as its arguments
    std::vector<const TypeSyntax*> parts;

    [[nodiscard]] bool has_attribute(std::string_view attribute) const;
};

// Where a name is written.
struct Surroundings {
    const NamespaceSyntax* space = nullptr;
    const Definition* definition = nullptr;
    Types type_parameters;  // of the method, and of the local functions around
};

struct Parameter {
    std::string_view name;
    const Type* type = nullptr;
    Modifiers modifiers = 0;                  // ref, out, in, params or this
    const ParameterSyntax* syntax = nullptr;  // null for a setter's `value`
};

struct Signature {
    const Type* type = nullptr;         // of a field, property or event, or the result; void for a constructor
    std::vector<Parameter> parameters;  // an accessor has its indexer's, and then `value`
};

// What a member does that has no body of its own.
enum class Implied : std::uint8_t {
    nothing,              // it has a body, or is abstract or extern
    accessor,             // reads, writes, adds to or removes from its parent's `storage`
    constructor,          // a primary or default one: the initializers, and the base's constructor
    copy_constructor,     // a record's: the base's, and then each field
    static_constructor,   // just the initializers
    delegate_invocation,  // a delegate's Invoke
};

// The members that the compiler adds to records, anonymous types and structs are ordinary ones, with syntax.
struct Member {
    MemberKind kind = MemberKind::method;
    // A constructor is ".ctor" or ".cctor", and an indexer "this[]". No look-up finds an accessor, a `storage` field or
    // an explicit implementation.
    std::string_view name;
    Place place;
    // With what is implied: an accessibility; `static` for a const; `abstract` or `virtual` in an interface; its
    // parent's for an accessor; `readonly` for the storage of a property with no `set`.
    Modifiers modifiers = 0;
    const Definition* owner = nullptr;
    const MemberSyntax* syntax = nullptr;  // null if the compiler made it
    Surroundings surroundings;
    Types type_parameters;
    Implied implied = Implied::nothing;
    bool is_generated = false;  // its syntax is the compiler's own

    const Member* getter = nullptr;   // or `add`
    const Member* setter = nullptr;   // or `init` or `remove`
    const Member* storage = nullptr;  // the field of an automatic property, or of an event with no accessors
    const Member* parent = nullptr;   // of an accessor or a storage field

    // A field starts as its initializer (its parent's, for storage), or as a primary constructor's parameter. Each such
    // parameter that a member's body mentions has a private field of its name, unless a member has that name.
    const Node* initializer = nullptr;
    const ParameterSyntax* from_parameter = nullptr;
    const TypeSyntax* primary = nullptr;  // of a primary constructor, the part that declares it

    [[nodiscard]] bool has(Modifiers any) const { return (modifiers & any) != 0; }
    [[nodiscard]] bool is_static() const { return has(static_modifier); }
    [[nodiscard]] bool is_virtual() const { return has(virtual_modifier | abstract_modifier | override_modifier); }
    // An accessor or a storage field has its parent's too.
    [[nodiscard]] const Attribute* attribute(std::string_view attribute_name) const;
};

// A member of a type whose arguments are given.
struct MemberUse {
    const Member* member = nullptr;
    const Type* owner = nullptr;  // the type that declares it
    Types type_arguments;         // a generic method's own
    bool operator==(const MemberUse&) const = default;
};

// What each type parameter stands for. One that is not listed stands for itself.
struct Substitution {
    Types parameters;
    Types arguments;
};

// Of a type that is one number, or of an enum.
[[nodiscard]] std::optional<image::Number> number_of(Special special);
// As C# writes it: "List<int>", "(int, string)[]".
[[nodiscard]] std::string name_of(const Type* type);

}  // namespace interleave::csharp
