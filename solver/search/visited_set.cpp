// Probes the visited set in batches.
//
// Nearly every probe misses the cache, so each bucket is fetched well before it is looked at, and a
// probe that must go on to the next bucket waits its turn again. Many misses are then in flight at once.
#include "solver/search/visited_set.h"

#include <algorithm>
#include <array>
#include <utility>

#include "solver/search/processor.h"

namespace interleave {
namespace {

constexpr std::size_t fetch_ahead = 32;

struct Probe {
    Bucket* bucket;
    std::uint64_t entry;
    Word word;
};

}  // namespace

VisitedSet::VisitedSet(Budget& budget) : budget_(&budget), charge_(budget), shape_(1, 0) {}

void VisitedSet::insert(std::span<const Word> words, std::vector<Word>& fresh, bool together) {
    Word widest = 0;
    for (const Word word : words) widest |= word;
    if ((widest & ~widest_.load(std::memory_order_relaxed)) != 0) widest_ |= widest;

    if (words.size() == 1 && !together) fetch_along_stride(words[0]);

    std::vector<Word> homeless;
    while (!words.empty() && homeless.empty()) {
        std::shared_lock inserting(resizing_, std::defer_lock);
        if (together) {
            const std::scoped_lock waiting(turnstile_);
            inserting.lock();
        }
        while (!words.empty() && homeless.empty() && size() < most_states_ && shape_.fits(widest)) {
            const std::span<const Word> some = words.first(std::min(words.size(), words_at_once));
            words = words.subspan(some.size());
            run_hot([&] {
                together ? insert_some<true>(some, fresh, homeless) : insert_some<false>(some, fresh, homeless);
            });
        }
        if (words.empty() && homeless.empty()) return;

        const std::uint64_t room = shape_.room();
        if (together) inserting.unlock();
        const std::scoped_lock waiting(turnstile_);
        const std::scoped_lock alone(resizing_);
        const bool is_crowded = !homeless.empty() && shape_.room() == room;
        if (is_crowded || size() >= most_states_ || !shape_.fits(widest)) grow(widest_, is_crowded);
    }
    if (homeless.empty()) return;
    homeless.insert(homeless.end(), words.begin(), words.end());
    insert(homeless, fresh, together);
}

// A lone word has no others to share its wait with. But along a chain of new states, words often rise by equal steps.
void VisitedSet::fetch_along_stride(Word word) {
    const Word guess = word + (word - std::exchange(last_lone_word_, word));
    if (most_states_ > 0 && shape_.fits(guess)) __builtin_prefetch(pages_.as<Bucket>() + shape_.home(scramble(guess)));
}

template <bool together>
void VisitedSet::insert_some(std::span<const Word> words, std::vector<Word>& fresh, std::vector<Word>& homeless) {
    const TableShape shape = shape_;
    auto* const buckets = pages_.as<Bucket>();
    std::array<Probe, words_at_once> probes;  // NOLINT(*-member-init): filled before it is read
    std::array<Word, words_at_once> added;    // NOLINT(*-member-init)
    std::size_t added_count = 0;
    std::size_t unsettled = 0;

    const auto start = [&](std::size_t i) {
        const Key key = scramble(words[i]);
        probes[i] = {buckets + shape.home(key), shape.entry(key), words[i]};
        __builtin_prefetch(probes[i].bucket);
    };
    const auto finish = [&](const Probe probe) {
        for (Bucket::Head head = probe.bucket->head(); !probe.bucket->holds(head, probe.entry, shape.rest_bits());
             head = probe.bucket->head()) {
            if (head.count() == shape.entries_per_bucket()) {
                __builtin_prefetch(probe.bucket + 1);
                probes[unsettled++] = {probe.bucket + 1, probe.entry, probe.word};
                return;
            }
            if (together && !probe.bucket->try_lock(head)) continue;
            probe.bucket->append(head, probe.entry, shape.rest_bits());
            added[added_count++] = probe.word;
            return;
        }
    };

    for (std::size_t i = 0; i < std::min(fetch_ahead, words.size()); ++i) start(i);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i + fetch_ahead < words.size()) start(i + fetch_ahead);
        finish(probes[i]);
    }
    for (unsigned distance = 1; unsettled > 0 && distance < TableShape::reach; ++distance) {
        const std::size_t count = std::exchange(unsettled, 0);
        for (std::size_t i = 0; i < count; ++i) finish(probes[i]);
    }
    size_.fetch_add(added_count, std::memory_order_relaxed);
    fresh.insert(fresh.end(), added.begin(), added.begin() + static_cast<std::ptrdiff_t>(added_count));
    for (std::size_t i = 0; i < unsettled; ++i) homeless.push_back(probes[i].word);
}

template void VisitedSet::insert_some<false>(std::span<const Word>, std::vector<Word>&, std::vector<Word>&);

}  // namespace interleave
