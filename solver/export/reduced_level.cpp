#include "solver/export/reduced_level.h"

#include <memory>

#include "solver/reduce/symmetry.h"
#include "src/machine/memory_system.h"

namespace interleave {
namespace {

std::unique_ptr<StateSpace> with_alike_threads_merged(LevelSpace& level) {
    return std::make_unique<SymmetricSpace>(level);
}

}  // namespace

std::vector<std::string> GraphReductions::names() const {
    std::vector<std::string> used;
    if (dead_locals) used.emplace_back("dead-locals");
    if (private_steps) used.emplace_back("private-steps");
    if (partial_order) used.emplace_back("partial-order");
    if (symmetry) used.emplace_back("symmetry");
    return used;
}

// The analyses of `stuck` and `starvation` follow each thread, and need memory to go through the same values. A
// property may ask where any thread stands.
GraphReductions reductions_keeping(const Machine& machine, std::optional<Shown> labels) {
    const Goals goals = machine.rules().goals;
    if (goals.has(WinKind::property)) return {.dead_locals = true};
    const bool follows_threads = goals.has(WinKind::stuck) || goals.has(WinKind::starvation);
    return {.dead_locals = true,
            .private_steps = !labels,
            .partial_order = !labels && !follows_threads && !machine.memory_system().delays_writes(),
            .symmetry = labels != Shown::accesses && !follows_threads && !alike_threads(machine).empty()};
}

ReducedLevel::ReducedLevel(const Machine& machine, const GraphReductions& reductions, Budget& budget,
                           std::optional<std::uint32_t> max_depth)
    : reductions_(reductions),
      sharing_(reductions.partial_order ? std::make_optional<Sharing>(machine.program(), machine.code())
                                        : std::nullopt),
      plain_(machine),
      forgetful_(machine, plain_),
      eager_(machine, forgetful_, sharing_ ? &*sharing_ : nullptr),
      graph_(machine, reductions.private_steps ? eager_.opening(machine.first_state()).state : machine.first_state(),
             budget, max_depth, rules(), reductions.symmetry ? with_alike_threads_merged : LevelGraph::Wrapper()) {}

const ThreadRules* ReducedLevel::rules() const {
    if (reductions_.private_steps) return &eager_;
    return reductions_.dead_locals ? &forgetful_ : nullptr;
}

}  // namespace interleave
