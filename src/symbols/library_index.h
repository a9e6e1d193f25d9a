// Knows which file of the library declares what, without parsing any.
#pragma once
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "src/shipped/embedded.h"

namespace interleave::csharp::tables {

// It relies on the library's layout: a `namespace` line, and each top-level type, start in the first column.
class LibraryIndex {
public:
    struct Entry {
        std::string_view space;
        const EmbeddedFile* file;
    };

    explicit LibraryIndex(std::span<const EmbeddedFile> files);

    [[nodiscard]] std::span<const Entry> types_named(std::string_view name) const;
    [[nodiscard]] std::span<const Entry> extensions_named(std::string_view name) const;
    [[nodiscard]] bool has_namespace(std::string_view space) const { return spaces_.contains(space); }

private:
    using Entries = std::unordered_map<std::string_view, std::vector<Entry>>;

    void scan(const EmbeddedFile& file);

    Entries types_;
    Entries extensions_;
    std::unordered_set<std::string_view> spaces_;
};

}  // namespace interleave::csharp::tables
