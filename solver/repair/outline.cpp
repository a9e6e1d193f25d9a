// Walks each thread's code, carrying along what surrounds a statement.
#include "solver/repair/outline.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "solver/analysis/syntax.h"
#include "solver/repair/spelling.h"

namespace interleave::repair {
namespace {

bool is_jump(const Stmt* statement) {
    return statement->kind == StmtKind::break_out || statement->kind == StmtKind::continue_loop ||
           statement->kind == StmtKind::return_from;
}

// Whether control can jump out of the statement, past what follows it.
bool jumps_out(const Stmt& statement) {
    std::vector<const Stmt*> catchers;
    for (const Stmt* part : statements_in(statement)) {
        if (is_loop(*part) || part->kind == StmtKind::switch_on) catchers.push_back(part);
        const auto catches = [&](const Stmt* catcher) {
            return part->kind != StmtKind::return_from && contains(catcher->span, part->span) &&
                   (is_loop(*catcher) || part->kind == StmtKind::break_out);
        };
        if (is_jump(part) && std::ranges::none_of(catchers, catches)) return true;
    }
    return false;
}

bool tests_true(const Stmt& loop) {
    return loop.exprs[0].kind == ExprKind::literal && loop.exprs[0].value != 0;
}

bool is_endless_loop(const Stmt& statement) {
    const auto leaves = [](const Stmt* part) { return is_jump(part) && part->kind != StmtKind::continue_loop; };
    if (!is_loop(statement) || !tests_true(statement)) return false;
    const Stmt& body = statement.children.back();
    return !jumps_out(body) || std::ranges::none_of(statements_in(body), leaves);
}

std::optional<SiteKind> site_kind_of(const Stmt& statement) {
    if (always_fails(statement)) return SiteKind::failure;
    if (statement.kind == StmtKind::atomic) return SiteKind::atomic;
    if (statement.kind == StmtKind::await) return SiteKind::await;
    for (const auto& [builtin, kind] : {std::pair{Builtin::debug_assert, SiteKind::assertion},
                                        {Builtin::failure, SiteKind::failure},
                                        {Builtin::critical_section, SiteKind::critical_section},
                                        {Builtin::noncritical_section, SiteKind::noncritical_section},
                                        {Builtin::progress, SiteKind::progress},
                                        {Builtin::environment_exit, SiteKind::exit}}) {
        if (calls(statement, {builtin})) return kind;
    }
    return std::nullopt;
}

// The nearest condition round a statement, and the jumps between the two.
struct Guard {
    const Stmt* statement = nullptr;
    const Body* body = nullptr;
    std::size_t branch = 0;
    Site as_site;
    std::vector<std::pair<const Body*, const Stmt*>> detours;  // jumps, and `case` labels
};

struct Surroundings {
    const Stmt* statement = nullptr;
    const Body* body = nullptr;
    const Stmt* previous = nullptr;  // in the same block
    Guard guard;
    bool guard_is_direct = false;  // neither a loop nor a call lies between
    int loop_depth = 0;
    bool is_certain = true;
};

class ThreadWalker {
public:
    ThreadWalker(const Program& program, const DataFlow& flow, const Body& body) : program_(&program), flow_(&flow) {
        pending_.push_back({.statement = &body.block, .body = &body});
        while (!pending_.empty()) {
            const Surroundings next = std::move(pending_.back());
            pending_.pop_back();
            visit(next);
        }
    }

    ThreadOutline take() { return std::move(outline_); }

private:
    void visit(const Surroundings& here) {
        const Stmt& statement = *here.statement;
        if (const std::optional<SiteKind> kind = site_kind_of(statement)) add_site(*kind, here);
        const std::size_t first_part = pending_.size();
        add_callees(here);
        add_children(here);
        std::reverse(pending_.begin() + static_cast<std::ptrdiff_t>(first_part), pending_.end());
        if (here.is_certain) outline_.certain.insert(&statement);
        if (!visited_.insert(&statement).second) return;
        outline_.statements.push_back(&statement);
        outline_.has_endless_loop |= is_endless_loop(statement);
        outline_.reads.merge(flow_->read_by(statement));
        for (Write& write : flow_->writes_of(statement)) outline_.writes.push_back(std::move(write));
    }

    // A method that can fail is walked once for each condition that guards a call of it.
    void add_callees(const Surroundings& here) {
        for (const Expr* node : own_expressions(*here.statement)) {
            if (node->kind != ExprKind::call) continue;
            const Body& body = program_->methods[node->index].body;
            const auto [fails, is_new] = can_fail_.try_emplace(&body, false);
            if (is_new) {
                fails->second = std::ranges::any_of(statements_run_by(*program_, body.block),
                                                    [](const Stmt* part) { return always_fails(*part); });
            }
            if (!calls_.emplace(&body, fails->second ? here.guard.statement : nullptr).second) continue;
            Surroundings inside = here;
            inside.statement = &body.block;
            inside.body = &body;
            inside.previous = nullptr;
            inside.guard_is_direct = false;
            inside.is_certain &= node == here.statement->exprs.data();
            pending_.push_back(std::move(inside));
        }
    }

