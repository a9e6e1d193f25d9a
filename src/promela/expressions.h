// Translates expressions: writes out their side effects, and gives terms for their values.
#pragma once
#include <string>
#include <vector>

#include "src/promela/process.h"

namespace interleave::promela {

Terms value_of(Process& process, const Expr& expr);
[[nodiscard]] Term scalar_of(Process& process, const Expr& expr);
std::vector<Terms> values_of(Process& process, const std::vector<Expr>& exprs, std::size_t from = 0);
// For an expression whose value is not used.
void write_effect(Process& process, const Expr& expr);
// Of a binary operator, or of `Math.Min` or `Max`.
[[nodiscard]] Term operands_and_operation(Process& process, Operator op, const Expr& expr);
[[nodiscard]] Terms temporaries_for(Process& process, const Type& type);
// False where the condition would throw.
[[nodiscard]] std::string invariant_text(Process& process, const Expr& expr);

// Whether evaluating it can change a variable or an object.
[[nodiscard]] bool has_effects(const Expr& expr);
// How many of the expressions there are up to and with the last that has effects; at least 1 of any.
[[nodiscard]] std::size_t count_up_to_last_effect(const std::vector<Expr>& exprs);

}  // namespace interleave::promela
