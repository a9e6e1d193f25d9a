// The quick checks for `stuck` and `starvation` have a doubt wherever the exact ones find a victim, and seldom
// elsewhere.
#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <string>

#include "solver/liveness/level_doubts.h"
#include "solver/liveness/liveness.h"
#include "solver/search/search.h"
#include "src/language/load.h"
#include "tests/random/generator.h"
#include "tests/random/tier.h"

namespace interleave {
namespace {

struct DoubtAndTruth {
    bool has_doubt = false;
    bool has_victim = false;
};

// Nothing if the level is too large.
std::optional<DoubtAndTruth> doubt_and_truth(const std::string& text, const std::string& goal, SearchOptions options) {
    const Machine machine(load_program("test.level", text, {.goal = goal}));
    const State first = machine.first_state();
    Budget budget(std::move(options));
    const std::optional<bool> has_doubt = with_enough_folding([&](Folding folding) -> std::optional<bool> {
        LevelSpace space({.machine = &machine, .first = &first}, folding, budget);
        Roll roll(space, budget);
        const SearchResult result = search(roll, budget);
        if (result.limit) return std::nullopt;
        EXPECT_EQ(roll.size(), result.states);
        return may_have_victim(space, roll, budget);
    });
    if (!has_doubt) return std::nullopt;
    const LevelGraph graph(machine, first, budget);
    const Victims victims = goal == "stuck" ? stuck_threads(graph, budget) : starving_threads(graph, budget);
    return DoubtAndTruth{*has_doubt, std::ranges::count(victims, no_victim) < std::ssize(victims)};
}

TEST(Doubts, CoverEveryVictimOfRandomLevels) {
    for (const std::string goal : {"stuck", "starvation"}) {
        int victims = 0;
        int proofs = 0;
        int needless = 0;
        for (std::uint64_t seed = 0; seed < random_levels::by_tier(200, 10'000); ++seed) {
            const std::string text = random_levels::generate(seed, random_levels::Profile::everything);
            const Strategy strategy = seed % 4 == 0 ? Strategy::dfs : Strategy::bfs;
            const auto found = doubt_and_truth(text, goal, {.strategy = strategy, .workers = 1, .max_states = 3'000});
            if (!found) continue;
            EXPECT_TRUE(found->has_doubt || !found->has_victim) << goal << " in\n" << text;
            ++(found->has_victim ? victims : found->has_doubt ? needless : proofs);
        }
        EXPECT_GT(victims, 0);
        EXPECT_GT(proofs, 10 * needless);
    }
}

TEST(Doubts, AreExactForLocksOnTwoWorkers) {
    const auto lock = [](const std::string& enter, const std::string& leave) {
        return "GLOBAL:\nint next; int serving;\nP[5]:\nwhile (true) { noncritical_section(); " + enter +
               " critical_section(); " + leave + " }\n";
    };
    const std::string ticket = "int t; atomic { t = next; next = (next + 1) % 5; } while (serving != t) ;";
    const std::string fair = lock(ticket, "serving = (t + 1) % 5;");
    const std::string unfair = lock("while (Interlocked.Exchange(ref next, 1) != 0) ;", "next = 0;");
    const std::string broken = lock(ticket, "if (t != 4) serving = t + 1;");
    const auto expect = [](const std::string& text, const std::string& goal, bool has_victim) {
        const std::optional<DoubtAndTruth> found = doubt_and_truth(text, goal, {.workers = 2});
        EXPECT_TRUE(found && found->has_victim == has_victim && found->has_doubt == has_victim) << goal << " in\n"
                                                                                                << text;
    };
    expect(fair, "stuck", false);
    expect(fair, "starvation", false);
    expect(unfair, "stuck", false);
    expect(unfair, "starvation", true);
    expect(broken, "stuck", true);
}

}  // namespace
}  // namespace interleave
