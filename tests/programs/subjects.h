// What the tests of programs share.
#pragma once
#include <gtest/gtest.h>

#include <string>

#include "solver/program/outcomes.h"

namespace interleave::program {

[[nodiscard]] inline Subject subject_from(const std::string& text, const std::string& name = "Program.cs") {
    return subject_of(compiler::compile({{name, text}}));
}

// So that a search which runs away fails its test.
[[nodiscard]] inline SolveOptions bounded(Reduce reduce = Reduce::automatic) {
    return {.search = {.max_states = 1'000'000}, .reduce = reduce};
}

inline void expect_replays(const Subject& subject, const Solution& solution) {
    const auto judged = judge_trace(subject, solution.trace, bounded().search);
    ASSERT_TRUE(std::holds_alternative<JudgedTrace>(judged)) << std::get<IllegalMove>(judged).reason;
    EXPECT_EQ(std::get<JudgedTrace>(judged).replay.win, solution.win);
}

[[nodiscard]] inline std::string text_of(const RunOutcome& outcome) {
    std::string text;
    for (const std::string& line : outcome.output) text += line + "\n";
    return text;
}

}  // namespace interleave::program
