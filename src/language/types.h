// The language's types and how their values are held.
#pragma once
#include <cstdint>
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

struct Type {
    static constexpr int not_array = -1;
    static constexpr int any_length = -2;  // an array parameter

    TypeKind kind = TypeKind::none;  // for an array, of its elements
    int index = 0;                   // into Program::enums or structs, for this type or its item
    ObjectKind object = ObjectKind::monitor;
    TypeKind item = TypeKind::none;  // what a queue or stack holds
    int length = not_array;

    [[nodiscard]] bool is_array() const { return length != not_array; }
    [[nodiscard]] Type element() const { return {kind, index, object, item, not_array}; }
    [[nodiscard]] Type item_type() const { return {.kind = item, .index = index}; }
    bool operator==(const Type&) const = default;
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
