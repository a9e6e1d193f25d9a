#include "solver/symbolic/oracle.h"

#include <algorithm>

namespace interleave::symbolic {

Oracle::Oracle(const Machine& machine, Variables& variables)
    : PartReader(variables), variables_(&variables), mover_(machine, Narration::none) {}

const Reply& Oracle::ask(ThreadId mover, std::span<const Level> levels, const Digits& state) {
    levels_ = levels;
    before_.clear();
    for (const Level level : levels) before_.push_back(state[level]);
    is_used_.assign(levels.size(), false);
    reply_.needs = Variables::constant;
    reply_.answer = {.thread = mover};
    reply_.successors.clear();
    try {
        reply_.answer.standing = mover_.list(mover, thread(mover), *this, *this);
    } catch (const Missing& missing) {
        reply_.needs = missing.level;
    }
    reply_.used_all = std::ranges::find(is_used_, false) == is_used_.end();
    return reply_;
}

std::size_t Oracle::use(Level level) {
    const auto found = std::ranges::lower_bound(levels_, level, std::greater{});
    if (found == levels_.end() || *found != level) throw Missing{level};
    const std::size_t place = found - levels_.begin();
    if (!is_used_[place]) show(level, before_[place]);
    is_used_[place] = true;
    return place;
}

bool Oracle::take(Effect& effect) {
    const MoveFacts& facts = effect.facts;
    Answer& answer = reply_.answer;
    answer.accesses.insert(answer.accesses.end(), facts.accesses.begin(), facts.accesses.end());
    if (facts.result == MoveResult::cut) return answer.is_cut = true;
    ++answer.moves;
    answer.wins |= facts.win.has_value();
    if (facts.result != MoveResult::continues) return answer.ends = true;
    answer.makes_progress |= facts.makes_progress;
    answer.forgets |= facts.forgets;

    const std::size_t start = reply_.successors.size();
    reply_.successors.insert(reply_.successors.end(), before_.begin(), before_.end());
    const auto write = [&](Part part, const auto& value) {
        const Level level = variables_->level_of(part);
        if (level == Variables::constant) throw UnforeseenWrite(part);
        const std::size_t place = use(level);
        reply_.successors[start + place] = variables_->digit_of(level, value);
    };
    write(PartNames::of(effect.move.thread), effect.thread);
    variables_->names().for_each_write(effect.changes, write);
    return true;
}

}  // namespace interleave::symbolic
