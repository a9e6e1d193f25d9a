// The rules that a thread's checks, output and results are still worked out from what they were.
#include <algorithm>
#include <map>

#include "solver/analysis/syntax.h"
#include "solver/repair/rules.h"
#include "solver/repair/spelling.h"

namespace interleave::repair {
namespace {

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

std::optional<Breach> compare_checked_locals(const ThreadPair& thread) {
    const std::vector<const Site*> counterparts = thread.counterparts();
    for (std::size_t index = 0; index < counterparts.size(); ++index) {
        const Site& old_site = thread.before().sites[index];
        if (!old_site.is_test()) continue;
        const Site& site = *counterparts[index];
        const auto before = constants_checked_by(old_site, thread.before(), thread.original->program->source);
        for (const auto& [local, statement] :
             constants_checked_by(site, thread.after(), thread.attempt->program->source)) {
            if (before.contains(local)) continue;
            return Breach{RepairRule::work, statement->head,
                          thread.name() + " now sets `" + std::string(local) + "` to a constant before " +
                              thread.quote_after(*site.statement) + ", so that checks nothing."};
        }
    }
    return std::nullopt;
}

std::optional<Breach> compare_writers(const Comparison& both, int thread) {
    const ThreadPair pair = both.pair(thread);
    for (const Write& write : pair.after().writes) {
        if (!both.is_result(write.variable)) continue;
        const auto breach = [&](const std::string& was, const std::string& now) {
            return Breach{
                RepairRule::work, both.place_of(thread, {DeedKind::writes, write.variable}),
                "In the original, " + pair.name() + was + '`' + write.variable + "`. In the repair it " + now};
        };
        if (!pair.before().has_write(write.variable)) return breach(" leaves it to others to write ", "writes it too.");
        if (!is_computed(write) && !pair.before().has_write(write.variable, is_no_count))
            return breach(" counts on from the old value of ", "overwrites it.");
    }
    return std::nullopt;
}

// The spellings of the `if`s with which the thread decides to write the variable, where it gets to them.
std::map<std::string, const Stmt*> triggers_of(const Version& version, int thread, const std::string& variable) {
    const ProgramOutline& outline = *version.outline;
    const auto writes_it = [&](const Stmt* part) {
        return std::ranges::count(outline.flow.writes_of(*part), variable, &Write::variable) > 0;
    };
    std::map<std::string, const Stmt*> triggers;
    for (const Stmt* statement : outline.threads[thread].statements) {
        if (statement->kind != StmtKind::if_else || std::ranges::none_of(statements_in(*statement), writes_it))
            continue;
        if (version.runs.can_be([&](StateIndex state) { return version.stands_at(state, thread, {statement->head}); }))
            triggers[spelling_of_head(*outline.program, outline.flow.body_of(*statement), *statement)] = statement;
    }
    return triggers;
}

// A result that only the bug ever writes, such as a count of errors, serves as an assert.
std::optional<Breach> compare_alarms(const Comparison& both, int thread) {
    const ThreadPair pair = both.pair(thread);
    const std::set<Deed> sound = both.before().recording.deeds_in(both.sound_acts(), any_thread);
    for (const Write& write : pair.before().writes) {
        if (!both.is_result(write.variable) || sound.contains({DeedKind::writes, write.variable})) continue;
        const auto kept = triggers_of(both.after(), thread, write.variable);
        for (const auto& [spelling, trigger] : triggers_of(both.before(), thread, write.variable)) {
            if (kept.contains(spelling)) continue;
            return Breach{RepairRule::work, both.place_of(thread, {DeedKind::writes, write.variable}),
                          "In the original, " + pair.name() + " tests " + pair.quote_before(*trigger) +
                              " to decide on writing `" + write.variable + "`. In the repair it doesn't."};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Breach> compare_first_values(const Roles& roles, const Program& original, const Program& attempt) {
    for (const Global& before : original.globals) {
        const auto after = std::ranges::find(attempt.globals, before.name, &Global::name);
        if (before.type.element().is(TypeKind::object) || roles.at(before.name) != Role::result ||
            after == attempt.globals.end() ||
            std::ranges::mismatch(before.initial, after->initial).in1 == before.initial.end()) {
            continue;
        }
        return Breach{RepairRule::work, after->span,
                      "The program works on `" + before.name + "`, so it must start with the value that it had."};
    }
    return std::nullopt;
}

std::optional<Breach> compare_sources(const Comparison& both, int thread) {
    const ThreadPair pair = both.pair(thread);
    const Variables inputs = both.inputs_of(*pair.attempt, thread);
    for (const std::string& input : both.inputs_of(*pair.original, thread)) {
        if (inputs.contains(input)) continue;
        return Breach{RepairRule::work, both.place_of(thread, {DeedKind::reads, input}),
                      "In the original, what " + pair.name() + " checks, prints or stores is worked out from `" +
                          input + "`. In the repair it isn't."};
    }
    if (auto breach = compare_writers(both, thread)) return breach;
    if (auto breach = compare_alarms(both, thread)) return breach;
    return compare_checked_locals(pair);
}

}  // namespace interleave::repair
