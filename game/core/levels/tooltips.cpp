#include "game/core/levels/tooltips.h"

#include <algorithm>
#include <map>

#include "src/code/code.h"

namespace interleave::game {
namespace {

Tooltip tooltip_of(const CatalogEntry& entry) {
    return {std::string(entry.summary), std::string(entry.manual)};
}

Tooltip tooltip_of_word(std::string_view word) {
    return tooltip_of(*find_entry("", word));
}

std::string_view keyword_of(StmtKind kind) {
    switch (kind) {
        case StmtKind::if_else: return "if";
        case StmtKind::switch_on: return "switch";
        case StmtKind::while_loop: return "while";
        case StmtKind::do_loop: return "do";
        case StmtKind::for_loop: return "for";
        case StmtKind::break_out: return "break";
        case StmtKind::continue_loop: return "continue";
        case StmtKind::return_from: return "return";
        case StmtKind::lock: return "lock";
        case StmtKind::throw_exception: return "throw";
        case StmtKind::await: return "await";
        case StmtKind::atomic: return "atomic";
        default: return {};
    }
}

// The outermost call in a statement.
std::optional<Tooltip> tooltip_of_call(const Stmt& stmt, const Manual& manual, bool names_it) {
    std::vector<const Expr*> exprs;
    for (const Expr& expr : stmt.exprs) exprs.push_back(&expr);
    for (std::size_t i = 0; i < exprs.size(); ++i) {
        const Expr& expr = *exprs[i];
        if (expr.kind == ExprKind::call) return manual.tooltip("methods");
        if (expr.kind == ExprKind::builtin) {
            const bool is_on_object = !expr.operands.empty() && expr.operands[0].type.kind() == TypeKind::object;
            const CatalogEntry& entry =
                entry_of(expr.builtin, is_on_object ? std::optional(expr.operands[0].type.object()) : std::nullopt);
            Tooltip tooltip = tooltip_of(entry);
            if (names_it) tooltip.text = std::string(entry.name) + ": " + tooltip.text;
            return tooltip;
        }
        for (const Expr& operand : expr.operands) exprs.push_back(&operand);
    }
    return std::nullopt;
}

Tooltip tooltip_of_statement(const Statement& statement, const Manual& manual) {
    const Stmt& stmt = *statement.source;
    if (stmt.kind == StmtKind::lock && statement.span != stmt.head)
        return {"Leaves the lock, in a step of its own.", "lock"};
    const std::string_view keyword = keyword_of(stmt.kind);
    const std::optional<Tooltip> call = tooltip_of_call(stmt, manual, !keyword.empty());
    if (!keyword.empty()) {
        const Tooltip own = tooltip_of_word(keyword);
        return call ? Tooltip{own.text + " " + call->text, call->manual} : own;
    }
    if (call) return *call;
    if (stmt.kind == StmtKind::empty) return manual.tooltip("empty-statement");
    return manual.tooltip(stmt.kind == StmtKind::declare ? "variables" : "assignment");
}

Tooltip tooltip_of_other_line(const Listing& listing, int line) {
    if (listing.source().trimmed_line(line).empty()) return {};
    if (listing.is_comment(line)) return {"A comment is for people, and takes no step.", "step"};
    for (const Token& token : listing.tokens(line)) {
        if (token.entry != nullptr) return tooltip_of(*token.entry);
    }
    return {"This only gives the code its shape, and takes no step.", "step"};
}

}  // namespace

std::vector<int> count_accesses(const Code& code) {
    std::vector<int> counts(code.statements.size());
    for (const Instruction& instruction : code.instructions) {
        if (instruction.is_shared_access() && !instruction.whole) ++counts[instruction.statement];
    }
    return counts;
}

Tooltip global_tooltip(const Global& global, const Manual& manual) {
    if (global.type.element().kind() == TypeKind::object) return tooltip_of(entry_of(global.type.element().object()));
    if (global.is_volatile) return manual.tooltip("volatile");
    if (global.type.element().kind() == TypeKind::structure) return manual.tooltip("structs");
    return manual.tooltip(has_two_halves(global.type.element().kind()) ? "tearing" : "shared-memory");
}

Tooltip constant_tooltip() {
    return tooltip_of_word("const");
}

std::vector<Tooltip> line_tooltips(const Machine& machine, const Listing& listing, const Manual& manual) {
    std::vector<Tooltip> tooltips(listing.source().line_count());
    const auto explain = [&](Span span, const Tooltip& tooltip) {
        for (int line = listing.line_of(span), last = listing.last_line_of(span); line <= last; ++line) {
            if (tooltips[line - 1].text.empty()) tooltips[line - 1] = tooltip;
        }
    };
    const Code& code = machine.code();
    const std::vector<int> accesses = count_accesses(code);
    // By where each statement begins, so that a line is explained by its first one.
    std::map<std::uint32_t, std::size_t> in_order;
    for (std::size_t i = 0; i < code.statements.size(); ++i) {
        const Statement& statement = code.statements[i];
        const bool is_for = statement.source->kind == StmtKind::for_loop;
        in_order.emplace(is_for ? statement.source->span.begin : statement.span.begin, i);
    }
    for (const auto& [begin, index] : in_order) {
        Tooltip tooltip = tooltip_of_statement(code.statements[index], manual);
        if (accesses[index] > 1) {
            tooltip.text += " This one takes up to " + std::to_string(accesses[index]) +
                            " steps, and other threads can run between them.";
        }
        explain({begin, code.statements[index].span.end}, tooltip);
    }
    const Program& program = machine.program();
    for (const Global& global : program.globals) explain(global.span, global_tooltip(global, manual));
    for (const Expr& condition : program.invariants) explain(condition.span, manual.tooltip("invariant"));
    for (const HeaderPlace& place : program.header_places) {
        if (place.key == "Property") explain(place.entry, manual.tooltip("property"));
    }
    for (const Method& method : program.methods)
        explain({method.span.begin, method.span.begin}, manual.tooltip("methods"));
    for (int line = 1; line <= listing.source().line_count(); ++line) {
        if (tooltips[line - 1].text.empty()) tooltips[line - 1] = tooltip_of_other_line(listing, line);
    }
    return tooltips;
}

}  // namespace interleave::game
