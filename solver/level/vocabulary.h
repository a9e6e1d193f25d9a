// Watches a level's space give new meanings to bits of its words.
//
// Meanings are given in the order in which states are expanded. So two processes that expand the same
// states in the same order, and are frozen while they expand any others, agree on every word.
#pragma once
#include <atomic>
#include <cstdint>
#include <exception>

namespace interleave {

class UnknownWord : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "a state has a part that has no number yet"; }
};

class Vocabulary {
public:
    // Call before giving a new meaning. Throws UnknownWord while frozen.
    void grow() {
        if (is_frozen_) throw UnknownWord();
        size_.fetch_add(1, std::memory_order_relaxed);
    }

    [[nodiscard]] std::uint64_t size() const { return size_.load(std::memory_order_relaxed); }
    // No worker may expand a state meanwhile.
    void set_frozen(bool is_frozen) { is_frozen_ = is_frozen; }

private:
    std::atomic<std::uint64_t> size_ = 0;
    bool is_frozen_ = false;
};

}  // namespace interleave
