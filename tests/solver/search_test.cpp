// The search on random graphs with costs, cuts and wins, against Bellman and Ford.
#include "solver/search/search.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <map>
#include <random>
#include <ranges>

#include "solver/search/model.h"

namespace interleave {
namespace {

class RandomGraph {
public:
    using State = std::size_t;

    RandomGraph(std::uint64_t seed, std::size_t size) : arcs_(size), wins_(size, no_win) {
        std::mt19937_64 engine(seed);
        const std::array<Cost, 4> costs = {1, 1, seed % 3 == 0 ? 1 : Cost{5}, seed % 3 == 2 ? major_cost + 1 : 1};
        const auto is_rare = [&] { return seed % 4 != 0 && engine() % size < 2; };
        for (std::size_t from = 0; from < size; ++from) {
            if (is_rare()) wins_[from] = static_cast<WinCode>(engine() % 3);
            for (std::uint32_t label = 0; label < 3; ++label) {
                Successor<State> arc{.label = label, .cost = costs.at(engine() % costs.size())};
                if (!is_rare()) {
                    arc.state = engine() % size;
                } else if (engine() % 3 == 0) {
                    arc.is_cut = true;
                } else {
                    arc.win = static_cast<WinCode>(static_cast<int>(engine() % 4) - 1);
                }
                arcs_[from].push_back(arc);
            }
        }
    }

    [[nodiscard]] static State first() { return 0; }
    void successors(State state, std::vector<Successor<State>>& out) const {
        out.insert(out.end(), arcs_[state].begin(), arcs_[state].end());
    }
    [[nodiscard]] WinCode win(State state) const { return wins_[state]; }
    [[nodiscard]] static std::size_t hash(State state) { return state; }
    [[nodiscard]] std::span<const Successor<State>> arcs(State state) const {
        return win(state) == no_win ? std::span(arcs_[state]) : std::span<const Successor<State>>();
    }

private:
    std::vector<std::vector<Successor<State>>> arcs_;
    std::vector<WinCode> wins_;
};

struct GraphFacts {
    std::map<std::size_t, Cost> costs = {{0, 0}};
    std::map<WinCode, Cost> wins;
    std::optional<Cost> first_cut;
    std::uint64_t transitions = 0;
};

template <class Key>
bool lower(std::map<Key, Cost>& costs, Key key, Cost cost) {
    const auto [entry, is_new] = costs.emplace(key, cost);
    return is_new || std::exchange(entry->second, std::min(entry->second, cost)) > cost;
}

GraphFacts facts_of(const RandomGraph& graph) {
    GraphFacts facts;
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [state, cost] : facts.costs) {
            for (const auto& arc : graph.arcs(state))
                changed |= arc.state && lower(facts.costs, *arc.state, cost + arc.cost);
        }
    }
    for (const auto& [state, cost] : facts.costs) {
        if (graph.win(state) != no_win) lower(facts.wins, graph.win(state), cost);
        for (const auto& arc : graph.arcs(state)) {
            if (arc.win != no_win) lower(facts.wins, arc.win, cost + arc.cost);
            if (arc.is_cut) facts.first_cut = std::min(cost, facts.first_cut.value_or(cost));
            facts.transitions += arc.is_cut ? 0 : 1;
        }
    }
    return facts;
}

SearchResult search_graph(const RandomGraph& graph, const SearchOptions& options, Wanted wanted) {
    Budget budget(options);
    ModelSpace space(graph, budget);
    return search(space, budget, wanted);
}

// The labels of a path, once it is seen to lead to its win at its cost.
std::vector<std::uint32_t> checked_labels(const RandomGraph& graph, const FoundWin& found) {
    std::vector<std::uint32_t> labels;
    std::size_t state = 0;
    WinCode win = graph.win(0);
    Cost cost = 0;
    for (const Edge& edge : found.path) {
        const auto& arc = graph.arcs(state)[edge.label];
        state = arc.state.value_or(0);
        win = arc.state ? graph.win(state) : arc.win;
        cost += arc.cost;
        labels.push_back(edge.label);
    }
    EXPECT_EQ(win, found.win);
    EXPECT_EQ(cost, found.cost);
    return labels;
}

void check_every_win(const RandomGraph& graph, const GraphFacts& facts) {
    const SearchResult result = search_graph(graph, {.workers = 2}, Wanted::every_win);
    std::map<WinCode, Cost> wins;
    for (const FoundWin& found : result.wins) {
        checked_labels(graph, found);
        wins.emplace(found.win, found.cost);
    }
    EXPECT_EQ(wins, facts.wins);
    EXPECT_EQ(result.first_cut, facts.first_cut);
    EXPECT_EQ(result.states, facts.costs.size());
    EXPECT_EQ(result.transitions, facts.transitions);
}

