// Lowers finding, reading and writing variables, elements and fields.
#pragma once
#include "src/lower/lowering.h"

namespace interleave {

[[nodiscard]] bool is_place(const Expr& expr);

// Pushes the place's address, unless it is exact. A shared object's address is its handle.
Place lower_place(Lowering& lowering, const Expr& expr);
// The same, but the address is always pushed.
Place lower_address(Lowering& lowering, const Expr& expr);

// Pushes the place's value.
void emit_load(Lowering& lowering, const Place& place, const Expr& expr);
// Writes the value on top of the stack, and leaves it there.
void emit_store(Lowering& lowering, const Place& place, const Expr& expr, bool discards);

// Leaves the value on top, perhaps with an address below it.
void lower_assignment(Lowering& lowering, const Expr& target, const Expr& value, bool discards);

}  // namespace interleave
