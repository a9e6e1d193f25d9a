// Finds locals that are read before they are given a value.
#pragma once
#include "src/binder/context.h"

namespace interleave::csharp {

// It follows statements exactly, but takes any assignment inside an expression to happen, and leaves structs alone.
void report_unassigned(Context c, const Term* code);

}  // namespace interleave::csharp
