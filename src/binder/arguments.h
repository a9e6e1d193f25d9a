// The arguments of a call: as they are written, and as the callee takes them.
#pragma once
#include <span>

#include "src/binder/overloads.h"
#include "src/binder/terms.h"

namespace interleave::csharp {

[[nodiscard]] Values bind_arguments(Context c, std::span<const Node* const> nodes);
// Whether names put the arguments in another order than the parameters'.
[[nodiscard]] bool is_reordered(const Match& match);
// One term for each parameter. What must be worked out first goes in the sequence.
[[nodiscard]] Terms arrange(Context c, const Match& match, const Values& arguments, Sequence& sequence);
[[nodiscard]] const Attribute* attribute_of(const Parameter& parameter, std::string_view name);

}  // namespace interleave::csharp
