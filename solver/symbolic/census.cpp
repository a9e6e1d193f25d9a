#include "solver/symbolic/census.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace interleave::symbolic {
namespace {

constexpr std::uint64_t countless = std::numeric_limits<std::uint64_t>::max();

std::uint64_t capped_sum(std::uint64_t left, std::uint64_t right) {
    return left + std::min(right, countless - left);
}

// Decimal digits, the lowest first.
void add_decimal(std::string& sum, const std::string& more) {
    int carry = 0;
    for (std::size_t at = 0; at < more.size() || carry > 0; ++at) {
        if (at == sum.size()) sum += '0';
        carry += (sum[at] - '0') + (at < more.size() ? more[at] - '0' : 0);
        sum[at] = static_cast<char>('0' + (carry % 10));
        carry /= 10;
    }
}

class Counter {
public:
    Counter(const Forest& forest, const Events& events, Budget& budget)
        : forest_(forest), events_(events), budget_(budget), charge_(budget) {
        counts_[anything] = {.exact_states = "1", .states = 1};
    }

    // Its decimal digits are the lowest first.
    const Census& count(Node node) {
        if (const auto known = counts_.find(node); known != counts_.end()) return known->second;
        Census sum;
        for (std::uint32_t index = 0; index < forest_.width(node); ++index) {
            const Census& below = count(forest_.branch(node, index).child);
            add_decimal(sum.exact_states, below.exact_states);
            sum.states = capped_sum(sum.states, below.states);
            sum.transitions = capped_sum(sum.transitions, below.transitions);
        }
        events_.for_each_at(forest_.level(node), [&](const Event& event) {
            if (sum.transitions < countless) sum.transitions = capped_sum(sum.transitions, moves(node, event.question));
        });
        account_for(sizeof(Census) + sum.exact_states.size());
        return counts_[node] = std::move(sum);
    }

private:
    std::uint64_t moves(Node node, QuestionId id) {
        const Question& question = events_.question(id);
        if (question.level == 0) {
            const std::uint64_t each = question.answer == nullptr ? 0 : question.answer->moves;
            const std::uint64_t states = count(node).states;
            return each > countless / states ? countless : each * states;
        }
        const std::uint64_t key = (std::uint64_t{node} << 32) | id;
        if (const auto known = moves_.find(key); known != moves_.end()) return known->second;
        std::uint64_t sum = 0;
        for (std::uint32_t index = 0; index < forest_.width(node); ++index) {
            const auto [digit, child] = forest_.branch(node, index);
            sum = capped_sum(sum, moves(child, forest_.level(node) == question.level ? question.after(digit) : id));
        }
        account_for(sizeof sum);
        return moves_[key] = sum;
    }

    void account_for(std::size_t bytes) {
        constexpr std::size_t bytes_of_an_entry = 40;
        constexpr std::size_t entries_between_polls = 4096;
        charge_.add(bytes + bytes_of_an_entry);
        if ((counts_.size() + moves_.size()) % entries_between_polls == 0) budget_.poll();
    }

    const Forest& forest_;
    const Events& events_;
    Budget& budget_;
    Charge charge_;
    std::unordered_map<Node, Census> counts_;
    std::unordered_map<std::uint64_t, std::uint64_t> moves_;
};

}  // namespace

Census census_of(Node set, const Forest& forest, const Events& events, Budget& budget) {
    Census census = Counter(forest, events, budget).count(set);
    std::ranges::reverse(census.exact_states);
    return census;
}

}  // namespace interleave::symbolic
