#include "src/machine/other_moves.h"

#include <utility>

#include "src/machine/hoists.h"
#include "src/machine/memory_system.h"
#include "src/machine/reorder.h"

namespace interleave {
namespace {

class OtherMoveLister final : public OtherMoves {
public:
    OtherMoveLister(Step& step, ThreadId thread, const ThreadState& state, Memory& memory, MoveSink& sink)
        : step_(step), code_(step.code()), thread_(thread), state_(state), memory_(memory), sink_(sink) {}

    bool list() {
        const Rules& rules = step_.machine().rules();
        const bool has_timed_wait = state_.pc >= 0 && offer_wake(rules);
        if (!is_stopped_) step_.machine().memory_system().offer_moves(state_, *this);
        if (!is_stopped_ && rules.allow_reorder) offer_swaps();
        if (!is_stopped_ && rules.allow_hoist) offer_hoists();
        return has_timed_wait;
    }

    Step& begin(MoveKind kind, Span statement) override {
        if (!std::exchange(has_share_, true)) sink_.begin_share();
        step_.begin(kind, thread_, state_, memory_);
        step_.facts().statement = statement;
        return step_;
    }

    bool offer() override {
        is_stopped_ = !sink_.take(step_.effect());
        return !is_stopped_;
    }

private:
    bool offer_wake(const Rules& rules) {
        const Instruction& wait = code_.instructions[state_.pc];
        if (!wait.is_second_step || !wait.is_monitor_wait()) return false;
        const bool is_timed = static_cast<Timeout>(state_.at(wait.slot + WaitSlots::timeout)) == Timeout::finite;
        if (!is_timed && !rules.allow_spurious_wakeup) return false;
        Step& step = begin(MoveKind::wake, code_.statement_at(state_.pc).span);
        const ObjectId monitor{static_cast<int>(state_.at(wait.slot)) - 1};
        if (std::erase(step.effect().changes.set_object(monitor, step.object(monitor)).line, thread_) == 0)
            return false;
        step.facts().object = monitor;
        if (is_timed && !wait.discards) step.own().at(wait.slot + WaitSlots::timed_out) = 1;
        offer();
        return is_timed;
    }

    void offer_swaps() {
        const std::optional<RunPosition> place = run_position(code_, state_);
        if (!place) return;
        for (int position = place->current + 1; position < place->size(); ++position) {
            if (!can_swap(*place, position)) continue;
            Step& step = begin(MoveKind::swap, code_.statements[place->member_at(position).statement].span);
            step.effect().move.position = position;
            swap_up(code_, *place, position, step.own());
            if (!offer()) return;
        }
    }

    void offer_hoists() {
        const int loop = loop_at_test(code_, state_);
        if (loop < 0) return;
        for (const int global : code_.loops[loop].hoistable) {
            if (has_hoisted(state_, global)) continue;
            Step& step = begin(MoveKind::hoist, code_.statement_at(state_.pc).span);
            step.effect().move.variable = code_.layout.whole(global);
            hoist(step.own(), {loop, global});
            if (!offer()) return;
        }
    }

    Step& step_;
    const Code& code_;
    ThreadId thread_;
    const ThreadState& state_;
    Memory& memory_;
    MoveSink& sink_;
    bool has_share_ = false;
    bool is_stopped_ = false;
};

}  // namespace

bool list_other_moves(Step& step, ThreadId thread, const ThreadState& state, Memory& memory, MoveSink& sink) {
    return OtherMoveLister(step, thread, state, memory, sink).list();
}

}  // namespace interleave
