#include "solver/level/lane_expander.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "solver/level/tally.h"
#include "src/code/code.h"

namespace interleave {

LaneExpander::LaneExpander(LevelSpace& space, Packer& packer, LargeSteps& plans)
    : space_(&space),
      packer_(&packer),
      plans_(&plans),
      charge_(space.budget()),
      memory_(space.machine(), space.parts(), packer, space.budget()),
      operations_(space.machine(), space.parts(), space.budget()),
      writer_(packer),
      endings_(space),
      lockstep_(space.machine(), *this),
      tallies_(space.machine().thread_count()),
      holding_(space.machine().program().invariants.size()) {}

void LaneExpander::expand(std::span<const Word> states) {
    states_ = states;
    memory_.start(states);
    target_count_ = 0;
    has_too_many_targets_ = false;
    std::fill_n(is_dropped_.begin(), states.size(), false);
    for (const ThreadId thread : space_->machine().threads()) expand_thread(thread);
    for (int invariant = 0; invariant < std::ssize(holding_); ++invariant) check_invariant(invariant);
    charge_buffers();
}

// They are bounded, and so are charged once they have grown.
void LaneExpander::charge_buffers() {
    const std::size_t bytes = sizeof(LaneExpander) + lockstep_.bytes() + writer_.bytes() +
                              (tallies_.size() * sizeof(tallies_[0])) + (holding_.size() * most_lanes) +
                              (group_of_.size() * sizeof(group_of_[0])) +
                              (targets_.size() * (sizeof(Word) + sizeof(Lane)));
    if (bytes > charge_.bytes()) charge_.add(bytes - charge_.bytes());
}

// The states in which the thread has the same part make its step together.
void LaneExpander::expand_thread(ThreadId thread) {
    std::fill_n(tallies_[thread].begin(), states_.size(), left_out);
    const std::span<Plan* const> plans = plans_->plans_of(thread);
    if (plans.empty()) return;
    if (group_of_.size() < plans.size()) group_of_.resize(plans.size());
    std::uint16_t group_count = 0;
    for (std::size_t lane = 0; lane < states_.size(); ++lane) {
        const PartId own = packer_->get(states_[lane], Parts::field_of(thread));
        if (own >= plans.size() || plans[own] == nullptr) continue;
        if (group_of_[own] == 0) {
            if (group_count == groups_.size()) groups_.emplace_back();
            groups_[group_count].first = own;
            groups_[group_count].second.clear();
            group_of_[own] = ++group_count;
        }
        groups_[group_of_[own] - 1].second.push_back(static_cast<Lane>(lane));
    }
    const auto groups = std::span(groups_).first(group_count);
    for (const auto& group : groups) group_of_[group.first] = 0;

    thread_ = thread;
    for (const auto& [own, lanes] : groups) {
        own_ = own;
        Plan& plan = *plans[own];
        for (Lanes rest = lanes; plan.lanes > 0 && !has_too_many_targets_ && rest.size() >= plans_->least_lanes();) {
            const Lanes some = rest.first(std::min(rest.size(), plan.lanes));
            rest = rest.subspan(some.size());
            run_step(plan, some);
        }
    }
}

void LaneExpander::begin_run(Lanes lanes) {
    if (lanes_since_poll_ += lanes.size(); lanes_since_poll_ >= most_lanes) {
        lanes_since_poll_ = 0;
        space_->budget().poll();
    }
    for (const Lane lane : lanes) has_moved_[lane] = is_given_up_[lane] = false;
}

void LaneExpander::run_step(Plan& plan, Lanes lanes) {
    const Machine& machine = space_->machine();
    space_->parts().read(thread_, own_, before_);
    begin_run(lanes);
    const std::size_t first_target = target_count_;
    if (!lockstep_.run_step(before_, lanes)) {
        target_count_ = first_target;
        if (has_too_many_targets_ && states_.size() / 2 >= plans_->least_lanes()) {
            most_states_ = states_.size() / 2;
        } else {
            plans_->note_run_too_large(plan, lanes.size());
        }
        return;
    }

    // No move ends the thread, so each leaves it as it stands with FINALLY.
    Share share{.standing = private_standing(machine, thread_, before_)};
    const bool is_finally = machine.program().threads[thread_].is_finally;
    const std::uint32_t if_blocked = tally::of(machine.rules().goals, share, is_finally);
    share.standing.has_step = true;
    const std::uint32_t if_moved = tally::of(machine.rules().goals, share, is_finally);
    std::size_t given_up = 0;
    for (const Lane lane : lanes) {
        tallies_[thread_][lane] = is_given_up_[lane] ? left_out : has_moved_[lane] ? if_moved : if_blocked;
        given_up += is_given_up_[lane] ? 1 : 0;
    }
    plans_->note_run(plan, lanes.size(), given_up);
    if (given_up == 0) return;
    const std::size_t end = std::exchange(target_count_, first_target);
    for (std::size_t index = first_target; index < end; ++index) {
        if (is_given_up_[sources_[index]]) continue;
        targets_[target_count_] = targets_[index];
        sources_[target_count_++] = sources_[index];
    }
}

void LaneExpander::check_invariant(int invariant) {
    std::fill_n(holding_[invariant].begin(), states_.size(), false);
    Plan& plan = plans_->invariant_plan(invariant);
    if (plan.lanes == 0) return;
    std::array<Lane, most_lanes> all{};
    std::iota(all.begin(), all.end(), Lane{0});
    const Lanes lanes = std::span(all).first(states_.size());
    begin_run(lanes);
    // Fewer lanes would not make it smaller, as it writes nothing.
    if (!lockstep_.run_invariant(space_->machine().code().invariants[invariant], lanes))
        return plans_->note_run_too_large(plan, 0);
    for (const Lane lane : lanes) holding_[invariant][lane] = !is_given_up_[lane];
    plans_->note_run(plan, lanes.size(),
                     std::count(is_given_up_.begin(), is_given_up_.begin() + std::ssize(lanes), true));
}

void LaneExpander::give_up(Lanes lanes) {
    for (const Lane lane : lanes) is_given_up_[lane] = true;
}

bool LaneExpander::take(const ThreadState& thread, Lanes lanes, const LaneWrites& writes) {
    constexpr std::size_t most_targets = 1 << 17;
    const std::optional<PartId> own = endings_.part_after(thread_, before_, thread);
    if (!own) {
        give_up(lanes);
        return true;
    }
    if (const std::size_t needed = target_count_ + lanes.size(); needed > targets_.size()) {
        has_too_many_targets_ = needed > most_targets;
        if (has_too_many_targets_) return false;
        targets_.resize(std::bit_ceil(needed));
        sources_.resize(targets_.size());
    }
    const std::span<Word> targets = std::span(targets_).subspan(target_count_, lanes.size());
    std::ranges::copy(lanes, sources_.data() + target_count_);
    target_count_ += lanes.size();
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        targets[index] = states_[lanes[index]];
        has_moved_[lanes[index]] = true;
    }
    writer_.start(targets);
    if (*own != own_) std::fill_n(writer_.add_column(Parts::field_of(thread_)), lanes.size(), *own);
    writes.for_each_column([&](const LaneWrites::Column& column) {
        memory_.number_writes(column, lanes, writer_.add_column(memory_.field_of(column.location)));
    });
    writer_.finish();
    return true;
}

void LaneExpander::add_targets(Batch& batch) const {
    if (batch.targets.size() < batch.target_count + target_count_)
        batch.targets.resize(batch.target_count + target_count_);
    Word* out = batch.targets.data() + batch.target_count;
    const std::size_t covered = batch.state_count;
    for (std::size_t index = 0, count = target_count_; index < count; ++index) {
        *out = targets_[index];
        out += sources_[index] < covered && !is_dropped_[sources_[index]] ? 1 : 0;
    }
    batch.target_count = out - batch.targets.data();
}

}  // namespace interleave
