#include "solver/liveness/roll.h"

#include <algorithm>
#include <bit>

#include "solver/search/crew.h"

namespace interleave {

class Roll::NotingExpander final : public Expander {
public:
    explicit NotingExpander(Roll& roll) : roll_(&roll), inner_(roll.space_->expander()) {}

    WinCode edges(Word state, std::vector<Edge>& edges) override { return inner_->edges(state, edges); }
    void expand(std::span<const Word> states, Batch& batch) override {
        inner_->expand(states, batch);
        roll_->note(states.first(batch.state_count));
    }

private:
    Roll* roll_;
    std::unique_ptr<Expander> inner_;
};

Word Roll::first() {
    clear();
    return space_->first();
}

std::unique_ptr<Expander> Roll::expander() {
    return std::make_unique<NotingExpander>(*this);
}

void Roll::clear() {
    runs_.clear();
    charge_.clear();
    size_ = 0;
}

void Roll::note(std::span<const Word> states) {
    constexpr StateIndex most_states = 1U << 30;
    const std::scoped_lock lock(mutex_);
    while (!states.empty() && !has_given_up_) {
        if (size_ % run_size == 0) {
            // The search itself may soon need half as much again as is in use.
            has_given_up_ =
                size_ == most_states || budget_->bytes() + (run_size * sizeof(Word)) > budget_->max_bytes() / 2;
            if (has_given_up_) break;
            charge_.add(run_size * sizeof(Word));
            runs_.emplace_back().reserve(run_size);
        }
        const std::span<const Word> part =
            states.first(std::min<std::size_t>(states.size(), run_size - (size_ % run_size)));
        runs_.back().insert(runs_.back().end(), part.begin(), part.end());
        size_ += static_cast<StateIndex>(part.size());
        states = states.subspan(part.size());
    }
    if (has_given_up_) clear();
}

RollIndex::RollIndex(const Roll& roll, Budget& budget)
    : roll_(&roll),
      charge_(budget),
      size_((2 * std::size_t{roll.size()}) + 1),
      index_mask_(std::bit_ceil(roll.size() + 1) - 1),
      hash_mask_(~index_mask_ & ~has_double) {
    constexpr std::size_t fetch_ahead = 24;
    charge_.add(std::uint64_t{size_} * sizeof(std::uint32_t));
    pages_ = Pages(size_ * sizeof(std::uint32_t));
    entries_ = pages_.as<std::atomic<std::uint32_t>>();
    Crew(budget.workers()).share(roll.run_count(), roll.run_count() > 4, [&](unsigned /*worker*/, std::size_t run) {
        const std::span<const Word> states = roll.run(run);
        for (std::size_t place = 0; place < states.size(); ++place) {
            if (place + fetch_ahead < states.size()) prefetch(states[place + fetch_ahead]);
            add(states[place], static_cast<StateIndex>((run * Roll::run_size) + place));
        }
        budget.poll();
    });
}

void RollIndex::add(Word state, StateIndex index) {
    const std::uint64_t hash = hash_of(state);
    const auto own = static_cast<std::uint32_t>((hash & hash_mask_) | (index + 1));
    for (std::size_t place = home_of(hash);; place = after(place)) {
        std::uint32_t entry = 0;
        if (entries_[place].compare_exchange_strong(entry, own, std::memory_order_relaxed)) return;
        if (((entry ^ own) & hash_mask_) == 0) entries_[place].fetch_or(has_double, std::memory_order_relaxed);
    }
}

}  // namespace interleave
