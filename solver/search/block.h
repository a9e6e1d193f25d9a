// Some states that one worker takes at a time.
#pragma once
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "solver/search/budget.h"
#include "solver/search/state_space.h"

namespace interleave {

// Its memory is charged to the budget for as long as it holds it.
class Block {
public:
    static constexpr std::size_t full = 512;

    Block() = default;
    Block(Budget& budget, std::span<const Word> words) : budget_(&budget), words_(words.begin(), words.end()) {
        budget.charge(bytes());
    }
    Block(Block&& other) noexcept : budget_(std::exchange(other.budget_, nullptr)), words_(std::move(other.words_)) {}
    Block& operator=(Block&& other) noexcept {
        std::swap(budget_, other.budget_);
        std::swap(words_, other.words_);
        return *this;
    }
    ~Block() {
        if (budget_ != nullptr) budget_->refund(bytes());
    }

    [[nodiscard]] std::span<const Word> words() const { return words_; }
    [[nodiscard]] std::size_t bytes() const { return overhead + (words_.size() * sizeof(Word)); }

private:
    // The allocator's header, and what the lists that hold a block spend on it.
    static constexpr std::size_t overhead = 128;

    Budget* budget_ = nullptr;
    std::vector<Word> words_;
};

// The states that the cheapest paths reach at one cost.
struct Layer {
    Cost cost = 0;
    std::vector<Block> blocks;

    [[nodiscard]] std::size_t width() const {
        std::size_t states = 0;
        for (const Block& block : blocks) states += block.words().size();
        return states;
    }

    // Block by block. Waking other workers takes longer than a few blocks do.
    [[nodiscard]] bool is_worth_sharing() const { return blocks.size() >= 4; }
};

}  // namespace interleave
