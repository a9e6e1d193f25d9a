// The states that a search has expanded, in that order, and a way back from a state to its place among them.
#pragma once
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "solver/graph/state_graph.h"
#include "solver/search/pages.h"

namespace interleave {

// Search this in place of the space that it wraps. It gives up rather than take much of the memory.
class Roll final : public StateSpace {
public:
    // States are kept in runs of this many.
    static constexpr StateIndex run_size = 1 << 12;

    Roll(StateSpace& space, Budget& budget) : space_(&space), budget_(&budget), charge_(budget) {}

    // A search starts here, so this starts the roll again.
    [[nodiscard]] Word first() override;
    [[nodiscard]] std::unique_ptr<Expander> expander() override;

    // The rest are for when the search has ended. It is 0 if it gave up.
    [[nodiscard]] StateIndex size() const { return size_; }
    [[nodiscard]] Word operator[](StateIndex index) const { return runs_[index / run_size][index % run_size]; }
    [[nodiscard]] std::size_t run_count() const { return runs_.size(); }
    [[nodiscard]] std::span<const Word> run(std::size_t index) const { return runs_[index]; }

private:
    class NotingExpander;

    void note(std::span<const Word> states);
    void clear();

    StateSpace* space_;
    Budget* budget_;
    std::mutex mutex_;
    Charge charge_;
    std::vector<std::vector<Word>> runs_;
    StateIndex size_ = 0;
    bool has_given_up_ = false;
};

// An entry has only a few bits of a state's hash. Where two on one probe's way have the same, the first is flagged, so
// a state that is known to be on the roll is seldom compared.
class RollIndex {
public:
    static constexpr StateIndex none = Arc::cut;

    // The roll must outlive it. Throws LimitReached.
    RollIndex(const Roll& roll, Budget& budget);

    [[nodiscard]] const Roll& roll() const { return *roll_; }
    [[gnu::always_inline]] void prefetch(Word state) const { __builtin_prefetch(entries_ + home_of(hash_of(state))); }
    [[nodiscard]] StateIndex find(Word state, bool is_on_roll) const {
        const std::uint64_t hash = hash_of(state);
        for (std::size_t place = home_of(hash);; place = after(place)) {
            const std::uint32_t entry = entries_[place].load(std::memory_order_relaxed);
            if (entry == 0) return none;
            if (((entry ^ hash) & hash_mask_) != 0) continue;
            const StateIndex index = (entry & index_mask_) - 1;
            if ((is_on_roll && entry < has_double) || (*roll_)[index] == state) return index;
        }
    }

private:
    static constexpr std::uint32_t has_double = 1U << 31;

    [[nodiscard]] static std::uint64_t hash_of(Word state) {
        constexpr std::uint64_t factor = 0x9E37'79B9'7F4A'7C15;
        const std::uint64_t mixed = state * factor;
        return (mixed ^ (mixed >> 32)) * factor;
    }
    [[nodiscard]] std::size_t home_of(std::uint64_t hash) const { return ((hash >> 32) * size_) >> 32; }
    [[nodiscard]] std::size_t after(std::size_t place) const { return place + 1 == size_ ? 0 : place + 1; }
    void add(Word state, StateIndex index);

    const Roll* roll_;
    Charge charge_;
    std::size_t size_;
    std::uint32_t index_mask_;
    std::uint32_t hash_mask_;
    Pages pages_;
    std::atomic<std::uint32_t>* entries_ = nullptr;
};

}  // namespace interleave
