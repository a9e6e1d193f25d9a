// The rules that keep a repair from being safe only because it no longer does its job.
#include <algorithm>
#include <limits>
#include <map>

#include "solver/analysis/syntax.h"
#include "solver/repair/rules.h"

namespace interleave {
namespace {

// A thread's accesses to one variable, leaving out what its own checks read.
class Use {
public:
    Use(const ThreadOutline& thread, const std::string& variable,
        std::size_t end = std::numeric_limits<std::size_t>::max()) {
        std::set<const Stmt*> checks;
        for (const Site& site : thread.sites) {
            if (site.kind == SiteKind::assertion || site.kind == SiteKind::guard) checks.insert(site.statement);
        }
        for (std::size_t index = 0; index < std::min(end, thread.accesses.size()); ++index) {
            const Access& access = thread.accesses[index];
            if (access.variable != variable || (!access.writes() && checks.contains(access.statement))) continue;
            if (access.writes()) writes.insert(access.statement->head);
            if (access.reads()) reads.insert(access.statement->head);
            if (access.kind == AccessKind::update) updates.insert(access.statement->head);
            if (access.kind == AccessKind::store_constant) constant_stores.insert(access.statement->head);
        }
    }

    std::set<Span> reads;
    std::set<Span> writes;
    std::set<Span> updates;
    std::set<Span> constant_stores;
};

Breach neglect(const ThreadPair& thread, const std::set<Span>& places, const std::string& variable,
               const std::string& how) {
    return {RepairRule::work, places.empty() ? thread.heading() : *places.begin(),
            "The level's checks are about `" + variable + "`, and " + thread.name() + ' ' + how + '.'};
}

std::optional<Breach> compare_use(const ThreadPair& thread, const std::string& variable, Runs& original,
                                  Runs& attempt) {
    const Use before(thread.before(), variable);
    const Use after(thread.after(), variable);
    if (before.writes.empty() && !after.writes.empty()) {
        return neglect(thread, after.writes, variable, "did not write it before, so it may not now");
    }
    if (original.reaches(thread.index, before.writes) && !attempt.reaches(thread.index, after.writes)) {
        return neglect(thread, after.writes, variable, "no longer writes it");
    }
    const bool only_updated = !before.updates.empty() && before.constant_stores.empty();
    if (only_updated && (after.reads.empty() || !after.constant_stores.empty())) {
        return neglect(thread, after.reads.empty() ? after.writes : after.constant_stores, variable,
                       "now overwrites it, where it used to work from its old value");
    }
    return std::nullopt;
}

bool names_directly(const ThreadOutline& thread, const Site& site, const std::string& variable) {
    return std::ranges::any_of(thread.accesses, [&](const Access& access) {
        return access.statement == site.statement && access.variable == variable;
    });
}

bool is_tested_by_a_guard(const ProgramOutline& outline, const std::string& variable) {
    return std::ranges::any_of(outline.threads, [&](const ThreadOutline& thread) {
        return std::ranges::any_of(thread.sites, [&](const Site& site) {
            return site.kind == SiteKind::guard && names_directly(thread, site, variable) &&
                   !Use(thread, variable).writes.contains(site.statement->head);
        });
    });
}

// A check must still come after the work that it checks.
std::optional<Breach> compare_order(const ThreadPair& thread, const Site& old_site, const Site& site) {
    for (const std::string& variable : old_site.subjects) {
        const Use before(thread.before(), variable, old_site.accesses_before);
        const Use after(thread.after(), variable, site.accesses_before);
        const std::string where = " it before " + thread.quote_after(*site.statement);
        if (!before.writes.empty() && after.writes.empty()) {
            return neglect(thread, {site.statement->head}, variable, "no longer writes" + where);
        }
        if (names_directly(thread.before(), old_site, variable)) continue;
        if (!before.reads.empty() && after.reads.empty()) {
            return neglect(thread, {site.statement->head}, variable, "no longer reads" + where);
        }
        if (!Use(thread.before(), variable).reads.empty() && Use(thread.after(), variable).reads.empty()) {
            return neglect(thread, {site.statement->head}, variable, "no longer reads it");
        }
    }
    return std::nullopt;
}

// The last statement above a check that assigns to each local in it, where that assigns a constant.
std::map<std::string_view, const Stmt*> constants_checked_by(const Site& site, const ThreadOutline& thread,
                                                             const Source& source) {
    std::set<std::string_view> named;
    for (const Expr* node : own_expressions(*site.statement)) {
        if (node->kind == ExprKind::local) named.insert(source.slice(node->span));
    }
    std::map<std::string_view, const Stmt*> constants;
    for (const Stmt* statement : thread.statements) {
        if (statement == site.statement) break;
        for (const Expr* node : own_expressions(*statement)) {
            if (node->kind != ExprKind::assign && node->kind != ExprKind::modify) continue;
            const std::string_view target = source.slice(node->operands[0].span);
            constants.erase(target);
            const bool is_constant = node->kind == ExprKind::assign && node->operands[1].kind == ExprKind::literal;
            if (is_constant && named.contains(target)) constants[target] = statement;
        }
    }
    return constants;
}

std::optional<Breach> compare_checked_locals(const ThreadPair& thread, const Site& old_site, const Site& site) {
    if (site.kind != SiteKind::assertion && site.kind != SiteKind::guard) return std::nullopt;
    const auto before = constants_checked_by(old_site, thread.before(), thread.original->program->source);
    for (const auto& [local, statement] : constants_checked_by(site, thread.after(), thread.attempt->program->source)) {
        if (before.contains(local)) continue;
        return neglect(thread, {statement->head}, std::string(local),
                       "now sets it to a constant before " + thread.quote_after(*site.statement));
    }
    return std::nullopt;
}

std::set<Span> callers_of(const ThreadOutline& thread, std::initializer_list<Builtin> builtins) {
    std::set<Span> heads;
    for (const Stmt* statement : thread.statements) {
        if (calls(*statement, builtins)) heads.insert(statement->head);
    }
    return heads;
}

std::optional<Breach> compare_job(const ThreadPair& thread, std::initializer_list<Builtin> builtins,
                                  const std::string& job, Runs& original, Runs& attempt) {
    const std::set<Span> before = callers_of(thread.before(), builtins);
    const std::set<Span> after = callers_of(thread.after(), builtins);
    if (!original.reaches(thread.index, before)) return std::nullopt;
    const Span place = after.empty() ? thread.heading() : *after.begin();
    if (!attempt.reaches(thread.index, after)) {
        return Breach{RepairRule::work, place, thread.name() + " must still do its job, but it no longer " + job + '.'};
    }
    if (thread.before().has_endless_loop && !attempt.can_repeat(thread.index, after) &&
        original.can_repeat(thread.index, before)) {
        return Breach{RepairRule::work, place,
                      thread.name() + " must still do its job, but it now " + job + " only once."};
    }
    return std::nullopt;
}

std::optional<Breach> compare_jobs(const ThreadPair& thread, Runs& original, Runs& attempt) {
    using enum Builtin;
    auto breach =
        compare_job(thread, {collection_add, concurrent_enqueue}, "adds to a queue or stack", original, attempt);
    if (breach) return breach;
    breach = compare_job(thread, {collection_take, concurrent_try_dequeue, concurrent_dequeue},
                         "takes from a queue or stack", original, attempt);
    if (breach || !std::ranges::all_of(thread.before().sites, &Site::is_shortcut)) return breach;
    // Nothing else stands for the work of a thread with no check and no mark.
    return compare_job(thread, {business_logic}, "calls business_logic()", original, attempt);
}

}  // namespace

std::optional<Breach> compare_work(const ThreadPair& thread, Runs& original, Runs& attempt) {
    for (const std::string& variable : thread.original->subjects) {
        if (auto breach = compare_use(thread, variable, original, attempt)) return breach;
    }
    const std::vector<const Site*> counterparts = thread.counterparts();
    for (std::size_t index = 0; index < counterparts.size(); ++index) {
        if (counterparts[index] == nullptr) continue;
        const Site& old_site = thread.before().sites[index];
        if (auto breach = compare_order(thread, old_site, *counterparts[index])) return breach;
        if (auto breach = compare_checked_locals(thread, old_site, *counterparts[index])) return breach;
    }
    return compare_jobs(thread, original, attempt);
}

// Steering a variable to a value that it never had is a way to keep a guard from ever holding.
std::optional<Breach> compare_last_values(const ProgramOutline& outline, Runs& original, Runs& attempt) {
    if (original.has_cut()) return std::nullopt;
    auto before = original.last_values();
    const std::vector<Global>& globals = attempt.level().machine().program().globals;
    for (const auto& [element, values] : attempt.last_values()) {
        const std::string variable = element.substr(0, element.find('['));
        const std::set<std::string>& known = before[element];
        const auto strange =
            std::ranges::find_if(values, [&](const std::string& value) { return !known.contains(value); });
        if (known.empty() || strange == values.end() || !is_tested_by_a_guard(outline, variable)) continue;
        return Breach{RepairRule::work, std::ranges::find(globals, variable, &Global::name)->span,
                      "The level's checks are about `" + element + "`, which now ends as " + *strange +
                          ", and never could before."};
    }
    return std::nullopt;
}

}  // namespace interleave
