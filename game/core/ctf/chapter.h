// The requests of the Capture the Flag chapter; game/web/src/ctf/protocol.ts describes them.
#pragma once
#include "game/core/call.h"

namespace interleave::game {

Json show_ctf_menu(Call& call);
Json show_ctf_puzzle(Call& call);
Json give_ctf_hints(Call& call);
Json watch_ctf_match(Call& call);
Json show_ctf_outcomes(Call& call);

}  // namespace interleave::game
