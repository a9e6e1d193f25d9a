// Lays plain records out in a list of words, and takes them back from its end.
#pragma once
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "solver/distributed/cluster.h"

namespace interleave {

template <class Record>
using WordsOf = std::array<std::uint64_t, sizeof(Record) / sizeof(std::uint64_t)>;

template <class Record>
void push_record(Parcel& words, const Record& record) {
    const auto flat = std::bit_cast<WordsOf<Record>>(record);
    words.insert(words.end(), flat.begin(), flat.end());
}

template <class Record>
[[nodiscard]] Record pop_record(Parcel& words) {
    WordsOf<Record> flat{};
    for (auto word = flat.rbegin(); word != flat.rend(); ++word) {
        *word = words.at(words.size() - 1);
        words.pop_back();
    }
    return std::bit_cast<Record>(flat);
}

inline void push_list(Parcel& words, std::span<const std::uint64_t> list) {
    words.insert(words.end(), list.begin(), list.end());
    words.push_back(list.size());
}

// Appends the list to `list`.
inline void pop_list(Parcel& words, Parcel& list) {
    const auto count = static_cast<std::size_t>(pop_record<std::uint64_t>(words));
    list.insert(list.end(), words.end() - static_cast<std::ptrdiff_t>(count), words.end());
    words.resize(words.size() - count);
}

}  // namespace interleave
