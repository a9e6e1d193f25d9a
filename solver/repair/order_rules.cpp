// The rule that threads still wait for each other wherever the original always makes them.
#include <algorithm>

#include "solver/repair/rules.h"

namespace interleave::repair {
namespace {

bool has_critical_section(const Comparison& both, int thread) {
    return both.pair(thread).before().calls({Builtin::critical_section});
}

// The thread's deeds whose place in the order matters.
std::set<Deed> milestones_of(const Comparison& both, int thread) {
    constexpr int most_draws = 8;  // each costs a search
    std::set<Deed> milestones = both.duties(thread);
    const bool draws_few = std::ranges::count(milestones, DeedKind::draws, &Deed::kind) <= most_draws;
    std::erase_if(milestones, [&](const Deed& deed) {
        using enum DeedKind;
        if (deed.kind == draws) return !draws_few;
        return deed.kind == adds_item || (deed.kind > writes && deed.kind != signals);
    });
    return milestones;
}

ActSet possible_without(const Version& version, int thread, const Deed& deed) {
    ActSet allowed = version.recording.acts_doing(thread, deed);
    allowed.flip();
    return version.runs.possible_within(allowed);
}

class OrderJudge {
public:
    explicit OrderJudge(const Comparison& both) : both_(&both) {
        for (int thread = 0; thread < both.thread_count(); ++thread) {
            std::set<Deed>& later = later_.emplace_back(milestones_of(both, thread));
            if (!both.may_give_up(thread)) later.insert({DeedKind::ends});
            const std::set<Deed> done = both.before().recording.deeds_in(both.before().runs.possible(), thread);
            const bool is_finally = both.before().outline->program->threads[thread].is_finally;
            std::erase_if(later, [&](const Deed& deed) { return is_finally || !done.contains(deed); });
        }
    }

    [[nodiscard]] std::optional<Breach> judge() const {
        std::set<Deed> shared;
        for (int thread = 0; thread < both_->thread_count(); ++thread) {
            if (auto breach = hold_back(thread, {DeedKind::starts})) return breach;
            for (const Deed& first : milestones_of(*both_, thread)) {
                if (first.kind == DeedKind::passes || first.kind == DeedKind::shows) continue;
                if (auto breach = hold_back(thread, first)) return breach;
                if (first.kind != DeedKind::writes || both_->is_result(first.subject)) shared.insert(first);
            }
            if (auto breach = run_alone(thread)) return breach;
        }
        for (const Deed& first : shared) {
            if (auto breach = hold_back(any_thread, first)) return breach;
        }
        return std::nullopt;
    }

private:
    // Of a thread's own order, only that of its checks after its results counts. Who enters a critical
    // section first is for the lock to say, and so is who first adds to a count that neither goes by. A thread
    // that always does a deed itself waits for nobody to do it.
    [[nodiscard]] bool is_binding(int leader, const Deed& first, int thread, const Deed& later) const {
        if (leader == thread)
            return first.kind == DeedKind::writes && both_->is_result(first.subject) && later.kind == DeedKind::passes;
        const bool is_own_tally = first.kind == DeedKind::writes && both_->is_result(first.subject) &&
                                  both_->pair(thread).before().has_write(first.subject, is_update) &&
                                  !both_->inputs_of(*both_->before().outline, thread).contains(first.subject);
        if (is_own_tally) return false;
        if (leader == any_thread)
            return both_->before()
                .recording.deeds_in(possible_without(both_->before(), thread, first), thread)
                .contains(later);
        return !has_critical_section(*both_, leader) || !has_critical_section(*both_, thread);
    }

    // Keeps the leader from its deed, and sees what can still be done.
    [[nodiscard]] std::optional<Breach> hold_back(int leader, const Deed& first) const {
        const ActSet was = possible_without(both_->before(), leader, first);
        const ActSet now = possible_without(both_->after(), leader, first);
        for (int thread = 0; thread < both_->thread_count(); ++thread) {
            for (const Deed& later : gained(thread, was, now)) {
                if (!is_binding(leader, first, thread, later)) continue;
                const std::string who = leader == thread       ? ""
                                        : leader == any_thread ? "wait for some thread to "
                                                               : "wait for " + both_->name(leader) + " to ";
                return Breach{RepairRule::work, both_->place_of(thread, later),
                              "In the original, " + both_->name(thread) + " has to " + who + phrase_of(first) +
                                  " before it can " + phrase_of(later) + ". In the repair it doesn't."};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Breach> run_alone(int thread) const {
        if (has_critical_section(*both_, thread)) return std::nullopt;
        const Version& before = both_->before();
        const Version& after = both_->after();
        const ActSet was = before.recording.acts_of(thread);
        const ActSet now = after.recording.acts_of(thread);
        std::string how;
        std::vector<Deed> deeds = gained(thread, before.runs.possible_within(was), after.runs.possible_within(now));
        if (deeds.empty() && both_->runs_for_ever(thread)) {
            deeds = gained(thread, before.runs.repeatable_within(was), after.runs.repeatable_within(now));
            const std::set<Deed> repeated =
                before.recording.deeds_in(before.runs.repeatable_within(before.recording.acts_of(any_thread)), thread);
            std::erase_if(deeds, [&](const Deed& deed) { return !repeated.contains(deed); });
            how = " again and again";
        }
        if (deeds.empty()) return std::nullopt;
        return Breach{RepairRule::work, both_->place_of(thread, deeds.front()),
                      "In the original, " + both_->name(thread) + " can't " + phrase_of(deeds.front()) + how +
                          " without waiting for another thread. In the repair it can."};
    }

    // The thread's milestones that are among the attempt's acts, and not among the original's.
    [[nodiscard]] std::vector<Deed> gained(int thread, const ActSet& was, const ActSet& now) const {
        const std::set<Deed> old_deeds = both_->before().recording.deeds_in(was, thread);
        const std::set<Deed> new_deeds = both_->after().recording.deeds_in(now, thread);
        std::vector<Deed> deeds;
        for (const Deed& deed : later_[thread]) {
            if (new_deeds.contains(deed) && !old_deeds.contains(deed)) deeds.push_back(deed);
        }
        return deeds;
    }

    const Comparison* both_;
    std::vector<std::set<Deed>> later_;  // by thread: the deeds that may have to wait
};

}  // namespace

std::optional<Breach> compare_order(const Comparison& both) {
    if (is_about_turns(*both.before().outline->program)) return std::nullopt;
    return OrderJudge(both).judge();
}

}  // namespace interleave::repair
