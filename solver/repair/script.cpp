// Reads a thread's deeds off its statements.
#include "solver/repair/script.h"

#include <algorithm>

#include "solver/analysis/syntax.h"
#include "solver/repair/roles.h"
#include "src/describe/describe.h"

namespace interleave::repair {
namespace {

bool calls_method(const Stmt& statement) {
    return std::ranges::any_of(own_expressions(statement),
                               [](const Expr* node) { return node->kind == ExprKind::call; });
}

Cue cue_of(const DataFlow& flow, const Stmt& statement) {
    Cue cue{.is_loop = is_loop(statement), .draws = calls(statement, {Builtin::random_next})};
    if (calls(statement, {Builtin::business_logic})) cue.deeds.insert({DeedKind::works});
    if (calls(statement, {Builtin::print}))
        cue.deeds.insert({prints_value(statement) ? DeedKind::shows : DeedKind::says});
    for (const std::string& variable : flow.read_by(statement)) cue.deeds.insert({DeedKind::reads, variable});
    for (const Write& write : flow.writes_of(statement)) {
        if (is_update(write)) continue;
        cue.deeds.insert({DeedKind::writes, write.variable});
        if (!write.is_of_element && !calls_method(statement)) cue.overwrites.insert(write.variable);
    }
    cue.needs_report = prints_value(statement) || statement.kind == StmtKind::atomic || calls_method(statement);
    return cue;
}

}  // namespace

Script::Script(const ProgramOutline& outline, int thread, const ProgramOutline& original,
               std::span<const Site* const> sites) {
    const std::vector<const Stmt*>& statements = outline.threads[thread].statements;
    // The step that returns from a method also runs the rest of the statement that called it.
    plain_.needs_report =
        std::ranges::any_of(statements, [](const Stmt* each) { return prints_value(*each) && calls_method(*each); });
    for (const Stmt* statement : statements) {
        if (!takes_step(*statement)) continue;
        Cue& cue = cues_[statement->head] = cue_of(outline.flow, *statement);
        cue.needs_report |= plain_.needs_report;
    }
    for (const Stmt* statement : statements) {
        for (const Write& write : outline.flow.writes_of(*statement)) {
            if (write.kind == WriteKind::update && !write.is_atomic)
                mark_update(outline.flow, *statement, write.variable);
        }
    }
    for (std::size_t index = 0; index < sites.size(); ++index) {
        const Site& site = original.threads[thread].sites[index];
        if (site.is_shortcut() || site.kind == SiteKind::failure) continue;
        cues_[sites[index]->statement->head].deeds.insert(
            {DeedKind::passes, excerpt(original.program->source, site.statement->head), std::to_string(index)});
    }
}

const Cue& Script::at(Span statement) const {
    const auto cue = cues_.find(statement);
    return cue == cues_.end() ? plain_ : cue->second;
}

// A loop between the read and the write may be a wait, in which other threads have to run.
void Script::mark_update(const DataFlow& flow, const Stmt& statement, const std::string& variable) {
    const std::vector<const Stmt*> body = statements_in(flow.body_of(statement).block);
    const auto write = std::find(body.rbegin(), body.rend(), &statement);
    const auto read = std::find_if(
        write, body.rend(), [&](const Stmt* each) { return is_loop(*each) || flow.read_by(*each).contains(variable); });
    if (read == body.rend() || is_loop(**read)) return;
    for (auto each = write; each != read; ++each) {
        if (takes_step(**each)) cues_[(*each)->head].is_within_update = true;
    }
}

}  // namespace interleave::repair
