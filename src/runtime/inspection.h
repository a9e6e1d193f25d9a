// What a board needs of a Playback, beyond what a trace does.
#pragma once
#include <optional>
#include <vector>

#include "src/runtime/bookmark.h"
#include "src/runtime/playback.h"

namespace interleave::runtime {

struct HistorySnapshot {
    struct Write {
        Datum value;
        std::vector<int> readers;  // the serials of the threads that may still read it
    };
    Datum address;
    std::vector<Write> writes;  // oldest first; at least two
};

// A value that one thread has to itself.
struct OwnValue {
    int thread = 0;  // a serial
    Datum address;
    Datum value;
};

struct Inspection {
    Snapshot snapshot;
    std::vector<HistorySnapshot> histories;
    std::vector<OwnValue> cached;  // oldest first
    std::vector<OwnValue> hoisted;
    std::vector<OwnValue> changing;  // the collections that are in the middle of a change; these have no value
};

[[nodiscard]] Bookmark bookmark_of(Playback& playback);
void go_to(Playback& playback, const Bookmark& bookmark);

// With a move that ends the program, the objects and the mover's calls are as far as that move got.
[[nodiscard]] Inspection inspect(Playback& playback, const std::optional<Move>& last_move = {});
// Whether the slot of a call may still be read. If not, a state holds 0 in its place.
[[nodiscard]] bool is_live(Playback& playback, const Call& call, int slot);

}  // namespace interleave::runtime