    void add_children(const Surroundings& here) {
        const Stmt& parent = *here.statement;
        const bool branches = parent.kind == StmtKind::if_else || parent.kind == StmtKind::switch_on;
        const bool is_sequence = parent.kind == StmtKind::block || parent.kind == StmtKind::switch_on;
        Surroundings inside = here;
        if (branches || is_loop(parent)) {
            inside.is_certain &= !branches && (parent.kind != StmtKind::while_loop || tests_true(parent));
            inside.guard_is_direct = branches;
            inside.loop_depth += branches ? 0 : 1;
            if (branches || !tests_true(parent)) inside.guard = {&parent, here.body, 0, site_at(SiteKind::guard, here)};
        }
        for (const Stmt& child : parent.children) {
            inside.statement = &child;
            pending_.push_back(inside);
            if (parent.kind == StmtKind::if_else) ++inside.guard.branch;
            if (is_sequence) step_over(child, inside);
        }
    }

    static void step_over(const Stmt& child, Surroundings& next) {
        const bool is_label = child.kind == StmtKind::case_label;
        if (is_label && (next.previous == nullptr || next.previous->kind != StmtKind::case_label))
            next.guard.detours.clear();
        if (is_label || jumps_out(child)) {
            next.guard.detours.emplace_back(next.body, &child);
            next.is_certain = false;
        }
        next.previous = &child;
    }

    static Site site_at(SiteKind kind, const Surroundings& here) {
        return {.kind = kind, .statement = here.statement, .loop_depth = here.loop_depth};
    }

    void spell(Site& site, const Body& body) {
        const Stmt& statement = *site.statement;
        if (site.kind == SiteKind::atomic) {
            site.spelling = spelling_of_whole(*program_, body, statement);
        } else if (site.kind != SiteKind::await) {
            site.spelling = spelling_of_head(*program_, body, statement) + spelling_of_predicates(*program_, statement);
        }
    }

    void add_site(SiteKind kind, const Surroundings& here) {
        const bool ends_program = kind == SiteKind::failure || kind == SiteKind::exit;
        const bool is_guarded = ends_program || (kind == SiteKind::assertion && here.guard_is_direct);
        if (!sites_.emplace(here.statement, is_guarded ? here.guard.statement : nullptr).second) return;
        Site site = site_at(kind, here);
        spell(site, *here.body);
        if (is_guarded) {
            site.guard = here.guard.statement;
            site.conditions = spelling_of_guard(here.guard);
        }
        if (kind == SiteKind::assertion && is_shielded(here)) site.shield = here.previous;
        if (site.guard != nullptr && kind != SiteKind::exit && guards_.insert(site.guard).second) {
            outline_.sites.push_back(here.guard.as_site);
            spell(outline_.sites.back(), *here.guard.body);
        }
        outline_.sites.push_back(std::move(site));
    }

    // Of a detour, only the tests and the jumps count, so that it may gain a lock or a release.
    [[nodiscard]] std::string spelling_of_guard(const Guard& guard) const {
        std::string text;
        if (guard.statement != nullptr) {
            text = spelling_of_head(*program_, *guard.body, *guard.statement) + std::to_string(guard.branch);
        }
        for (const auto& [body, detour] : guard.detours) {
            for (const Stmt* part : statements_in(*detour)) {
                const bool decides = !part->exprs.empty() && part->kind != StmtKind::lock && jumps_out(*part);
                if (decides || is_jump(part) || part->kind == StmtKind::case_label) {
                    text += spelling_of_head(*program_, *body, *part);
                }
            }
        }
        return text;
    }

    static bool is_shielded(const Surroundings& here) {
        if (here.previous == nullptr || here.previous->kind != StmtKind::if_else) return false;
        const auto variables_in = [&](const Stmt& statement) {
            std::set<std::pair<ExprKind, int>> variables;
            for (const Expr* node : own_expressions(statement)) {
                if (node->kind == ExprKind::global || node->kind == ExprKind::local)
                    variables.emplace(node->kind, node->index);
            }
            return variables;
        };
        const auto asserted = variables_in(*here.statement);
        return !asserted.empty() && std::ranges::includes(variables_in(*here.previous), asserted) &&
               jumps_out(*here.previous);
    }

    const Program* program_;
    const DataFlow* flow_;
    ThreadOutline outline_;
    std::vector<Surroundings> pending_;
    std::map<const Body*, bool> can_fail_;
    std::set<std::pair<const Body*, const Stmt*>> calls_;  // with their guards
    std::set<std::pair<const Stmt*, const Stmt*>> sites_;  // likewise
    std::set<const Stmt*> guards_;
    std::set<const Stmt*> visited_;
};

}  // namespace

bool ThreadOutline::calls(std::initializer_list<Builtin> builtins) const {
    return std::ranges::any_of(statements, [&](const Stmt* each) { return interleave::calls(*each, builtins); });
}

bool ThreadOutline::has_write(const std::string& variable, bool (*is_meant)(const Write&)) const {
    return std::ranges::any_of(writes, [&](const Write& write) {
        return write.variable == variable && (is_meant == nullptr || is_meant(write));
    });
}

ProgramOutline::ProgramOutline(const Program& outlined) : program(&outlined), flow(outlined) {
    std::map<int, std::size_t> first_with_body;
    for (const Thread& thread : outlined.threads) {
        const auto [first, is_new] = first_with_body.emplace(thread.body, threads.size());
        threads.push_back(is_new ? ThreadWalker(outlined, flow, outlined.bodies[thread.body]).take()
                                 : threads[first->second]);
    }
}

bool ProgramOutline::has_write(const std::string& variable, bool (*is_meant)(const Write&)) const {
    return std::ranges::any_of(threads, [&](const ThreadOutline& each) { return each.has_write(variable, is_meant); });
}

}  // namespace interleave::repair
