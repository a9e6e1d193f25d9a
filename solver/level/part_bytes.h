// A part of a state as a few bytes. No part's bytes begin with those of another of its type.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "src/machine/state.h"

namespace interleave {

// Seven bits to a byte, with the sign lowest, so that a small number takes one.
class PartWriter {
public:
    // Valid until the next call.
    template <class Part>
    [[nodiscard, gnu::flatten]] std::span<const std::uint8_t> bytes_of(const Part& part) {
        std::uint8_t* out = buffer_.data();
        const std::uint8_t* last_safe = out + buffer_.size() - most_bytes;
        auto write = [&](std::int64_t number) {
            if (out > last_safe) [[unlikely]] {
                const std::ptrdiff_t size = out - buffer_.data();
                buffer_.resize(2 * buffer_.size());
                out = buffer_.data() + size;
                last_safe = buffer_.data() + buffer_.size() - most_bytes;
            }
            auto bits = (static_cast<std::uint64_t>(number) << 1) ^ static_cast<std::uint64_t>(number >> 63);
            for (; bits >= 0x80; bits >>= 7) *out++ = static_cast<std::uint8_t>(bits | 0x80);
            *out++ = static_cast<std::uint8_t>(bits);
        };
        for_each_number(part, write);
        return {buffer_.data(), out};
    }

private:
    static constexpr std::size_t most_bytes = 10;  // of one number
    std::vector<std::uint8_t> buffer_ = std::vector<std::uint8_t>(256);
};

[[nodiscard]] inline std::int64_t read_number(const std::uint8_t*& in) {
    std::uint64_t bits = *in % 0x80;
    for (unsigned shift = 7; *in++ >= 0x80; shift += 7) bits |= std::uint64_t{*in % 0x80U} << shift;
    return static_cast<std::int64_t>((bits >> 1) ^ -(bits & 1));
}

// Uses the part's buffers again.
template <class Part>
void read_part(const std::uint8_t*& in, Part& part) {
    if constexpr (std::is_scalar_v<Part>) {
        part = static_cast<Part>(read_number(in));
    } else if constexpr (std::ranges::range<Part>) {
        part.resize(read_number(in));
        for (auto& item : part) read_part(in, item);
    } else if constexpr (requires { part.has_value(); }) {
        part.reset();
        if (read_number(in) != 0) read_part(in, part.emplace());
    } else {
        std::apply([&](auto&... field) { (read_part(in, field), ...); }, Part::fields(part));
    }
}

}  // namespace interleave
