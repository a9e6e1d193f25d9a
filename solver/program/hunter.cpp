#include "solver/program/hunter.h"

#include <algorithm>
#include <array>
#include <utility>

#include "solver/program/program_space.h"
#include "solver/search/limited.h"
#include "src/runtime/cursor.h"

namespace interleave::program {
namespace {

struct Schedule {
    std::span<const runtime::Move> opening;  // made first, with threads by serial
    std::uint32_t patience = 0;  // a thread is put aside after about so many moves; for 0, nothing is left to chance
    std::size_t most_moves = 0;
    bool is_lockstep = false;  // Main goes first while it can, and the others take a move each in turn
};

// Tells that a run has come back to a state, by Brent's method.
class RepeatWatch {
public:
    [[nodiscard]] bool is_repeat(const runtime::State& state) {
        if (state == marked_) return true;
        if (++seen_ < next_mark_) return false;
        marked_ = state;
        next_mark_ *= 2;
        return false;
    }

private:
    runtime::State marked_;
    std::size_t seen_ = 0;
    std::size_t next_mark_ = 2;
};

}  // namespace

struct Hunter::Run {
    std::vector<runtime::Move> moves;  // with threads by serial
    std::optional<WinKind> win;
};

class Hunter::Runner {
public:
    Runner(Hunter& hunter, const Schedule& schedule)
        : hunter_(hunter),
          schedule_(schedule),
          judge_(*hunter.machine_),
          cursor_(hunter.machine_->common(), judge_.first_state()) {}

    Run run() && {
        constexpr std::size_t moves_between_polls = 256;
        // Background threads may run on for ever, and so may a run that goes round in circles.
        constexpr int most_idle_moves = 200;
        for (int idle = 0; run_.moves.size() < schedule_.most_moves && idle < most_idle_moves;) {
            if (run_.moves.size() % moves_between_polls == 0) hunter_.budget_->poll();
            const std::optional<runtime::Move> move = next_move();
            if (!move) run_.win = judge_.expand(cursor_.state()).win;
            if (!move || !make(*move)) break;
            is_spinning_ = slice_.is_repeat(cursor_.state());
            if (whole_.is_repeat(cursor_.state()) || !anyone_is_owed()) ++idle;
        }
        return std::move(run_);
    }

private:
    [[nodiscard]] std::uint32_t below(std::size_t count) {
        return schedule_.patience == 0 ? 0 : static_cast<std::uint32_t>(hunter_.random_() % count);
    }

    [[nodiscard]] bool anyone_is_owed() const {
        return !std::ranges::all_of(cursor_.world().threads, &runtime::Thread::is_background);
    }

    std::optional<runtime::Move> next_move() {
        if (run_.moves.size() < schedule_.opening.size()) {
            runtime::Move move = schedule_.opening[run_.moves.size()];
            move.thread = cursor_.place_of(move.thread);
            return move;
        }
        timeout_.reset();
        for (const int serial : threads_in_turn()) {
            if (std::optional<runtime::Move> move = move_of(cursor_.place_of(serial))) return move;
        }
        return timeout_ ? std::optional(timeout_->second) : std::nullopt;
    }

    std::span<const int> threads_in_turn() {
        turns_.clear();
        for (const runtime::Thread& thread : cursor_.world().threads) turns_.push_back(thread.serial);
        std::ranges::sort(turns_);
        if (schedule_.is_lockstep) {
            const bool main_leads = !turns_.empty() && turns_.front() == 0 && !(is_spinning_ && last_serial_ == 0);
            const auto rest = turns_.begin() + (main_leads ? 1 : 0);
            std::rotate(rest, std::upper_bound(rest, turns_.end(), last_other_), turns_.end());
            return turns_;
        }
        const bool is_put_aside = schedule_.patience != 0 && below(schedule_.patience) == 0;
        std::ranges::rotate(turns_, std::ranges::lower_bound(turns_, last_serial_ + (is_spinning_ ? 1 : 0)));
        if (turns_.size() < 2) return turns_;
        const auto others = turns_.begin() + (is_put_aside ? 0 : 1);
        std::rotate(others, others + below(static_cast<std::size_t>(turns_.end() - others)), turns_.end());
        return turns_;
    }

