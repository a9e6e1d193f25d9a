// The runs of the original and of an attempt side by side, and the work that the original shows.
#pragma once
#include <set>
#include <string>
#include <vector>

#include "solver/repair/roles.h"
#include "solver/repair/runs.h"
#include "solver/repair/stated_work.h"
#include "solver/repair/thread_pair.h"

namespace interleave::repair {

struct Version {
    Version(const Machine& machine, const ProgramOutline& outlined, const ProgramOutline& original, Budget& budget);

    // The thread's statements that call business_logic(), critical_section() or progress().
    [[nodiscard]] std::vector<const Stmt*> marks_of(int thread) const;
    [[nodiscard]] bool stands_at(StateIndex state, int thread, const std::set<Span>& statements) const;
    // Those of the thread's statements that write the whole variable in the way that is meant.
    [[nodiscard]] std::set<Span> writes_of(int thread, const std::string& variable,
                                           bool (*is_meant)(const Write&)) const;
    // Whether two threads can each stand at one of their statements at once.
    [[nodiscard]] bool can_meet(int one, const std::set<Span>& statements, int other,
                                const std::set<Span>& others) const;
    [[nodiscard]] bool can_end(int thread) const;

    const ProgramOutline* outline;
    Recording recording;
    Runs runs;
};

class Comparison {
public:
    // The machines are those of the outlines' programs, under the same rules. Their threads and sites
    // must be the same, and all the arguments must outlive the comparison. Throws LimitReached.
    Comparison(const Machine& original, const ProgramOutline& original_outline, const Machine& attempt,
               const ProgramOutline& attempt_outline, const StatedWork& stated, Budget& budget);

    [[nodiscard]] const Version& before() const { return before_; }
    [[nodiscard]] const Version& after() const { return after_; }
    // The original's smooth runs, and the acts in them that are no part of the bug.
    [[nodiscard]] const Runs& meant() const { return meant_; }
    [[nodiscard]] const ActSet& sound_acts() const { return sound_acts_; }
    [[nodiscard]] const StatedWork& stated() const { return *stated_; }

    [[nodiscard]] int thread_count() const { return static_cast<int>(duties_.size()); }
    [[nodiscard]] ThreadPair pair(int thread) const { return {thread, before_.outline, after_.outline}; }
    [[nodiscard]] const std::string& name(int thread) const { return pair(thread).name(); }
    // Where the attempt's thread does the deed, or else its heading.
    [[nodiscard]] Span place_of(int thread, const Deed& deed) const;

    // The deeds of the original's thread that the attempt's must still do.
    [[nodiscard]] const std::set<Deed>& duties(int thread) const { return duties_[thread]; }
    [[nodiscard]] bool is_result(const std::string& variable) const;
    // Whether the variable is no result, and the attempt still decides something by it.
    [[nodiscard]] bool is_heeded(const std::string& variable) const;
    // Whether the variable is a signal that the attempt still gives and heeds.
    [[nodiscard]] bool is_kept_signal(const std::string& variable) const;
    // The results that the thread's checks, output and writes are worked out from.
    [[nodiscard]] Variables inputs_of(const ProgramOutline& outline, int thread) const;
    // Whether the original's thread is written never to end.
    [[nodiscard]] bool runs_for_ever(int thread) const;
    // Whether it has a wait that can time out, and breaks. Leaving its work undone may then be the repair.
    [[nodiscard]] bool may_give_up(int thread) const;

private:
    [[nodiscard]] std::set<Deed> deeds_shown_by(int thread) const;
    [[nodiscard]] bool is_duty(int thread, const Deed& deed) const;
    void give_purpose(int thread, const std::set<Deed>& shown);

    const StatedWork* stated_;
    Version before_;
    Version after_;
    Runs meant_;
    ActSet sound_acts_;
    Roles roles_;
    Variables heeded_;
    std::vector<std::set<Deed>> duties_;
};

// roles_in(), as the level's `Work` amends them.
[[nodiscard]] Roles roles_under(const StatedWork& stated, const ProgramOutline& outline);

}  // namespace interleave::repair
