// The rules that each thread still does its own deeds: at all, as often, and for as long.
#include <algorithm>
#include <map>

#include "solver/analysis/syntax.h"
#include "solver/repair/rules.h"
#include "src/io/terminal_text.h"

namespace interleave::repair {
namespace {

std::string times(int count) {
    return count == 1 ? "once" : counted(count, "time");
}

bool is_counted(const Deed& deed) {
    return deed.kind <= DeedKind::shows && deed.kind != DeedKind::adds_item;
}

class DutyJudge {
public:
    DutyJudge(const Comparison& both, int thread, RepairRule rule)
        : both_(&both), before_(&both.before()), after_(&both.after()), thread_(thread), rule_(rule) {
        for (const Deed& duty : both.duties(thread)) {
            if ((duty.kind == DeedKind::passes) == (rule == RepairRule::reach)) duties_.push_back(duty);
        }
    }

    [[nodiscard]] std::optional<Breach> judge() const {
        if (auto breach = find_dropped()) return breach;
        return both_->runs_for_ever(thread_) ? find_stopped() : find_skipped();
    }

private:
    [[nodiscard]] Breach breach(const Deed& deed, const std::string& was, const std::string& now) const {
        return {rule_, both_->place_of(thread_, deed),
                "In the original, " + both_->name(thread_) + ' ' + was + ". In the repair " + now + '.'};
    }

    [[nodiscard]] std::optional<Breach> find_dropped() const {
        const std::set<Deed> done = after_->recording.deeds_in(after_->runs.possible(), thread_);
        std::vector<Deed> dropped = duties_;
        std::erase_if(dropped, [&](const Deed& duty) { return done.contains(duty); });
        if (dropped.empty()) return std::nullopt;
        // What was written says more than that something was.
        const auto telling = std::ranges::find_if(
            dropped, [](const Deed& duty) { return duty.kind != DeedKind::writes && duty.kind < DeedKind::reads; });
        const Deed& duty = telling == dropped.end() ? dropped.front() : *telling;
        return breach(duty, "is there to " + phrase_of(duty), "it never does");
    }

    [[nodiscard]] std::optional<Breach> find_stopped() const {
        const auto repeated = [&](const Version& version) {
            const Recording& recording = version.recording;
            return recording.deeds_in(version.runs.repeatable_within(recording.acts_of(any_thread)), thread_);
        };
        const std::set<Deed> was = repeated(*before_);
        const std::set<Deed> now = repeated(*after_);
        for (const Deed& duty : duties_) {
            if (was.contains(duty) && !now.contains(duty))
                return breach(duty, "can " + phrase_of(duty) + " again and again", "it soon stops doing so");
        }
        return std::nullopt;
    }

    // Whether the thread stores constants in a result that no other thread both reads and writes. If one
    // does, yielding to it may be the repair.
    [[nodiscard]] bool is_set_regardless(const std::string& variable) const {
        const std::vector<ThreadOutline>& threads = before_->outline->threads;
        const auto is_rival = [&](const ThreadOutline& other) {
            return &other != &threads[thread_] && other.reads.contains(variable) && other.has_write(variable);
        };
        return both_->is_result(variable) && !threads[thread_].has_write(variable, is_computed) &&
               std::ranges::none_of(threads, is_rival);
    }

    // How often the original does the duty at the least before it ends.
    [[nodiscard]] int least_of(const Deed& duty) const {
        const ThreadOutline& outline = before_->outline->threads[thread_];
        const bool sets_result = duty.kind == DeedKind::writes && is_set_regardless(duty.subject);
        if (!is_counted(duty) && !sets_result) return 0;
        if (const auto least = before_->runs.fewest(before_->recording.acts_doing(thread_, duty), thread_))
            return sets_result ? std::min(*least, 1) : *least;
        const auto does_it = [&](const Stmt* statement) {
            return takes_step(*statement) &&
                   before_->recording.script(thread_).at(statement->head).deeds.contains(duty);
        };
        return std::ranges::any_of(outline.certain, does_it) ? 1 : 0;
    }

