#include "solver/symbolic/finale.h"

#include "src/machine/memory_system.h"
#include "src/machine/mover.h"
#include "src/machine/state_rules.h"

namespace interleave::symbolic {

Finale::Finale(const Machine& machine, Variables& variables, Forest& forest)
    : machine_(&machine), variables_(&variables), forest_(&forest), scratch_(variables.first()) {
    for (const ThreadId thread : machine.threads()) {
        if (!machine.program().threads[thread].is_finally) continue;
        level_ = variables.level_of(PartNames::of(thread));
        waiting_ = variables.digit_of(level_, ThreadState{.pc = ThreadState::not_started});
        started_ = variables.digit_of(level_, Mover(machine, Narration::none).started(thread));
    }
}

Node Finale::settled(Node set) {
    if (level_ == 0) return set;
    return forest_->unite(forest_->subtract(set, shift(set, waiting_, waiting_)), shift(set, waiting_, started_));
}

Node Finale::unsettled(Node set) {
    return level_ == 0 ? set : forest_->unite(set, shift(set, started_, waiting_));
}

bool Finale::can_be_put_off_by(ThreadId thread) const {
    return level_ != 0 && machine_->program().threads[thread].is_background &&
           machine_->memory_system().delays_writes();
}

bool Finale::delays(Level level, Digit digit) {
    const ThreadId thread{static_cast<int>(variables_->part_at(level))};
    if (thread >= machine_->thread_count()) return false;
    variables_->set(scratch_, level, digit);
    return delays_finally(private_standing(*machine_, thread, scratch_.threads[thread]));
}

Node Finale::shift(Node node, Digit from, Digit to) {
    if (node == nothing || node == anything) return node;
    return forest_->remembered({Operation::shift, from, node, nothing, to}, [&] {
        const Level level = forest_->level(node);
        for (std::uint32_t index = 0; index < forest_->width(node); ++index) {
            const auto [digit, child] = forest_->branch(node, index);
            if (level == level_ ? digit == from : !delays(level, digit))
                forest_->add(level, level == level_ ? to : digit, shift(child, from, to));
        }
        return forest_->finish(level);
    });
}

}  // namespace interleave::symbolic
