// Tells the original's work from the means by which it is done.
#include "solver/repair/comparison.h"

#include <algorithm>

#include "solver/analysis/syntax.h"

namespace interleave::repair {
namespace {

std::vector<Script> scripts_of(const ProgramOutline& outline, const ProgramOutline& original) {
    std::vector<Script> scripts;
    for (int thread = 0; thread < std::ssize(outline.threads); ++thread)
        scripts.emplace_back(outline, thread, original, ThreadPair{thread, &original, &outline}.counterparts());
    return scripts;
}

bool has_role(const Roles& roles, const std::string& variable, Role role) {
    const auto found = roles.find(variable);
    return found != roles.end() && found->second == role;
}

// Whether the thread can end with no help from the others, and they with none from it.
bool is_independent(const Version& version, int thread) {
    const Recording& recording = version.recording;
    ActSet acts = recording.acts_of(thread);
    if (!recording.deeds_in(version.runs.possible_within(acts), thread).contains({DeedKind::ends})) return false;
    acts.flip();
    const ActSet without = version.runs.possible_within(acts);
    for (int other = 0; other < std::ssize(recording.program().threads); ++other) {
        if (other == thread || recording.program().threads[other].is_finally || !version.can_end(other)) continue;
        if (!recording.deeds_in(without, other).contains({DeedKind::ends})) return false;
    }
    return true;
}

}  // namespace

Version::Version(const Machine& machine, const ProgramOutline& outlined, const ProgramOutline& original, Budget& budget)
    : outline(&outlined),
      recording(machine, scripts_of(outlined, original), budget),
      runs(recording, Runs::Kind::all, budget) {}

std::vector<const Stmt*> Version::marks_of(int thread) const {
    std::vector<const Stmt*> marks = outline->threads[thread].statements;
    std::erase_if(marks, [](const Stmt* statement) { return !is_mark(*statement); });
    return marks;
}

bool Version::stands_at(StateIndex state, int thread, const std::set<Span>& statements) const {
    const std::optional<Span>& statement = recording.seen().pose(state, thread).statement;
    return statement && statements.contains(*statement);
}

std::set<Span> Version::writes_of(int thread, const std::string& variable, bool (*is_meant)(const Write&)) const {
    std::set<Span> heads;
    for (const Stmt* statement : outline->threads[thread].statements) {
        for (const Write& write : outline->flow.writes_of(*statement)) {
            if (write.variable == variable && !write.is_of_element && is_meant(write)) heads.insert(statement->head);
        }
    }
    return heads;
}

bool Version::can_meet(int one, const std::set<Span>& statements, int other, const std::set<Span>& others) const {
    return runs.can_be(
        [&](StateIndex state) { return stands_at(state, one, statements) && stands_at(state, other, others); });
}

bool Version::can_end(int thread) const {
    return runs.can_be([&](StateIndex state) { return recording.seen().pose(state, thread).has_ended; });
}

Comparison::Comparison(const Machine& original, const ProgramOutline& original_outline, const Machine& attempt,
                       const ProgramOutline& attempt_outline, const StatedWork& stated, Budget& budget)
    : stated_(&stated),
      before_(original, original_outline, original_outline, budget),
      after_(attempt, attempt_outline, original_outline, budget),
      meant_(before_.recording, Runs::Kind::smooth, budget),
      sound_acts_(meant_.good_ends().empty() ? meant_.harmless() : meant_.in_runs_that_end_well()),
      roles_(roles_under(stated, original_outline)),
      heeded_(variables_heeded_in(attempt_outline)),
      duties_(original.thread_count()) {
    std::vector<std::set<Deed>> shown;
    for (int thread = 0; thread < thread_count(); ++thread) shown.push_back(deeds_shown_by(thread));
    for (int thread = 0; thread < thread_count(); ++thread) give_purpose(thread, shown[thread]);
    for (int thread = 0; thread < thread_count(); ++thread) {
        const Variables inputs = inputs_of(original_outline, thread);
        for (const Deed& deed : shown[thread]) {
            if (deed.kind == DeedKind::reads ? inputs.contains(deed.subject) : is_duty(thread, deed))
                duties_[thread].insert(deed);
        }
    }
}

// Where the bug always stops a thread, its text still shows what it would have gone on to do.
std::set<Deed> Comparison::deeds_shown_by(int thread) const {
    const Recording& recording = before_.recording;
    const ThreadOutline& outline = before_.outline->threads[thread];
    const bool can_end = before_.can_end(thread);
    std::set<Deed> deeds = recording.deeds_in(sound_acts_, thread);
    for (const Deed& deed : recording.deeds_in(before_.runs.possible(), thread)) {
        if (deed.kind == DeedKind::passes) deeds.insert(deed);
    }
    for (const Stmt* statement : outline.certain) {
        if (can_end || !takes_step(*statement)) continue;
        const std::set<Deed>& own = recording.script(thread).at(statement->head).deeds;
        deeds.insert(own.begin(), own.end());
        for (const Write& write : before_.outline->flow.writes_of(*statement))
            deeds.insert({DeedKind::writes, write.variable});
        if (calls(*statement, {Builtin::collection_add, Builtin::concurrent_enqueue})) deeds.insert({DeedKind::adds});
        if (calls(*statement, {Builtin::collection_take, Builtin::concurrent_dequeue})) deeds.insert({DeedKind::takes});
    }
    return deeds;
}

// A thread that shows no other work, and that is more than one half of a handshake, is there for the
// signals that it gives, or for what it prints.
void Comparison::give_purpose(int thread, const std::set<Deed>& shown) {
    const auto is_plain_work = [&](const Deed& deed) {
        return deed.kind <= DeedKind::shows || deed.kind == DeedKind::draws ||
               (deed.kind == DeedKind::writes && is_result(deed.subject));
    };
    if (std::ranges::any_of(shown, is_plain_work)) return;
    const bool stands_alone = is_independent(before_, thread);
    const bool is_endless = runs_for_ever(thread);
    const std::set<Deed> attempted = after_.recording.deeds_in(after_.runs.possible(), any_thread);
    for (const Deed& deed : shown) {
        if (deed.kind == DeedKind::says || (deed.kind == DeedKind::signals && is_endless && attempted.contains(deed)))
            duties_[thread].insert(deed);
        const bool is_signal = deed.kind == DeedKind::writes && has_role(roles_, deed.subject, Role::signal);
        if (is_signal && (is_endless || stands_alone)) roles_[deed.subject] = Role::result;
    }
}

bool Comparison::is_duty(int thread, const Deed& deed) const {
    const ThreadOutline& outline = before_.outline->threads[thread];
    const bool is_owed = is_result(deed.subject);
    switch (deed.kind) {
        case DeedKind::passes:
        case DeedKind::works:
        case DeedKind::adds:
        case DeedKind::adds_item:
        case DeedKind::takes:
        case DeedKind::shows:
        case DeedKind::acts: return true;
        case DeedKind::draws: return !is_about_turns(*before_.outline->program);
        case DeedKind::writes: return is_owed || is_kept_signal(deed.subject);
        case DeedKind::stores: return is_owed && !outline.has_write(deed.subject, is_computed);
        case DeedKind::raises:
        case DeedKind::lowers: return is_owed && outline.has_write(deed.subject, is_update);
        // With no end at which to add the changes up, each must be as it was.
        case DeedKind::changes_by:
            return is_owed && outline.has_write(deed.subject, is_update) && meant_.good_ends().empty();
        case DeedKind::signals: return std::ranges::count(stated_->kept, deed.subject) > 0;
        default: return false;
    }
}

Span Comparison::place_of(int thread, const Deed& deed) const {
    for (const Stmt* statement : after_.outline->threads[thread].statements) {
        if (!takes_step(*statement)) continue;
        const auto is_about_it = [&](const Write& write) { return write.variable == deed.subject; };
        if (after_.recording.script(thread).at(statement->head).deeds.contains(deed) ||
            std::ranges::any_of(after_.outline->flow.writes_of(*statement), is_about_it)) {
            return statement->head;
        }
    }
    return pair(thread).heading();
}

bool Comparison::is_result(const std::string& variable) const {
    return has_role(roles_, variable, Role::result);
}

bool Comparison::is_heeded(const std::string& variable) const {
    return !is_result(variable) && heeded_.contains(variable);
}

bool Comparison::is_kept_signal(const std::string& variable) const {
    return has_role(roles_, variable, Role::signal) && is_heeded(variable) && after_.outline->has_write(variable);
}

Variables Comparison::inputs_of(const ProgramOutline& outline, int thread) const {
    const ThreadOutline& own = outline.threads[thread];
    Variables inputs;
    for (const Site& site : own.sites) {
        if (site.is_test()) inputs.merge(outline.flow.behind(*site.statement));
    }
    for (const Stmt* statement : own.statements) {
        if (prints_value(*statement) || calls(*statement, {Builtin::collection_add, Builtin::concurrent_enqueue}))
            inputs.merge(outline.flow.behind(*statement));
    }
    for (const Write& write : own.writes) {
        for (const std::string& source : write.sources) {
            if (is_result(write.variable) && source != write.variable) inputs.insert(source);
        }
    }
    std::erase_if(inputs, [&](const std::string& input) { return !is_result(input) || !own.reads.contains(input); });
    return inputs;
}

bool Comparison::runs_for_ever(int thread) const {
    return before_.outline->threads[thread].has_endless_loop && !before_.can_end(thread);
}

bool Comparison::may_give_up(int thread) const {
    using enum Builtin;
    return before_.outline->threads[thread].calls({monitor_wait_timed, semaphore_wait_timed}) &&
           before_.runs.can(
               before_.recording.acts_where([&](const Act& act) { return act.thread == thread && act.breaks; }));
}

Roles roles_under(const StatedWork& stated, const ProgramOutline& outline) {
    Roles roles = roles_in(outline);
    for (const std::string& name : stated.kept) roles[name] = Role::result;
    for (const std::string& name : stated.freed) roles[name] = Role::mechanism;
    return roles;
}

}  // namespace interleave::repair
