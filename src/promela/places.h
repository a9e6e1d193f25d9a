// Finds, reads and writes variables.
#pragma once
#include "src/promela/process.h"

namespace interleave::promela {

// `outlasts_effects` says that variables may change between now and the place's use.
[[nodiscard]] Place place_of(Process& process, const Expr& expr, bool outlasts_effects);
// In `a[i] = e` the index is tested after `e`, so that is left to checked().
[[nodiscard]] Place unchecked_place_of(Process& process, const Expr& expr, bool outlasts_effects);
[[nodiscard]] Place checked(Process& process, Place place);

[[nodiscard]] Terms terms_at(const Place& place);
[[nodiscard]] Terms load(Process& process, const Place& place);
void store(Process& process, const Place& place, Terms value);
void clear_local(Process& process, int local);
void fill_array(Process& process, const Expr& assignment);

// An upper bound on the shared ones, which is only asked whether it passes 1.
[[nodiscard]] int count_accesses(const Process& process, const Expr& expr);
[[nodiscard]] std::size_t first_cell_of_field(const Program& program, const Type& structure, int field);

}  // namespace interleave::promela
