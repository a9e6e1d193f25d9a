#include "solver/reduce/sharing.h"

#include <algorithm>
#include <span>

#include "solver/reduce/control_flow.h"

namespace interleave {
namespace {

constexpr int tracked_locks = 64;

std::uint64_t lock_bits(Range objects) {
    std::uint64_t bits = 0;
    for (int object = objects.first; object < std::min(objects.end(), tracked_locks); ++object)
        bits |= std::uint64_t{1} << object;
    return bits;
}

// Leaving a lock once is taken to release it, however often it was entered.
std::uint64_t locks_after(const Instruction& instruction, std::uint64_t held) {
    if (instruction.op != Op::on_object) return held;
    const bool waits =
        instruction.builtin == Builtin::monitor_wait || instruction.builtin == Builtin::monitor_wait_timed;
    if (instruction.builtin == Builtin::monitor_enter || (waits && instruction.is_second_step)) {
        return instruction.touches.count == 1 ? held | lock_bits(instruction.touches) : held;
    }
    return instruction.builtin == Builtin::monitor_exit || waits ? held & ~lock_bits(instruction.touches) : held;
}

}  // namespace

Sharing::Sharing(const Machine& machine)
    : machine_(&machine),
      has_background_(std::ranges::any_of(machine.program().threads, &Thread::is_background)),
      held_(machine.code().instructions.size(), ~Locks{0}),
      words_(machine.code().layout.first_words().size()),
      objects_(machine.code().layout.objects().size()) {
    const Code& code = machine.code();
    std::vector<Users> runners(code.bodies.size());
    for (int thread = 0; thread < machine.thread_count(); ++thread) {
        if (!runs_alone(thread)) runners[machine.program().threads[thread].body].add(thread);
    }
    for (std::size_t body = 0; body < code.bodies.size(); ++body) {
        find_held_locks(code.bodies[body].first);
        if (runners[body].who != Users::nobody) note_uses(code.bodies[body], runners[body].who);
    }
    if (code.invariants.empty() || !machine.rules().goals.has(WinKind::invariant)) return;
    const int first = code.invariants.front();
    std::fill(held_.begin() + first, held_.end(), 0);
    note_uses({first, static_cast<int>(code.instructions.size()) - first}, Users::several);
}

// With no Background, FINALLY starts only when it is the last thread left. An invariant still watches it.
bool Sharing::runs_alone(int thread) const {
    return machine_->program().threads[thread].is_finally && !has_background_;
}

void Sharing::find_held_locks(int entry) {
    const Code& code = machine_->code();
    std::vector<bool> is_reached(code.instructions.size());
    held_[entry] = 0;
    for (std::vector<int> pending{entry}; !pending.empty();) {
        const int pc = pending.back();
        pending.pop_back();
        const Locks after = locks_after(code.instructions[pc], held_[pc]);
        for_each_next_pc(code, pc, [&](int next) {
            if (is_reached[next] && (held_[next] & ~after) == 0) return;
            is_reached[next] = true;
            held_[next] &= after;
            pending.push_back(next);
        });
    }
}

void Sharing::note_uses(Range instructions, int user) {
    for (int pc = instructions.first; pc < instructions.end(); ++pc) {
        const Instruction& instruction = machine_->code().instructions[pc];
        const bool on_object = instruction.op == Op::on_object;
        const bool on_word = instruction.op == Op::load_word || instruction.op == Op::store_word ||
                             (instruction.op == Op::on_variable && instruction.is_shared);
        if (!on_object && !on_word) continue;
        effort_ -= instruction.touches.count;
        is_known_ = effort_ > 0;
        if (!is_known_) return;

        const Builtin builtin = instruction.builtin;
        const bool only_reads = instruction.op == Op::load_word || builtin == Builtin::volatile_read;
        const bool watches = builtin == Builtin::monitor_try_enter || builtin == Builtin::monitor_wait_timed ||
                             (builtin == Builtin::monitor_wait && machine_->rules().allow_spurious_wakeup);
        for (Use& use :
             std::span(on_object ? objects_ : words_).subspan(instruction.touches.first, instruction.touches.count)) {
            use.all.add(user);
            if (!only_reads) use.writers.add(user);
            use.always_held &= held_[pc];
            use.is_watched = use.is_watched || watches;
        }
    }
}

bool Sharing::reads_alone(int thread, int address) const {
    return is_known_ && (words_[address].writers.is_at_most(thread) || words_[address].always_held != 0);
}

bool Sharing::writes_alone(int thread, int address) const {
    return is_known_ && (words_[address].all.is_at_most(thread) || words_[address].always_held != 0);
}

// While a thread holds a monitor, the others' operations on it block or throw, whatever it does.
bool Sharing::uses_alone(int thread, int pc, int object) const {
    const Use& use = objects_[object];
    if (!is_known_ || use.is_watched) return false;
    return use.all.is_at_most(thread) || use.always_held != 0 || (held_[pc] & lock_bits({object, 1})) != 0;
}

}  // namespace interleave
