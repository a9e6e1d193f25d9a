// Spells code so that two programs' can be compared.
#pragma once
#include <string>

#include "src/language/program.h"

namespace interleave::repair {

// Layout, comments and messages make no difference. The values of constants do, and so do types and
// whether a name is a local's or a shared variable's.
[[nodiscard]] std::string spelling_of(const Program& program, const Body& body, const Expr& expression);
// Without the statement's children.
[[nodiscard]] std::string spelling_of_head(const Program& program, const Body& body, const Stmt& statement);
// The tests and results of each method in the statement that does nothing but work out a `bool`.
[[nodiscard]] std::string spelling_of_predicates(const Program& program, const Stmt& statement);
// With its children, and with every method that it can call.
[[nodiscard]] std::string spelling_of_whole(const Program& program, const Body& body, const Stmt& statement);
// Of an invariant or a property, with every method that it can call.
[[nodiscard]] std::string spelling_of_condition(const Program& program, const Expr& condition);

}  // namespace interleave::repair
