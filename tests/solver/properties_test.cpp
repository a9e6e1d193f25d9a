// The search for runs that break properties, against known answers, the direct evaluator and the unreduced search.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <random>
#include <string>
#include <vector>

#include "solver/plan/solve.h"
#include "src/describe/describe.h"
#include "src/language/load.h"
#include "src/machine/properties.h"
#include "tests/random/formulas.h"
#include "tests/random/generator.h"
#include "tests/random/tier.h"

namespace interleave {
namespace {

Machine with_formula(const std::string& level, const std::string& formula, const std::string& fairness = "weak") {
    return Machine(load_program("t.level", level, {.goal = "property", .properties = {formula}, .fairness = fairness}));
}

Solution solve_alone(const Machine& machine, Reduce reduce = Reduce::automatic) {
    return solve(machine, {.search = {.workers = 1, .max_states = 5'000}, .reduce = reduce});
}

constexpr const char* blinking =
    "GLOBAL:\nbool on, done;\nLIGHT:\nwhile (true) on = !on;\nWALKER:\nawait (on);\ndone = true;";
constexpr const char* one_then_two = "GLOBAL:\nint x;\nA:\nx = 1;\nx = 2;";

TEST(Properties, HaveTheirKnownVerdicts) {
    struct Known {
        std::string level;
        std::string formula;
        std::string verdicts;  // with fairness, and without
    };
    const std::string spinning = "GLOBAL:\nbool go;\nA:\nwhile (!go) { }\nB:\ngo = true;";
    const std::vector<Known> table{
        {spinning, "eventually ended(A)", "safe winnable"},
        {"Memory: tso\n" + spinning, "eventually ended(A)", "safe winnable"},
        {"Memory: relaxed\n" + spinning, "eventually ended(A)", "safe winnable"},
        {"Allow: hoist\n" + spinning, "eventually ended(A)", "winnable winnable"},
        {blinking, "eventually done", "winnable winnable"},
        {blinking, "always eventually on", "safe safe"},
        // A run that ends stays, and no other may.
        {one_then_two, "eventually always x == 2", "safe safe"},
        {one_then_two, "always eventually x == 1", "winnable winnable"},
        {one_then_two, "x == 0 until (x == 1 until x == 2)", "safe safe"},
        {one_then_two, "x < 5 until x == 5", "winnable winnable"},
        {one_then_two, "x < 5 W x == 5", "safe safe"},
        {one_then_two, "always (x == 1 <-> at(A, 5))", "safe safe"},
        {one_then_two, "always 2 / x > 0", "winnable winnable"},
        {"A:\nnoncritical_section();", "eventually ended(A)", "winnable winnable"},
        {"A:\nawait (false);", "eventually ended(A)", "winnable winnable"},
        {"GLOBAL:\nint x;\nA:\natomic { x = 1; Environment.Exit(0); }", "always x == 0", "safe safe"},
        {"GLOBAL:\nint x;\nA:\nfailure;\nB:\nx = 1;", "eventually x == 1", "winnable winnable"},
        // What a private step changes.
        {"GLOBAL:\nint x;\nA:\nx = 1;\n;\ncritical_section();\nx = 0;", "[] (x == 1 -> critical(A) || at(A, 7))",
         "winnable winnable"},
        {"GLOBAL:\nint x;\nA:\nx = 1;\n;\nFINALLY:\nx = 0;", "[] (x == 1 -> at(FINALLY, 7))", "winnable winnable"},
        {"GLOBAL:\nint x;\nW[2]:\nx = 1;\n;", "[] (ended(W[1]) -> ended(W[0]))", "winnable winnable"},
        // A cut ends no run, and proves nothing.
        {"Capacity: 1\nGLOBAL:\nQueue<int> q;\nA:\nq.Enqueue(1);\nq.Enqueue(2);", "eventually ended(A)",
         "unknown unknown"},
        {"GLOBAL:\nint x;\nA:\nwhile (true) x++;", "always x != -1", "unknown unknown"},
    };
    for (const auto& [level, formula, verdicts] : table) {
        for (const Reduce reduce : {Reduce::automatic, Reduce::none}) {
            const std::string fair(name_of(solve_alone(with_formula(level, formula), reduce).verdict));
            EXPECT_EQ(
                fair + " " + std::string(name_of(solve_alone(with_formula(level, formula, "none"), reduce).verdict)),
                verdicts)
                << formula << '\n'
                << level;
        }
    }
}

TEST(Properties, ComeAfterTheOtherGoals) {
    for (const WinKind first : {WinKind::deadlock, WinKind::stuck, WinKind::starvation}) {
        const Overrides both{.goal = std::string(name_of(first)), .properties = {"eventually ended(A)"}};
        EXPECT_EQ(solve_alone(Machine(load_program("t.level", "A:\nawait (false);", both))).win, first);
    }
}

TEST(Properties, SayWhichPartFailed) {
    const auto explanation = [](const std::string& level, const std::string& formula) {
        const Machine machine = with_formula(level, formula);
        const std::string text = explain_win(machine, std::get<Replay>(replay(machine, solve_alone(machine).trace)));
        return text.substr(text.find(": ") + 2);
    };
    EXPECT_EQ(explanation(one_then_two, "eventually x == 1 && always x < 2"), "`x < 2` is false after move 2.");
    EXPECT_EQ(explanation(one_then_two, "[] (x == 1 -> <> x == 0)"),
              "`x == 1` is true after move 1, but `x == 0` is never true from move 1 on.");
    EXPECT_EQ(explanation(one_then_two, "x == 0 until x == 2"),
              "`x == 0` is false after move 1, before `x == 2` has come true.");
    EXPECT_EQ(explanation(blinking, "eventually always on"),
              "`on` is false at the start and again in each round of the loop.");
}

TEST(Properties, AreJudgedByReplay) {
    const auto judged = [](const std::string& fairness, std::size_t moves, std::size_t loop) {
        const Machine machine =
            with_formula("GLOBAL:\nbool go;\nA:\nwhile (!go) { }\nB:\ngo = true;", "eventually go", fairness);
        const Replay end = std::get<Replay>(replay(machine, {std::vector<Move>(moves), loop}));
        return end.win ? std::string(name_of(*end.win)) : end.loop_fault;
    };
    EXPECT_EQ(judged("weak", 1, 0), "B could move all the way round, and never does");
    EXPECT_EQ(judged("none", 1, 0), "property");
    EXPECT_EQ(judged("none", 1, 1), "A could move all the way round, and never does");
    const Machine machine = with_formula(one_then_two, "always x < 2");
    EXPECT_EQ(std::get<Replay>(replay(machine, {std::vector<Move>(2)})).win, WinKind::property);
    EXPECT_EQ(
        std::get<Replay>(replay(with_formula(one_then_two, "always x < 3"), {std::vector<Move>(2), 2})).loop_fault,
        "every property holds on this run");
}

TEST(Properties, GiveHintsThatRememberTheMovesSoFar) {
    const Machine machine = with_formula("GLOBAL:\nint x, y;\nA:\nx = 1;\nx = 0;\nB:\ny = 1;\n;", "always x + y < 2");
    const auto verdict_after = [&](const std::vector<int>& threads) {
        Trace played;
        for (const int thread : threads) played.moves.push_back({.thread = ThreadId{thread}});
        return std::get<Solution>(hint(machine, played)).verdict;
    };
    EXPECT_EQ(verdict_after({0, 1, 0}), Verdict::winnable);
    EXPECT_EQ(verdict_after({0, 0, 1}), Verdict::safe);
}

TEST(Properties, EarnAWarningIfAPremiseNeverHolds) {
    const auto idle_in = [](const std::string& formula) {
        const Machine machine = with_formula(one_then_two, formula);
        const Solution solution = solve_alone(machine);
        EXPECT_EQ(solution.verdict, Verdict::safe) << formula;
        std::string premises;
        for (const Diagnostic& warning : solution.warnings) premises += machine.program().source.slice(warning.span);
        return premises;
    };
    EXPECT_EQ(idle_in("always (x == 7 implies eventually x == 9)"), "x == 7");
    EXPECT_EQ(idle_in("x == 1 implies always x == 9"), "x == 1");
    EXPECT_EQ(idle_in("[] <> x == 1 -> [] x == 9"), "[] <> x == 1");
    EXPECT_EQ(idle_in("[] (x == 1 -> (x == 2 -> x == 9))"), "x == 2");
    EXPECT_EQ(idle_in("<> (x == 7 -> x == 9) && [] (x == 1 -> <> x == 2)"), "x == 7");
    EXPECT_EQ(idle_in("<> (x == 1 -> x == 1)"), "");
}

TEST(Properties, WithTooManyWaysToFailAreRefused) {
    std::string formula = "false";
    for (int index = 0; index < 16; ++index)
        formula += " || (<> x == 10 && <> x == " + std::to_string(11 + index) + ")";
    EXPECT_THAT([&] { std::ignore = solve_alone(with_formula(one_then_two, formula)); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("passes the limit")));
}

TEST(Invariants, SeeWhatTheirMethodsRead) {
    // Each thread has its element to itself, so only the invariant keeps the reductions from passing over the 1s.
    const std::string level =
        "GLOBAL:\nconst int N = 3;\nint a, b;\nint Sum() { int s = 0; for (int i = 0; i < N; i++) s += Both(); return "
        "s; }\n"
        "int Both() => a + b;\nbool Spins() { while (a == 1) { } return true; }\nA:\n;\na = 1;\na = 0;\nB:\n;\nb = "
        "1;\nb = 0;\nINVARIANT:\n";
    for (const char* memory : {"sequential", "tso", "relaxed"}) {
        const auto verdict_at = [&](const char* size) {
            return solve_alone(Machine(load_program("t.level", level + "Sum() < 6;", {{{"N", size}}, {}, memory})))
                .verdict;
        };
        EXPECT_EQ(verdict_at("3"), Verdict::winnable) << memory;
        EXPECT_EQ(verdict_at("2"), Verdict::safe) << memory;
    }
    EXPECT_THAT(
        [&] { std::ignore = solve_alone(Machine(load_program("t.level", level + "Spins();"))); },
        testing::ThrowsMessage<InputError>(testing::HasSubstr("t.level:16:1: error: this condition runs more than")));
}

// A level with one run, which goes through the lasso's states; x holds the three atoms.
TEST(RandomProperties, AgreeWithTheEvaluatorOnOneRun) {
    for (std::uint64_t seed = 0; seed < random_levels::by_tier(300, 20'000); ++seed) {
        std::mt19937_64 engine(seed);
        std::vector<int> values(1 + (engine() % 6));
        for (int& value : values) value = static_cast<int>(engine() % 8);
        const std::size_t loop = engine() % values.size();
        std::string level = "GLOBAL:\nint x = " + std::to_string(values[0]) + ";\nA:\n";
        for (std::size_t at = 0; at < values.size(); ++at)
            level += (at == loop ? "while (true) {\nx = " : "x = ") + std::to_string(values[at]) + ";\n";
        const std::string text = random_levels::formula_over(seed, {"(x & 1) != 0", "(x & 2) != 0", "(x & 4) != 0"});
        const Machine machine = with_formula(level + "}\n", text);
        PropertyWatch watch(machine);
        State state = machine.first_state();
        for (const int value : values) {
            state.words[0] = value;
            watch.see(state);
        }
        const bool holds = truths_along(machine.program().properties[0], {watch.seen()[0], loop}).back().front();
        ASSERT_EQ(solve_alone(machine).verdict, holds ? Verdict::safe : Verdict::winnable) << text << '\n' << level;
    }
}

// solve() also replays each run that it reports, which evaluates the formula directly.
TEST(RandomProperties, HaveTheSameVerdictWithoutReductions) {
    using random_levels::Profile;
    const std::vector<Profile> profiles{Profile::everything, Profile::symmetric, Profile::hardware};
    const std::vector<std::string> rules{"", "Memory: tso\nCapacity: 2\n", "Memory: relaxed\nCapacity: 3\n",
                                         "Allow: reorder, hoist, spurious-wakeup\n"};
    std::map<Verdict, int> tally;
    const unsigned pairs = random_levels::by_tier(random_levels::is_sanitized ? 40 : 200, 10'000);
    for (std::uint64_t seed = 0; seed < pairs; ++seed) {
        const std::string level = seed % 2 == 0 ? rules[seed / 2 % rules.size()] + random_levels::looping_level(seed)
                                                : random_levels::generate(seed, profiles[seed % profiles.size()]);
        const std::string formula = random_levels::formula_for(seed, Machine(load_program("t.level", level)));
        const Machine machine = with_formula(level, formula, seed % 5 < 2 ? "none" : "weak");
        const Solution plain = solve_alone(machine, Reduce::none);
        if (plain.reason == Reason::states) continue;
        ++tally[plain.verdict];
        const Solution reduced = solve(machine, {.search = {.workers = 1}});
        ASSERT_EQ(reduced.verdict, plain.verdict) << "seed " << seed << ": " << formula << '\n' << level;
        ASSERT_EQ(reduced.warnings.size(), plain.warnings.size()) << "seed " << seed << ": " << formula << '\n'
                                                                  << level;
    }
    EXPECT_GT(tally[Verdict::safe], pairs / 10);
    EXPECT_GT(tally[Verdict::winnable], pairs / 10);
}

}  // namespace
}  // namespace interleave
