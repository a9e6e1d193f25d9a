// The game's screens. Each returns when the player leaves it.
#pragma once
#include <string>

#include "game/terminal/session.h"

namespace interleave::terminal {

// Goes on to further levels if the player asks for the next. Returns the id of the last one played.
// The first is opened at the end of `trace`.
std::string play_level(Session& session, std::string id, const api::Moves& trace = {});
// The index, or with an id that entry.
void read_manual(Session& session, const std::string& entry_id = {});

}  // namespace interleave::terminal
