#include "solver/level/large_steps.h"

#include <algorithm>
#include <tuple>

#include "solver/level/cache_room.h"
#include "src/machine/lockstep.h"

namespace interleave {
namespace {

constexpr std::uint64_t bytes_for_lockstep = std::uint64_t{24} << 20;  // several times what its buffers can take
constexpr std::int64_t most_credit = 1 << 14;

}  // namespace

LargeSteps::LargeSteps(LevelSpace& space)
    : charge_(space.budget()),
      is_forced_(space.forces_lockstep()),
      has_room_(space.budget().max_bytes() / space.budget().workers() >= bytes_for_lockstep),
      can_run_steps_(Lockstep::can_run_steps(space.machine())),
      by_part_(space.machine().thread_count()),
      invariants_(space.machine().program().invariants.size()) {}

bool LargeSteps::adds_up(Plan& plan, std::size_t readings) {
    constexpr std::uint64_t enough_effort = 1 << 12;
    plan.effort += readings;
    if (!plan.is_decided && has_room_ && (is_forced_ || plan.effort >= enough_effort)) {
        plan = {.lanes = most_lanes, .is_decided = true, .credit = most_credit};
        is_any_in_use_ = true;
    }
    return plan.lanes > 0;
}

void LargeSteps::note_lesson(ThreadId thread, PartId own, int pc, std::size_t readings) {
    constexpr PartId most_parts = 1 << 17;
    constexpr std::size_t bytes_per_plan = 64;
    if (!can_run_steps_ || own >= most_parts || (readings < 2 && !is_forced_)) return;
    const auto [entry, is_new] = by_pc_.try_emplace(pc);
    if (is_new) charge_.add(bytes_per_plan);
    if (!adds_up(entry->second, readings)) return;
    std::vector<Plan*>& plans = by_part_[thread];
    if (own >= plans.size()) {
        make_room(plans, own + 1 - plans.size(), charge_);
        plans.resize(own + 1);
    }
    plans[own] = &entry->second;
}

void LargeSteps::note_invariant_lesson(int invariant, std::size_t readings) {
    if (readings >= 2 || is_forced_) std::ignore = adds_up(invariants_[invariant], readings);
}

// All states check an invariant alike, so lockstep is quicker than even a small tree, once it is worth setting up.
void LargeSteps::note_states(std::size_t states) {
    for (Plan& plan : invariants_) {
        if (plan.effort > 0) std::ignore = adds_up(plan, states / 8);
    }
}

void LargeSteps::note_run(Plan& plan, std::size_t lanes, std::size_t given_up) const {
    plan.credit = std::min(most_credit,
                           plan.credit + static_cast<std::int64_t>(lanes) - (3 * static_cast<std::int64_t>(given_up)));
    if (plan.credit < 0 && !is_forced_) plan.lanes = 0;
}

void LargeSteps::note_run_too_large(Plan& plan, std::size_t lanes) const {
    plan.lanes = lanes / 2 >= least_lanes() ? lanes / 2 : 0;
}

}  // namespace interleave
