// The game's page, as the build bundled it; the target interleave_page defines this.
#pragma once
#include <span>

#include "src/shipped/embedded.h"

namespace interleave {

// Empty in a build without the page.
[[nodiscard]] std::span<const EmbeddedFile> page_files();

}  // namespace interleave
