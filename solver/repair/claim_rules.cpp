// Holds an attempt to the claims in the level's `Work` headers.
#include <algorithm>
#include <map>

#include "solver/analysis/syntax.h"
#include "solver/repair/rules.h"
#include "solver/repair/spelling.h"

namespace interleave::repair {
namespace {

std::set<Span> heads_of(const std::vector<const Stmt*>& statements) {
    std::set<Span> heads;
    for (const Stmt* statement : statements) heads.insert(statement->head);
    return heads;
}

class ClaimJudge {
public:
    ClaimJudge(const Comparison& both, const Claim& claim)
        : both_(&both), after_(&both.after()), attempt_(both.after().outline->program), claim_(&claim) {}

    [[nodiscard]] std::optional<Breach> judge_threads() const {
        for (const int thread : claim_->threads) {
            if (claim_->kind == ClaimKind::waits &&
                !after_->runs.can_be_held_up(thread, work_of(thread, DeedKind::ends)))
                return breach(thread,
                              "must sometimes have to wait for another thread, but in the repair it never does");
            for (const int other : claim_->others) {
                if (other == thread) continue;
                if (claim_->kind == ClaimKind::after && can_overtake(thread, other))
                    return breach(thread, "must wait for " + both_->name(other) + ", but in the repair it doesn't");
                if (claim_->kind == ClaimKind::apart &&
                    after_->can_meet(thread, marks_of(thread), other, marks_of(other)))
                    return breach(thread, "must never work at the same time as " + both_->name(other) +
                                              ", but in the repair it can");
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Breach> judge_condition(const Overrides& overrides) const {
        const Program original = with_invariant(*both_->before().outline->program, claim_->condition, overrides);
        if (has_lapsed(original)) return std::nullopt;
        const std::optional<Machine> tester = tester_like(original, overrides);
        if (!tester) return unmet("The level needs", "its constants or variables are not what they were");
        std::map<SnapshotId, bool> known;
        const auto is_false = [&](StateIndex state) {
            const auto [entry, is_new] = known.try_emplace(after_->recording.seen().snapshot(state));
            if (is_new) entry->second = tester->broken_invariant(after_->recording.level().state(state)).has_value();
            return entry->second;
        };
        if (claim_->kind == ClaimKind::finally && std::ranges::any_of(after_->runs.good_ends(), is_false))
            return unmet("The program must end with", "it can end otherwise");
        if (claim_->kind == ClaimKind::always && after_->runs.can_be(is_false))
            return unmet("The program must always have", "that can be false");
        for (const int thread : claim_->threads) {
            const std::set<Span> marks = marks_of(thread);
            const auto works_wrongly = [&](StateIndex state) {
                const bool works = has_marks(thread) ? after_->stands_at(state, thread, marks)
                                                     : after_->recording.seen().pose(state, thread).has_ended;
                return works && is_false(state);
            };
            if (!after_->runs.can_be(works_wrongly)) continue;
            return breach(thread, (has_marks(thread) ? "may work only while `" : "may be done only while `") +
                                      claim_->condition + "`, but in the repair that can be false");
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool has_marks(int thread) const { return !both_->before().marks_of(thread).empty(); }
    [[nodiscard]] std::set<Span> marks_of(int thread) const { return heads_of(after_->marks_of(thread)); }

    // The acts at the thread's marks, or if it has none, those that do `otherwise`.
    [[nodiscard]] ActSet work_of(int thread, DeedKind otherwise) const {
        if (!has_marks(thread)) return after_->recording.acts_doing(thread, {otherwise});
        return after_->recording.acts_where([&](const Act& act) {
            return act.thread == thread && (act.makes_progress || act.deeds.contains({DeedKind::works}));
        });
    }

    [[nodiscard]] bool can_overtake(int thread, int leader) const {
        ActSet allowed = work_of(leader, DeedKind::starts);
        allowed.flip();
        const ActSet early = after_->runs.possible_within(allowed);
        const ActSet work = work_of(thread, DeedKind::ends);
        for (std::size_t act = 0; act < work.size(); ++act) {
            if (work[act] && early[act]) return true;
        }
        return false;
    }

    // Whether the condition is about a variable that the attempt was free to drop, and has dropped.
    [[nodiscard]] bool has_lapsed(const Program& original) const {
        return std::ranges::any_of(expressions_run_by(original, original.invariants.front()), [&](const Expr* node) {
            if (node->kind != ExprKind::global) return false;
            const std::string& name = original.globals[node->index].name;
            return std::ranges::count(both_->stated().freed, name) > 0 &&
                   std::ranges::count(attempt_->globals, name, &Global::name) == 0;
        });
    }

    // The attempt, with the condition for its invariant, if that means there what it does in the original.
    [[nodiscard]] std::optional<Machine> tester_like(const Program& original, const Overrides& overrides) const {
        const auto spelling_in = [](const Program& program) {
            return spelling_of_condition(program, program.invariants.front());
        };
        try {
            Program tester = with_invariant(*attempt_, claim_->condition, overrides);
            if (spelling_in(tester) != spelling_in(original)) return std::nullopt;
            return Machine(std::move(tester));
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    [[nodiscard]] Breach breach(int thread, const std::string& fault) const {
        return {RepairRule::work, both_->pair(thread).heading(), both_->name(thread) + ' ' + fault + '.'};
    }

    [[nodiscard]] Breach unmet(const std::string& demand, const std::string& fault) const {
        return {RepairRule::work, attempt_->globals.empty() ? Span{} : attempt_->globals.front().span,
                demand + " `" + claim_->condition + "`, but in the repair " + fault + '.'};
    }

    const Comparison* both_;
    const Version* after_;
    const Program* attempt_;
    const Claim* claim_;
};

}  // namespace

std::optional<Breach> hold_to_claim(const Comparison& both, const Claim& claim, const Overrides& overrides) {
    const ClaimJudge judge(both, claim);
    return claim.condition.empty() ? judge.judge_threads() : judge.judge_condition(overrides);
}

}  // namespace interleave::repair
