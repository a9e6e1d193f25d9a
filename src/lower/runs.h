// Finds the runs of statements that `Allow: reorder` lets a thread swap, and what each depends on.
#pragma once
#include <functional>
#include <span>

#include "src/lower/lowering.h"

namespace interleave {

// Lowers the statements of one block, each by `lower_statement`.
void lower_sequence(Lowering& lowering, std::span<const Stmt> statements,
                    const std::function<void(const Stmt&)>& lower_statement);

// These do nothing outside a run.
void note_mention(Lowering& lowering, int variable);
void note_access(Lowering& lowering, const Place& place, bool is_volatile, bool writes);

}  // namespace interleave
