// The rule that what the original's locks always keep apart stays apart.
#include <algorithm>

#include "solver/analysis/syntax.h"
#include "solver/repair/rules.h"

namespace interleave::repair {
namespace {

// Where one thread does one thing, in each of the programs.
struct Activity {
    int thread = 0;
    std::set<Span> before;
    std::set<Span> after;
};

// In the order of the text, or all as one if the attempt has another number of them.
std::vector<Activity> activities_at(int thread, const std::vector<const Stmt*>& before,
                                    const std::vector<const Stmt*>& after) {
    const bool are_paired = before.size() == after.size();
    std::vector<Activity> activities(are_paired ? before.size() : 1, {thread});
    for (std::size_t index = 0; index < before.size(); ++index)
        activities[are_paired ? index : 0].before.insert(before[index]->head);
    for (std::size_t index = 0; index < after.size(); ++index)
        activities[are_paired ? index : 0].after.insert(after[index]->head);
    return activities;
}

// What may stand for work in a thread that marks none.
std::vector<const Stmt*> stand_ins_of(const ThreadOutline& thread) {
    std::vector<const Stmt*> statements = thread.statements;
    std::erase_if(statements, [](const Stmt* each) { return !calls(*each, {Builtin::print, Builtin::thread_sleep}); });
    return statements;
}

// Two things that the bug never lets happen in one run are not kept apart by any lock.
bool are_kept_apart(const Version& original, const Activity& one, const Activity& other) {
    if (one.before.empty() || other.before.empty() ||
        original.can_meet(one.thread, one.before, other.thread, other.before))
        return false;
    const auto at_one = [&](StateIndex state) { return original.stands_at(state, one.thread, one.before); };
    const auto at_other = [&](StateIndex state) { return original.stands_at(state, other.thread, other.before); };
    return (original.runs.can_be_and_end_well(at_one) && original.runs.can_be_and_end_well(at_other)) ||
           original.runs.can_be_in_turn(at_one, at_other) || original.runs.can_be_in_turn(at_other, at_one);
}

class ExclusionJudge {
public:
    ExclusionJudge(const Comparison& both, int one, int other) : both_(&both), one_(one), other_(other) {}

    [[nodiscard]] std::optional<Breach> judge() const {
        if (auto breach = compare_marks()) return breach;
        for (const Global& global : both_->before().outline->program->globals) {
            if (!both_->is_result(global.name)) continue;
            const Activity one = writing(one_, global.name);
            const Activity other = writing(other_, global.name);
            if (meet(one, other) && are_kept_apart(both_->before(), one, other))
                return breach(one, "write `" + global.name + '`');
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Activity writing(int thread, const std::string& variable) const {
        const auto is_plain = [](const Write& write) { return !write.is_atomic; };
        return {thread, both_->before().writes_of(thread, variable, is_plain),
                both_->after().writes_of(thread, variable, is_plain)};
    }

    [[nodiscard]] bool has_marks(int thread) const { return !both_->before().marks_of(thread).empty(); }

    [[nodiscard]] std::vector<Activity> work_of(int thread) const {
        if (has_marks(thread))
            return activities_at(thread, both_->before().marks_of(thread), both_->after().marks_of(thread));
        return activities_at(thread, stand_ins_of(both_->pair(thread).before()),
                             stand_ins_of(both_->pair(thread).after()));
    }

    // Of stand-ins, some only tell of taking a lock, so it is enough that some stay apart.
    [[nodiscard]] std::optional<Breach> compare_marks() const {
        const bool are_marked = has_marks(one_) && has_marks(other_);
        std::optional<Breach> found;
        for (const Activity& one : work_of(one_)) {
            for (const Activity& other : work_of(other_)) {
                if (!are_kept_apart(both_->before(), one, other)) continue;
                if (meet(one, other)) {
                    found = breach(one, "do this part of their work");
                } else if (!are_marked) {
                    return std::nullopt;
                }
            }
        }
        return found;
    }

    [[nodiscard]] bool meet(const Activity& one, const Activity& other) const {
        return !one.after.empty() && !other.after.empty() &&
               both_->after().can_meet(one_, one.after, other_, other.after);
    }

    [[nodiscard]] Breach breach(const Activity& one, const std::string& what) const {
        return {RepairRule::work, *one.after.begin(),
                "In the original, " + both_->name(one_) + " and " + both_->name(other_) + " never " + what +
                    " at the same time. In the repair they can."};
    }

    const Comparison* both_;
    int one_;
    int other_;
};

}  // namespace

std::optional<Breach> compare_exclusion(const Comparison& both) {
    for (int one = 0; one < both.thread_count(); ++one) {
        for (int other = one + 1; other < both.thread_count(); ++other) {
            if (auto breach = ExclusionJudge(both, one, other).judge()) return breach;
        }
    }
    return std::nullopt;
}

}  // namespace interleave::repair
