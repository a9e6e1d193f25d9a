// The solver against the reference search, on random levels.
#include <gtest/gtest.h>

#include <iostream>
#include <map>
#include <set>

#include "src/language/load.h"
#include "tests/random/generator.h"
#include "tests/random/reference.h"
#include "tests/random/shrink.h"
#include "tests/random/tier.h"
#include "tests/solver/differential.h"

namespace interleave {
namespace {

using random_levels::Profile;

void sweep(Profile profile) {
    constexpr int most_faults_shown = 3;
    std::map<std::string, int> tally;
    int faults = 0;
    const unsigned seeds = random_levels::by_tier(random_levels::is_sanitized ? 30 : 100, 10'000);
    for (std::uint64_t seed = 0; seed < seeds && faults < most_faults_shown; ++seed) {
        const std::string level = random_levels::generate(seed, profile);
        const differential::Comparison comparison = differential::compare(level, seed);
        ++tally[comparison.kind];
        if (comparison.fault.empty()) continue;
        ++faults;
        const auto fault_of = [&](const std::string& text) { return differential::compare(text, seed).fault; };
        const std::string small =
            random_levels::shrink(level, [&](const auto& text) { return !fault_of(text).empty(); });
        ADD_FAILURE() << "seed " << seed << ": " << comparison.fault << "\nshrunk: " << fault_of(small) << '\n'
                      << small;
    }
    for (const auto& [kind, count] : tally) std::cout << kind << ": " << count << '\n';
}

TEST(RandomLevels, AgreeOnTheWholeLanguage) {
    sweep(Profile::everything);
}

TEST(RandomLevels, AgreeOnSymmetricAndIndependentThreads) {
    sweep(Profile::symmetric);
}

TEST(RandomLevels, AgreeOnRealHardware) {
    sweep(Profile::hardware);
}

struct Coverage {
    std::set<Builtin> builtins;
    std::set<StmtKind> statements;
    std::set<MoveKind> moves;
    std::set<WinKind> wins;

    void see(const Expr& expr) {
        if (expr.kind == ExprKind::builtin) builtins.insert(expr.builtin);
        for (const Expr& operand : expr.operands) see(operand);
    }
    void see(const Stmt& stmt) {
        statements.insert(stmt.kind);
        for (const Expr& expr : stmt.exprs) see(expr);
        for (const Stmt& child : stmt.children) see(child);
    }
    void play(const Machine& machine) {
        const auto graph = random_levels::explore(machine, machine.first_state(), 100);
        if (!graph) return;
        wins.merge(random_levels::answer(machine, *graph).wins);
        for (const auto& node : *graph) {
            for (const auto& arc : node.arcs) moves.insert(arc.move.kind);
        }
    }
};

TEST(RandomLevels, CoverTheLanguageEveryMoveAndEveryWin) {
    constexpr std::size_t kinds_of_win = win_rows.size() - 1;  // `property` has sweeps of its own
    Coverage coverage;
    for (std::uint64_t seed = 0; seed < 1'300; ++seed) {
        const Machine machine(load_program(
            "random.level", random_levels::generate(seed, seed >= 1'000 ? Profile::hardware : Profile::everything)));
        for (const Body& body : machine.program().bodies) coverage.see(body.block);
        for (const Expr& condition : machine.program().invariants) coverage.see(condition);
        if (coverage.wins.size() < kinds_of_win || coverage.moves.size() < move_kinds.size()) coverage.play(machine);
    }
    for (int builtin = 0; builtin <= static_cast<int>(Builtin::concurrent_dequeue); ++builtin) {
        EXPECT_TRUE(coverage.builtins.contains(static_cast<Builtin>(builtin))) << builtin;
    }
    EXPECT_EQ(coverage.statements.size(), static_cast<std::size_t>(StmtKind::atomic) + 1);
    EXPECT_EQ(coverage.moves.size(), move_kinds.size());
    EXPECT_EQ(coverage.wins.size(), kinds_of_win);
}

TEST(RandomLevels, ShrinkToWhatShowsTheFault) {
    const std::string level = "GLOBAL:\nint x;\nint y;\nA:\ny = 1;\nB:\nif (y == 0) {\nx = 1;\ny = 2;\n}\n";
    const auto writes_x = [](const std::string& text) {
        return load_program("small.level", text).source.text().find("x = 1") != std::string::npos;
    };
    const std::string small = random_levels::shrink(level, writes_x);
    EXPECT_EQ(small.find('y'), std::string::npos) << small;
    EXPECT_NE(small.find("int x;"), std::string::npos) << small;
}

}  // namespace
}  // namespace interleave
