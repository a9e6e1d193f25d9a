#include "src/code/sharing.h"

#include "src/code/control_flow.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace interleave {

Sharing::Sharing(const Program& program, const Code& code)
    : program_(&program), code_(&code), held_(held_locks(code)), uses_(code.layout.location_count()) {
    // With no Background, FINALLY starts only when it is the last thread left. An invariant still watches it.
    const bool has_background = std::ranges::any_of(program.threads, &Thread::is_background);
    std::vector<Users> runners(code.functions.size());
    for (int index = 0; index < std::ssize(program.threads); ++index) {
        const Thread& thread = program.threads[index];
        if (!thread.is_finally || has_background) runners[code.bodies[thread.body]].add(index);
    }
    for (const int index : code.callees_first | std::views::reverse) {
        const Function& function = code.functions[index];
        for (const int callee : function.callees) runners[callee].add(runners[index].who);
        if (runners[index].who != Users::nobody) note_uses(function, runners[index], false);
    }
    if (!program.headers.rules.goals.has(WinKind::invariant)) return;
    const std::vector<bool> is_watching = functions_run_by(code, code.invariants);
    for (std::size_t index = 0; index < is_watching.size(); ++index) {
        if (is_watching[index]) note_uses(code.functions[index], {}, true);
    }
}

void Sharing::note_uses(const Function& function, Users runners, bool is_invariant) {
    for (int pc = function.instructions.first; pc < function.instructions.end(); ++pc) {
        const Instruction& access = code_->instructions[pc];
        if (!access.is_shared_access()) continue;
        effort_ -= access.touches.count;
        is_known_ = effort_ > 0;
        if (!is_known_) return;

        const bool watches = access.builtin == Builtin::monitor_try_enter ||
                             access.builtin == Builtin::monitor_wait_timed ||
                             (access.is_monitor_wait() && program_->headers.rules.allow_spurious_wakeup);
        const Range locations = code_->locations_of(access);
        for (Use& use : std::span(uses_).subspan(locations.first, locations.count)) {
            use.is_read_by_invariant |= is_invariant;
            if (is_invariant) continue;
            use.all.add(runners.who);
            if (access.may_write()) use.writers.add(runners.who);
            use.always_held &= held_[pc];
            use.is_plain |= !access.whole && !access.is_volatile && access.op != Op::on_variable;
            use.is_watched |= watches;
        }
    }
}

bool Sharing::reads_alone(ThreadId thread, Address address) const {
    const Use& use = uses_[Layout::location_of(address)];
    return is_known_ && (use.writers.is_at_most(thread) || use.always_held != 0);
}

bool Sharing::writes_alone(ThreadId thread, Address address) const {
    const Use& use = uses_[Layout::location_of(address)];
    return is_known_ && !use.is_read_by_invariant && (use.all.is_at_most(thread) || use.always_held != 0);
}

// While a thread holds a monitor, the others' operations on it block or throw, whatever it does.
bool Sharing::uses_alone(ThreadId thread, int pc, ObjectId object) const {
    const Use& use = uses_[code_->layout.location_of(object)];
    if (!is_known_ || use.is_watched || use.is_read_by_invariant) return false;
    return use.all.is_at_most(thread) || use.always_held != 0 || (held_[pc] & lock_bits({object, 1})) != 0;
}

bool Sharing::is_contested(Location location) const {
    if (!code_->layout.is_plain(location)) return false;
    const Use& use = uses_[location];
    return !is_known_ || (use.all.who == Users::several && use.writers.who != Users::nobody && use.always_held == 0);
}

bool Sharing::may_race(Location location) const {
    return is_contested(location) && (!is_known_ || uses_[location].is_plain);
}

}  // namespace interleave
