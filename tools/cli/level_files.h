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
// The files whose paths pass the test, at any depth, sorted. Hidden files and folders are passed over, and so are the
// folders whose names `is_left_out`. Throws InputError if the folder can't be read.
[[nodiscard]] std::vector<std::string> files_where(const std::string& folder,
                                                   const std::function<bool(const std::string&)>& is_wanted,
                                                   const std::function<bool(const std::string&)>& is_left_out = {});
// Those with one of the extensions. Throws InputError if there is none.
[[nodiscard]] std::vector<std::string> files_under(const std::string& folder,
                                                   std::span<const std::string_view> extensions);

// Does one item under the options, and returns the limit that kept it from its answer.
using SearchJob = std::function<std::optional<Reason>(std::size_t item, const SearchOptions&)>;

// Small items run side by side, a core each. One that proves large is done again later, alone, with
// all cores and all memory.
void run_on_all_cores(std::size_t count, const SearchOptions& options, const SearchJob& job);

}  // namespace interleave::cli
