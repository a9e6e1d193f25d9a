// Files that the build puts inside the program; see tools/cmake/embed.cmake.
#pragma once
#include <optional>
#include <span>
#include <string_view>

namespace interleave {

// Both views live as long as the program.
struct EmbeddedFile {
    std::string_view path;  // relative to the embedded folder, with '/'
    std::string_view bytes;

    // The file's name without its last extension: the id of "locks/bakery.fixed.level" is "bakery.fixed".
    [[nodiscard]] std::string_view id() const;
};

[[nodiscard]] std::optional<EmbeddedFile> find_embedded(std::span<const EmbeddedFile> files, std::string_view path);

}  // namespace interleave
