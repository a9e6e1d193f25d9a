// Going round more of a component only makes a loop fairer, and keeps more promises. So a component holds an accepted
// loop exactly when the loop through all of it is one. Stale accesses are the exception, as they are for starvation:
// those that the component does not excuse are taken out, and the rest is tried again.
#include "solver/temporal/breaking_runs.h"

#include <algorithm>
#include <utility>

#include "solver/temporal/accepted_loop.h"

namespace interleave::temporal {
namespace {

// The same endless run, with the loop begun as early as it can be.
BreakingRun rolled_back(BreakingRun run) {
    std::size_t shared = 0;
    while (!run.lead_in.empty() && run.lead_in.back() == run.loop[run.loop.size() - 1 - shared]) {
        run.lead_in.pop_back();
        shared = (shared + 1) % run.loop.size();
    }
    std::ranges::rotate(run.loop, run.loop.end() - static_cast<std::ptrdiff_t>(shared));
    return run;
}

}  // namespace

BreakingRuns::BreakingRuns(const Product& product, Budget& budget)
    : product_(&product),
      budget_(&budget),
      is_dropped_(product.runs().heeds_staleness() ? product.graph().arcs.size() : 0),
      is_on_loop_(product.graph().size()) {
    const StateGraph& graph = product.graph();
    StateIndex lowest = graph.size();
    std::vector<bool> is_open(graph.size(), true);
    for (bool tries_again = true; std::exchange(tries_again, false);) {
        ComponentFinder finder(graph, budget, [this](const Arc& arc) { return has(arc); });
        for (StateIndex node = 0; node < graph.size(); ++node) {
            if (!is_open[node]) finder.exclude(node);
        }
        is_open.assign(is_open.size(), false);
        const auto judge = [&](const Component& component) {
            if (!is_accepting(component)) return;
            const bool has_changed = drop_unfair(component);
            tries_again = tries_again || has_changed;
            for (const StateIndex node : component.states) (has_changed ? is_open : is_on_loop_)[node] = true;
            if (has_changed || std::ranges::min(component.states) > lowest) return;
            lowest = std::ranges::min(component.states);
            nearest_.assign(component.states.begin(), component.states.end());
        };
        for (StateIndex root = graph.size(); root-- > 0;) finder.explore(root, judge);
    }
}

bool BreakingRuns::has(const Arc& arc) const {
    return is_dropped_.empty() || !is_dropped_[&arc - product_->graph().arcs.data()];
}

bool BreakingRuns::is_accepting(const Component& component) const {
    Promises unkept = ~Promises{0};
    for (const std::uint32_t label : component.labels) unkept &= product_->promises_of(label);
    if (component.labels.empty() || unkept != 0) return false;
    const Runs& runs = product_->runs();
    if (runs.fair_threads() == 0) return true;
    std::vector<LoopRecord> records(runs.fair_threads());
    for (const std::uint32_t label : component.labels) {
        const LabelFacts& move = runs.labels()[product_->move_of(label)];
        records[move.thread].see(move.kind, move.makes_progress);
    }
    for (int thread = 0; thread < runs.fair_threads(); ++thread) {
        for (const StateIndex node : component.states)
            records[thread].see(runs.standing(product_->state_of(node), thread));
        if (!records[thread].is_treated_fairly()) return false;
    }
    return true;
}

bool BreakingRuns::drop_unfair(const Component& component) {
    if (is_dropped_.empty()) return false;
    const Labels& labels = product_->runs().labels();
    StaleRecord record;
    for (const std::uint32_t label : component.labels) labels.show(product_->move_of(label), record);
    if (!record.never_renewed()) return false;
    for (const StateIndex node : component.states) {
        for (const Arc& arc : product_->graph().arcs_from(node)) {
            if (!record.excuses(labels.stale_at(product_->move_of(arc.label))))
                is_dropped_[&arc - product_->graph().arcs.data()] = true;
        }
    }
    return true;
}

BreakingRun BreakingRuns::a_short_one() const {
    BreakingRun ending;
    if (!product_->ends().empty()) {
        const StateIndex node = product_->ends().front();
        const StateIndex state = product_->state_of(node);
        ending.lead_in = product_->way_to(node);
        if (!product_->runs().may_stay_in(state)) ending.lead_in.push_back(product_->runs().exit_from(state));
        if (nearest_.empty()) return ending;
    }
    std::vector<bool> is_inside(product_->graph().size());
    for (const StateIndex node : nearest_) is_inside[node] = true;
    const StateIndex start = std::ranges::min(nearest_);
    const auto may_take = [&](const Arc& arc) { return is_inside[arc.target] && has(arc); };
    BreakingRun looping = rolled_back({product_->way_to(start), accepted_loop(*product_, start, may_take, *budget_)});
    return product_->ends().empty() || looping.size() < ending.size() ? std::move(looping) : std::move(ending);
}

void BreakingRuns::mark(std::vector<bool>& states) const {
    for (const StateIndex node : product_->ends()) states[product_->state_of(node)] = true;
    for (StateIndex node = 0; node < is_on_loop_.size(); ++node) {
        if (is_on_loop_[node]) states[product_->state_of(node)] = true;
    }
}

}  // namespace interleave::temporal
