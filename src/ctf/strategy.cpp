// Names the strategies, and shares out a turn under each.
#include "src/ctf/strategy.h"

#include <algorithm>
#include <string>

#include "src/ctf/words.h"

namespace interleave::ctf {
namespace {

struct StrategyText {
    std::string_view name;
    std::string_view other_name;
    std::string_view summary;
};

constexpr std::array<StrategyText, strategies.size()> strategy_texts{{
    {"sequential", "SECUENCIAL", "Every player tries once, in any order."},
    {"round-robin", "RR",
     "Players try in number order until the quantum is spent; the next turn carries on from there."},
    {"shortest", "SHORTEST", "Only the player closest to the flag tries, once."},
    {"fair", "USTEDES", "The quantum is shared out, farthest player first, and the shares are played in any order."},
}};

const StrategyText& texts_of(Strategy strategy) {
    return strategy_texts.at(static_cast<std::size_t>(strategy));
}

void share_fairly(int quantum, std::span<const Standing> players, std::span<Share> shares) {
    std::vector<std::size_t> order;
    for (std::size_t player = 0; player < players.size(); ++player) {
        if (!players[player].is_stuck) order.push_back(player);
    }
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t player) { return players[player].distance; });
    const auto give = [&](std::size_t player, int tries) {
        shares[player] = static_cast<Share>(shares[player] + tries);
        quantum -= tries;
    };
    for (const std::size_t player : order) give(player, std::min(quantum, 1));
    for (const std::size_t player : order) give(player, player == order.back() ? quantum : (quantum + 1) / 2);
}

}  // namespace

std::string_view name_of(Strategy strategy) {
    return texts_of(strategy).name;
}

std::string_view summary_of(Strategy strategy) {
    return texts_of(strategy).summary;
}

bool uses_quantum(Strategy strategy) {
    return strategy == Strategy::round_robin || strategy == Strategy::fair;
}

Strategy read_strategy(std::string_view name) {
    for (const Strategy strategy : strategies) {
        if (is_word(name, texts_of(strategy).name) || is_word(name, texts_of(strategy).other_name)) return strategy;
    }
    throw InputError("there is no strategy '" + std::string(name) +
                     "'; choose sequential, round-robin, shortest or fair");
}

int read_quantum(std::string_view text) {
    return read_count(text, "the quantum", max_quantum);
}

void share_out(Strategy strategy, int quantum, std::span<Share> shares, const Standings& standing_of) {
    std::ranges::fill(shares, strategy == Strategy::sequential ? 1 : 0);
    if (strategy == Strategy::sequential || strategy == Strategy::round_robin) return;
    std::vector<Standing> players(shares.size());
    for (std::size_t player = 0; player < players.size(); ++player) players[player] = standing_of(player);
    if (strategy == Strategy::fair) {
        share_fairly(quantum, players, shares);
    } else {
        shares[std::ranges::min_element(players, {}, &Standing::distance) - players.begin()] = 1;
    }
}

void Rotation::count_try(bool moved, int team_size) {
    next = static_cast<std::uint16_t>((next + 1) % team_size);
    if (moved) {
        --quantum_left;
        stuck_in_a_row = 0;
    } else if (++stuck_in_a_row == team_size) {
        *this = {.next = next};
    }
}

}  // namespace interleave::ctf
