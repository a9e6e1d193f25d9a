// Proves a level winnable or safe.
#pragma once
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "solver/plan/growth.h"
#include "solver/search/options.h"
#include "src/machine/machine.h"
#include "src/machine/replay.h"

namespace interleave {

enum class Verdict : std::uint8_t { winnable, safe, unknown };
enum class Minimize : std::uint8_t { moves, switches };
enum class Reduce : std::uint8_t { automatic, none };
// What answers: a search that lists states, single schedules, or decision diagrams.
enum class Engine : std::uint8_t { search, hunt, symbolic };

struct SolveOptions {
    SearchOptions search;
    Minimize minimize = Minimize::moves;
    Reduce reduce = Reduce::automatic;
    Engine engine = Engine::search;  // a search that grows large shares its time with the other two
    std::uint64_t seed = 0;          // of hunting
    // Called from any thread, when a level's win has been hunted and the search goes on for a shortest one.
    std::function<void(WinKind)> on_hunted;
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    std::optional<WinKind> win;
    std::optional<Reason> reason;  // for `unknown`
    bool optimal = false;
    Trace trace;                     // already replayed on the plain machine
    std::optional<ThreadId> victim;  // the thread that is stuck or starves
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
    double seconds = 0;
    std::vector<std::string> reductions;  // those that the counted search used
    std::optional<Reason> stopped_by;     // the limit that ended the search for a shorter win than this
    bool bounds_staleness = false;        // a history passed Capacity, so older reads were not tried
    std::optional<Growth> growth;         // for `unknown`
    std::vector<Diagnostic> warnings;     // of properties that hold only because a premise never does
    Engine engine = Engine::search;
    std::string exact_states;  // of the symbolic engine, in decimal; `states` stops at the most that it can hold
};

// These throw InputError when a step passes a limit of the language.
[[nodiscard]] Solution solve(const Machine& machine, const SolveOptions& options = {});

// The moves that remain after `played`: none after a win, and `safe` when no win is left.
// Trace::loop counts within the moves that remain.
[[nodiscard]] std::variant<Solution, IllegalMove> hint(const Machine& machine, const Trace& played,
                                                       const SolveOptions& options = {});

struct JudgedTrace {
    Replay replay;
    std::optional<Reason> limit;  // a limit kept the search from telling whether the end is stuck
};

// replay(), and then a search to tell whether the trace ends in a stuck state, if that is a goal.
[[nodiscard]] std::variant<JudgedTrace, IllegalMove> judge_trace(const Machine& machine, const Trace& trace,
                                                                 const SearchOptions& options = {});

[[nodiscard]] std::string_view name_of(Verdict verdict);
[[nodiscard]] std::string_view name_of(Engine engine);

}  // namespace interleave
