#include "game/local/level_folder.h"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <functional>

#include "solver/program/load.h"
#include "src/io/files.h"
#include "src/language/limits.h"
#include "src/language/source.h"
#include "src/language/unicode.h"

namespace interleave::game {
namespace {

bool is_level_name(const std::filesystem::path& path) {
    return ascii_lower_case(path.extension().string()) == ".level" || program::is_program_path(path.string());
}

// A file that was given by name is a level whatever it is called.
std::string as_level_name(const std::string& file) {
    return is_level_name(file) ? file : file + ".level";
}

// Hidden files and folders, such as an editor's, are passed over, and so are the programs that a build has made.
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
            const std::filesystem::path path = entry->path().lexically_relative(folder);
            const auto is_built = [](const std::filesystem::path& part) { return part == "bin" || part == "obj"; };
            if (!program::is_program_path(path.string()) || std::none_of(path.begin(), path.end(), is_built))
                paths.push_back(path.generic_string());
        }
    }
    std::ranges::sort(
        paths, [](const std::string& a, const std::string& b) { return ::strverscmp(a.c_str(), b.c_str()) < 0; });
    return paths;
}

}  // namespace

LevelFolder::LevelFolder(const std::string& path, compiler::Options options, std::vector<std::string> companions)
    : options_(std::move(options)), companions_(std::move(companions)) {
    std::error_code error;
    const std::filesystem::path place = std::filesystem::absolute(path, error);
    if (std::filesystem::is_directory(place, error)) {
        folder_ = std::filesystem::canonical(place, error).string();
        if (levels_below(folder_).empty())
            throw InputError("there is no .level file, and no .cs file, in `" + path + "`");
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
    const char* suffix = program::is_program_path(file_) ? ".fixed.cs" : ".fixed.level";
    const std::string repair = std::filesystem::path(found.front()).replace_extension(suffix).string();
    std::error_code error;
    if (std::filesystem::is_regular_file(place_of(repair), error)) found.push_back(repair);
    return found;
}

std::string LevelFolder::place_of(const std::string& path) const {
    return folder_ + "/" + (!file_.empty() && path == as_level_name(file_) ? file_ : path);
}

std::string LevelFolder::read(const std::string& path) const {
    return read_file(place_of(path), program::is_program_path(path) ? program::most_file_bytes : limits::file_bytes);
}

Script LevelFolder::script_of(const std::string& path) const {
    Script script{{{path, read(path)}}, options_};
    if (!program::is_program_path(path)) return script;
    for (const std::string& companion : companions_) {
        std::error_code error;
        if (!std::filesystem::equivalent(companion, place_of(path), error))
            script.files.push_back({companion, read_file(companion, program::most_file_bytes)});
    }
    return script;
}

std::string LevelFolder::stamp() const {
    std::vector<std::string> places = companions_;
    for (const std::string& path : paths()) places.push_back(place_of(path));
    std::string facts;
    for (const std::string& place : places) {
        std::error_code error;
        const auto written = std::filesystem::last_write_time(place, error).time_since_epoch().count();
        facts += place + "/" + std::to_string(written) + "/" + std::to_string(std::filesystem::file_size(place, error));
    }
    return std::to_string(std::hash<std::string>()(facts));
}

}  // namespace interleave::game
