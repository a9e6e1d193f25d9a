// The rules that keep a repair from being safe only because it no longer gets to its checks.
#include "solver/repair/rules.h"

namespace interleave {
namespace {

bool must_stay_in_reach(SiteKind kind) {
    return kind != SiteKind::failure && kind < SiteKind::atomic;
}

// Where the original always breaks before it gets to a site, its text still shows that it would have.
bool is_unavoidable(int thread, const Site& site, Runs& runs) {
    if (site.is_unconditional) return !runs.can_skip(thread, site.statement->head);
    return !runs.has_cut() && runs.can_end(thread) && !runs.can_skip(thread, site.statement->head);
}

std::optional<Breach> compare_reach_of_site(const ThreadPair& thread, const Site& before, const Site& after,
                                            Runs& original, Runs& attempt) {
    const Span old_head = before.statement->head;
    const Span head = after.statement->head;
    const std::string quoted = thread.quote_after(*after.statement);
    if (original.reaches(thread.index, {old_head}) && !attempt.reaches(thread.index, {head})) {
        return Breach{RepairRule::reach, head,
                      thread.name() + " could reach " + quoted + " before, and now never does."};
    }
    if (before.is_in_atomic || after.is_in_atomic) return std::nullopt;
    if (attempt.can_skip(thread.index, head) && is_unavoidable(thread.index, before, original)) {
        return Breach{RepairRule::reach, head,
                      thread.name() + " could not end without passing " + quoted + " before, and now it can."};
    }
    if (before.loop_depth > 0 && before.kind != SiteKind::guard && !attempt.can_repeat(thread.index, {head}) &&
        original.can_repeat(thread.index, {old_head})) {
        return Breach{RepairRule::reach, head,
                      thread.name() + " could come back to " + quoted + " before, and now never does."};
    }
    return std::nullopt;
}

std::optional<Breach> compare_ends(const ThreadPair& thread, Runs& original, Runs& attempt) {
    const bool could_end = original.can_end(thread.index);
    const bool can_end = attempt.can_end(thread.index);
    if (could_end && !can_end) {
        return Breach{RepairRule::reach, thread.heading(),
                      thread.name() + " could reach its end before, and now never does."};
    }
    const bool is_about_loops = thread.original->program->headers.rules.goals.has(WinKind::starvation);
    if (is_about_loops && thread.before().has_endless_loop && !could_end && can_end) {
        return Breach{
            RepairRule::reach, thread.heading(),
            thread.name() + " ran for ever before, and now ends. Starvation must be cured with the loop in place."};
    }
    if (could_end && !thread.before().has_endless_loop && attempt.first_state_with_no_end(thread.index)) {
        return Breach{RepairRule::progress, thread.heading(),
                      thread.name() + " is meant to end, but can now be caught in a loop that it never leaves."};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Breach> compare_reach(const ThreadPair& thread, Runs& original, Runs& attempt) {
    const std::vector<const Site*> counterparts = thread.counterparts();
    for (std::size_t index = 0; index < counterparts.size(); ++index) {
        const Site& before = thread.before().sites[index];
        if (!must_stay_in_reach(before.kind)) continue;
        if (auto breach = compare_reach_of_site(thread, before, *counterparts[index], original, attempt)) return breach;
    }
    return compare_ends(thread, original, attempt);
}

}  // namespace interleave
