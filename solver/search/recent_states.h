// Drops the successors that a worker has only just seen.
//
// Two threads' steps usually commute, so most repeats of a state come soon after it is first found.
// A table that fits the processor's cache catches those before they cost a miss in the visited set.
#pragma once
#include <cstddef>
#include <span>
#include <vector>

#include "solver/search/state_space.h"

namespace interleave {

class RecentStates {
public:
    // Moves the others to the front, and returns how many they are.
    [[nodiscard]] std::size_t drop_repeats(std::span<Word> words) {
        if (words.size() == 1) return 1;
        if (table_.empty() && !is_worth_a_table(words.size())) return words.size();
        Word* const table = table_.data();
        std::size_t kept = 0;
        for (const Word word : words) {
            Word& recent = table[(word * golden_ratio) >> (64 - bits)];
            words[kept] = word;
            kept += recent != word ? 1 : 0;
            recent = word;
        }
        return kept;
    }

private:
    static constexpr unsigned bits = 14;
    static constexpr Word golden_ratio = 0x9E3779B97F4A7C15;

    bool is_worth_a_table(std::size_t more_words) {
        words_seen_ += more_words;
        if (words_seen_ >> bits == 0) return false;
        table_.resize(std::size_t{1} << bits);
        table_[0] = 1;  // each entry starts with a word that belongs elsewhere
        return true;
    }

    std::vector<Word> table_;
    std::size_t words_seen_ = 0;
};

}  // namespace interleave
