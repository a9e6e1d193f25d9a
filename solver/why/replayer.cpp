#include "solver/why/replayer.h"

#include <algorithm>
#include <utility>

namespace interleave::why {
namespace {

constexpr int longest_detour = 12;
constexpr int longest_run_on = 64;
constexpr std::uint64_t most_stuck_states = 5'000;
constexpr std::uint64_t stuck_search_work = 200;

}  // namespace

Replayer::Replayer(Run& run, const Trace& outline, WinKind win) : run_(&run), outline_(&outline), win_(win) {
    run.prepare();
    run.restart(false);
    for (std::size_t move = 0; move < outline.moves.size(); ++move) {
        const Cue& cue = original_.emplace_back(Cue{outline.moves[move].thread, move});
        const Made made = run.make(cue).value_or(Made{});
        recorded_.push_back({std::exchange(sites_[cue.thread], made.site), made});
    }
}

bool Replayer::is_unusual(const Cue& cue) const {
    if (!cue.move) return false;
    const Move& move = outline_->moves[*cue.move];
    return move.stale != 0 || (move.kind != MoveKind::step && move.kind != MoveKind::write_through);
}

Script Replayer::without_oddity(Script script, std::size_t place) const {
    const std::optional<std::size_t> move = std::exchange(script[place].move, std::nullopt);
    if (move && outline_->moves[*move].kind != MoveKind::step)
        script.erase(script.begin() + static_cast<std::ptrdiff_t>(place));
    return script;
}

void Replayer::begin(bool keeps_deeds) {
    run_->restart(keeps_deeds);
    take_ = {};
    is_over_ = false;
    sites_.clear();
    due_.clear();
}

std::optional<Made> Replayer::make(const Cue& cue) {
    ++work_;
    const std::optional<Made> made = is_over_ ? std::nullopt : run_->make(cue);
    if (!made) return made;
    if (made->makes_progress) take_.progress_at = take_.script.size();
    take_.script.push_back(cue);
    sites_[cue.thread] = made->site;
    if (made->ends_program) {
        take_.wins = made->win == win_ && made->site == recorded_.back().made.site;
    } else if (row_of(win_).won_by == WonBy::state && win_ != WinKind::deadlock) {
        take_.wins = run_->win_here() == win_;
    }
    is_over_ = made->ends_program || take_.wins;
    return made;
}

void Replayer::play_exactly(std::span<const Cue> script) {
    for (const Cue& cue : script) {
        if (is_over_) return;
        const std::optional<Made> made = make(cue);
        if (made && (!cue.move || made->sight == recorded(*cue.move).made.sight)) continue;
        take_.wins = false;
        is_over_ = true;
    }
}

// Moves that changed nothing, such as the rounds of a spin, may have no part in this order.
void Replayer::skip_needless_waiting(int thread) {
    std::deque<Cue>& due = due_[thread];
    for (auto cue = due.begin(); cue != due.end() && cue->move; ++cue) {
        const Recorded& move = recorded(*cue->move);
        if (move.site == sites_[thread]) due.erase(due.begin(), cue);
        if (move.site == sites_[thread] || move.made.changes) return;
    }
}

bool Replayer::catch_up(int thread) {
    const std::size_t before = take_.script.size();
    std::deque<Cue>& due = due_[thread];
    for (int detour = 0; !due.empty() && !is_over_;) {
        skip_needless_waiting(thread);
        const Cue cue = due.front();
        const bool is_step = !cue.move || outline_->moves[*cue.move].kind == MoveKind::step;
        const bool is_in_place = !cue.move || recorded(*cue.move).site == sites_[thread];
        if (is_in_place || !is_step) {
            // A step's choice or staleness may be gone.
            if (!make(cue) && is_step && !(cue.move && make({thread}))) break;
            due.pop_front();
            continue;
        }
        const auto is_waiting = [&](const Cue& each) { return each.move && !recorded(*each.move).made.changes; };
        if (std::ranges::all_of(due, is_waiting) || ++detour > longest_detour || !make({thread})) break;
    }
    return take_.script.size() > before;
}

void Replayer::play_freely(std::span<const Cue> script) {
    for (std::size_t next = 0; next < script.size() && !is_over_;) {
        const int thread = script[next].thread;
        while (next < script.size() && script[next].thread == thread) due_[thread].push_back(script[next++]);
        if (!catch_up(thread)) continue;
        for (const auto& [other, due] : due_) {
            if (other != thread && !due.empty()) catch_up(other);
        }
    }
}

// No thread is interrupted here, so one that does not stop ends the play.
void Replayer::run_on() {
    int moves = 0;
    for (int before = -1; moves != before && !is_over_;) {
        before = moves;
        for (const int thread : run_->threads()) {
            if (catch_up(thread)) ++moves;
            while (moves < longest_run_on && make({thread})) ++moves;
            if (moves >= longest_run_on) return;
        }
    }
}

Take Replayer::play(std::span<const Cue> script, Manner manner) {
    begin(false);
    switch (manner) {
        case Manner::exact: play_exactly(script); break;
        case Manner::free:
            play_freely(script);
            if (win_ != WinKind::stuck) run_on();
            break;
        case Manner::literal:
            for (const Cue& cue : script) make(cue);
            return std::move(take_);
    }
    if (win_ == WinKind::property)
        take_.wins = (manner == Manner::free || take_.script.size() == script.size()) && run_->breaks_a_property();
    if (is_over_ || win_ == WinKind::property) return std::move(take_);
    if (win_ == WinKind::stuck) {
        work_ += stuck_search_work;
        take_.wins = run_->is_stuck({.workers = 1, .max_states = most_stuck_states});
    } else {
        take_.wins = run_->win_here() == win_;
    }
    return std::move(take_);
}

std::vector<int> Replayer::threads_after(std::span<const Cue> script) {
    begin(false);
    for (const Cue& cue : script) make(cue);
    return run_->threads();
}

std::vector<Deed> Replayer::deeds_of(std::span<const Cue> script) {
    begin(true);
    work_ += script.size();
    std::vector<std::size_t> gaps;
    for (std::size_t at = 0; at < script.size(); ++at) {
        if (!run_->make(script[at])) gaps.push_back(at);
    }
    std::vector<Deed> deeds = run_->deeds();
    for (const std::size_t gap : gaps) deeds.emplace(deeds.begin() + static_cast<std::ptrdiff_t>(gap));
    return deeds;
}

}  // namespace interleave::why
