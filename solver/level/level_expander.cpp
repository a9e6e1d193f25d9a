#include "solver/level/level_expander.h"

namespace interleave {

LevelExpander::LevelExpander(LevelSpace& space)
    : space_(&space),
      table_(space),
      thread_count_(space.machine().thread_count()),
      has_invariants_(!space.machine().program().invariants.empty() &&
                      space.machine().rules().goals.has(WinKind::invariant)),
      is_folded_(space.parts().slot_count() > 0 && !table_.packer().is_direct(space.parts().slot_count() - 1)),
      leaves_(thread_count_),
      standings_(thread_count_) {
    for (int thread = 0; thread < thread_count_; ++thread) {
        if (!space.machine().program().threads[thread].is_finally) continue;
        finally_ = thread;
        finally_waiting_ = space.parts().thread_id(thread, {.pc = ThreadState::not_started});
        finally_started_ = space.parts().thread_id(thread, started_thread(space.machine(), thread));
        first_tally_ = 0;
    }
}

WinCode LevelExpander::edges(Word state, std::vector<Edge>& edges) {
    table_.prepare();
    return list_edges(state, edges);
}

std::span<const Standing> LevelExpander::standings(Word state) {
    table_.prepare();
    find_leaves(state);
    return found_standings();
}

std::span<const Standing> LevelExpander::found_standings() {
    for (int thread = 0; thread < thread_count_; ++thread) standings_[thread] = table_.leaf(leaves_[thread]).standing;
    return standings_;
}

std::uint32_t LevelExpander::find_leaves(Word state) {
    std::uint32_t sum = first_tally_;
    for (int thread = 0; thread < thread_count_; ++thread) {
        const MoveTable::Node& node = table_.find(thread, state);
        sum += node.tally;
        leaves_[thread] = node.detail;
    }
    return sum;
}

WinCode LevelExpander::list_edges(Word state, std::vector<Edge>& edges) {
    edges.clear();
    const bool invariant_is_broken = has_invariants_ && table_.find(thread_count_, state).tally != 0;
    const std::uint32_t sum = find_leaves(state);
    if (invariant_is_broken || !tally::is_ordinary(sum)) {
        const std::optional<WinKind> win =
            state_win(space_->machine().rules().goals, invariant_is_broken, found_standings());
        if (win) return static_cast<WinCode>(*win);
    }
    for (int thread = 0; thread < thread_count_; ++thread) {
        for (const MoveTable::Outcome& outcome : table_.outcomes(table_.leaf(leaves_[thread]))) {
            Word target = table_.target(state, outcome);
            if (sum < tally::holds_finally && starts_finally(state, thread, outcome)) {
                target = table_.packer().with(target, finally_, finally_started_);
            }
            // Built in place: a copy would read whole words just after they were written byte by byte, which stalls.
            Edge& edge = edges.emplace_back();
            edge.target = target;
            edge.label = outcome.label;
            edge.actor = static_cast<std::uint16_t>(thread);
            edge.kind = outcome.kind;
            edge.win = outcome.win;
        }
    }
    return no_win;
}

bool LevelExpander::starts_finally(Word state, int mover, const MoveTable::Outcome& outcome) {
    if (outcome.kind != EdgeKind::next || outcome.delays_finally) return false;
    for (int thread = 0; thread < thread_count_; ++thread) {
        if (thread != mover && table_.leaf(leaves_[thread]).standing.delays_finally) return false;
    }
    return table_.packer().get(state, finally_) == finally_waiting_;
}

}  // namespace interleave
