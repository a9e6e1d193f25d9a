// The moves of a compiled program, and what the search learns of each.
#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/wins.h"

namespace interleave::runtime {

// Two states of one Machine are the same exactly when their words are. They hold no garbage, no dead local, no address
// and no ended thread. Threads are in a canonical order, so a move may change their numbers.
using State = std::vector<std::uint32_t>;
using StateView = std::span<const std::uint32_t>;

// One slot of a class, in all its objects: a field, a captured variable, or the elements of an array.
enum class Site : std::int32_t { none = -1 };

enum class MoveKind : std::uint8_t { step, wake, write_through, hoist };

struct Move {
    MoveKind kind = MoveKind::step;
    int thread = 0;  // its place in the state that the move is made in
    // The value of each choice. A thread that is alone makes many accesses in a step: if it passes up n chances to be
    // stale or to hoist before it takes one, -n comes last.
    std::vector<int> choice;
    int stale = 0;               // how many writes are newer than the one that it reads or makes
    Site variable = Site::none;  // of a hoist or a write-through
    int position = 0;            // a hoist: which loop, from the outermost. A write-through: which pending write
    bool operator==(const Move&) const = default;
};

enum class Result : std::uint8_t {
    continues,  // it leads to a state
    cut,        // it is not taken, and what lies beyond is unknown
    surprise,   // as a cut, but Machine::learn() will mend it. Only in a tuned machine
    exits,      // from here on, it ends the program
    failure,
    exception,
    unsafe_call,
};

// In a move's output, it stands on both sides of each Primitive.Report. No UTF-8 has it.
inline constexpr char report_mark = '\xFF';

struct Successor {
    Move move;
    Result result = Result::continues;
    std::optional<WinKind> win;  // if it ends the program in a way that is a goal
    State next;                  // if it continues
    std::vector<int> places;     // for each thread of the old state, its place in `next`, or -1 if it has ended
    std::string output;          // what it printed, as UTF-8
    std::vector<int> printed;    // the length of `output` after each print. Only a thread that is alone makes several
    std::string cause;           // of a cut, as a clause
    std::uint32_t cut_at = 0;    // in Image::places: the user's line, if the thread has one
    bool makes_progress = false;
    bool is_timeout = false;
    int milliseconds = 0;  // of a timeout
    // Under `Timeouts: last`, a timeout while some other move is possible. It may be made only if those other moves can
    // lead to no progress, which is for the search to say.
    bool is_early = false;
    bool forgets = false;        // a history passed Capacity, so the verdict assumes `staleness`
    Site stale_at = Site::none;  // a loop is fair only if it also renews this
    std::vector<Site> renewed;   // what it gave a newest write, under `relaxed`
};

struct Standing {
    int entry = -1;         // in Image::entries, or -1 if the program started it
    bool has_step = false;  // a cut step counts, and so does a timeout
    bool has_timed_wait = false;
    bool has_pending_write = false;
    bool is_owed_progress = false;
    bool in_critical_section = false;
    bool at_noncritical_section = false;
};

struct Race {
    int first = 0;  // threads
    int second = 0;
    Site variable = Site::none;
};

// All that there is to know of one state. Its views last until the Runner's next call.
struct Expansion {
    std::optional<WinKind> win;  // the goal that the state itself meets. Its moves are listed all the same
    std::span<const Standing> threads;
    std::span<const Successor> successors;  // by thread, in an order that depends only on the state
    std::optional<Race> race;               // only if a data race is a goal
    int broken_invariant = 0;               // its line
};

}  // namespace interleave::runtime
