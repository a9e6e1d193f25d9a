// The game in a terminal: one more view of the core's requests and responses.
#pragma once
#include "game/core/game.h"

namespace interleave::terminal {

// Returns when the player quits. Throws InputError if there is no terminal.
void play(const game::Game& game, const SearchOptions& limits = {});

}  // namespace interleave::terminal
