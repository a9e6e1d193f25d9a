// Turns the machine's moves into the controls of a thread, each with its moves or its refusal.
#pragma once
#include <string>
#include <vector>

#include "game/core/levels/playthrough.h"

namespace interleave::game {

struct ControlOption {
    std::string label;
    std::vector<Move> moves;
    std::optional<Location> stale_at;
};

struct Control {
    std::vector<ControlOption> options;
    std::string reason;  // when there is no option
    std::string prompt;  // when there are several
};

// A statement of the run that a thread stands in.
struct RunEntry {
    Span statement;
    Control up;
    Control down;
};

struct ThreadControls {
    Control advance;
    Control advance_inside;
    Control wake;
    Control write_through;
    Control stale;
    Control hoist;
    std::vector<RunEntry> run;  // those not yet finished, in their present order
};

// Tries moves on the playthrough, and takes them back. Once the game is over, all are refused.
[[nodiscard]] ThreadControls controls_of(Playthrough& play, ThreadId thread, Outcome outcome);

}  // namespace interleave::game
