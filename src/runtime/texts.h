// The strings of a program. Each content has one number, so a state holds only that.
#pragma once
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/runtime/value.h"

namespace interleave::runtime {

struct Text {
    std::u16string units;
    std::uint64_t hash = 0;  // unlike its number, the same in every run
};

// Safe to share between workers.
class TextTable {
public:
    // Nothing once the table is full.
    [[nodiscard]] std::optional<Value> intern(std::u16string_view units);
    // Appends the texts that `known` lacks.
    void catch_up(std::vector<const Text*>& known) const;

private:
    mutable std::mutex mutex_;
    std::deque<Text> texts_;
    std::unordered_map<std::u16string_view, std::uint64_t> numbers_;
    std::size_t bytes_ = 0;
};

// One worker's way to read the table with no lock.
class TextReader {
public:
    explicit TextReader(const TextTable& table) : table_(&table) {}

    [[nodiscard]] const Text& operator[](Value text) {
        if (text.bits >= known_.size()) table_->catch_up(known_);
        return *known_[text.bits];
    }

private:
    const TextTable* table_;
    std::vector<const Text*> known_;
};

// A lone surrogate becomes U+FFFD, as when .NET prints it.
void append_utf8(std::string& bytes, std::u16string_view units);
[[nodiscard]] std::string to_utf8(std::u16string_view units);

}  // namespace interleave::runtime
