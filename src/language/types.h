// The language's types and how their values are held.
#pragma once
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace interleave {

// One scalar. A bool is 0 or 1, a byte 0 to 255, an int or enum is sign-extended, a double is its
// bit pattern, and an object is a handle that the machine picks.
using Value = std::int64_t;

enum class TypeKind : std::uint8_t {
    none,  // void
    boolean,
    byte,
    int32,
    int64,
    float64,
    enumeration,
    structure,
    object,
    array,
};

enum class ObjectKind : std::uint8_t {
    monitor,
    reader_writer_lock,
    semaphore,
    manual_reset_event,
    auto_reset_event,
    countdown_event,
    barrier,
    queue,
    stack,
    concurrent_queue,
};

struct TypeDescription;

// A handle to the one description of a type, so equal types are equal handles. Those with a keyword live for ever,
// and the others as long as the TypeTable that made them.
class Type {
public:
    static constexpr int any_length = -1;  // of an array parameter

    constexpr Type();  // void
    // For a kind that a keyword names. Any other gives `void`.
    [[nodiscard]] static constexpr Type of(TypeKind kind);

    [[nodiscard]] constexpr TypeKind kind() const;
    [[nodiscard]] constexpr bool is(TypeKind other) const { return kind() == other; }
    [[nodiscard]] constexpr bool is_array() const { return is(TypeKind::array); }
    // Of an enum or a struct, into Program::enums or structs.
    [[nodiscard]] constexpr int index() const;
    [[nodiscard]] constexpr ObjectKind object() const;
    // Of an array; 1 for any other type.
    [[nodiscard]] constexpr int length() const;
    // Of an array; any other type is its own element.
    [[nodiscard]] constexpr Type element() const { return is_array() ? arguments().front() : *this; }
    // What a collection holds; `void` for any other type.
    [[nodiscard]] constexpr Type item_type() const;
    // The types that this one is made from: an array's element, or what stands in a generic type's angle brackets.
    [[nodiscard]] constexpr std::span<const Type> arguments() const;

    bool operator==(const Type&) const = default;

private:
    friend class TypeTable;
    constexpr explicit Type(const TypeDescription* description) : description_(description) {}

    const TypeDescription* description_;
};

struct TypeDescription {
    TypeKind kind = TypeKind::none;
    ObjectKind object = ObjectKind::monitor;
    int index = 0;
    int length = 1;
    std::span<const Type> arguments;
};

inline constexpr auto keyword_types = std::to_array<TypeDescription>({{TypeKind::none},
                                                                      {TypeKind::boolean},
                                                                      {TypeKind::byte},
                                                                      {TypeKind::int32},
                                                                      {TypeKind::int64},
                                                                      {TypeKind::float64}});

constexpr Type::Type() : description_(keyword_types.data()) {}

constexpr Type Type::of(TypeKind kind) {
    for (const TypeDescription& description : keyword_types) {
        if (description.kind == kind) return Type(&description);
    }
    return {};
}

constexpr TypeKind Type::kind() const {
    return description_->kind;
}

constexpr int Type::index() const {
    return description_->index;
}

constexpr ObjectKind Type::object() const {
    return description_->object;
}

constexpr int Type::length() const {
    return description_->length;
}

constexpr std::span<const Type> Type::arguments() const {
    return description_->arguments;
}

constexpr Type Type::item_type() const {
    return is(TypeKind::object) && !arguments().empty() ? arguments().front() : Type();
}

// Makes each type once. Copies share their types, so the types in a copy of a program stay good.
class TypeTable {
public:
    TypeTable();

    [[nodiscard]] Type array_of(Type element, int length);
    // An enum or a struct.
    [[nodiscard]] Type declared(TypeKind kind, int index);
    [[nodiscard]] Type object(ObjectKind kind, std::vector<Type> arguments = {});

private:
    struct Descriptions;
    Type interned(TypeDescription description, std::vector<Type> arguments);

    std::shared_ptr<Descriptions> descriptions_;
};

struct EnumMember {
    std::string name;
    Value value = 0;
};

struct EnumType {
    std::string name;
    std::vector<EnumMember> members;
};

struct StructField {
    std::string name;
    Type type;  // a scalar or another struct
    bool is_volatile = false;
};

struct StructType {
    std::string name;
    std::vector<StructField> fields;
    int scalars = 0;  // in all its fields
};

}  // namespace interleave
