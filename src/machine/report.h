// What happened during a move, and where a thread stands.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "src/language/source.h"
#include "src/language/wins.h"
#include "src/machine/move.h"
#include "src/machine/state.h"

namespace interleave {

enum class MoveResult : std::uint8_t {
    continues,  // it leads to a state
    cut,        // it would pass Capacity, so it is not taken
    exits,      // from here on, it ends the program
    failure,
    exception,
    unsafe_call,
};

struct WordValue {
    Address address{};
    std::int32_t value = 0;
};

// A use of a location that can take part in a data race.
struct RaceAccess {
    Location location{};
    ThreadId thread{};
    bool writes = false;
    bool is_plain = false;
    auto operator<=>(const RaceAccess&) const = default;
};

// What the rules and the search need to know of a move.
struct MoveFacts {
    MoveResult result = MoveResult::continues;
    std::optional<WinKind> win;  // if it ends the program in a way that is a goal
    Span statement;  // that a step ran, a wake left, a swap moved up; for a write-through, the variable's declaration
    bool makes_progress = false;
    bool is_private = false;           // a step with no shared access
    bool uses_views = false;           // under `relaxed`, it reads or moves a view
    bool forgets = false;              // under `relaxed`, a history passed Capacity and lost its oldest write
    std::optional<ObjectId> object;    // the last one used
    std::vector<Location> stale_at;    // under `relaxed`, what it read or wrote stale
    std::vector<Location> renewed;     // and what it gave a newest write
    std::vector<RaceAccess> accesses;  // only if a data race is a goal

    // Keeps its buffers.
    void reset() {
        result = MoveResult::continues;
        win.reset();
        makes_progress = is_private = uses_views = forgets = false;
        object.reset();
        stale_at.clear();
        renewed.clear();
        accesses.clear();
    }
};

// The rest of a move's story, which is told only on request.
struct MoveStory {
    std::string cause;  // of a cut or an end, as a clause: "the assertion `a == 2` is false"
    Span cause_at;
    bool chose_timeout = false;  // the move's first choice, if it has any, is whether a pulsed wait timed out
    std::vector<std::string> output;
    std::vector<WordValue> reads;       // the first few
    std::vector<WordValue> kept_reads;  // of hoisted variables, which memory never saw
    std::vector<WordValue> newer;       // the writes that a stale access missed or went before, oldest first
    std::vector<WordValue> late_write;  // what a stale access wrote
    std::vector<Span> begun;            // Stmt::head of each statement that the step began, inside `atomic` too
};

struct MoveReport : MoveFacts, MoveStory {
    ThreadState before;                  // the thread that moved
    std::vector<WordValue> overwritten;  // each word that reached memory, by address, with the value it had
    std::vector<ObjectId> changed;       // the objects that are now different, in order
};

// What the rules about whole states need to know of one thread.
struct Standing {
    bool has_step = false;  // a cut step counts
    bool has_timed_wait = false;
    bool has_pending_write = false;
    bool is_owed_progress = false;
    bool in_critical_section = false;
    bool at_noncritical_section = false;
    bool operator==(const Standing&) const = default;
};

// The `await`, the operation or the endless sleep that a thread waits at.
struct Blockage {
    int pc = 0;
    std::optional<ObjectId> object;
    ThreadState thread;  // as far as its step gets; only when the story is told
};

}  // namespace interleave
