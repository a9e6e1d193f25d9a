// `outcomes` under each memory model: against herd7, against the axioms, and against each other.
#include <gmock/gmock.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "solver/plan/outcomes.h"
#include "tests/random/axioms.h"
#include "tests/random/generator.h"
#include "tests/random/shrink.h"
#include "tests/random/tier.h"
#include "tests/solver/level_files.h"

namespace interleave {
namespace {

using random_levels::by_tier;
using Lines = std::set<std::string>;

// Nothing if the list is not whole.
std::optional<Lines> lines_under(const std::string& memory, const std::string& level, Reduce reduce = Reduce::automatic,
                                 std::uint64_t most_states = 2'000'000) {
    const Machine machine =
        machine_for_outcomes(load_program("random.level", level, {.memory = memory, .allow = "none", .capacity = "8"}));
    const Outcomes found =
        outcomes_of(machine, {.search = {.workers = 1, .max_states = most_states}, .reduce = reduce});
    if (found.reason || found.bounds_staleness) return std::nullopt;
    Lines lines;
    for (const RunOutcome& outcome : found.all) {
        std::string line = outcome.ending ? std::string(name_of(*outcome.ending)) + ": " : "";
        for (const std::string& printed : outcome.output) line += printed;
        lines.insert(line);
    }
    return lines;
}

TEST(MemoryModels, RelaxedIsWhatHerd7Says) {
    const auto answers = nlohmann::json::parse(read_project_file("tests/cases/relaxed/outcomes.json"));
    EXPECT_EQ(answers.size(), level_files_in("tests/cases/relaxed").size());
    for (const auto& answer : answers.items()) {
        const std::string level = read_project_file("tests/cases/relaxed/" + answer.key());
        for (const Reduce reduce : {Reduce::none, Reduce::automatic})
            EXPECT_EQ(lines_under("relaxed", level, reduce), answer.value().get<Lines>()) << answer.key();
    }
}

TEST(MemoryModels, RelaxedIsWhatTheAxiomsSayAndHasAllThatStrongerModelsHave) {
    const unsigned seeds = by_tier(random_levels::is_sanitized ? 50 : 150, 3'000);
    unsigned weak = 0;
    for (unsigned seed = 0; seed < seeds && !HasFailure(); ++seed) {
        const random_levels::Litmus litmus = random_levels::random_litmus(seed);
        const std::string level = random_levels::level_of(litmus);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + level);
        const Lines allowed = random_levels::outcomes_by_axioms(litmus);
        EXPECT_EQ(lines_under("relaxed", level), allowed);
        Lines weaker = allowed;
        for (const char* memory : {"pso", "tso", "sequential"}) {
            const Lines stronger = lines_under(memory, level).value_or(Lines{"no answer"});
            EXPECT_TRUE(std::ranges::includes(weaker, stronger)) << memory;
            weaker = stronger;
        }
        weak += weaker == allowed ? 0 : 1;
    }
    EXPECT_GT(weak, seeds / 20) << "too few of the tests tell the models apart";
}

bool has_any(const std::string& level, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](const char* word) { return level.find(word) != std::string::npos; });
}

bool is_race_free(const std::string& level) {
    const Machine machine(load_program(
        "random.level", level, {.goal = "data-race", .memory = "sequential", .allow = "none", .capacity = "8"}));
    // A blocked `await` has no step, so it races with nothing; and yet the plain write that frees it carries no view.
    return !has_any(level, {"volatile", "Volatile", "await"}) && solve(machine).verdict == Verdict::safe;
}

struct ModelComparison {
    std::string kind;
    std::string fault;
};

ModelComparison compare_models(const std::string& level) {
    constexpr std::uint64_t most_states = 20'000;
    std::vector<Lines> all;
    for (const char* memory : {"sequential", "tso", "pso", "relaxed"}) {
        const std::optional<Lines> lines = lines_under(memory, level, Reduce::none, most_states);
        if (!lines) return {"unbounded"};
        if (lines != lines_under(memory, level))
            return {.fault = std::string("reductions change the outcomes of ") + memory};
        all.push_back(*lines);
    }
    const Lines& relaxed = all.back();
    if (is_race_free(level)) {
        if (std::ranges::count(all, relaxed) < std::ssize(all))
            return {.fault = "there is no race, and yet the models differ"};
        return {"no race"};
    }
    if (!std::ranges::includes(all[1], all[0]) || !std::ranges::includes(all[2], all[1]) ||
        !std::ranges::includes(relaxed, all[0]))
        return {.fault = "a weaker model lacks an outcome"};
    if (std::ranges::includes(relaxed, all[2])) return {relaxed == all[0] ? "a harmless race" : "relaxed has more"};
    // These read the newest writes under `relaxed`, but miss another thread's pending ones under `tso` and `pso`.
    if (has_any(level, {"await", "atomic"})) return {"pso has more, by await or atomic"};
    return {.fault = "pso has an outcome that relaxed lacks"};
}

TEST(MemoryModels, AgreeOnRandomLevelsWhereTheyShould) {
    std::map<std::string, int> tally;
    for (unsigned seed = 0; seed < by_tier(random_levels::is_sanitized ? 20 : 150, 5'000) && !HasFailure(); ++seed) {
        std::string level = random_levels::generate(seed, random_levels::Profile::hardware);
        level.erase(std::min(level.find("\nFINALLY:"), level.size()));
        level += "\nFINALLY:\nConsole.WriteLine($\"{x} {y}\");\n";
        const ModelComparison comparison = compare_models(level);
        ++tally[comparison.kind];
        if (comparison.fault.empty()) continue;
        ADD_FAILURE() << "seed " << seed << ": " << comparison.fault << '\n'
                      << random_levels::shrink(level,
                                               [](const auto& text) { return !compare_models(text).fault.empty(); });
    }
    for (const auto& [kind, count] : tally) std::cout << kind << ": " << count << '\n';
    EXPECT_GT(tally["no race"], 0);
}

TEST(MemoryModels, AMoveThatComesAfterTheWinBoundsNothing) {
    const Machine machine(load_program("won",
                                       "Memory: relaxed\nCapacity: 2\nGLOBAL:\nvolatile int x;\nA:\nx = 1;\nx = 2;\n"
                                       "B:\nint r = x;\nINVARIANT:\nx == 0;\n"));
    EXPECT_TRUE(solve(machine, {.reduce = Reduce::none}).optimal);
}

TEST(MemoryModels, LocksOfAnyKindMakeRelaxedAsSmallAsSequential) {
    for (const char* guarded :
         {"lock (locks[me % 2]) n[me % 2]++;", "one.Wait(); n[0]++; one.Release();",
          "one.Wait(); Interlocked.Increment(ref n[0]); one.Release();",
          "if (Monitor.TryEnter(locks[0])) { n[0]++; Monitor.Exit(locks[0]); }",
          "rw.EnterWriteLock(); n[0]++; rw.ExitWriteLock(); rw.EnterReadLock(); int r = n[0]; rw.ExitReadLock();"}) {
        const std::string level = std::string("GLOBAL:\nobject[] locks = new object[2]; int[] n = new int[2];\n") +
                                  "SemaphoreSlim one = new(1); ReaderWriterLockSlim rw;\nW[4]:\n" + guarded + "\n";
        const Solution relaxed = solve(Machine(load_program("guarded", level, {.memory = "relaxed"})));
        EXPECT_EQ(relaxed.verdict, Verdict::safe) << guarded;
        EXPECT_EQ(relaxed.states, solve(Machine(load_program("guarded", level))).states) << guarded;
    }
}

}  // namespace
}  // namespace interleave
