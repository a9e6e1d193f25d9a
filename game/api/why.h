// "Why it broke": the context switches that a win can't do without.
#pragma once
#include "game/api/common.h"

namespace interleave::api {

// One side of a race.
struct RacingAccess {
    int thread = 0;
    std::optional<std::size_t> move;  // an index into the history; none for what the thread has yet to do
    int line = 0;
    std::string text;  // a clause with no subject: "reads `counter` = 0"
    API_FIELDS(RacingAccess, thread, move, line, text)
};

struct Cause {
    // The context switch comes just before this entry of the history. None if the cause is no switch, as a stale read.
    std::optional<std::size_t> switch_before;
    std::vector<RacingAccess> accesses;  // two at most, the earlier first
    std::string text;                    // a sentence that says all of this
    API_FIELDS(Cause, switch_before, accesses, text)
};

struct WhyItBroke {
    std::string summary;        // a sentence: "Of 7 context switches, 2 matter." Empty if the position is no win
    std::vector<Cause> causes;  // in the order of the history
    API_FIELDS(WhyItBroke, summary, causes)
};

// Ask it once a screen has a win that is no claim of safety, with that screen's moves.
struct WhyRequest : Position {
    API_REQUEST("why", WhyItBroke, search)
};

}  // namespace interleave::api
