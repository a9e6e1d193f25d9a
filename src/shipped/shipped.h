// The levels/ folder, as it was when the program was built.
#pragma once
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "src/shipped/embedded.h"

namespace interleave {

// Every file, sorted by path.
[[nodiscard]] std::span<const EmbeddedFile> shipped_files();
// Those with an extension, such as ".level", in any sub-folder.
[[nodiscard]] std::vector<EmbeddedFile> shipped_files_of_type(std::string_view extension);
// The file of that type with that id, in any sub-folder.
[[nodiscard]] std::optional<EmbeddedFile> find_shipped(std::string_view id, std::string_view extension = ".level");
// A level, or a C# program that is one.
[[nodiscard]] std::optional<EmbeddedFile> find_shipped_level(std::string_view id);

}  // namespace interleave
