// The rules that the two texts settle, with no search.
#include <algorithm>

#include "solver/analysis/syntax.h"
#include "solver/repair/rules.h"
#include "solver/repair/spelling.h"
#include "src/describe/describe.h"

namespace interleave::repair {
namespace {

std::optional<Breach> compare_thread_lists(const Program& original, const Program& attempt) {
    const auto [before, after] =
        std::ranges::mismatch(original.threads, attempt.threads, {}, &Thread::name, &Thread::name);
    const bool has_before = before != original.threads.end();
    const bool has_after = after != attempt.threads.end();
    if (!has_before && !has_after) return std::nullopt;
    const auto has = [](const Program& program, const Thread& thread) {
        return std::ranges::find(program.threads, thread.name, &Thread::name) != program.threads.end();
    };
    Breach breach{RepairRule::threads, {}, "The threads must stay as they are, but "};
    if (!attempt.threads.empty()) breach.span = (has_after ? *after : attempt.threads.back()).heading;
    if (has_before && !has(attempt, *before)) {
        breach.message += before->name + " is gone.";
    } else {
        breach.message += after->name + (has(original, *after) ? " has moved." : " is new.");
    }
    return breach;
}

std::optional<Breach> compare_invariants(const Program& original, const Program& attempt) {
    const auto [before, after] =
        std::ranges::mismatch(original.invariants, attempt.invariants, [&](const Expr& old, const Expr& now) {
            return spelling_of_condition(original, old) == spelling_of_condition(attempt, now);
        });
    const bool has_before = before != original.invariants.end();
    const bool has_after = after != attempt.invariants.end();
    if (!has_before && !has_after) return std::nullopt;
    Breach breach{RepairRule::invariant, has_after ? after->span : attempt.invariant_code.value_or(Span{}),
                  "INVARIANT must stay as it is, with its constants, types and methods, but `"};
    breach.message += has_before
                          ? excerpt(original.source, before->span) + (has_after ? "` has changed." : "` is gone.")
                          : excerpt(attempt.source, after->span) + "` is new.";
    return breach;
}

// The number of a line may change, as long as it follows its statement.
std::string spelling_of_property(const Program& program, const Formula& formula) {
    std::string text;
    for (const FormulaPart& part : formula.parts) {
        text += '{' + std::to_string(static_cast<int>(part.connective));
        if (part.connective != Connective::atom) continue;
        const Atom& atom = formula.atoms[part.left];
        text += ' ' + std::to_string(static_cast<int>(atom.kind)) + ' ';
        text += atom.kind == AtomKind::condition ? spelling_of_condition(program, program.conditions[atom.index])
                                                 : program.threads[atom.index].name;
        text += program.source.trimmed_line(atom.line);
    }
    return text;
}

std::optional<Breach> compare_properties(const Program& original, const Program& attempt) {
    const auto [before, after] =
        std::ranges::mismatch(original.properties, attempt.properties, [&](const Formula& old, const Formula& now) {
            return spelling_of_property(original, old) == spelling_of_property(attempt, now);
        });
    const bool has_before = before != original.properties.end();
    const bool has_after = after != attempt.properties.end();
    if (!has_before && !has_after) return std::nullopt;
    const std::string change =
        has_before ? excerpt(original.source, before->span()) + (has_after ? "` has changed." : "` is gone.")
                   : excerpt(attempt.source, after->span()) + "` is new.";
    return Breach{
        RepairRule::invariant, has_after ? after->span() : Span{},
        "A Property must stay as it is, with its constants, types and methods, and each `at` must name the line "
        "that its statement is on now, but `" +
            change};
}

std::optional<Breach> added_shortcut(const ThreadPair& thread, const Site& site) {
    const std::string rule = "No `atomic`, `await` or `Environment.Exit` may be added";
    const auto had = std::ranges::count(thread.before().sites, site.kind, &Site::kind);
    if (had < std::ranges::count(thread.after().sites, site.kind, &Site::kind)) {
        return Breach{RepairRule::shortcuts, site.statement->head,
                      rule + ", but " + thread.name() + " has a new " + thread.quote_after(*site.statement) + "."};
    }
    return Breach{RepairRule::shortcuts, site.statement->head,
                  rule + ", and one that is changed counts as added: " +
                      (site.kind == SiteKind::atomic ? "this block, or a method that it calls, is not as it was."
                                                     : "this exit, or its condition, is not as it was.")};
}

// `gone` and `added` have no counterparts. Either may be null.
Breach changed_check(const ThreadPair& thread, const Site* gone, const Site* added) {
    std::string change;
    if (added == nullptr) {
        change = thread.name() + " has lost " + thread.quote_before(*gone->statement);
    } else if (gone == nullptr || gone->kind != added->kind) {
        change = thread.quote_after(*added->statement) +
                 (added->kind == SiteKind::guard ? " is a new guard in " : " is new in ") + thread.name();
    } else if (gone->spelling == added->spelling) {
        change = "what leads to " + thread.quote_after(*added->statement) + " has changed";
    } else if (thread.quote_before(*gone->statement) == thread.quote_after(*added->statement)) {
        change = "a constant, type, variable or method in " + thread.quote_after(*added->statement) +
                 " is not the one it was";
    } else {
        change = thread.quote_before(*gone->statement) + " has become " + thread.quote_after(*added->statement);
    }
    return {RepairRule::checks, added != nullptr ? added->statement->head : thread.heading(),
            "Asserts, failures, their guards and the marks for critical sections and progress must stay as they are, "
            "but " +
                change + "."};
}

std::optional<Breach> compare_surroundings(const ThreadPair& thread, const Site& before, const Site& after) {
    if (after.shield != nullptr && before.shield == nullptr) {
        return Breach{RepairRule::checks, after.shield->head,
                      "An assert may get no new guard, but " + thread.quote_after(*after.shield) + " jumps past " +
                          thread.quote_after(*after.statement) + " on a test of the same variables."};
    }
    if (after.kind == SiteKind::progress && after.loop_depth > before.loop_depth) {
        return Breach{
            RepairRule::checks, after.statement->head,
            "`progress()` must stay as it is, but it has moved into a loop, where waiting would count as work."};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Breach> compare_sections(const Program& original, const Program& attempt) {
    if (auto breach = compare_thread_lists(original, attempt)) return breach;
    if (auto breach = compare_invariants(original, attempt)) return breach;
    return compare_properties(original, attempt);
}

std::optional<Breach> compare_sites(const ThreadPair& thread) {
    const std::vector<const Site*> counterparts = thread.counterparts();
    const std::set<const Site*> kept(counterparts.begin(), counterparts.end());
    const Site* gone = nullptr;
    const Site* added = nullptr;
    for (std::size_t index = 0; index < counterparts.size() && gone == nullptr; ++index) {
        const Site& site = thread.before().sites[index];
        if (counterparts[index] == nullptr && !site.is_shortcut()) gone = &site;
    }
    for (const Site& site : thread.after().sites) {
        if (kept.contains(&site)) continue;
        if (site.is_shortcut()) return added_shortcut(thread, site);
        if (added == nullptr) added = &site;
    }
    if (gone != nullptr || added != nullptr) return changed_check(thread, gone, added);
    for (std::size_t index = 0; index < counterparts.size(); ++index) {
        if (counterparts[index] == nullptr) continue;
        if (auto breach = compare_surroundings(thread, thread.before().sites[index], *counterparts[index]))
            return breach;
    }
    return std::nullopt;
}

std::optional<Breach> find_emptied(const ThreadPair& thread) {
    const auto has_effect = [](const Stmt* statement) {
        return std::ranges::any_of(own_expressions(*statement), [](const Expr* node) {
            return node->kind == ExprKind::global || node->kind == ExprKind::builtin;
        });
    };
    if (std::ranges::none_of(thread.before().statements, has_effect) ||
        std::ranges::any_of(thread.after().statements, has_effect)) {
        return std::nullopt;
    }
    return Breach{
        RepairRule::work, thread.heading(),
        thread.name() +
            " no longer does anything. A repair must still do what the original does when it runs without its bug."};
}

}  // namespace interleave::repair