    [[nodiscard]] std::optional<Breach> find_skipped() const {
        if (both_->may_give_up(thread_)) return std::nullopt;
        for (const Deed& duty : duties_) {
            const int least = least_of(duty);
            if (least == 0) continue;
            const int now = after_->runs.fewest(after_->recording.acts_doing(thread_, duty), thread_).value_or(least);
            if (now >= least) continue;
            return breach(duty, "has to " + phrase_of(duty) + (least > 1 ? ' ' + times(least) : "") + " before it ends",
                          now == 0 ? "it can end without doing so" : "it can end after doing so only " + times(now));
        }
        return std::nullopt;
    }

    const Comparison* both_;
    const Version* before_;
    const Version* after_;
    int thread_;
    RepairRule rule_;
    std::vector<Deed> duties_;
};

// A thread that never ends and marks no progress is stuck when it can never do any of its work again.
std::optional<Breach> compare_endless(const Comparison& both, int thread) {
    const auto work_in = [&](const Version& version) {
        return version.recording.acts_where([&](const Act& act) {
            const auto is_work = [&](const Deed& deed) {
                return deed.kind < DeedKind::reads || deed.kind == DeedKind::signals;
            };
            return act.thread == thread && std::ranges::any_of(act.deeds, [&](const Deed& deed) {
                       return is_work(deed) && both.duties(thread).contains(deed);
                   });
        });
    };
    const Span heading = both.pair(thread).heading();
    if (both.after().can_end(thread)) {
        return Breach{RepairRule::reach, heading,
                      both.name(thread) + " ran for ever before, and now ends. Mend it with its loop in place."};
    }
    if (both.after().outline->program->threads[thread].is_background ||
        both.before().runs.first_trap(thread, work_in(both.before())) ||
        !both.before().runs.can(work_in(both.before())) || !both.after().runs.can(work_in(both.after())) ||
        !both.after().runs.first_trap(thread, work_in(both.after()))) {
        return std::nullopt;
    }
    return Breach{RepairRule::progress, heading,
                  both.name(thread) + " is meant to work for ever, but can now be left where it never works again."};
}

}  // namespace

std::optional<Breach> compare_ends(const Comparison& both, int thread) {
    if (both.runs_for_ever(thread)) return compare_endless(both, thread);
    const ThreadPair pair = both.pair(thread);
    const Version& after = both.after();
    if (both.before().can_end(thread) && !after.can_end(thread))
        return Breach{RepairRule::reach, pair.heading(),
                      pair.name() + " could reach its end before, and now never does."};
    if (!both.before().can_end(thread) || pair.before().has_endless_loop ||
        after.outline->program->threads[thread].is_background ||
        !after.runs.first_trap(thread, after.recording.acts_doing(thread, {DeedKind::ends}))) {
        return std::nullopt;
    }
    return Breach{RepairRule::progress, pair.heading(),
                  pair.name() + " is meant to end, but can now be caught in a loop that it never leaves."};
}

std::optional<Breach> compare_reach(const Comparison& both, int thread) {
    return DutyJudge(both, thread, RepairRule::reach).judge();
}

std::optional<Breach> compare_work(const Comparison& both, int thread) {
    return DutyJudge(both, thread, RepairRule::work).judge();
}

// Where any thread may do the work, one of them has to.
std::optional<Breach> compare_totals(const Comparison& both) {
    std::map<Deed, int> doers;
    for (int thread = 0; thread < both.thread_count(); ++thread) {
        if (both.may_give_up(thread)) return std::nullopt;
        for (const Deed& duty : both.duties(thread)) {
            if (is_counted(duty)) doers.emplace(duty, thread);
        }
    }
    const auto fewest_in = [](const Version& version, const Deed& deed) {
        return version.runs.fewest(version.recording.acts_doing(any_thread, deed), any_thread);
    };
    for (const auto& [duty, thread] : doers) {
        const int least = fewest_in(both.before(), duty).value_or(0);
        const int now = least == 0 ? 0 : fewest_in(both.after(), duty).value_or(least);
        if (now >= least) continue;
        return Breach{duty.kind == DeedKind::passes ? RepairRule::reach : RepairRule::work, both.place_of(thread, duty),
                      "In the original, the threads " + phrase_of(duty) + " at least " + times(least) +
                          " between them. In the repair they can all end " +
                          (now == 0 ? "without doing so." : "after doing so only " + times(now) + '.')};
    }
    return std::nullopt;
}

}  // namespace interleave::repair
