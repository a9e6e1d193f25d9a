#include "solver/program/program_terrain.h"

#include <algorithm>
#include <string_view>

#include "solver/program/program_space.h"

namespace interleave::program {

using hunt::Ending;

ProgramTerrain::ProgramTerrain(const Subject& subject)
    : machine_(machine_for(subject)),
      judge_(*machine_),
      first_(judge_.first_state()),
      judges_each_state_(!wins_only_at_rest(*machine_)) {}

void ProgramTerrain::restart() {
    cursor_.emplace(machine_->common(), first_);
    log_.clear();
    idle_moves_ = 0;
    judge_state();
}

void ProgramTerrain::judge_state() {
    cursor_->settle();
    ending_ = judge_.expand(cursor_->state()).win ? Ending::won : Ending::none;
}

const std::vector<int>& ProgramTerrain::threads() {
    threads_.clear();
    for (const runtime::Thread& thread : cursor_->world().threads) threads_.push_back(thread.serial);
    std::ranges::sort(threads_);
    return threads_;
}

std::uint64_t ProgramTerrain::fingerprint() {
    cursor_->settle();
    const std::span<const std::byte> bytes = std::as_bytes(std::span(cursor_->state()));
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

template <class Test>
bool ProgramTerrain::find(int thread, const Test& test) {
    const int place = cursor_->place_of(thread);
    if (place < 0) return false;
    cursor_->mover().begin(cursor_->world(), place);
    while (cursor_->mover().next(successor_)) {
        if (successor_.result != runtime::Result::cut && test()) return true;
    }
    return false;
}

bool ProgramTerrain::may_pick() const {
    return !successor_.is_timeout || !machine_->settings().timeouts_last;
}

hunt::Pick ProgramTerrain::move_count(int thread) {
    hunt::Pick count = 0;
    std::ignore = find(thread, [&] { return may_pick() && ++count == hunt::usual; });
    return count;
}

bool ProgramTerrain::make(int thread, hunt::Pick pick) {
    const runtime::Move& move = successor_.move;
    const auto is_usual = [&] {
        return !successor_.is_timeout && move.stale == 0 &&
               (move.kind == runtime::MoveKind::step || move.kind == runtime::MoveKind::write_through);
    };
    hunt::Pick count = 0;
    const auto is_picked = [&] { return pick == hunt::usual ? is_usual() : may_pick() && ++count == pick; };
    return find(thread, is_picked) && take(thread);
}

// The shortest timeout runs out first.
void ProgramTerrain::make_last_resort() {
    judge_state();
    if (ending_ == Ending::won) return;
    std::optional<std::pair<int, int>> soonest;  // the milliseconds, and the thread
    for (const int thread : threads()) {
        std::ignore = find(thread, [&] {
            const std::pair timeout(successor_.milliseconds, thread);
            if (successor_.is_timeout) soonest = std::min(soonest.value_or(timeout), timeout);
            return false;
        });
    }
    const auto is_soonest = [&] { return successor_.is_timeout && successor_.milliseconds == soonest->first; };
    if (!soonest || !find(soonest->second, is_soonest) || !take(soonest->second)) ending_ = Ending::lost;
}

bool ProgramTerrain::take(int thread) {
    // Background threads may run on for ever.
    constexpr int most_idle_moves = 200;
    if (!cursor_->hurry(successor_)) return false;
    runtime::Move move = successor_.move;
    move.thread = thread;
    log_.add(move);
    if (successor_.result != runtime::Result::continues) {
        ending_ = successor_.win ? Ending::won : Ending::lost;
        return true;
    }
    if (judges_each_state_) judge_state();
    if (std::ranges::all_of(cursor_->world().threads, &runtime::Thread::is_background)) ++idle_moves_;
    if (ending_ == Ending::none && idle_moves_ > most_idle_moves) ending_ = Ending::lost;
    return true;
}

}  // namespace interleave::program
