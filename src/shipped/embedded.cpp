// Looks up files that the build put inside the program.
#include "src/shipped/embedded.h"

#include <algorithm>

namespace interleave {

std::string_view EmbeddedFile::id() const {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return name.substr(0, name.rfind('.'));
}

std::optional<EmbeddedFile> find_embedded(std::span<const EmbeddedFile> files, std::string_view path) {
    const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
    return found == files.end() ? std::nullopt : std::optional(*found);
}

}  // namespace interleave
