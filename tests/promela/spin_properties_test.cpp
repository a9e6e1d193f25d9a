// SPIN, run on each claim of the exported model, finds an error exactly when our solver breaks that property.
#include <gtest/gtest.h>

#include <iostream>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "solver/plan/solve.h"
#include "src/language/load.h"
#include "src/promela/export.h"
#include "tests/promela/verifier.h"
#include "tests/random/formulas.h"
#include "tests/random/generator.h"
#include "tests/random/tier.h"

namespace interleave::test {
namespace {

class SpinAgreesOnProperties : public testing::Test {
protected:
    void TearDown() override {
        for (const auto& [outcome, count] : tally_) std::cout << count << "\t" << outcome << "\n";
    }

    // Gives the number of formulas that were compared.
    std::size_t compare(const std::string& text, const std::vector<std::string>& formulas,
                        const std::string& goal = "property") {
        const SolveOptions options{.search = {.workers = 1, .max_states = 3'000}, .reduce = Reduce::none};
        const Solution plain = solve(Machine(load_program("t.level", text, {.goal = "property"})), options);
        if (plain.reason && plain.reason != Reason::capacity) return skip("too large for a test");
        std::string model;
        try {
            model = promela::export_model(load_program("t.level", text, {.goal = goal, .properties = formulas}));
        } catch (const InputError& error) {
            return skip("refused: " + error.cause());
        }
        SCOPED_TRACE(text);
        const Verifier verifier(model);
        for (std::size_t index = 0; index < formulas.size(); ++index) {
            std::vector<bool> are_broken;
            for (const std::string fairness : {"weak", "none"}) {
                const Overrides one{.goal = goal, .properties = {formulas[index]}, .fairness = fairness};
                are_broken.push_back(
                    solve(Machine(load_program("t.level", text, one)), {.search = {.workers = 1}}).win.has_value());
                SCOPED_TRACE(formulas[index] + "\nfairness: " + fairness);
                EXPECT_EQ(verifier.breaks_claim(index, fairness == "weak"), are_broken.back());
            }
            ++tally_[are_broken[0] ? "pairs: broken" : are_broken[1] ? "pairs: holds only if fair" : "pairs: holds"];
        }
        return formulas.size();
    }

private:
    std::size_t skip(const std::string& why) {
        ++tally_["levels: " + why];
        return 0;
    }

    std::map<std::string, int> tally_;
};

TEST_F(SpinAgreesOnProperties, OnRandomPairs) {
    const std::size_t wanted = random_levels::by_tier(16, 2'000);
    const std::size_t formulas_per_level = random_levels::by_tier(8, 16);
    std::size_t pairs = 0;
    for (std::uint64_t seed = 0; pairs < wanted && seed < wanted && !HasFailure(); ++seed) {
        const std::string text = seed % 2 == 0 ? random_levels::looping_level(seed)
                                               : random_levels::generate(seed, random_levels::Profile::sequential);
        const Machine machine(load_program("t.level", text));
        std::vector<std::string> formulas;
        while (formulas.size() < formulas_per_level)
            formulas.push_back(random_levels::formula_for((seed * 100) + formulas.size(), machine));
        pairs += compare(text, formulas);
    }
    EXPECT_GE(pairs, wanted);
}

TEST_F(SpinAgreesOnProperties, OnTheFinePrint) {
    struct Point {
        std::string goal;
        std::string level;
        std::vector<std::string> formulas;
    };
    const std::vector<Point> points{
        // What an ending step wrote is in no state, and more threads than SPIN's fairness allows by default.
        {"property",
         "GLOBAL:\nint x;\nA:\natomic { x = 1; Environment.Exit(0); }\nB[3]:\nawait (x == 1);\nC:\nFINALLY:\n;",
         {"always x == 0", "eventually ended(A)", "ended(C)"}},
        {"property", "A:\nFINALLY:\ncritical_section();", {"critical(FINALLY)", "eventually ended(FINALLY)"}},
        {"property", "Capacity: 1\nGLOBAL:\nQueue<int> q;\nA:\nq.Enqueue(1);\nq.Enqueue(2);", {"eventually ended(A)"}},
        {"property",
         "Allow: spurious-wakeup\nGLOBAL:\nobject o;\nA:\nlock (o) Monitor.Wait(o);\nB:\nlock (o) Monitor.Wait(o, 1);",
         {"eventually ended(A)", "always !ended(A)", "eventually ended(B)"}},
        // A claim that is settled at once hides no other win, and resting is no deadlock.
        {"failure", "GLOBAL:\nint x;\nA:\nx = 1;\nx = 2;\nfailure;", {"eventually x == 0"}},
        {"deadlock", "A:\nnoncritical_section();", {"eventually true"}},
        {"critical-section", "A[2]:\ncritical_section();", {"eventually true"}},
    };
    for (const Point& point : std::span(points).first(random_levels::by_tier(1, points.size())))
        EXPECT_EQ(compare(point.level, point.formulas, point.goal), point.formulas.size()) << point.level;
}

TEST(SpinAgreesOnInvariants, ThatCallMethodsWithLoops) {
    const std::string level =
        "GLOBAL:\nconst int MOST = 3;\nint[] a = new int[3];\nint length = 3;\n"
        "int Sum() { int s = 0; for (int i = 0; i < length; i++) s += a[i]; return s; }\n"
        "W[3]:\na[me] = Sum() >= 0 ? 1 : 5;\nif (MOST == 4) length = 4;\nINVARIANT:\nSum() <= MOST;";
    const std::vector<std::pair<std::string, bool>> cases{{"3", false}, {"2", true}, {"4", true}};
    for (const auto& [most, is_broken] : std::span(cases).first(random_levels::by_tier(1, cases.size()))) {
        const Program program = load_program("t.level", level, {.constants = {{"MOST", most}}, .goal = "invariant"});
        EXPECT_EQ(solve(Machine(program)).win.has_value(), is_broken) << most;
        EXPECT_EQ(Verifier(promela::export_model(program)).finds_error({}), is_broken) << most;
    }
}

}  // namespace
}  // namespace interleave::test
