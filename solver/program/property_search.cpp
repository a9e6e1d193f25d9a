#include "solver/program/property_search.h"

#include <memory>

#include "solver/program/tracked_graph.h"
#include "solver/temporal/properties.h"
#include "src/runtime/atoms.h"

namespace interleave::program {
namespace {

temporal::Properties properties_of(const std::shared_ptr<const TrackedGraph>& tracked, Budget& budget) {
    const runtime::Machine& machine = tracked->space().inner().machine();
    const auto valuations_of = [tracked, &machine, &budget](const Formula& formula) {
        const TrackedSpace& space = tracked->space();
        runtime::AtomReader reader(machine);
        std::vector<Valuation> valuations;
        valuations.reserve(tracked->graph().size());
        for (const Word word : tracked->graph().words) {
            valuations.push_back(reader.valuation(formula, space.inner().state(space.inner_word(word))));
            budget.poll();
        }
        return valuations;
    };
    return {tracked,
            {machine.image().files.front().get(), machine.image().properties, machine.settings().rules.fairness,
             valuations_of},
            budget};
}

}  // namespace

std::optional<Finding> find_breaking_run(ProgramSpace& space, const Past& past, Budget& budget,
                                         std::vector<Diagnostic>& warnings) {
    const auto tracked = std::make_shared<const TrackedGraph>(space, true, budget);
    const temporal::Properties properties = properties_of(tracked, budget);
    if (const std::optional<temporal::BreakingRun> run = properties.breaking_run(past)) {
        Finding found{.win = WinKind::property, .loop = run->lead_in.size()};
        for (const Arc* arc : run->arcs()) found.moves.push_back(tracked->label(arc->label).move);
        return found;
    }
    if (tracked->graph().is_complete() && past.empty()) warnings = properties.idle_premises();
    return std::nullopt;
}

std::vector<bool> breaking_states(ProgramSpace& space, const StateGraph& graph, const Past& past, Budget& budget) {
    if (graph.expanded == 0) return std::vector<bool>(graph.size());
    const auto tracked = std::make_shared<const TrackedGraph>(space, true, budget, whole_depth_of(graph));
    return tracked->marks_in(graph, properties_of(tracked, budget).breaking_states(past), budget);
}

}  // namespace interleave::program
