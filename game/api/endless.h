// The generated puzzles of the menu. Their ids work wherever a level's does.
#pragma once
#include "game/api/menu.h"

namespace interleave::api {

// Its title is only "Today's puzzle" or "Puzzle 7", and its result has no par, as it is made when it is opened.
struct EndlessLevel : MenuLevel {
    int difficulty = 0;  // 1 to 5
    API_FIELDS(EndlessLevel, id, label, title, result, repair, error, difficulty)
};

struct EndlessMenu {
    EndlessLevel today;
    std::vector<EndlessLevel> run;  // the last few that were won, and then the first that was not
    API_FIELDS(EndlessMenu, today, run)
};

struct EndlessRequest {
    std::string date;  // the player's own, as YYYY-MM-DD
    API_FIELDS(EndlessRequest, date)
    API_REQUEST("endless", EndlessMenu, quick)
};

}  // namespace interleave::api
