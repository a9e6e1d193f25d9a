#include "solver/reduce/race_freedom.h"

#include <algorithm>

#include "src/code/control_flow.h"
#include "src/code/sharing.h"
#include "src/machine/memory_system.h"

namespace interleave {
namespace {

bool is_never_awaited(const Machine& machine) {
    const Code& code = machine.code();
    const Sharing sharing(machine.program(), code);
    std::vector<int> contested_below{0};
    for (const Location location : ids_below<Location>(code.layout.location_count()))
        contested_below.push_back(contested_below.back() + (sharing.is_contested(location) ? 1 : 0));
    const std::vector<bool> is_threads = functions_run_by(code, code.bodies);
    return std::ranges::none_of(code.instructions, [&](const Instruction& access) {
        if (!access.is_shared_access() || !access.whole || !is_threads[access.function]) return false;
        const Range used = code.locations_of(access);
        return contested_below[used.end()] > contested_below[used.first];
    });
}

}  // namespace

std::optional<Machine> watching_for_races(const Machine& machine, const State& first) {
    if (!machine.memory_system().keeps_histories() || !first.histories.writes.empty() || !is_never_awaited(machine))
        return std::nullopt;
    Program program = machine.program();
    program.headers.rules.memory = MemoryModel::sequential;
    program.headers.rules.goals.add(WinKind::data_race);
    program.headers.rules.every_access_races = true;
    return Machine(std::move(program));
}

}  // namespace interleave
