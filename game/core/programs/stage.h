// Runs a program's moves for the board, and remembers them, so that a position costs only its new ones.
#pragma once
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "solver/program/subject.h"
#include "src/machine/properties.h"
#include "src/runtime/inspection.h"

namespace interleave::game {

// All moves here name their threads by serials.
struct PossibleMove {
    runtime::Move move;
    bool is_timeout = false;
    bool is_early = false;           // see Stage::may_time_out_early()
    std::optional<std::string> cut;  // why it is not taken
};

// A way back to an earlier state.
struct ClosedLoop {
    std::size_t start = 0;  // the index of its first move
    std::optional<int> starved;
    std::string breach;  // why it makes a property false, if it does
    std::string fault;   // if it wins nothing, why, as a clause

    [[nodiscard]] std::optional<WinKind> win() const {
        if (starved) return WinKind::starvation;
        return breach.empty() ? std::nullopt : std::optional(WinKind::property);
    }
};

// A move and the state after it, or the start. It belongs to one line of play.
struct Moment {
    std::uint64_t id = 0;
    runtime::Move move;
    runtime::Story story;
    runtime::Bookmark bookmark;                   // of the state before, if the move ends the program
    std::vector<runtime::Bookmark::Object> born;  // by rising serial: the objects that no earlier state had
    int thread_count = 0;                         // of all that have started
    std::vector<PossibleMove> possible;
    std::optional<WinKind> win;  // one after which no move is legal
    std::optional<runtime::Race> race;
    int broken_invariant = 0;
    std::vector<Valuation> valuations;   // by property
    std::optional<ClosedLoop> loop;      // only where a loop can win
    std::shared_ptr<const Moment> twin;  // under `sequential`, if that may starve a thread and has all moves so far

    [[nodiscard]] bool ends_program() const { return story.successor.result != runtime::Result::continues; }
    // As the state's own moves count it; -1 if it is gone.
    [[nodiscard]] int place_of(int thread) const;
};

// The start, and then a moment for each move.
using Moments = std::vector<std::shared_ptr<const Moment>>;

[[nodiscard]] Past past_of(std::span<const std::shared_ptr<const Moment>> moments);

// Safe to share between threads.
class Stage {
public:
    // Throws InputError if the program can't start.
    explicit Stage(program::Subject subject);

    [[nodiscard]] const program::Subject& subject() const { return subject_; }
    [[nodiscard]] const runtime::Machine& machine() const { return *machine_; }
    [[nodiscard]] const std::shared_ptr<const Moment>& start() const { return start_; }
    // Null unless the move is possible after the last of the moments, and is not cut.
    [[nodiscard]] std::shared_ptr<const Moment> after(const Moments& moments, const runtime::Move& move) const;

    [[nodiscard]] runtime::Inspection inspect(const Moment& moment) const;
    [[nodiscard]] bool is_live(const runtime::Call& call, int slot) const;
    // Whether `Timeouts: last` lets a timeout run out though other moves are possible. It may take a short search.
    [[nodiscard]] bool may_time_out_early(const Moment& moment, const runtime::Move& timeout) const;

    // What it remembers stays under about this.
    static constexpr std::size_t most_bytes = std::size_t{24} << 20;

private:
    // These need the lock.
    void finish(Moment& moment, int known_objects) const;
    [[nodiscard]] std::optional<ClosedLoop> loop_closed_by(const Moments& moments, const Moment& last) const;
    [[nodiscard]] std::optional<ClosedLoop> run_ended_by(const Moments& moments) const;

    [[nodiscard]] std::shared_ptr<const Moment> twin_after(const Moments& moments, const runtime::Move& move) const;

    program::Subject subject_;
    std::unique_ptr<runtime::Machine> machine_;
    std::unique_ptr<Stage> sequential_;
    std::shared_ptr<const Moment> start_;

    mutable std::mutex mutex_;
    mutable runtime::Playback playback_;
    mutable std::map<std::pair<std::uint64_t, std::string>, std::shared_ptr<const Moment>> known_;
    mutable std::map<runtime::State, std::vector<runtime::Move>> released_;
    mutable std::size_t known_bytes_ = 0;
    mutable std::uint64_t next_id_ = 0;
};

[[nodiscard]] std::size_t bytes_of(const Moment& moment);

}  // namespace interleave::game
