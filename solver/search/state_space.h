// The seam between the search and whatever is searched. The search sees a state as one word.
#pragma once
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace interleave {

class Budget;

// Two states are the same exactly when their words are. Small words take less memory.
using Word = std::uint64_t;

// At least 1. To count one thing first and moves second, give it `major_cost + 1`.
using Cost = std::uint64_t;
inline constexpr Cost major_cost = Cost{1} << 32;

// A model's own number for a kind of win, below max_win_codes.
using WinCode = std::int8_t;
inline constexpr WinCode no_win = -1;
inline constexpr int max_win_codes = 16;

enum class EdgeKind : std::uint8_t {
    next,  // leads to `target`
    end,   // ends the game, with `win` or without
    cut,   // not taken, so what lies beyond it is unknown
};

struct Edge {
    Word target = 0;
    Cost cost = 1;
    std::uint32_t label = 0;  // the model's own number for the move
    std::uint16_t actor = 0;  // the thread or player that moves
    EdgeKind kind = EdgeKind::next;
    WinCode win = no_win;
};

// What a search needs to know of many states at once.
struct Batch {
    // A batch may end early once it has this many targets.
    static constexpr std::size_t enough_targets = 1 << 15;

    std::size_t state_count = 0;  // how many of the given states it covers, from the first on
    std::vector<Word> targets;    // of the edges that cost 1: only the first `target_count` mean anything
    std::size_t target_count = 0;
    // The states that win, or that have an edge of any other sort: the search asks edges() about
    // these, and their successors are not in `targets`.
    std::vector<Word> unusual;
};

// One worker's view of a state space. It may cache, so no two workers share one.
class Expander {
public:
    virtual ~Expander() = default;

    // Replaces `edges` with the state's own, in an order that depends only on the state's meaning.
    // A state that is itself a win returns its code, and has no edges.
    virtual WinCode edges(Word state, std::vector<Edge>& edges) = 0;

    // Replaces the contents of `batch`. Override this to be faster than one edges() call a state.
    virtual void expand(std::span<const Word> states, Batch& batch);

private:
    std::vector<Edge> scratch_;
};

class StateSpace {
public:
    virtual ~StateSpace() = default;

    [[nodiscard]] virtual Word first() = 0;
    // The expander must not outlive the space.
    [[nodiscard]] virtual std::unique_ptr<Expander> expander() = 0;
};

}  // namespace interleave
