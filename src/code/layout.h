// Where each shared variable and object lives in a State.
#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/code/ids.h"
#include "src/language/program.h"

namespace interleave {

struct Scalar {
    TypeKind kind = TypeKind::int32;
    bool is_volatile = false;
};

[[nodiscard]] constexpr bool has_two_halves(TypeKind kind) {
    return kind == TypeKind::int64 || kind == TypeKind::float64;
}
[[nodiscard]] constexpr std::int32_t low_half(Value value) {
    return static_cast<std::int32_t>(value);
}
[[nodiscard]] constexpr std::int32_t high_half(Value value) {
    return static_cast<std::int32_t>(value >> 32);
}
[[nodiscard]] constexpr Value join_halves(std::int32_t low, std::int32_t high) {
    return (static_cast<Value>(high) << 32) | static_cast<std::uint32_t>(low);
}

struct ObjectInfo {
    Element element;
    ObjectKind kind = ObjectKind::monitor;
    int first_count = 0;
    int limit = 0;         // a semaphore's maximum, or a barrier's participants
    int item_scalars = 0;  // of a collection
    bool is_thread_safe = true;
};

// The program must outlive its layout.
class Layout {
public:
    explicit Layout(const Program& program);

    // The global's first word, or for objects its first index into State::objects.
    [[nodiscard]] int base(int global) const { return bases_[global]; }
    [[nodiscard]] const std::vector<std::int32_t>& first_words() const { return first_words_; }
    [[nodiscard]] const std::vector<ObjectInfo>& objects() const { return objects_; }

    // Locations are the words, and then the objects.
    [[nodiscard]] int location_count() const { return static_cast<int>(first_words_.size() + objects_.size()); }
    [[nodiscard]] static Location location_of(Address address) { return Location{static_cast<int>(address)}; }
    [[nodiscard]] Location location_of(ObjectId id) const {
        return Location{static_cast<int>(first_words_.size()) + id};
    }
    [[nodiscard]] std::optional<ObjectId> object_at(Location location) const {
        const int index = location - static_cast<int>(first_words_.size());
        return index < 0 ? std::nullopt : std::optional(ObjectId{index});
    }
    // A word, or a collection that is not thread-safe.
    [[nodiscard]] bool is_plain(Location location) const {
        const std::optional<ObjectId> id = object_at(location);
        return !id || !objects_[*id].is_thread_safe;
    }

    [[nodiscard]] Element element_at(Address address) const;
    [[nodiscard]] Element element_at(Location location) const;
    [[nodiscard]] Element whole(int global) const;
    [[nodiscard]] Address address_of(Element element) const;
    // "x", "a[1]" or "a".
    [[nodiscard]] std::string name_of(Element element) const;
    [[nodiscard]] std::optional<Element> element_named(std::string_view name) const;
    // The scalars of a value that starts at `words[0]`.
    [[nodiscard]] std::vector<Value> read(const Type& type, std::span<const std::int32_t> words) const;

    // The room that a value takes in shared memory, and on a thread's stack. An object takes 1.
    [[nodiscard]] int word_count(const Type& type) const;
    [[nodiscard]] int slot_count(const Type& type) const;
    [[nodiscard]] int field_offset(const Type& structure, int field, bool in_words) const;
    [[nodiscard]] std::vector<Scalar> scalars_of(const Type& type) const;

private:
    struct StructSize {
        std::vector<int> word_offsets;  // of each field, and of the end
        std::vector<int> slot_offsets;
    };

    void measure_struct(int index);
    void place_variable(int global);
    void place_objects(int global);
    void append_scalars(const Type& type, bool is_volatile, std::vector<Scalar>& scalars) const;

    const Program* program_;
    std::vector<StructSize> structs_;
    std::vector<int> bases_;
    std::vector<int> global_of_word_;
    std::vector<std::int32_t> first_words_;
    std::vector<ObjectInfo> objects_;
};

}  // namespace interleave
