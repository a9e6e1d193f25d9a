// One cache line of the visited set, so that a probe costs one miss.
//
// Words 0 and 1 hold a tag byte for each of up to 15 entries, and last a byte with their count and
// a lock bit. The other six words hold the rest of each entry, packed. Entries are only ever added,
// and the count is written last, so readers take no lock.
#pragma once
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace interleave {

class alignas(64) Bucket {
public:
    static constexpr unsigned most_entries = 15;
    static constexpr unsigned rest_room = 6 * 64;
    static constexpr unsigned tag_bits = 8;

    // A reader's snapshot of the word with the count.
    class Head {
    public:
        explicit Head(std::uint64_t word) : word_(word) {}
        [[nodiscard]] unsigned count() const { return (word_ >> count_shift) & most_entries; }

    private:
        friend class Bucket;
        std::uint64_t word_;
    };

    [[nodiscard]] Head head() const { return Head(words_[1].load(std::memory_order_acquire)); }

    [[nodiscard]] bool holds(Head head, std::uint64_t entry, unsigned rest_bits) const {
        unsigned candidates = equal_tags(word(0), head.word_, entry & tag_mask) & ((1U << head.count()) - 1);
        for (; candidates != 0; candidates &= candidates - 1) {
            if (rest(std::countr_zero(candidates), rest_bits) == entry >> tag_bits) return true;
        }
        return false;
    }

    // All of a bucket, for when no other worker can touch it.
    using Entries = std::array<std::uint64_t, most_entries + 1>;

    [[nodiscard]] unsigned unpack(Entries& entries, unsigned rest_bits) const {
        const auto* const bytes = reinterpret_cast<const unsigned char*>(this);
        const unsigned count = head().count();
        const std::uint64_t rest_mask = (std::uint64_t{1} << rest_bits) - 1;
        for (unsigned index = 0, end = first_rest * 64; index < count; ++index) {
            // Eight bytes that end with the rest's last never leave the bucket.
            end += rest_bits;
            const unsigned first_byte = ((end + 7) / 8) - 8;
            std::uint64_t window = 0;
            std::memcpy(&window, bytes + first_byte, sizeof window);
            entries[index] =
                (((window >> (end - rest_bits - (8 * first_byte))) & rest_mask) << tag_bits) | bytes[index];
        }
        return count;
    }

    void pack(const Entries& entries, unsigned count, unsigned rest_bits) {
        std::array<unsigned char, sizeof(words_) + sizeof(std::uint64_t)> bytes{};
        std::uint64_t window = 0;
        for (unsigned index = 0, start = first_rest * 64; index < count; ++index, start += rest_bits) {
            bytes[index] = static_cast<unsigned char>(entries[index]);
            window |= (entries[index] >> tag_bits) << (start % 8);
            std::memcpy(&bytes[start / 8], &window, sizeof window);
            window >>= ((start % 8) + rest_bits) / 8 * 8;
        }
        bytes[most_entries] = static_cast<unsigned char>(count);
        std::memcpy(static_cast<void*>(this), bytes.data(), sizeof(words_));
    }

    // Fails if another worker has touched the bucket since `head`. append() unlocks.
    [[nodiscard]] bool try_lock(Head head) {
        std::uint64_t unlocked = head.word_ & ~lock_bit;
        return words_[1].compare_exchange_strong(unlocked, unlocked | lock_bit, std::memory_order_acquire);
    }

    void append(Head head, std::uint64_t entry, unsigned rest_bits) {
        const unsigned index = head.count();
        const unsigned offset = index * rest_bits;
        const std::uint64_t rest = entry >> tag_bits;
        add_bits(first_rest + (offset / 64), rest << (offset % 64));
        add_bits(word_after(offset), (rest >> 1) >> (63 - (offset % 64)));

        const std::uint64_t tag = (entry & tag_mask) << (index % 8 * tag_bits);
        const std::uint64_t in_second_word = -static_cast<std::uint64_t>(index / 8);
        add_bits(0, tag & ~in_second_word);
        words_[1].store(((head.word_ & ~lock_bit) | (tag & in_second_word)) + (std::uint64_t{1} << count_shift),
                        std::memory_order_release);
    }

private:
    static constexpr unsigned first_rest = 2;
    static constexpr unsigned count_shift = 56;
    static constexpr std::uint64_t lock_bit = std::uint64_t{1} << 63;
    static constexpr std::uint64_t tag_mask = 0xFF;

    // Past the last word it wraps, which is harmless: no entry has bits there.
    static unsigned word_after(unsigned offset) { return (first_rest + 1 + (offset / 64)) % 8; }

    static unsigned equal_tags(std::uint64_t low, std::uint64_t high, std::uint64_t tag) {
        constexpr std::uint64_t each_byte = 0x0101010101010101;
#ifdef __SSE2__
        const __m128i tags = _mm_set_epi64x(static_cast<long long>(high), static_cast<long long>(low));
        return _mm_movemask_epi8(_mm_cmpeq_epi8(tags, _mm_set1_epi64x(static_cast<long long>(tag * each_byte))));
#else
        const auto zero_bytes = [](std::uint64_t bytes) {
            constexpr std::uint64_t low_bits = 0x7F * each_byte;
            constexpr std::uint64_t gather_high_bits = 0x0002040810204081;
            return static_cast<unsigned>((~(((bytes & low_bits) + low_bits) | bytes | low_bits) * gather_high_bits) >>
                                         56);
        };
        return zero_bytes(low ^ (tag * each_byte)) | (zero_bytes(high ^ (tag * each_byte)) << 8);
#endif
    }

    [[nodiscard]] std::uint64_t word(unsigned index) const { return words_[index].load(std::memory_order_relaxed); }
    void add_bits(unsigned index, std::uint64_t bits) {
        words_[index].store(word(index) | bits, std::memory_order_relaxed);
    }

    [[nodiscard]] std::uint64_t rest(unsigned index, unsigned rest_bits) const {
        const unsigned offset = index * rest_bits;
        const std::uint64_t low = word(first_rest + (offset / 64)) >> (offset % 64);
        const std::uint64_t high = (word(word_after(offset)) << 1) << (63 - (offset % 64));
        return (low | high) & ((std::uint64_t{1} << rest_bits) - 1);
    }

    std::array<std::atomic<std::uint64_t>, 8> words_;
};

static_assert(sizeof(Bucket) == 64);
static_assert(std::endian::native == std::endian::little, "a bucket is read both as words and as bytes");

}  // namespace interleave
