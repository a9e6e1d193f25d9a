// Where a key goes in a visited set of a given size, and which of its bits must be stored.
//
// A key's home bucket grows with its scrambled bits, and it is stored within `reach` buckets of
// home. So the bucket implies the top of those bits, and an entry holds only the others. The table
// is cut into regions that no key leaves, so that workers can copy them side by side.
#pragma once
#include <algorithm>
#include <bit>
#include <cstdint>

#include "solver/search/bucket.h"
#include "solver/search/scramble.h"

namespace interleave {

class TableShape {
public:
    static constexpr unsigned regions = 16;
    static constexpr unsigned reach = 64;

    // `homes` is per region; `widest` has every bit that any word has.
    TableShape(std::uint64_t homes, Word widest)
        : homes_(homes),
          stride_(homes + reach),
          kept_bits_(std::min(place_bits, place_bits + reach_bits + 1 - static_cast<unsigned>(std::bit_width(homes)))),
          entries_(std::min(Bucket::most_entries, Bucket::rest_room / needed_rest_bits(widest))),
          rest_bits_(std::min(Bucket::rest_room / entries_, 64 - Bucket::tag_bits)) {}

    [[nodiscard]] std::uint64_t homes() const { return homes_; }
    [[nodiscard]] std::uint64_t region_buckets() const { return stride_; }
    [[nodiscard]] std::uint64_t bytes() const { return regions * stride_ * sizeof(Bucket); }
    [[nodiscard]] std::uint64_t room() const { return regions * homes_ * entries_; }
    [[nodiscard]] unsigned entries_per_bucket() const { return entries_; }
    [[nodiscard]] unsigned rest_bits() const { return rest_bits_; }
    [[nodiscard]] bool fits(Word widest) const { return needed_rest_bits(widest) <= rest_bits_; }

    [[nodiscard]] std::uint64_t home(Key key) const {
        const auto bits = static_cast<std::uint64_t>(key);
        return home((bits >> place_bits) % regions, bits & place_mask);
    }
    [[nodiscard]] std::uint64_t home(std::uint64_t region, std::uint64_t place) const {
        return (region * stride_) + ((place * homes_) >> place_bits);
    }

    [[nodiscard]] std::uint64_t entry(Key key) const {
        const auto bits = static_cast<std::uint64_t>(key);
        return ((bits >> scrambling::bits) << kept_bits_) | (bits & kept_mask());
    }

    // The lowest place in its region that a key in this bucket can have.
    [[nodiscard]] std::uint64_t lowest_place(std::uint64_t bucket_in_region) const {
        const std::uint64_t lowest_home = bucket_in_region < reach ? 0 : bucket_in_region - reach + 1;
        return ((lowest_home << place_bits) + homes_ - 1) / homes_;
    }

    [[nodiscard]] Key key(std::uint64_t region, std::uint64_t lowest_place, std::uint64_t entry) const {
        const std::uint64_t place = lowest_place + ((entry - lowest_place) & kept_mask());
        return Key{((entry >> kept_bits_) << scrambling::bits) | (region << place_bits) | place};
    }

private:
    static constexpr unsigned place_bits = scrambling::bits - std::countr_zero(regions);
    static constexpr unsigned reach_bits = std::countr_zero(reach);
    static constexpr std::uint64_t place_mask = (std::uint64_t{1} << place_bits) - 1;

    [[nodiscard]] std::uint64_t kept_mask() const { return (std::uint64_t{1} << kept_bits_) - 1; }
    [[nodiscard]] unsigned needed_rest_bits(Word widest) const {
        return kept_bits_ + static_cast<unsigned>(std::bit_width(widest >> scrambling::bits)) - Bucket::tag_bits;
    }

    std::uint64_t homes_;
    std::uint64_t stride_;
    unsigned kept_bits_;
    unsigned entries_;
    unsigned rest_bits_;
};

}  // namespace interleave
