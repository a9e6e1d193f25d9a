// A user's own search, with positions as the keys of a set.
#pragma once
#include <gtest/gtest.h>
#include <interleave/graph.h>

#include <set>
#include <unordered_set>
#include <vector>

namespace interleave::test {

inline void expect_walk_finds_the_graph(const v1::Level& level) {
    std::unordered_set<v1::Position> seen{level.start()};
    for (std::vector<v1::Position> waiting{level.start()}; !waiting.empty();) {
        const v1::Position position = waiting.back();
        waiting.pop_back();
        for (const v1::Move& move : position.moves()) {
            const v1::Position next = position.after(move);
            if (next.win() != "failure" && seen.insert(next).second) waiting.push_back(next);
        }
    }
    std::set<std::size_t> hashes;
    std::ignore = v1::visit_graph(level, [&](const v1::GraphState& state) {
        EXPECT_TRUE(seen.contains(state.position));
        hashes.insert(state.position.hash());
    });
    EXPECT_EQ(hashes.size(), seen.size());
}

}  // namespace interleave::test
