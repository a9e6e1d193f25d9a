// Declares and reads --strategy, --minimize, --reduce and --seed.
#include "tools/cli/solve_options.h"

#include "tools/cli/framework/log.h"

namespace interleave::cli {

OptionGroup solver_options() {
    return {
        "Search",
        {
            {.name = "strategy",
             .help = "bfs, the default, finds a shortest win; dfs finds some win; hunt tries single schedules, and "
                     "proves nothing; symbolic works on sets of states, for a level whose states are too many to list",
             .choices = {"bfs", "dfs", "hunt", "symbolic"}},
            {.name = "minimize",
             .help = "what a shortest win has fewest of, for bfs: moves, the default, or context switches "
                     "and then moves",
             .choices = {"moves", "switches"}},
            {.name = "reduce",
             .help = "auto, the default, skips states that can't change the verdict or the shortest length",
             .choices = {"auto", "none"}},
            {"seed", "N", "picks the schedules that hunting tries; by default, 0"},
        }};
}

SolveOptions solve_options_from(const Arguments& arguments, SearchControl& control) {
    SolveOptions options{.search = control.options(), .seed = arguments.number("seed", 0).value_or(0)};
    const std::string strategy = arguments.has("strategy") ? arguments.text("strategy") : "bfs";
    if (strategy == "dfs") options.search.strategy = Strategy::dfs;
    if (strategy == "hunt") options.engine = Engine::hunt;
    if (strategy == "symbolic") options.engine = Engine::symbolic;
    if (arguments.text("minimize") == "switches") options.minimize = Minimize::switches;
    if (strategy != "bfs" && options.minimize == Minimize::switches)
        log_warning("--strategy " + strategy + " finds some win, so --minimize has no effect");
    if (options.engine == Engine::symbolic && options.search.max_states)
        log_warning("--strategy symbolic lists no states, so --max-states has no effect");
    if (arguments.text("reduce") == "none") options.reduce = Reduce::none;
    options.on_hunted = [&control](WinKind win) {
        control.announce("winnable: hunting found a win by " + std::string(name_of(win)) +
                         ". Looking for the shortest; press Ctrl-C to see this one.");
    };
    return options;
}

void refuse_other_engines(const Arguments& arguments, const std::string& what) {
    if (const std::string strategy = arguments.text("strategy"); strategy == "hunt" || strategy == "symbolic")
        throw UsageError(what + " can't be used with `--strategy " + strategy + "`");
}

}  // namespace interleave::cli
