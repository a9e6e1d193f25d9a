// A hash map from states to numbers, for the work that must tell states apart by more than "seen".
#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "solver/search/budget.h"
#include "solver/search/pages.h"
#include "solver/search/scramble.h"

namespace interleave {

// Several workers may read it at once, while none writes.
template <class Number>
class WordMap {
public:
    explicit WordMap(Budget& budget) : charge_(budget), budget_(&budget) { resize(first_bits); }

    // Unless it is inlined first, GCC takes this for a function with no effect and drops the call.
    [[gnu::always_inline]] void prefetch(Word word) const { __builtin_prefetch(entries() + home(word)); }

    [[nodiscard]] std::optional<Number> find(Word word) const {
        const Entry& entry = entry_for(word);
        return entry.number_after == 0 ? std::nullopt : std::optional<Number>(entry.number_after - 1);
    }

    // The word's number, which is `number` if it had none.
    Number insert(Word word, Number number) {
        if (size_ >= mask_ / 4 * 3) resize(bits_ + 1);
        Entry& entry = entry_for(word);
        if (entry.number_after != 0) return entry.number_after - 1;
        entry = {word, static_cast<Number>(number + 1)};
        ++size_;
        return number;
    }

private:
    static constexpr int first_bits = 8;

    struct [[gnu::packed]] Entry {
        Word word;
        Number number_after;  // 0 in an empty entry
    };

    [[nodiscard]] Entry* entries() const { return pages_.as<Entry>(); }
    [[nodiscard]] std::size_t home(Word word) const {
        return static_cast<std::size_t>((static_cast<std::uint64_t>(scramble(word)) & scrambling::mask) >>
                                        (scrambling::bits - bits_));
    }
    [[nodiscard]] Entry& entry_for(Word word) const {
        std::size_t index = home(word);
        while (entries()[index].number_after != 0 && entries()[index].word != word) index = (index + 1) & mask_;
        return entries()[index];
    }

    void resize(int bits) {
        const std::size_t bytes = sizeof(Entry) << bits;
        const std::size_t old_count = charge_.bytes() / sizeof(Entry);
        Charge old_table(*budget_);
        old_table.add(charge_.bytes());
        charge_.add(bytes - charge_.bytes());
        const Pages old = std::exchange(pages_, Pages(bytes));
        bits_ = bits;
        mask_ = (std::size_t{1} << bits) - 1;
        for (std::size_t i = 0; i < old_count; ++i) {
            const Entry& entry = old.as<Entry>()[i];
            if (entry.number_after != 0) entry_for(entry.word) = entry;
        }
    }

    Charge charge_;
    Budget* budget_;
    Pages pages_;
    std::size_t mask_ = 0;
    std::size_t size_ = 0;
    int bits_ = 0;
};

}  // namespace interleave
