#include "game/local/progress_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "game/core/model/progress_format.h"
#include "src/io/files.h"
#include "src/language/source.h"

namespace interleave::game {
namespace {

// Keeps other games out of a folder between reading a file there and replacing it.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder)
        : descriptor_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
        if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
        while (::flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
        }
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { ::close(descriptor_); }

private:
    int descriptor_;
};

SavedProgress read_progress_file(const std::string& path) {
    if (std::filesystem::file_size(path) > most_progress_bytes) throw BadProgress("it is far too large");
    return parse_progress(read_file(path, most_progress_bytes));
}

std::string set_aside(const std::string& path) {
    std::string aside = path + ".damaged";
    for (int number = 2; std::filesystem::exists(aside); ++number) aside = path + ".damaged-" + std::to_string(number);
    std::filesystem::rename(path, aside);
    return aside;
}

std::string merge_with_file(const std::string& path, SavedProgress& progress) {
    if (progress == SavedProgress() && !std::filesystem::exists(path)) return {};
    const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
    std::filesystem::create_directories(folder);
    const FolderLock lock(folder);
    SavedProgress saved;
    std::string notice;
    try {
        if (std::filesystem::exists(path)) saved = read_progress_file(path);
    } catch (const BadProgress& fault) {
        if (fault.is_newer()) throw;
        notice = std::string("Your progress file was damaged: ") + fault.what() + ". It has been set aside as " +
                 set_aside(path) + ".";
    }
    progress.merge(saved);
    if (progress != saved) write_file_atomically(path, progress_text(progress));
    return notice;
}

std::string environment_value(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets the environment
    return value == nullptr ? "" : value;
}

}  // namespace

ProgressStore::Report ProgressFile::synchronize(SavedProgress& progress) {
    if (path_.empty()) return {false, "Progress is not being saved, because neither XDG_DATA_HOME nor HOME is set."};
    const std::string unsaved = "Progress is not being saved to " + path_ + ": ";
    try {
        return {true, merge_with_file(path_, progress)};
    } catch (const std::system_error& error) {
        return {false, unsaved + error.code().message() + "."};
    } catch (const InputError& error) {
        return {false, unsaved + error.cause() + "."};
    } catch (const BadProgress& fault) {
        return {false, unsaved + fault.what() + "."};
    }
}

std::string default_progress_path() {
    const std::string file = "/interleave/progress.json";
    // The XDG specification says to ignore a relative path.
    if (const std::string data = environment_value("XDG_DATA_HOME"); data.starts_with('/')) return data + file;
    const std::string home = environment_value("HOME");
    return home.empty() ? "" : home + "/.local/share" + file;
}

}  // namespace interleave::game