void check_one_win(const RandomGraph& graph, const GraphFacts& facts) {
    const SearchResult alone = search_graph(graph, {.workers = 1}, Wanted::one_win);
    const SearchResult many = search_graph(graph, {.workers = 3}, Wanted::one_win);
    const SearchResult deep = search_graph(graph, {.strategy = Strategy::dfs, .workers = 3}, Wanted::one_win);
    for (const SearchResult* result : {&alone, &many, &deep}) {
        ASSERT_EQ(result->wins.size(), facts.wins.empty() ? 0U : 1U);
        if (facts.wins.empty()) {
            EXPECT_EQ(result->states, facts.costs.size());
            EXPECT_EQ(result->first_cut.has_value(), facts.first_cut.has_value());
        }
    }
    if (facts.wins.empty()) return;
    EXPECT_EQ(alone.wins[0].cost, std::ranges::min(facts.wins | std::views::values));
    EXPECT_EQ(checked_labels(graph, alone.wins[0]), checked_labels(graph, many.wins[0]));
    checked_labels(graph, deep.wins[0]);
}

TEST(Search, AgreesWithBellmanFordOnRandomGraphs) {
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        SCOPED_TRACE(seed);
        const RandomGraph graph(seed, seed < 3 ? 12'000 : 3 + seed);
        const GraphFacts facts = facts_of(graph);
        check_every_win(graph, facts);
        check_one_win(graph, facts);
        const SearchResult doubt = search_graph(graph, {}, Wanted::any_doubt);
        EXPECT_EQ(!doubt.wins.empty() || doubt.first_cut, !facts.wins.empty() || facts.first_cut);
    }
}

// A tree whose words are spread over all 64 bits, and often differ in only one of them.
class ScatteredTree final : public StateSpace {
public:
    static constexpr int bits_set = 3;

    Word first() override { return 0; }
    std::unique_ptr<Expander> expander() override { return std::make_unique<BitSetter>(); }

private:
    class BitSetter final : public Expander {
    public:
        WinCode edges(Word state, std::vector<Edge>& edges) override {
            edges.clear();
            for (std::uint32_t bit = 0; bit < 64 && std::popcount(state) < bits_set; ++bit) {
                edges.push_back({.target = state | (Word{1} << bit), .label = bit});
            }
            if (state == 0) edges.push_back({.target = ~Word{0}});
            return no_win;
        }
    };
};

TEST(Search, TellsAllWordsApart) {
    for (const Strategy strategy : {Strategy::bfs, Strategy::dfs}) {
        Budget budget({.strategy = strategy, .workers = 2});
        ScatteredTree space;
        EXPECT_EQ(search(space, budget).states, 2U + 64 + (64 * 63 / 2) + (64 * 63 * 62 / 6));
        EXPECT_EQ(budget.bytes(), 0U);
    }
}

// Each layer is a row, and each cell leads to three of the next row's. The last row has the win.
class Corridor final : public StateSpace {
public:
    static constexpr Word width = 300;
    static constexpr Word rows = 800;

    explicit Corridor(bool has_win) : has_win_(has_win) {}

    Word first() override { return 0; }
    std::unique_ptr<Expander> expander() override { return std::make_unique<Walker>(has_win_); }

private:
    class Walker final : public Expander {
    public:
        explicit Walker(bool has_win) : has_win_(has_win) {}

        WinCode edges(Word state, std::vector<Edge>& edges) override {
            edges.clear();
            const Word next_row = (state / width) + 1;
            for (std::uint32_t way = 0; way < 3 && next_row < rows; ++way)
                edges.push_back({.target = (next_row * width) + (((3 * state) + way) % width), .label = way});
            return has_win_ && state == (rows * width) - 1 ? 0 : no_win;
        }

    private:
        bool has_win_;
    };

    bool has_win_;
};

TEST(Search, SharesNarrowLayersAndLosesNothing) {
    for (const bool has_win : {false, true}) {
        const auto search_on = [&](unsigned workers) {
            Budget budget({.workers = workers});
            Corridor space(has_win);
            const SearchResult result = search(space, budget);
            std::vector<std::uint32_t> ways;
            for (const FoundWin& win : result.wins)
                std::ranges::transform(win.path, std::back_inserter(ways), &Edge::label);
            return std::tuple(result.states, result.transitions, ways);
        };
        const auto alone = search_on(1);
        EXPECT_EQ(std::get<0>(alone), 1 + 3 + 9 + 27 + 81 + 243 + ((Corridor::rows - 6) * Corridor::width));
        EXPECT_EQ(std::get<2>(alone).size(), has_win ? Corridor::rows - 1 : 0);
        EXPECT_EQ(search_on(3), alone);
    }
}

}  // namespace
}  // namespace interleave
