// What the study of a trace needs of a machine.
#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/search/options.h"
#include "solver/why/why.h"

namespace interleave::why {

// A move of the trace, or with none, the thread's ordinary next move: a write-through if it has one, or else a step.
struct Cue {
    int thread = 0;
    std::optional<std::size_t> move;
    bool operator==(const Cue&) const = default;
};
using Script = std::vector<Cue>;

struct Made {
    std::uint64_t site = 0;   // a hash of where the thread now stands, or of where it ended the program
    std::uint64_t sight = 0;  // and of what it saw
    bool changes = false;     // it changed something that is shared
    bool makes_progress = false;
    bool ends_program = false;
    std::optional<WinKind> win;  // of such an end
};

// One use of something shared.
struct Touch {
    enum class Kind : std::uint8_t { read, write, write_through, lock, unlock, wait, other };
    Kind kind = Kind::other;
    std::string subject;  // "counter"
    std::string text;     // "reads `counter` = 0"
    int line = 0;         // 0 if unknown, and then its move's serves
};

// A move in words.
struct Deed {
    int line = 0;
    std::string code;
    std::vector<Touch> touches;
    std::string oddity;  // of a stale access, a hoist, a swap or a wake, as a clause with no subject
};

// Plays the moves of one trace again and again, in other orders. A thread has its number in the trace.
class Run {
public:
    virtual ~Run() = default;

    // Call it once, before all else.
    virtual void prepare() = 0;
    virtual void restart(bool keeps_deeds) = 0;
    // Nothing if the thread has no such move.
    virtual std::optional<Made> make(const Cue& cue) = 0;

    [[nodiscard]] virtual std::vector<int> threads() = 0;
    [[nodiscard]] virtual std::optional<WinKind> win_here() = 0;
    // Throws LimitReached.
    [[nodiscard]] virtual bool is_stuck(const SearchOptions& limits) = 0;
    // Whether the run breaks a property if it ends here.
    [[nodiscard]] virtual bool breaks_a_property() { return false; }
    // Of each move since restart(true).
    [[nodiscard]] virtual std::vector<Deed> deeds() = 0;
    // As it stands inside a sentence.
    [[nodiscard]] virtual std::string name_of(int thread) const = 0;
};

[[nodiscard]] constexpr std::uint64_t hashed(std::uint64_t hash, std::uint64_t word) {
    return (hash ^ word ^ (hash >> 29)) * 0x9E3779B97F4A7C15 + 1;
}

// `outline` has the kind, the thread and the staleness of each move. About `most_moves` are made in all.
[[nodiscard]] Explanation explain(Run& run, const Trace& outline, const Ending& ending, std::uint64_t most_moves);

}  // namespace interleave::why
