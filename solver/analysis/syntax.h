// Lists the parts of a checked program. The pointers live as long as the program.
#pragma once
#include <initializer_list>
#include <vector>

#include "src/language/program.h"

namespace interleave {

// Each of these starts with the part itself, and goes on in the order of the text.
[[nodiscard]] std::vector<const Stmt*> statements_in(const Stmt& statement);
[[nodiscard]] std::vector<const Expr*> expressions_in(const Expr& expression);
// Those of the statement alone, without its children's.
[[nodiscard]] std::vector<const Expr*> own_expressions(const Stmt& statement);
// The same as statements_in(), followed by the statements of every method that they can call.
[[nodiscard]] std::vector<const Stmt*> statements_run_by(const Program& program, const Stmt& statement);
// The same as expressions_in(), followed by the expressions of every method that they can call.
[[nodiscard]] std::vector<const Expr*> expressions_run_by(const Program& program, const Expr& expression);
// The invariants, and the conditions in the properties.
[[nodiscard]] std::vector<const Expr*> watched_conditions(const Program& program);

// False for braces, `try` and `case` labels.
[[nodiscard]] bool takes_step(const Stmt& statement);
[[nodiscard]] bool is_loop(const Stmt& statement);
[[nodiscard]] bool is_builtin(const Expr& expression, std::initializer_list<Builtin> builtins);
[[nodiscard]] bool calls(const Stmt& statement, std::initializer_list<Builtin> builtins);
// Whether it stands for a thread's work: business_logic(), critical_section() or progress().
[[nodiscard]] bool is_mark(const Stmt& statement);
// `failure`, `throw`, or an assert of the constant false.
[[nodiscard]] bool always_fails(const Stmt& statement);

[[nodiscard]] constexpr bool contains(Span outer, Span inner) {
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

}  // namespace interleave
