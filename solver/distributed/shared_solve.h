// Solves a level on all the ranks of a cluster, and can save the search and go on with it later.
#pragma once
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "solver/distributed/cluster.h"
#include "solver/plan/solve.h"

namespace interleave {

struct CheckpointOptions {
    std::string folder;     // that all ranks can reach
    double interval = 600;  // seconds from the end of one save to the next
    // Tells this build of the program from others, which may number states in other ways.
    std::uint64_t build = 0;
    // Both are called on rank 0.
    std::function<void(const std::string&)> on_note;
    std::function<void(const std::string&)> on_failed_save;
};

struct SharedSolution {
    Solution solution;
    std::uint64_t bytes_sent = 0;  // between all ranks; 0 after a limit
};

// The goal or option that solve_shared() can't serve, such as "the goal `stuck`".
[[nodiscard]] std::optional<std::string> obstacle_to_sharing(const Machine& machine, const SolveOptions& options);

// Every rank calls this with the same level and options, and gets the same answer or the same InputError or
// CheckpointError. The limit on memory is each rank's own, and the limit on states is for all together.
// A verdict removes the checkpoint.
[[nodiscard]] SharedSolution solve_shared(const Machine& machine, const SolveOptions& options, Cluster& cluster,
                                          const std::optional<CheckpointOptions>& checkpoint = {});

}  // namespace interleave