    // A timeout is kept for when nothing else can move: always under `Timeouts: last`, and otherwise mostly.
    std::optional<runtime::Move> move_of(int place) {
        constexpr std::uint32_t rarity = 8;
        const bool may_be_odd = below(rarity) == 1;
        const bool may_time_out = may_be_odd && !hunter_.machine_->settings().timeouts_last;
        options_.clear();
        cursor_.mover().begin(cursor_.world(), place);
        while (cursor_.mover().next(successor_)) {
            const runtime::Move& move = successor_.move;
            if (successor_.result == runtime::Result::cut) continue;
            if (successor_.is_timeout && !may_time_out) {
                if (!timeout_ || successor_.milliseconds < timeout_->first)
                    timeout_.emplace(successor_.milliseconds, move);
            } else if (options_.empty() || may_be_odd || (move.stale == 0 && move.kind != runtime::MoveKind::hoist)) {
                options_.push_back(move);
            }
        }
        if (options_.empty()) return std::nullopt;
        return options_[below(options_.size())];
    }

    // Whether the run goes on.
    bool make(const runtime::Move& move) {
        const int serial = cursor_.world().threads[move.thread].serial;
        if (!cursor_.find(move, successor_)) return false;
        cursor_.follow(successor_);
        if (serial != last_serial_) slice_ = {};
        run_.moves.emplace_back(move).thread = last_serial_ = serial;
        if (serial != 0) last_other_ = serial;
        run_.win = successor_.win;
        hunter_.work_ += work_of(cursor_.state());
        return successor_.result == runtime::Result::continues;
    }

    Hunter& hunter_;
    Schedule schedule_;
    runtime::Runner judge_;
    runtime::Cursor cursor_;
    runtime::Successor successor_;
    Run run_;
    int last_serial_ = 0;
    int last_other_ = 0;  // the last to move but for Main
    bool is_spinning_ = false;
    RepeatWatch slice_;  // since the last switch
    RepeatWatch whole_;
    std::vector<int> turns_;
    std::vector<runtime::Move> options_;
    std::optional<std::pair<int, runtime::Move>> timeout_;  // the shortest
};

Hunter::Hunter(const Subject& subject, Budget& budget) : machine_(machine_for(subject)), budget_(&budget) {}

std::optional<Trace> Hunter::hunt_until(std::uint64_t work) {
    while (work_ < work) {
        Run run = try_next_schedule();
        if (run.win) return Trace{.moves = calmed(std::move(run)).moves};
    }
    return std::nullopt;
}

// Some bugs need many switches, some need all threads at one point, and some need one to stand still for long.
Hunter::Run Hunter::try_next_schedule() {
    constexpr std::size_t longest_run = 1'000'000;
    constexpr std::uint64_t work_of_starting = 2'000;
    const auto length = static_cast<std::uint32_t>(usual_length_);
    const std::array<std::uint32_t, 6> patiences{2, 1, (length / 2) + 1, 6, (length / 6) + 1, length + 1};
    const std::size_t most_moves =
        std::min<std::size_t>(longest_run, (budget_->max_bytes() - budget_->bytes()) / (8 * sizeof(runtime::Move)));
    const Schedule schedule{
        .patience = patiences[runs_ % patiences.size()], .most_moves = most_moves, .is_lockstep = runs_ == 1};
    Run run = Runner(*this, schedule).run();
    if (runs_++ == 0) usual_length_ = run.moves.size();
    work_ += work_of_starting;
    return run;
}

// Keeps as short an opening as will do, and then switches only where it must.
Hunter::Run Hunter::calmed(Run found) {
    constexpr std::uint64_t most_work = 8'000'000;
    constexpr std::size_t first_opening = 64;
    const std::vector<runtime::Move> moves = found.moves;
    const std::uint64_t end = work_ + most_work;
    std::size_t too_few = 0;
    std::size_t enough = moves.size();
    std::ignore = limit_reached_by([&] {
        while (enough - too_few > 1 && work_ < end) {
            const std::size_t count = std::min((too_few + enough) / 2, std::max(first_opening, too_few * 4));
            Run run = Runner(*this, {.opening = std::span(moves).first(count), .most_moves = 2 * moves.size()}).run();
            if (run.win == found.win) {
                found = std::move(run);
                enough = count;
            } else {
                too_few = count;
            }
        }
    });
    return found;
}

}  // namespace interleave::program
