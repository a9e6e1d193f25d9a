// Asks the machine what the table does not know yet, and notes which slots the answer depends on.
#include <map>

#include "solver/level/move_table.h"

namespace interleave {

class MoveTable::Recorder final : public Memory {
public:
    Recorder(Parts& parts, const Packer& packer, Word state) : parts_(&parts), packer_(&packer), state_(state) {}

    [[nodiscard]] std::int32_t word(int address) override {
        return parts_->word(address, read(parts_->word_slot(address)));
    }
    [[nodiscard]] const ObjectState& object(int index) override {
        return parts_->object(index, read(parts_->object_slot(index)));
    }

    PartId read(Slot slot) {
        const auto [known, is_new] = seen_.try_emplace(slot);
        if (is_new) known->second = readings_.emplace_back(slot, packer_->get(state_, slot)).second;
        return known->second;
    }

    [[nodiscard]] std::span<const Reading> readings() const { return readings_; }

private:
    Parts* parts_;
    const Packer* packer_;
    Word state_;
    std::map<Slot, PartId> seen_;
    std::vector<Reading> readings_;
};

const MoveTable::Node& MoveTable::learn(int thread, PartId own, Word state) {
    space_->budget().poll();
    Recorder memory(space_->parts(), packer_, state);
    Node leaf;
    if (thread < thread_count_) {
        leaf = leaf_for(thread, own, memory);
    } else if (first_broken_invariant(space_->machine(), memory)) {
        leaf.tally = 2 * tally::alarm;
    }
    if (memory.readings().empty()) memory.read(packer_.no_slot());
    return attach(thread, own, memory.readings(), leaf);
}

MoveTable::Node MoveTable::leaf_for(int thread, PartId own, Recorder& memory) {
    const ThreadState& state = space_->parts().thread(thread, own);
    const ThreadMoves moves = space_->rules().moves(thread, state, memory);
    const Standing& standing = moves.standing;
    make_room(leaves_, 1);
    make_room(outcomes_, moves.effects.size());
    Node node{.detail = static_cast<std::uint32_t>(leaves_.size())};
    leaves_.push_back(
        {static_cast<std::uint32_t>(outcomes_.size()), static_cast<std::uint32_t>(moves.effects.size()), standing});

    bool always_delays = standing.delays_finally;
    bool all_lead_on = true;
    for (const Effect& effect : moves.effects) {
        const Outcome& outcome = outcomes_.emplace_back(outcome_for(effect, own, memory));
        always_delays = always_delays && outcome.delays_finally;
        all_lead_on = all_lead_on && outcome.kind == EdgeKind::next;
        if (node.count < node.flips.size() && outcome.write_count == 0) {
            node.flips[node.count++] = outcome.flip;
        } else {
            node.count = Node::see_leaf;
        }
    }

    const Machine& machine = space_->machine();
    const bool is_started_finally =
        machine.program().threads[thread].is_finally && state.pc != ThreadState::not_started;
    if (standing.has_step || standing.has_timed_wait || standing.has_pending_write) node.tally += tally::goes_on;
    if (always_delays || is_started_finally) node.tally += tally::holds_finally;
    if (!all_lead_on) {
        node.tally += 2 * tally::alarm;
    } else if (standing.in_critical_section && machine.rules().goals.has(WinKind::critical_section)) {
        node.tally += tally::alarm;
    }
    return node;
}

MoveTable::Outcome MoveTable::outcome_for(const Effect& effect, PartId own, Recorder& memory) {
    Parts& parts = space_->parts();
    const MoveReport& report = effect.report;
    Outcome outcome{.first_write = static_cast<std::uint32_t>(writes_.size()),
                    .label = parts.label_id({effect.move, report.statement, report.makes_progress, report.is_private})};
    if (report.result != MoveResult::continues) {
        outcome.kind = report.result == MoveResult::cut ? EdgeKind::cut : EdgeKind::end;
        if (report.win) outcome.win = static_cast<WinCode>(*report.win);
        return outcome;
    }
    const int thread = effect.move.thread;
    outcome.delays_finally = private_standing(space_->machine(), thread, effect.thread).delays_finally;
    add_change(outcome, thread, own, parts.thread_id(thread, effect.thread));
    for (const auto& [address, value] : effect.words) {
        const Slot slot = parts.word_slot(address);
        // Which bits flip depends on what was there, even if the step never looked.
        add_change(outcome, slot, packer_.is_direct(slot) ? memory.read(slot) : Node::empty,
                   parts.word_id(address, value));
    }
    for (const auto& [index, object] : effect.objects) {
        const Slot slot = parts.object_slot(index);
        add_change(outcome, slot, memory.read(slot), parts.object_id(index, object));
    }
    return outcome;
}

void MoveTable::add_change(Outcome& outcome, Slot slot, PartId from, PartId to) {
    if (from == to) return;
    if (packer_.is_direct(slot)) {
        outcome.flip ^= packer_.with(0, slot, from ^ to);
        return;
    }
    make_room(writes_, 1);
    writes_.emplace_back(slot, to);
    ++outcome.write_count;
}

}  // namespace interleave
