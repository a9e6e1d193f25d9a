// Puts states, moves and wins in the program's own names, for people.
#pragma once
#include <string>
#include <vector>

#include "src/machine/machine.h"
#include "src/machine/replay.h"

namespace interleave {

struct NamedValue {
    std::string name;   // "counter", "flag[1]", "mutex"
    std::string value;  // "2", "true", "held by ONE"
    bool operator==(const NamedValue&) const = default;
};

// One entry for each shared variable, array element and object, in the order of their declarations.
[[nodiscard]] std::vector<NamedValue> shared_values(const Machine& machine, const State& state);
// The thread's declared locals that are in scope, callers' first.
[[nodiscard]] std::vector<NamedValue> local_values(const Machine& machine, const State& state, int thread);
// The thread's cache, oldest first.
[[nodiscard]] std::vector<NamedValue> pending_writes(const Machine& machine, const State& state, int thread);
// Stmt::head of where the thread stands; empty if it has ended or may not start yet.
[[nodiscard]] std::optional<Span> active_statement(const Machine& machine, const State& state, int thread);

// What a move did, in short phrases: "reads counter = 0", "counter = 1", "mutex: held by ONE".
[[nodiscard]] std::vector<std::string> describe_changes(const Machine& machine, const State& before,
                                                        const Transition& transition);
// One sentence on why a won replay is a win.
[[nodiscard]] std::string explain_win(const Machine& machine, const Replay& won);

}  // namespace interleave
