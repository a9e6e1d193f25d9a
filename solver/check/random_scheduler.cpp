// Treats the state graph as a Markov chain, and lets probability flow through it from the first state.
#include "solver/check/random_scheduler.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solver/analysis/predecessors.h"

namespace interleave {
namespace {

constexpr std::uint64_t most_arcs_followed = 200'000'000;

bool can_win_by_chance(const WinMap& wins, StateIndex state) {
    const RegionWin* region = wins.region_ahead(state);
    return wins.distance(state) && (region == nullptr || !region->needs_loop);
}

// States from which every endless or ended game is a win.
std::vector<bool> certain_wins(const WinMap& wins) {
    const StateGraph& graph = wins.graph();
    std::vector<bool> loses(graph.size());
    for (StateIndex state = 0; state < graph.size(); ++state) {
        const auto ends_without_win = [](const Arc& arc) { return arc.target == Arc::end_without_win; };
        loses[state] = !can_win_by_chance(wins, state) || std::ranges::any_of(graph.arcs_from(state), ends_without_win);
    }
    std::vector<bool> certain = Predecessors(graph).reaching(std::move(loses));
    certain.flip();
    return certain;
}

class Flow {
public:
    explicit Flow(const StateGraph& graph) : graph_(&graph) {}

    // Shares a state's probability among its moves. `arrive` gets the share of each that leads to a state.
    template <class Arrive>
    void leave(StateIndex state, double chance, Arrive arrive) {
        const auto arcs = graph_->arcs_from(state);
        const double share = chance / static_cast<double>(std::ssize(arcs) - std::ranges::count_if(arcs, &Arc::is_cut));
        for (const Arc& arc : arcs) {
            if (arc.leads_to_state()) arrive(arc.target, share);
            if (arc.win() != no_win) won_ += share;
        }
        work_ += arcs.size();
    }

    void add_win(double chance) { won_ += chance; }
    void add_work(std::uint64_t work) { work_ += work; }
    [[nodiscard]] double won() const { return std::min(won_, 1.0); }
    [[nodiscard]] bool is_exhausted() const { return work_ > most_arcs_followed; }

private:
    const StateGraph* graph_;
    double won_ = 0;
    std::uint64_t work_ = 0;
};

}  // namespace

// States are numbered breadth-first, so one sweep carries probability along every arc but those that lead back.
std::optional<double> chance_of_winning(const WinMap& wins, Budget& budget) {
    constexpr double precision = 1e-7;  // relative, so that a tiny chance is right too
    const std::vector<bool> is_certain = certain_wins(wins);
    Flow flow(wins.graph());
    std::vector<double> waiting(wins.graph().size());
    const auto arrive = [&](StateIndex state, double chance) {
        if (is_certain[state] || (wins.distance(state) == 0U && can_win_by_chance(wins, state))) {
            flow.add_win(chance);
        } else if (can_win_by_chance(wins, state)) {
            waiting[state] += chance;
        }
    };
    arrive(0, 1);
    while (std::accumulate(waiting.begin(), waiting.end(), 0.0) > precision * flow.won()) {
        if (flow.is_exhausted()) return std::nullopt;
        budget.poll();
        flow.add_work(waiting.size());
        for (StateIndex state = 0; state < waiting.size(); ++state) {
            if (waiting[state] > 0) flow.leave(state, std::exchange(waiting[state], 0), arrive);
        }
    }
    return flow.won();
}

std::optional<double> chance_of_winning_within(const WinMap& wins, std::uint32_t moves, Budget& budget) {
    Flow flow(wins.graph());
    std::vector<double> arriving(wins.graph().size());
    std::vector<StateIndex> arrivals;
    const auto arrive = [&](StateIndex state, double chance) {
        if (!can_win_by_chance(wins, state) || wins.distance(state) > moves) return;
        if (wins.distance(state) == 0U) return flow.add_win(chance);
        if (arriving[state] == 0) arrivals.push_back(state);
        arriving[state] += chance;
    };
    arrive(0, 1);
    std::vector<std::pair<StateIndex, double>> present;
    while (!arrivals.empty()) {
        if (flow.is_exhausted()) return std::nullopt;
        budget.poll();
        present.clear();
        for (const StateIndex state : arrivals) present.emplace_back(state, std::exchange(arriving[state], 0));
        arrivals.clear();
        --moves;
        for (const auto& [state, chance] : present) flow.leave(state, chance, arrive);
    }
    return flow.won();
}

}  // namespace interleave
