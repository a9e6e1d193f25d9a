// Joins the cluster, hands the level round and runs the shared search.
#include "tools/cli/solve_sharing.h"

#include <dlfcn.h>
#include <iostream>

#include <algorithm>
#include <filesystem>

#include "solver/checkpoint/word_file.h"
#include "solver/distributed/shared_solve.h"
#include "solver/distributed/team.h"
#include "src/io/files.h"
#include "src/io/terminal_text.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/solve_options.h"
#include "tools/cli/solve_ranges.h"

namespace interleave::cli {
namespace {

constexpr const char* own_program = "/proc/self/exe";

// The module lies beside the program in a build, and under lib/ when installed.
std::unique_ptr<Cluster> join_mpi_cluster() {
    if (!INTERLEAVE_HAS_MPI) {
        throw InputError("this copy was built without --distributed; configure it with -DINTERLEAVE_MPI=ON");
    }
    const std::filesystem::path folder = std::filesystem::read_symlink(own_program).parent_path();
    for (const char* place : {"interleave_mpi.so", "../lib/interleave/modules/interleave_mpi.so"}) {
        if (!std::filesystem::exists(folder / place)) continue;
        void* const module = dlopen((folder / place).c_str(), RTLD_NOW | RTLD_GLOBAL);
        void* const join = module == nullptr ? nullptr : dlsym(module, "interleave_join_mpi_cluster");
        // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started
        if (join == nullptr) throw InputError(std::string("--distributed needs Open MPI: ") + dlerror());
        return std::unique_ptr<Cluster>(reinterpret_cast<Cluster* (*)()>(join)());
    }
    throw InputError("--distributed needs the file interleave_mpi.so, which is neither in " +
                     printable(folder.string()) + " nor in " +
                     printable((folder.parent_path() / "lib/interleave/modules").string()) +
                     "; copy it along with the program");
}

// Empty on the other ranks if rank 0 throws.
std::optional<Input> level_from_first_rank(const Arguments& arguments, Team& team) {
    Input level;
    try {
        if (team.rank() == 0) level = read_level(arguments.text("LEVEL"));
    } catch (const InputError&) {
        std::ignore = team.gather_text("");
        throw;
    }
    level.name = team.gather_text(level.name).front();
    if (level.name.empty()) return std::nullopt;
    level.bytes = team.gather_text(level.bytes).front();
    return level;
}

std::uint64_t agreed_build(Team& team) {
    constexpr std::size_t largest_program = std::size_t{1} << 31;
    const std::vector<Parcel> builds = team.gather({checksum_of(read_file(own_program, largest_program))});
    if (std::ranges::count(builds, builds.front()) != std::ssize(builds)) {
        throw InputError("the ranks are not all running the same build of the program");
    }
    return builds.front().front();
}

std::optional<CheckpointOptions> checkpoint_from(const Arguments& arguments, std::uint64_t build,
                                                 SearchControl& control) {
    if (!arguments.has("checkpoint")) return std::nullopt;
    const auto logged_by = [&](void (*log)(std::string_view)) {
        return [&control, log](const std::string& text) {
            control.clear_progress();
            log(text);
        };
    };
    CheckpointOptions checkpoint{.folder = arguments.text("checkpoint"),
                                 .build = build,
                                 .on_note = logged_by(log_note),
                                 .on_failed_save = logged_by(log_warning)};
    checkpoint.interval = arguments.seconds("checkpoint-interval").value_or(checkpoint.interval);
    return checkpoint;
}

ExitCode solve_on(Cluster& cluster, const Arguments& arguments,
                  const std::function<ExitCode(const SolutionReport&)>& print) {
    const Overrides overrides = overrides_from(arguments);
    const std::string option = arguments.has("distributed") ? "--distributed" : "--checkpoint";
    if (has_range(overrides)) throw UsageError(option + " takes one size at a time, not a range in -D");
    Team team(cluster);
    const std::optional<Input> level = level_from_first_rank(arguments, team);
    if (!level) return ExitCode::success;
    const std::uint64_t build = agreed_build(team);
    const Machine machine(load_program(level->name, level->bytes, overrides));
    if (cluster.rank() == 0) std::cerr << warnings_of(machine.program());

    SearchControl control(arguments);
    const SolveOptions options = solve_options_from(arguments, control);
    if (const auto obstacle = obstacle_to_sharing(machine, options))
        throw UsageError(option + " can't be used with " + *obstacle);
    const SharedSolution shared = solve_shared(machine, options, cluster, checkpoint_from(arguments, build, control));
    control.clear_progress();
    if (cluster.rank() != 0) return ExitCode::success;
    return print({.machine = &machine,
                  .solution = shared.solution,
                  .minimize = options.minimize,
                  .ranks = arguments.has("distributed") ? cluster.size() : 0,
                  .bytes_sent = shared.bytes_sent});
}

}  // namespace

OptionGroup sharing_options() {
    return {"Long searches",
            {
                {"distributed", "", "under mpirun, share one search among the ranks"},
                {"checkpoint", "DIR",
                 "save the search there at intervals and when it is stopped, and go on from what is there"},
                {"checkpoint-interval", "SECONDS", "the time between saves; by default, 600"},
            }};
}

bool asks_for_sharing(const Arguments& arguments) {
    if (arguments.has("checkpoint-interval") && !arguments.has("checkpoint")) {
        throw UsageError("--checkpoint-interval needs --checkpoint");
    }
    return arguments.has("distributed") || arguments.has("checkpoint");
}

ExitCode solve_sharing(const Arguments& arguments, const std::function<ExitCode(const SolutionReport&)>& print) {
    const std::unique_ptr<Cluster> cluster = arguments.has("distributed") ? join_mpi_cluster() : lone_cluster();
    try {
        return solve_on(*cluster, arguments, print);
    } catch (const std::exception& error) {
        const bool all_ranks_met_it = dynamic_cast<const InputError*>(&error) != nullptr ||
                                      dynamic_cast<const UsageError*>(&error) != nullptr ||
                                      dynamic_cast<const CheckpointError*>(&error) != nullptr;
        if (!all_ranks_met_it && cluster->size() > 1) {
            log_note("rank " + std::to_string(cluster->rank()) + " failed: " + error.what());
            cluster->abort(static_cast<int>(ExitCode::bad_input));
        }
        if (cluster->rank() == 0) throw;
        return ExitCode::success;
    }
}

}  // namespace interleave::cli
