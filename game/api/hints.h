// Additional Hints.
#pragma once
#include "game/api/screen.h"

namespace interleave::api {

// `safe`: no win exists, so claim it.
API_ENUM(TextHintKind, written, distance, unknown, won, safe)

struct TextHint {
    std::string text;
    TextHintKind kind = TextHintKind::written;
    API_FIELDS(TextHint, text, kind)
};

struct ThreadHint {
    std::string text;
    int thread = 0;
    Tag<"thread"> kind;
    API_FIELDS(ThreadHint, text, thread, kind)
};

struct MoveHint {
    std::string text;
    int thread = 0;
    int line = 0;
    std::variant<ControlName, Tag<"swap">> control;  // a swap is `run[run_index].up`
    std::optional<std::size_t> run_index;
    std::size_t option = 0;  // an index into that control's options
    Moves moves;
    Tag<"move"> kind;
    API_FIELDS(MoveHint, text, thread, line, control, run_index, option, moves, kind)
};

struct TraceHint {
    std::string text;
    std::vector<HistoryEntry> steps;  // the moves that remain
    std::optional<std::size_t> loop;  // an index into them
    Tag<"trace"> kind;
    API_FIELDS(TraceHint, text, steps, loop, kind)
};

// No win is left. It is then the only hint.
struct DeadEndHint {
    std::string text;
    std::size_t back_to = 0;  // how many moves to keep to have one
    Tag<"dead-end"> kind;
    API_FIELDS(DeadEndHint, text, back_to, kind)
};

using Hint = std::variant<TextHint, ThreadHint, MoveHint, TraceHint, DeadEndHint>;

// The trace that hints are following, from the level's start.
struct Plan {
    Moves moves;
    Omissible<std::optional<std::size_t>> loop;
    API_FIELDS(Plan, moves, loop)
};

struct Hints {
    std::vector<Hint> hints;
    bool more = false;
    std::optional<Plan> plan;
    API_FIELDS(Hints, hints, more, plan)
};

// The first `depth` hints. Each press asks for one more; after a move, ask again with the last plan.
struct HintRequest : Position {
    std::size_t depth = 0;
    Omissible<std::optional<Plan>> plan;
    API_FIELDS(HintRequest, level, moves, hinted, preview, depth, plan)
    API_REQUEST("hint", Hints, search)
};

}  // namespace interleave::api
