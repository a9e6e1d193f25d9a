#include "src/language/bind/purity.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "src/language/catalog.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

struct Offence {
    Span here;  // a call, if `origin` is in another method
    Span origin;
    std::string_view deed;
};

struct Purity {
    std::optional<Offence> offence;  // the first
    std::set<int> written;           // the locals that it assigns, which for a reference are the caller's business

    void offend(Span span, std::string_view deed) {
        if (!offence) offence = {span, span, deed};
    }
};

bool only_reads(Builtin builtin) {
    return entry_of(builtin).kind == EntryKind::property || facts_of(builtin).is_arithmetic ||
           builtin == Builtin::volatile_read || builtin == Builtin::interlocked_read;
}

// Outside a method, that is an `out var`, and there is no frame to hold it.
bool names_a_local(const Expr& expr) {
    return expr.kind == ExprKind::local || std::ranges::any_of(expr.operands, names_a_local);
}

class PurityChecker {
public:
    explicit PurityChecker(const Program& program) : program_(program), methods_(program.methods.size()) {}

    void check(const Expr& condition, const std::string& what) {
        Purity purity;
        add(condition, purity);
        if (names_a_local(condition)) purity.offend(condition.span, "declares a variable");
        if (!purity.offence) return;
        const auto [here, origin, deed] = *purity.offence;
        std::string culprit = in_ticks(program_.source.slice(origin));
        std::vector<int> cited;
        if (here != origin) {
            cited.push_back(program_.source.position(origin.begin).line);
            culprit = "this call reaches " + culprit + " on line " + std::to_string(cited.front()) + ", which";
        }
        throw InputError(program_.source, here, what + " only reads, but " + culprit + " " + std::string(deed), cited);
    }

private:
    const Purity& of_method(int index) {
        std::optional<Purity>& known = methods_[index];
        if (known) return *known;
        Purity purity;
        add(program_.methods[index].body.block, purity);
        return known.emplace(std::move(purity));
    }

    void add(const Stmt& stmt, Purity& purity) {
        if (stmt.kind == StmtKind::lock || stmt.kind == StmtKind::await) purity.offend(stmt.head, "may block");
        for (const Expr& expr : stmt.exprs) add(expr, purity);
        for (const Stmt& child : stmt.children) add(child, purity);
    }

    void add(const Expr& expr, Purity& purity) {
        for (const Expr& operand : expr.operands) add(operand, purity);
        if (expr.kind == ExprKind::assign || expr.kind == ExprKind::modify)
            add_write(expr.operands[0], expr.span, purity);
        if (expr.kind == ExprKind::builtin && !only_reads(expr.builtin))
            purity.offend(expr.span, may_block(expr) ? "may block" : "does more than read");
        if (expr.kind != ExprKind::call) return;
        const Purity& called = of_method(expr.index);
        if (called.offence && !purity.offence)
            purity.offence = {expr.span, called.offence->origin, called.offence->deed};
        const Method& method = program_.methods[expr.index];
        for (int index = 0; index < method.parameter_count; ++index) {
            if (method.body.locals[index].is_reference && called.written.contains(index))
                add_write(expr.operands[index], expr.span, purity);
        }
    }

    static const Expr& root_of(const Expr& place) {
        const bool is_part = place.kind == ExprKind::element || place.kind == ExprKind::field;
        return is_part ? root_of(place.operands[0]) : place;
    }

    static void add_write(const Expr& place, Span write, Purity& purity) {
        const Expr& root = root_of(place);
        if (root.kind == ExprKind::local) {
            purity.written.insert(root.index);
        } else {
            purity.offend(write, "changes a shared variable");
        }
    }

    const Program& program_;
    std::vector<std::optional<Purity>> methods_;
};

}  // namespace

void check_purity(const Program& program) {
    PurityChecker checker(program);
    for (const Expr& condition : program.invariants) checker.check(condition, "an invariant");
    for (const Expr& condition : program.conditions) checker.check(condition, "a property");
}

}  // namespace interleave::language
