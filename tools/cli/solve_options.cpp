// Declares and reads --strategy, --minimize and --reduce.
#include "tools/cli/solve_options.h"

#include <utility>

#include "tools/cli/framework/log.h"

namespace interleave::cli {

OptionGroup solver_options() {
    return {"Search",
            {
                {.name = "strategy",
                 .help = "bfs, the default, finds a shortest win; dfs finds some win",
                 .choices = {"bfs", "dfs"}},
                {.name = "minimize",
                 .help = "what a shortest win has fewest of, for bfs: moves, the default, or context switches "
                         "and then moves",
                 .choices = {"moves", "switches"}},
                {.name = "reduce",
                 .help = "auto, the default, skips states that can't change the verdict or the shortest length",
                 .choices = {"auto", "none"}},
            }};
}

SolveOptions solve_options_from(const Arguments& arguments, SearchOptions limits) {
    SolveOptions options;
    options.search = std::move(limits);
    if (arguments.text("strategy") == "dfs") options.search.strategy = Strategy::dfs;
    if (arguments.text("minimize") == "switches") options.minimize = Minimize::switches;
    if (options.search.strategy == Strategy::dfs && options.minimize == Minimize::switches) {
        log_warning("--strategy dfs finds some win, so --minimize has no effect");
    }
    if (arguments.text("reduce") == "none") options.reduce = Reduce::none;
    return options;
}

}  // namespace interleave::cli
