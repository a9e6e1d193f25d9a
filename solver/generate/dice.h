// Chance that follows from a text alone, and so is the same on every machine.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace interleave::generate {

// SplitMix64.
class Dice {
public:
    explicit Dice(std::string_view seed) { stir(seed); }

    // Other dice, for one purpose. These stay as they are.
    [[nodiscard]] Dice with(std::string_view purpose) const {
        Dice other = *this;
        other.stir(purpose);
        return other;
    }

    [[nodiscard]] std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }

private:
    void stir(std::string_view text) {
        for (const char byte : text) state_ = next() ^ static_cast<unsigned char>(byte);
        state_ = next();
    }

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    std::uint64_t state_ = 0;
};

}  // namespace interleave::generate
