#include "solver/level/lesson.h"

#include <algorithm>
#include <utility>

#include "src/machine/state_rules.h"

namespace interleave {

Lesson::Lesson(LevelSpace& space, Packer& packer)
    : space_(&space),
      parts_(&space.parts()),
      packer_(&packer),
      source_(space.rules().source()),
      invariants_(space.machine(), Narration::none),
      memory_(space.parts(), packer, space.budget()),
      labels_staleness_(space.machine().rules().goals.has_loops()) {}

void Lesson::start(Word state) {
    constexpr unsigned lessons_between_polls = 16;
    if (work_++ % lessons_between_polls == 0) space_->budget().poll();
    memory_.start(state);
    share_has_step_ = false;
    ends_.clear();
    moves_.clear();
    writes_.clear();
    accesses_.clear();
}

void Lesson::learn(ThreadId thread, PartId own, Word state) {
    start(state);
    own_ = own;
    parts_->read(thread, own, thread_);
    standing_ = source_->list(thread, thread_, memory_, *this);
    begin_share();
}

bool Lesson::learn_invariant(int invariant, Word state) {
    start(state);
    const Machine& machine = space_->machine();
    return invariants_.holds(machine.code().invariants[invariant], machine.program().invariants[invariant], memory_);
}

void Lesson::begin_share() {
    ends_.push_back(
        {memory_.share_readings().size(), moves_.size(), accesses_.size(), std::exchange(share_has_step_, false)});
    memory_.begin_share();
}

// A wake is in the last share.
Share Lesson::share(std::size_t index) const {
    const ShareEnd start = index == 0 ? ShareEnd{} : ends_[index - 1];
    const ShareEnd& end = ends_[index];
    Standing standing = standing_;
    standing.has_step = end.has_step;
    standing.has_timed_wait = standing.has_timed_wait && index + 1 == ends_.size();
    return {memory_.share_readings().subspan(start.readings, end.readings - start.readings),
            std::span(moves_).subspan(start.moves, end.moves - start.moves),
            std::span(accesses_).subspan(start.accesses, end.accesses - start.accesses), standing};
}

bool Lesson::take(Effect& effect) {
    constexpr std::size_t moves_between_polls = 256;
    const MoveFacts& facts = effect.facts;
    share_has_step_ = share_has_step_ || effect.move.kind == MoveKind::step;
    accesses_.insert(accesses_.end(), facts.accesses.begin(), facts.accesses.end());
    PackedMove& move = moves_.emplace_back();
    if (moves_.size() % moves_between_polls == 0) space_->budget().poll();
    move.first_write = static_cast<std::uint32_t>(writes_.size());
    move.label = label_of(effect);
    if (facts.result != MoveResult::continues) {
        move.kind = facts.result == MoveResult::cut ? EdgeKind::cut : EdgeKind::end;
        if (facts.win) move.win = static_cast<WinCode>(*facts.win);
        return true;
    }
    move.forgets = facts.forgets && !space_->has_forgotten();
    const ThreadId thread = effect.move.thread;
    move.moved = private_standing(space_->machine(), thread, effect.thread);
    if (effect.thread != thread_)
        add_change(move, Parts::field_of(thread), own_, parts_->id_of(thread, effect.thread, writer_));
    for (const auto& [address, value] : effect.changes.words())
        add_shared_change(move, parts_->field_of(address), parts_->id_of(address, value, writer_));
    for (const auto& [id, object] : effect.changes.objects())
        add_shared_change(move, parts_->field_of(id), parts_->id_of(id, object, writer_));
    if (const Histories* histories = effect.changes.histories())
        add_shared_change(move, parts_->histories_field(), parts_->id_of(*histories, writer_));
    if (move.write_count > 1) std::ranges::sort(std::span(writes_).last(move.write_count), {}, &FieldPart::field);
    return true;
}

std::uint32_t Lesson::label_of(const Effect& effect) {
    label_.move = effect.move;
    label_.statement = effect.facts.statement;
    label_.makes_progress = effect.facts.makes_progress;
    label_.is_private = effect.facts.is_private;
    label_.output = effect.story.output;
    if (labels_staleness_) {
        label_.stale_at = effect.facts.stale_at;
        label_.renewed = effect.facts.renewed;
    }
    const std::size_t choice = label_.move.choice.empty() ? 0 : label_.move.choice.back();
    auto& recent = recent_labels_[(label_.statement.begin + (7 * choice) + label_.move.thread) % recent_labels_.size()];
    if (!recent || recent->first != label_) recent = {label_, parts_->label_id(label_, writer_)};
    return recent->second;
}

// Which bits flip depends on what was there, even if the move never looked.
void Lesson::add_shared_change(PackedMove& move, Field field, PartId to) {
    constexpr PartId unknown = ~PartId{0};
    add_change(move, field,
               packer_->is_direct(field) ? memory_.read(field) : memory_.read_in_this_share(field).value_or(unknown),
               to);
}

void Lesson::add_change(PackedMove& move, Field field, PartId from, PartId to) {
    if (from == to) return;
    if (packer_->is_direct(field)) {
        move.flip ^= packer_->with(0, field, from ^ to);
        return;
    }
    writes_.push_back({field, to});
    ++move.write_count;
}

}  // namespace interleave
