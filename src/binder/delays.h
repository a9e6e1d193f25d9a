// There is no clock, so a random number that is used only as a delay need not be a choice.
#pragma once
#include <cstddef>

#include "src/binder/context.h"

namespace interleave::csharp {

// Rewrites such calls of `Random` among the session's terms, from that one on, which are those of one member.
void spare_delays(Context c, std::size_t first_term);

}  // namespace interleave::csharp
