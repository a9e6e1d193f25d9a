// Gathers reached statements from arcs, from threads that can't move, and from inside `atomic`.
#include "solver/analysis/coverage.h"

#include <algorithm>

#include "solver/analysis/syntax.h"
#include "src/code/code.h"
#include "src/describe/describe.h"

namespace interleave {
namespace {

std::vector<Span> atomic_blocks(const Machine& machine) {
    std::vector<Span> blocks;
    for (const Statement& statement : machine.code().statements) {
        if (statement.source->kind == StmtKind::atomic) blocks.push_back(statement.source->span);
    }
    return blocks;
}

}  // namespace

Coverage::Coverage(const LevelGraph& level, Budget& budget)
    : level_(&level), budget_(&budget), by_thread_(level.machine().thread_count()), runs_atomic_(level.label_count()) {
    std::vector<bool> is_used(level.label_count());
    for (const Arc& arc : level.graph().arcs) is_used[arc.label] = true;
    const std::vector<Span> blocks = atomic_blocks(level.machine());
    for (std::uint32_t index = 0; index < is_used.size(); ++index) {
        const MoveLabel& label = level.label(index);
        if (!is_used[index] || label.move.kind != MoveKind::step) continue;
        note(label.move.thread, label.statement);
        runs_atomic_[index] = std::ranges::any_of(blocks, [&](Span block) { return contains(block, label.statement); });
    }
}

bool Coverage::is_reached_by(int thread, Span statement) {
    if (!by_thread_[thread].contains(statement)) read_states();
    return by_thread_[thread].contains(statement);
}

bool Coverage::is_reached(Span statement) {
    if (!by_any_.contains(statement)) read_states();
    return by_any_.contains(statement);
}

void Coverage::note(int thread, Span statement) {
    if (by_thread_[thread].insert(statement).second) by_any_.insert(statement);
}

void Coverage::read_states() {
    if (has_read_states_) return;
    for (StateIndex state = 0; state < level_->graph().size(); ++state) {
        poll_now_and_then(*budget_, state);
        read_state(state);
    }
    has_read_states_ = true;
}

void Coverage::read_state(StateIndex index) {
    const Machine& machine = level_->machine();
    const State state = level_->state(index);
    const auto arcs = level_->graph().arcs_from(index);
    for (const ThreadId thread : machine.threads()) {
        if (const std::optional<Span> statement = active_statement(machine, state, thread)) note(thread, *statement);
        const auto runs_atomic = [&](const Arc& arc) {
            return runs_atomic_[arc.label] && level_->label(arc.label).move.thread == thread;
        };
        if (std::ranges::none_of(arcs, runs_atomic)) continue;
        for (const Transition& transition : machine.transitions(state, thread)) {
            for (const Span statement : transition.report.begun) note(thread, statement);
        }
    }
}

}  // namespace interleave
