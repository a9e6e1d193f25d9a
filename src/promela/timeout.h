// What a call's timeout decides, folded where it is a literal.
#pragma once
#include <optional>
#include <utility>

#include "src/language/catalog.h"
#include "src/language/program.h"
#include "src/promela/script.h"
#include "src/promela/terms.h"

namespace interleave::promela {

class Timeout {
public:
    // That of a try which does not wait at all.
    Timeout() = default;
    // `term` is the value of the call's timeout, and is fixed.
    Timeout(const Expr& call, Term term) : term_(std::move(term)) {
        const Expr& given = *timeout_of(call);
        known_ = given.kind == ExprKind::literal ? std::optional(given.value) : std::nullopt;
    }

    // False where the call throws; empty if it never does.
    [[nodiscard]] std::optional<Term> is_valid() const {
        if (!known_) return compared(Operator::greater_equal);
        return *known_ < infinite_timeout ? std::optional(fixed_term("false")) : std::nullopt;
    }

    [[nodiscard]] Term is_finite() const {
        if (!known_) return compared(Operator::not_equal);
        return fixed_term(*known_ == infinite_timeout ? "false" : "true");
    }

private:
    [[nodiscard]] Term compared(Operator op) const {
        return binary_term(op, term_, fixed_term(number(infinite_timeout)), infinite_timeout);
    }

    Term term_;
    std::optional<Value> known_ = 0;
};

}  // namespace interleave::promela
