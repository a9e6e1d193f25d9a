#include "src/machine/state_rules.h"

#include <algorithm>

#include "src/code/code.h"

namespace interleave {
namespace {

bool meets(WinKind kind, const StateFacts& facts) {
    switch (kind) {
        case WinKind::invariant: return facts.invariant_is_broken;
        case WinKind::critical_section:
            return std::ranges::count_if(facts.threads, &Standing::in_critical_section) >= 2;
        case WinKind::deadlock:
            return std::ranges::none_of(facts.threads, can_go_on) &&
                   std::ranges::any_of(facts.threads, &Standing::is_owed_progress);
        case WinKind::data_race: return find_race(facts.accesses).has_value();
        default: return false;
    }
}

}  // namespace

Standing private_standing(const Machine& machine, ThreadId thread, const ThreadState& state) {
    Standing standing{.has_pending_write = !state.cache.empty()};
    if (state.pc < 0) return standing;
    const Statement& statement = machine.code().statement_at(state.pc);
    standing.is_owed_progress = !machine.program().threads[thread].is_background;
    standing.in_critical_section = statement.is_critical;
    standing.at_noncritical_section = statement.is_noncritical;
    return standing;
}

bool finally_starts(std::span<const Standing> threads, ThreadId mover, const Standing& moved) {
    return !delays_finally(moved) && std::ranges::none_of(threads.first(mover), delays_finally) &&
           std::ranges::none_of(threads.subspan(mover + 1), delays_finally);
}

std::optional<WinKind> state_win(Goals goals, const StateFacts& facts) {
    for (const WinRow& row : win_rows) {
        if (row.won_by == WonBy::state && goals.has(row.kind) && meets(row.kind, facts)) return row.kind;
    }
    return std::nullopt;
}

bool may_share_a_win(Goals goals, const Standing& thread, std::span<const RaceAccess> accesses) {
    return (thread.in_critical_section && goals.has(WinKind::critical_section)) || !accesses.empty();
}

std::optional<std::pair<RaceAccess, RaceAccess>> find_race(std::span<RaceAccess> accesses) {
    std::ranges::sort(accesses);
    const auto end = std::ranges::unique(accesses).begin();
    for (auto first = accesses.begin(); first != end; ++first) {
        for (auto second = first + 1; second != end && second->location == first->location; ++second) {
            if (first->thread != second->thread && (first->writes || second->writes) &&
                (first->is_plain || second->is_plain)) {
                return std::pair(*first, *second);
            }
        }
    }
    return std::nullopt;
}

}  // namespace interleave
