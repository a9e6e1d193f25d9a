// Lays out the shared memory, and puts the players on the board.
#include "game/match/arena.h"

#include <boost/interprocess/anonymous_shared_memory.hpp>
#include <memory>

namespace interleave::ctf {
namespace {

// Takes room for `count` items from the front of `memory`. Unmapping is all the destruction they need.
template <class T>
std::span<T> construct_in(std::byte*& memory, std::size_t count) {
    const std::span items(reinterpret_cast<T*>(memory), count);
    std::uninitialized_default_construct(items.begin(), items.end());
    memory += items.size_bytes();
    return items;
}

}  // namespace

Arena::Arena(const Rules& rules) : width_(rules.board().width) {
    static_assert(alignof(TurnDesk) >= alignof(Cell) && alignof(Cell) >= alignof(Try));
    const Board& board = rules.board();
    const std::size_t cell_count = width_ * board.height;
    // The longest turn is a round-robin in which everybody tries for each move that is made.
    const std::size_t most_tries = board.players.red.size() * (rules.settings().quantum + 1);
    region_ = boost::interprocess::anonymous_shared_memory(sizeof(TurnDesk) + cell_count * sizeof(Cell) +
                                                           most_tries * sizeof(Try));
    auto* memory = static_cast<std::byte*>(region_.get_address());
    desk_ = construct_in<TurnDesk>(memory, 1).data();
    cells_ = construct_in<Cell>(memory, cell_count);
    log_ = construct_in<Try>(memory, most_tries);
    for (const Team team : teams) {
        for (const Square square : board.players[team]) cell(square).has_player = true;
    }
}

}  // namespace interleave::ctf
