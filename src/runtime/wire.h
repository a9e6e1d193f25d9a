// The bytes of a packed state: numbers of varying length, and values.
#pragma once
#include <cstdint>
#include <cstring>
#include <vector>

#include "src/runtime/move.h"
#include "src/runtime/value.h"

namespace interleave::runtime {

// The two low bits of a value's first number.
enum class WireTag : std::uint8_t { small_number, object, text, other };

// Which parts of a thread follow its frames, and its flags.
namespace thread_has {
inline constexpr unsigned background = 1;
inline constexpr unsigned waiting = 2;
inline constexpr unsigned hoists = 4;
inline constexpr unsigned cache = 8;
inline constexpr unsigned filter = 16;
inline constexpr unsigned crashed = 32;
inline constexpr unsigned not_begun = 64;
}  // namespace thread_has

// With an object's own flags.
inline constexpr unsigned object_has_hash = 8;
inline constexpr unsigned object_flag_bits = 4;

class WireWriter {
public:
    void clear() { size_ = 0; }

    void put(std::uint64_t number) {
        constexpr std::size_t longest = 10;
        if (size_ + longest > room_) grow();
        std::uint8_t* next = data_ + size_;
        for (; number >= 0x80; number >>= 7) *next++ = static_cast<std::uint8_t>(number | 0x80);
        *next++ = static_cast<std::uint8_t>(number);
        size_ = next - data_;
    }

    // The commonest value.
    void put_zero() {
        if (size_ == room_) grow();
        data_[size_++] = 0;
    }

    // Its object has been renumbered.
    void put(Value value) {
        const std::uint64_t folded = (value.bits << 1) ^ static_cast<std::uint64_t>(value.integer() >> 63);
        if (value.base == Value::number && folded >> 62 == 0) {
            put(folded << 2);
        } else if (value.base >= Value::first_object && value.bits == 0) {
            put_tagged(value.base, WireTag::object);
        } else if (value.base == Value::text) {
            put_tagged(value.bits, WireTag::text);
        } else {
            put_tagged(value.base, WireTag::other);
            put(value.bits);
        }
    }

    void copy_to(State& state) const {
        state.resize((size_ + 3) / 4);
        state.back() = 0;
        std::memcpy(state.data(), data_, size_);
    }

private:
    void put_tagged(std::uint64_t number, WireTag tag) { put(number << 2 | static_cast<std::uint64_t>(tag)); }
    void grow() {
        bytes_.resize(2 * room_ + 256);
        data_ = bytes_.data();
        room_ = bytes_.size();
    }

    std::vector<std::uint8_t> bytes_;
    std::uint8_t* data_ = nullptr;
    std::size_t room_ = 0;
    std::size_t size_ = 0;
};

class WireReader {
public:
    // If there are `objects`, the bytes name an object by its place among them, from Value::first_object.
    explicit WireReader(StateView state, const std::uint32_t* objects = nullptr)
        : next_(reinterpret_cast<const std::uint8_t*>(state.data())), objects_(objects) {}

    std::uint64_t number() {
        if (*next_ < 0x80) return *next_++;
        std::uint64_t result = 0;
        for (int shift = 0;; shift += 7) {
            const std::uint8_t byte = *next_++;
            result |= static_cast<std::uint64_t>(byte & 0x7F) << shift;
            if (byte < 0x80) return result;
        }
    }
    std::uint32_t small() { return static_cast<std::uint32_t>(number()); }
    int integer() { return static_cast<int>(number()); }

    Value value() {
        const std::uint64_t head = number();
        const std::uint64_t rest = head >> 2;
        switch (static_cast<WireTag>(head & 3)) {
            case WireTag::small_number: return {(rest >> 1) ^ (0 - (rest & 1))};
            case WireTag::object: return {0, base_of(rest)};
            case WireTag::text: return {rest, Value::text};
            default: return {number(), base_of(rest)};
        }
    }

private:
    [[nodiscard]] std::uint32_t base_of(std::uint64_t written) const {
        return objects_ == nullptr || written < Value::first_object ? static_cast<std::uint32_t>(written)
                                                                    : objects_[written - Value::first_object];
    }

    const std::uint8_t* next_;
    const std::uint32_t* objects_;
};

}  // namespace interleave::runtime
