#include "game/local/level_folder.h"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <functional>

#include "src/io/files.h"
#include "src/language/limits.h"
#include "src/language/source.h"
#include "src/language/unicode.h"

namespace interleave::game {
namespace {

bool is_level_name(const std::filesystem::path& path) {
    return ascii_lower_case(path.extension().string()) == ".level";
}

// A file that was given by name is a level whatever it is called.
std::string as_level_name(const std::string& file) {
    return is_level_name(file) ? file : file + ".level";
}

// Hidden files and folders, such as an editor's, are passed over.
std::vector<std::string> levels_below(const std::filesystem::path& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(
        folder, std::filesystem::directory_options::skip_permission_denied, error);
    for (; !error && entry != end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (is_level_name(entry->path()) && entry->is_regular_file(ignored)) {
            paths.push_back(entry->path().lexically_relative(folder).generic_string());
        }
    }
    std::ranges::sort(
        paths, [](const std::string& a, const std::string& b) { return ::strverscmp(a.c_str(), b.c_str()) < 0; });
    return paths;
}

}  // namespace

LevelFolder::LevelFolder(const std::string& path) {
    std::error_code error;
    const std::filesystem::path place = std::filesystem::absolute(path, error);
    if (std::filesystem::is_directory(place, error)) {
        folder_ = std::filesystem::canonical(place, error).string();
        if (levels_below(folder_).empty()) throw InputError("there is no .level file in `" + path + "`");
    } else if (std::filesystem::is_regular_file(place, error)) {
        folder_ = place.parent_path().string();
        file_ = place.filename().string();
    } else {
        throw InputError("can't play `" + path + "`: " + (error ? error.message() : "it is no file or folder"));
    }
}

std::string LevelFolder::title() const {
    return harmless_text(file_.empty() ? std::filesystem::path(folder_).filename().string() : file_);
}

std::vector<std::string> LevelFolder::paths() const {
    if (file_.empty()) return levels_below(folder_);
    std::vector<std::string> found{as_level_name(file_)};
    const std::string repair = std::filesystem::path(found.front()).replace_extension(".fixed.level").string();
    std::error_code error;
    if (std::filesystem::is_regular_file(place_of(repair), error)) found.push_back(repair);
    return found;
}

std::string LevelFolder::place_of(const std::string& path) const {
    return folder_ + "/" + (!file_.empty() && path == as_level_name(file_) ? file_ : path);
}

std::string LevelFolder::read(const std::string& path) const {
    return read_file(place_of(path), limits::file_bytes);
}

std::string LevelFolder::stamp() const {
    std::string facts;
    for (const std::string& path : paths()) {
        std::error_code error;
        const auto written = std::filesystem::last_write_time(place_of(path), error).time_since_epoch().count();
        facts += path + "/" + std::to_string(written) + "/" +
                 std::to_string(std::filesystem::file_size(place_of(path), error));
    }
    return std::to_string(std::hash<std::string>()(facts));
}

}  // namespace interleave::game
