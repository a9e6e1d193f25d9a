// One team's side of a live match.
#pragma once
#include "game/match/arena.h"
#include "src/ctf/rules.h"

namespace interleave::ctf {

// Runs a thread for each player, until the master dismisses them.
void run_team(const Rules& rules, Arena& arena, Team team);

}  // namespace interleave::ctf
