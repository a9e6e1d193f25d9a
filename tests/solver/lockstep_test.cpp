// Steps that run in lockstep, against the same steps made one state at a time.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>
#include <string>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "solver/level/level_space.h"
#include "solver/plan/solve.h"
#include "solver/reduce/dead_locals.h"
#include "solver/reduce/eager_steps.h"
#include "solver/search/search.h"
#include "src/language/load.h"
#include "tests/random/generator.h"
#include "tests/random/tier.h"

namespace interleave {
namespace {

// Levels made of large steps, which those of the common generator seldom have.
class LargeStepWriter {
public:
    explicit LargeStepWriter(std::uint64_t seed) : engine_(seed) {}

    std::string level() {
        std::string text = one_of({"", "", "Goal: deadlock\n", "Goal: data-race, invariant\n", "Background: B\n"});
        text +=
            "Capacity: 3\nGLOBAL:\nint x, y = 1;\nlong wide;\nbyte small;\nint[] a = new int[" +
            one_of({"4", "4", "30", "90"}) +
            "];\nConcurrentQueue<int> q;\nQueue<int> plain;\nobject m;\n"
            "SemaphoreSlim s = new SemaphoreSlim(1);\n"
            "int Count(int v) { int n = 0; for (int j = 0; j < 4; j++) if (a[j] == v) n++; return n; }\n"
            "bool Has(int v) { for (int j = 0; j < 4; j++) { if (a[j] != v) continue; return true; } return false; }\n"
            "void Turn(ref int v) { v = (v + 1) % 3; }\n";
        for (const char* const thread : {"A[2]", "B"}) {
            text += std::string(thread) + ":\nint own = 0; int[] mine = new int[4];\n" +
                    one_of({"while (true) {\n", "{\n"});
            for (int steps = 1 + below(2); steps > 0; --steps) {
                text += "atomic { " + guard();
                text += statements(2) + "}\n";
            }
            text += one_of({"", "", "critical_section();\n", "x = 0;\n", "await (Has(own));\n"}) + "}\n";
        }
        if (below(4) == 0) text += "FINALLY:\natomic { Debug.Assert(Count(2) < 3); }\n";
        if (below(2) == 0)
            text += "INVARIANT:\na[x] + a[y] < 4 || wide == 0;\na[0] + a[1] + a[2] + 6 / (3 - x - y) < 11;\n";
        else if (below(2) == 0)
            text += "INVARIANT:\nCount(x) > 0 || Has(y);\n";
        return text;
    }

private:
    int below(int end) { return static_cast<int>(engine_() % end); }
    std::string one_of(std::initializer_list<const char*> texts) {
        return texts.begin()[below(static_cast<int>(texts.size()))];
    }

    // From 0 to 2.
    std::string value(int depth) {
        if (depth == 0) return one_of({"0", "1", "2", "x", "y", "own", "a[1]", "a[3]"});
        std::string one = value(depth - 1);
        const std::string other = value(depth - 1);
        switch (below(10)) {
            case 0: return "a[" + one + "]";
            case 1: return "mine[" + one + "]";
            case 2: return "Random.Next(0, " + one + " + 1)";
            case 3: return "((" + one + one_of({" + ", " * ", " ^ ", " << ", " | "}) + other + ") % 3)";
            case 4: return "(Count(" + one + ") % 3)";
            case 5: return "(" + condition(depth - 1) + " ? " + one + " : " + other + ")";
            case 6: return one_of({"Math.Min(", "Math.Max("}) + one + ", " + other + ")";
            case 7:
                return one_of(
                    {"(q.Count % 3)", "(int)(wide >> 32)", "(small / 100)", "Math.Abs(x - y)", "(int)(x * 0.75)"});
            default: return one;
        }
    }

    std::string condition(int depth) {
        const std::string one = value(depth);
        std::string test = one + one_of({" == ", " != ", " < ", " >= "}) + value(0);
        if (depth == 0) return test;
        const std::string other = below(2) == 0 ? "!Has(" + value(0) + ")" : condition(depth - 1);
        return below(2) == 0 ? test : "(" + test + one_of({" && ", " || ", " ^ "}) + other + ")";
    }

    std::string guard() {
        if (below(2) == 0) return one_of({"", "", "", "s.Wait(); ", "await (Has(x) || q.Count == 1); "});
        return "await (" + one_of({"x", "own", "a[y]", "Count(0)"}) + " != 2); ";
    }

    std::string statements(int depth) {
        std::string text;
        for (int count = 1 + below(3); count > 0; --count) text += statement(depth) + " ";
        return text;
    }

