// Finds a program's bug, or proves that it has none.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "solver/plan/solve.h"
#include "solver/program/replay.h"
#include "solver/program/subject.h"

namespace interleave::program {

// A step that was not taken.
struct Cut {
    std::string cause;        // as a clause
    std::uint32_t place = 0;  // in Image::places
    auto operator<=>(const Cut&) const = default;
};

// What any search tells, besides its answer.
struct Effort {
    std::optional<Reason> reason;  // why the answer is `unknown`, or there may be more outcomes
    std::vector<Cut> cuts;         // the distinct ones, by cause and place
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
    double seconds = 0;
    std::vector<std::string> reductions;   // those that the counted search used
    std::vector<std::string> assumptions;  // the library's own, sorted
    bool bounds_staleness = false;         // a history passed Capacity, so older reads were not tried
};

struct Solution : Effort {
    Verdict verdict = Verdict::unknown;
    std::optional<WinKind> win;
    bool optimal = false;
    Trace trace;                       // already replayed on the plain machine
    std::optional<int> victim;         // the serial of the thread that is stuck or starves
    std::optional<Reason> stopped_by;  // the limit that ended the search for a shorter win than this
    bool assumes_sequential = false;   // the win was found under as_sequential(), which was tried first
    Engine engine = Engine::search;
    Breach breach;                     // of a win by `property`
    std::vector<Diagnostic> warnings;  // of premises that never hold, in the first file
};

// These throw InputError for rules that the machine does not have.
[[nodiscard]] Solution solve(const Subject& subject, const SolveOptions& options = {});

// The moves that remain after `played`: none after a win, and `safe` when no win is left.
// Trace::loop counts within the moves that remain.
[[nodiscard]] std::variant<Solution, IllegalMove> hint(const Subject& subject, const Trace& played,
                                                       const SolveOptions& options = {});

struct JudgedTrace {
    Replay replay;
    std::optional<Reason> limit;  // a limit kept the search from telling whether the end is stuck
};

// replay(), and then a search to tell whether the trace ends in a stuck state, if that is a goal.
[[nodiscard]] std::variant<JudgedTrace, IllegalMove> judge_trace(const Subject& subject, const Trace& trace,
                                                                 const SearchOptions& options = {});

}  // namespace interleave::program
