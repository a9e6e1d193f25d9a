// The values of a state, with no trace to name its objects by.
#pragma once
#include <string>
#include <utility>
#include <vector>

#include "src/runtime/story.h"

namespace interleave::narrate {

using Variables = std::vector<std::pair<std::string, std::string>>;

// Each field and captured local of the user's, the same in every state, with its values in all the objects that have
// it.
[[nodiscard]] Variables variables_in(const image::Image& image, const runtime::Snapshot& snapshot);
// Of the user's innermost call. One that will not be read again shows as 0 or null.
[[nodiscard]] Variables locals_in(const image::Image& image, const runtime::ThreadSnapshot& thread);

}  // namespace interleave::narrate
