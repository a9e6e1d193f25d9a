// Small levels, and ways to run a command on them.
#pragma once
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace interleave::test {

using Words = std::vector<std::string>;
using testing::HasSubstr;
using testing::Not;

inline constexpr const char* two_locks = R"(Title: Two Locks
GLOBAL:
object a;
object b;
ONE:
    Monitor.Enter(a);  // first
    Monitor.Enter(b);
    Monitor.Exit(b);
    Monitor.Exit(a);
TWO:
    Monitor.Enter(b);
    Monitor.Enter(a);
    Monitor.Exit(a);
    Monitor.Exit(b);
)";

inline constexpr const char* lost_update = R"(GLOBAL:
const int N = 2;
const int LEAST = N;
int counter = 0;
WORKER[N]:
counter++;
FINALLY:
Debug.Assert(counter >= LEAST);
)";

// More states than any test could wait for.
inline constexpr const char* endless = "GLOBAL:\nint x;\nWORKER[3]:\nwhile (true) x++;\n";

// Runs a command, whose first word is its name, on a level that it reads from standard input.
inline RunResult run_on(const std::string& level, Words words, const Words& environment = {}) {
    words.insert(words.begin() + 1, "-");
    return run_interleave(words, {.input = level, .environment = environment});
}

inline nlohmann::json json_on(const std::string& level, Words words, int exit_code) {
    words.emplace_back("--json");
    const RunResult result = run_on(level, words);
    EXPECT_EQ(result.exit_code, exit_code) << result.err;
    EXPECT_EQ(result.err, "");
    return nlohmann::json::parse(result.out);
}

inline void expect_refusal(const RunResult& result, const std::string& message) {
    EXPECT_EQ(result.exit_code, 2) << message;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(message));
}

}  // namespace interleave::test