    std::string statement(int depth) {
        const std::string name = "v" + std::to_string(names_++);
        const std::string some = value(1 + below(2));
        const std::string test = condition(1);
        switch (below(depth == 0 ? 10 : 15)) {
            case 0: return "if (" + test + ") progress();";
            case 1: return "Turn(ref " + one_of({"x", "own", "a[y]", "mine[x]"}) + ");";
            case 2: return "if (q.Count < " + one_of({"2", "2", "9"}) + ") q.Enqueue(" + some + ");";
            case 3: return "if (q.TryDequeue(out int " + name + ")) y = " + name + ";";
            case 4:
                return one_of({"wide = ((long)x << 32) - y + 2;", "small = (byte)(x * 200);",
                               "if (Monitor.TryEnter(m)) { Turn(ref y); Monitor.Exit(m); }",
                               "if (plain.Count < 2) plain.Enqueue(x); else y = plain.Dequeue();",
                               "if (s.CurrentCount == 0) s.Release();", "Interlocked.Exchange(ref x, y);",
                               "Debug.Assert(x + y + a[2] < 6);", "y = 2 / (2 - x);", "a[x + y] = 1;",
                               "Turn(ref a[a.Length - 1 - x]);"});
            case 10: {
                const std::string then = statements(depth - 1);
                return "if (" + test + ") { " + then + "} else { " + statements(depth - 1) + "}";
            }
            case 11:
                return "for (int " + name + " = 0; " + name + " < 3; " + name + "++) { if (a[" + name +
                       "] == " + value(0) + ") " + one_of({"break", "continue"}) + "; a[" + name + "] = a[" + name +
                       " + 1]; }";
            case 12: return "{ int " + name + " = " + some + "; while (" + name + "-- > 0) { " + statement(0) + " } }";
            case 13: {
                const std::string first = statements(depth - 1);
                return "switch (" + some + ") { case 0: " + first + "break; case 2: " + statements(depth - 1) +
                       "break; }";
            }
            case 14:
                return "{ int " + name + " = " + some + "; a[Random.Next(0, 4)] = " + name + "; x = " + name + "++; }";
            default: return one_of({"x", "y", "own", "a[0]", "a[x]", "a[own]", "mine[y]"}) + " = " + some + ";";
        }
    }

