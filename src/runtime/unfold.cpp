// Both machines count the same ticks in a thread: its shared accesses and its choices. So a long step of a tuned
// machine is as many plain steps as make up its ticks, with the same deviations at the same times.
#include <algorithm>
#include <map>

#include "src/runtime/cursor.h"
#include "src/runtime/playback.h"

namespace interleave::runtime {
namespace {

struct Progress {
    std::uint64_t ticks = 0;
    std::size_t deviations = 0;
};

// Where a thread has got after a move of the tuned machine.
struct Milestone {
    int serial = 0;
    Move move;
    Progress progress;
    bool has_ended = false;  // the thread, or the program
};

class Unfolder {
public:
    Unfolder(const Machine& tuned, const Machine& plain)
        : tuned_(tuned.common(), Runner(tuned).first_state()), plain_(plain.common(), Runner(plain).first_state()) {
        tuned_.mover().step().deviations = plain_.mover().step().deviations = &taken_;
    }

    std::optional<std::vector<Move>> unfold(std::span<const Move> moves) {
        std::vector<Milestone> milestones;
        for (const Move& move : moves) {
            if (!tuned_.find(move, successor_)) return std::nullopt;
            milestones.push_back(pass_milestone(move));
        }
        for (const Milestone& milestone : milestones) {
            if (!reach(milestone)) return std::nullopt;
        }
        return std::move(unfolded_);
    }

private:
    Milestone pass_milestone(const Move& move) {
        const Step& step = tuned_.mover().step();
        const int serial = step.thread->serial;
        std::vector<Deviation>& planned = plans_[serial];
        for (const Deviation& deviation : taken_)
            planned.push_back({tuned_ticks_[serial] + deviation.tick, deviation.kind, deviation.value});
        tuned_ticks_[serial] += step.ticks;
        Milestone milestone{serial,
                            move,
                            {tuned_ticks_[serial], planned.size()},
                            step.thread->has_ended() || successor_.result != Result::continues};
        tuned_.follow(successor_);
        return milestone;
    }

    bool reach(const Milestone& milestone) {
        if (milestone.move.kind == MoveKind::wake || milestone.move.kind == MoveKind::write_through) {
            Move move = milestone.move;
            move.thread = plain_.place_of(milestone.serial);
            if (!plain_.find(move, successor_)) return false;
            follow();
            return true;
        }
        const Progress& progress = progress_[milestone.serial];
        for (int idle_steps = 0; idle_steps < most_idle_steps;) {
            const int place = plain_.place_of(milestone.serial);
            if (is_over_ || place < 0 || plain_.world().threads[place].has_ended()) return true;
            if (!milestone.has_ended && progress.ticks >= milestone.progress.ticks &&
                progress.deviations >= milestone.progress.deviations)
                return true;
            if (!step_as_planned(milestone.serial, place)) return false;
            idle_steps = plain_.mover().step().ticks == 0 ? idle_steps + 1 : 0;
        }
        return false;
    }

    // The move that makes the most of the planned deviations, and no others.
    bool step_as_planned(int serial, int place) {
        Progress& progress = progress_[serial];
        const std::span<const Deviation> planned = std::span(plans_[serial]).subspan(progress.deviations);
        const auto is_as_planned = [&](const Deviation& made, const Deviation& wanted) {
            return Deviation{progress.ticks + made.tick, made.kind, made.value} == wanted;
        };
        std::optional<Move> best;
        std::size_t most = 0;
        plain_.mover().begin(plain_.world(), place);
        while (plain_.mover().next(successor_)) {
            const MoveKind kind = successor_.move.kind;
            if ((kind != MoveKind::step && kind != MoveKind::hoist) || taken_.size() > planned.size()) continue;
            if ((best && taken_.size() <= most) ||
                !std::ranges::equal(taken_, planned.first(taken_.size()), is_as_planned))
                continue;
            best = successor_.move;
            most = taken_.size();
        }
        if (!best || !plain_.find(*best, successor_)) return false;
        progress.ticks += plain_.mover().step().ticks;
        progress.deviations += most;
        follow();
        return true;
    }

    void follow() {
        unfolded_.push_back(successor_.move);
        plain_.follow(successor_);
        is_over_ = successor_.result != Result::continues;
    }

    static constexpr int most_idle_steps = 64;
    Cursor tuned_;
    Cursor plain_;
    Successor successor_;
    std::vector<Deviation> taken_;
    std::map<int, std::vector<Deviation>> plans_;  // these three by serial
    std::map<int, std::uint64_t> tuned_ticks_;
    std::map<int, Progress> progress_;
    std::vector<Move> unfolded_;
    bool is_over_ = false;
};

}  // namespace

std::optional<std::vector<Move>> unfold(const Machine& tuned, std::span<const Move> moves, const Machine& plain) {
    return Unfolder(tuned, plain).unfold(moves);
}

}  // namespace interleave::runtime
