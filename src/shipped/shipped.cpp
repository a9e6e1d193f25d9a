// Finds shipped files by their type and id.
#include "src/shipped/shipped.h"

#include <algorithm>
#include <iterator>

namespace interleave {

std::vector<EmbeddedFile> shipped_files_of_type(std::string_view extension) {
    std::vector<EmbeddedFile> files;
    std::ranges::copy_if(shipped_files(), std::back_inserter(files),
                         [&](const EmbeddedFile& file) { return file.path.ends_with(extension); });
    return files;
}

std::optional<EmbeddedFile> find_shipped(std::string_view id, std::string_view extension) {
    const std::vector<EmbeddedFile> files = shipped_files_of_type(extension);
    const auto found = std::ranges::find(files, id, &EmbeddedFile::id);
    return found == files.end() ? std::nullopt : std::optional(*found);
}

std::optional<EmbeddedFile> find_shipped_level(std::string_view id) {
    const std::optional<EmbeddedFile> level = find_shipped(id);
    return level ? level : find_shipped(id, ".cs");
}

}  // namespace interleave
