// Walks folders, and shares many searches among the cores.
#include "tools/cli/level_files.h"

#include <algorithm>
#include <filesystem>

#include "solver/search/budget.h"
#include "solver/search/crew.h"
#include "src/io/terminal_text.h"
#include "src/language/source.h"
#include "src/language/unicode.h"

namespace interleave::cli {

bool is_folder(const std::string& path) {
    std::error_code error;
    return path != "-" && std::filesystem::is_directory(path, error);
}

bool has_extension(std::string_view path, std::string_view extension) {
    return ascii_lower_case(path).ends_with(extension);
}

std::vector<std::string> files_where(const std::string& folder,
                                     const std::function<bool(const std::string&)>& is_wanted,
                                     const std::function<bool(const std::string&)>& is_left_out) {
    namespace fs = std::filesystem;
    std::vector<std::string> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const std::string path = entry->path().string();
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.') || (is_left_out && is_left_out(name))) {
            entry.disable_recursion_pending();
        } else if (is_wanted(path) && !is_folder(path)) {
            files.push_back(path);
        }
    }
    if (error) throw InputError("can't read all of `" + printable(folder) + "`: " + error.message());
    std::ranges::sort(files);
    return files;
}

std::vector<std::string> files_under(const std::string& folder, std::span<const std::string_view> extensions) {
    std::vector<std::string> files = files_where(folder, [&](const std::string& path) {
        return std::ranges::any_of(extensions, [&](std::string_view each) { return has_extension(path, each); });
    });
    if (files.empty()) {
        throw InputError("the folder `" + printable(folder) + "` has no " + std::string(extensions.front()) + " file");
    }
    return files;
}

void run_on_all_cores(std::size_t count, const SearchOptions& options, const SearchJob& job) {
    constexpr std::uint64_t small_states = 2'000'000;
    const Budget whole(options);
    const bool is_shared = count > 1 && whole.workers() > 1;
    SearchOptions alone = options;
    alone.max_memory = whole.max_bytes();
    std::vector<char> is_left(count, 1);
    if (is_shared) {
        SearchOptions share = options;
        share.workers = 1;
        share.max_memory = whole.max_bytes() / whole.workers();
        share.max_states = std::min(whole.max_states(), small_states);
        share.on_progress = nullptr;
        Crew(whole.workers()).share(count, true, [&](unsigned /*worker*/, std::size_t item) {
            const std::optional<Reason> limit = job(item, share);
            const bool is_large = limit == Reason::states && whole.max_states() > small_states;
            is_left[item] = static_cast<char>(is_large || limit == Reason::memory);
        });
    }
    for (std::size_t item = 0; item < count; ++item) {
        if (is_left[item] != 0) job(item, alone);
    }
}

}  // namespace interleave::cli
