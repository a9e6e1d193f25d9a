// Plays the moves of a trace in another order, and says whether the win is still there.
#pragma once
#include <deque>
#include <map>
#include <span>

#include "solver/why/run.h"

namespace interleave::why {

struct Take {
    Script script;  // the moves that were really made
    bool wins = false;
    std::optional<std::size_t> progress_at;  // the last that made progress
};

enum class Manner : std::uint8_t {
    // Each move must see what it saw in the trace.
    exact,
    // A thread that has gone another way finds its place again, and one that is blocked goes on when it can. At the
    // end, the threads run on, each for as long as it can.
    free,
    // Each move is made if it can be, and nothing more.
    literal,
};

class Replayer {
public:
    // The run and the outline must outlive it.
    Replayer(Run& run, const Trace& outline, WinKind win);

    // The trace's moves, as they were made.
    [[nodiscard]] const Script& original() const { return original_; }
    // In moves. A search for `stuck` counts as many.
    [[nodiscard]] std::uint64_t work() const { return work_; }
    [[nodiscard]] bool is_unusual(const Cue& cue) const;
    // The script with an ordinary step in the place of a stale one, or without a move that is no step.
    [[nodiscard]] Script without_oddity(Script script, std::size_t place) const;
    [[nodiscard]] std::vector<int> threads_after(std::span<const Cue> script);

    // Throws LimitReached if it can't tell whether the end is stuck.
    [[nodiscard]] Take play(std::span<const Cue> script, Manner manner);
    // One for each cue, and an empty one if it can't be made.
    [[nodiscard]] std::vector<Deed> deeds_of(std::span<const Cue> script);

private:
    struct Recorded {
        std::uint64_t site = 0;  // where the thread stood before it
        Made made;
    };

    [[nodiscard]] const Recorded& recorded(std::size_t move) const { return recorded_[move]; }
    void begin(bool keeps_deeds);
    std::optional<Made> make(const Cue& cue);
    void play_exactly(std::span<const Cue> script);
    void play_freely(std::span<const Cue> script);
    // False if the thread made no move.
    bool catch_up(int thread);
    void skip_needless_waiting(int thread);
    void run_on();

    Run* run_;
    const Trace* outline_;
    WinKind win_;
    Script original_;
    std::vector<Recorded> recorded_;
    std::uint64_t work_ = 0;

    Take take_;
    bool is_over_ = false;
    std::map<int, std::uint64_t> sites_;
    std::map<int, std::deque<Cue>> due_;
};

}  // namespace interleave::why
