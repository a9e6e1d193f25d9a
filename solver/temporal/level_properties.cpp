#include "solver/temporal/level_properties.h"

#include <tuple>

#include "solver/liveness/level_threads.h"
#include "solver/temporal/level_valuations.h"
#include "src/machine/referee.h"

namespace interleave::temporal {

Past past_of(const Machine& machine, std::span<const Move> played) {
    if (played.empty()) return {};
    PropertyWatch watch(machine);
    Referee referee(machine);
    Transition last{.next = referee.first_state()};
    for (const Move& move : played) {
        watch.see(last.next);
        std::ignore = referee.advance(last, move);
    }
    return watch.seen();
}

Properties properties_of(const LevelGraph& level, Budget& budget) {
    const Machine& machine = level.machine();
    return {std::make_shared<LevelThreads>(level),
            {&machine.program().source, machine.program().properties, machine.rules().fairness,
             [&](const Formula& formula) { return valuations_in(level, formula, budget); }},
            budget};
}

Trace trace_of(const LevelGraph& level, const BreakingRun& run) {
    Trace trace{.loop = run.lead_in.size()};
    for (const Arc* arc : run.arcs()) trace.moves.push_back(level.label(arc->label).move);
    return trace;
}

}  // namespace interleave::temporal
