// Turns files and folders into a list of files, and works through it on all cores.
#pragma once
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/search/options.h"

namespace interleave::cli {

[[nodiscard]] bool is_folder(const std::string& path);
// In any letter case.
[[nodiscard]] bool has_extension(std::string_view path, std::string_view extension);
// Those with one of the extensions, at any depth, sorted. Hidden files and folders are passed over.
// Throws InputError if the folder can't be read or has none.
[[nodiscard]] std::vector<std::string> files_under(const std::string& folder,
                                                   std::span<const std::string_view> extensions);

// Does one item under the options, and returns the limit that kept it from its answer.
using SearchJob = std::function<std::optional<Reason>(std::size_t item, const SearchOptions&)>;

// Small items run side by side, a core each. One that proves large is done again later, alone, with
// all cores and all memory.
void run_on_all_cores(std::size_t count, const SearchOptions& options, const SearchJob& job);

}  // namespace interleave::cli