    std::mt19937_64 engine_;
    int names_ = 0;
};

// Gives the states that it compared.
std::size_t compare_batches(LevelSpace& space, std::size_t most_states) {
    const std::unique_ptr<Expander> together = space.expander();
    const std::unique_ptr<Expander> alone = space.expander();
    std::vector<Word> states{space.first()};
    std::unordered_set<Word> seen{space.first()};
    Batch batch;
    std::vector<Edge> edges;
    std::size_t done = 0;
    for (; done < std::min(states.size(), most_states); done += batch.state_count) {
        together->expand(std::span(states).subspan(done, std::min<std::size_t>(states.size() - done, 600)), batch);
        std::vector<Word> targets;
        std::vector<Word> unusual;
        for (std::size_t index = done; index < done + batch.state_count; ++index) {
            const bool is_ordinary = alone->edges(states[index], edges) == no_win &&
                                     std::ranges::count(edges, EdgeKind::next, &Edge::kind) == std::ssize(edges);
            if (!is_ordinary) unusual.push_back(states[index]);
            for (const Edge& edge : edges) {
                if (is_ordinary) targets.push_back(edge.target);
                if (edge.kind == EdgeKind::next && seen.insert(edge.target).second) states.push_back(edge.target);
            }
        }
        batch.targets.resize(batch.target_count);
        std::ranges::sort(batch.targets);
        std::ranges::sort(targets);
        EXPECT_TRUE(batch.targets == targets) << "the successors differ after " << done << " states";
        EXPECT_TRUE(batch.unusual == unusual) << "the wins or cuts differ after " << done << " states";
        if (testing::Test::HasFailure()) break;
    }
    return done;
}

std::size_t compare_level(const std::string& text, std::uint64_t seed) {
    SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
    const Machine machine(load_program("random.level", text));
    const State first = machine.first_state();
    const Sharing sharing(machine.program(), machine.code());
    const PlainRules plain(machine);
    const DeadLocals forgetful(machine, plain);
    const EagerSteps eager(machine, forgetful, machine.rules().memory == MemoryModel::sequential ? &sharing : nullptr);
    const std::array<const ThreadRules*, 3> rules{&plain, &forgetful, &eager};
    const auto least = static_cast<Folding>(seed / 3 % 5);
    return with_enough_folding([&](Folding folding) {
        Budget budget({.workers = 1});
        LevelSpace space({.machine = &machine, .rules = rules[seed % 3], .first = &first, .forces_lockstep = true},
                         std::max(folding, least), budget);
        return compare_batches(space, 1'000);
    });
}

TEST(Lockstep, AgreesWithSingleStepsOnLargeSteps) {
    const unsigned seeds = random_levels::by_tier(random_levels::is_sanitized ? 30 : 150, 6'000);
    std::size_t states = 0;
    for (std::uint64_t seed = 0; seed < seeds && !HasFailure(); ++seed)
        states += compare_level(LargeStepWriter(seed).level(), seed);
    EXPECT_GT(states, 200 * seeds);
}

TEST(Lockstep, AgreesWithSingleStepsOnTheWholeLanguage) {
    for (std::uint64_t seed = 0; seed < random_levels::by_tier(100, 6'000) && !HasFailure(); ++seed)
        compare_level(random_levels::generate(seed), seed);
}

TEST(Lockstep, LeavesStepsThatAreTooLargeToTheCache) {
    const std::string counter = "GLOBAL:\nint x, y;\nint[] a = new int[2000];\nA:\nx = Random.Next(0, 40);\n";
    for (const char* const step :
         {"atomic { for (int i = 0; i < 2000; i++) a[i] = x; }", "atomic { for (int i = 0; i < 5000; i++) y = x + i; }",
          "atomic { for (int i = 0; i < 26; i++) if (Random.Next(0, 2) == x % 2) break; y = x; }",
          "atomic { int[] mine = new int[300]; mine[x] = 1; y = mine[3]; }",
          "atomic { y = x + Random.Next(0, 4000) / 4000; }"}) {
        const std::string level = counter + "while (true) " + step + "\n";
        EXPECT_GT(compare_level(level, 0), 80U);
    }
}

TEST(Lockstep, LeavesAnEndlessStepToBeReported) {
    const Machine machine(
        load_program("endless.level",
                     "GLOBAL:\nint x, y;\nA:\nwhile (true) atomic { x = (x + 1) % 99; while (x + y == 190) { } }\n"
                     "B:\nwhile (true) atomic { y = (y + 1) % 99; }\n"));
    EXPECT_THROW(std::ignore = solve(machine, {.reduce = Reduce::none}), InputError);
}

TEST(Lockstep, FindsTheShortestWinOnAnyNumberOfWorkers) {
    const Machine machine(
        load_program("deep.level",
                     "GLOBAL:\nint[] a = new int[70];\nA:\nwhile (true) atomic {\n"
                     "int i = Random.Next(0, 5); int sum = 0; for (int j = 0; j < 5; j++) sum += a[j * 17];\n"
                     "Debug.Assert(sum < 30); if (a[i * 17] < 7) a[i * 17]++;\n}\n"));
    const Solution alone = solve(machine, {.search = {.workers = 1}, .reduce = Reduce::none});
    EXPECT_EQ(alone.win, WinKind::failure);
    EXPECT_EQ(alone.trace.moves.size(), 62U);
    EXPECT_EQ(solve(machine, {.search = {.workers = 3}}).trace, alone.trace);
}

TEST(Lockstep, FindsTheSameStatesWhenWorkersShareEachFolding) {
    const Machine machine(load_program("folded.level",
                                       "GLOBAL:\nint[] a = new int[40];\nA:\nwhile (true) atomic {\n"
                                       "int i = Random.Next(0, 3) * 13; if (a[i] + a[39 - i] < 30) a[i]++;\n}\n"
                                       "B:\nwhile (true) a[1] = 1;\n"));
    const State first = machine.first_state();
    const auto counts = [&](Folding folding, unsigned workers) {
        Budget budget({.workers = workers});
        LevelSpace space({.machine = &machine, .first = &first}, folding, budget);
        const SearchResult result = search(space, budget);
        return std::pair(result.states, result.transitions);
    };
    const auto unfolded = counts(Folding::nothing, 1);
    // a[0] is up to 30, and so is the sum of a[13] and a[26]. A stands at 2 places, and B at 2 with 2 values.
    EXPECT_EQ(unfolded.first, 31U * 496 * 2 * 4);
    for (const Folding folding :
         {Folding::memory_in_pieces, Folding::memory, Folding::memory_and_threads, Folding::everything})
        EXPECT_EQ(counts(folding, 3), unfolded);
}

}  // namespace
}  // namespace interleave
