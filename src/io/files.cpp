// Whole-file input and atomic output.
#include "src/io/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include "src/io/terminal_text.h"
#include "src/language/source.h"

namespace interleave {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_on_file(const std::string& action, const std::string& path, int code = errno) {
    const std::string reason = std::generic_category().message(code);
    throw InputError("can't " + action + " `" + printable(path) + "`: " + reason);
}

std::string read_all(std::FILE* file, const std::string& name, std::size_t max_bytes) {
    std::string bytes;
    std::array<char, std::size_t{1} << 16> buffer{};
    while (std::feof(file) == 0) {
        bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file));
        if (std::ferror(file) != 0) fail_on_file("read", name);
        if (bytes.size() > max_bytes) {
            throw InputError("`" + printable(name) + "` is larger than the limit of " + std::to_string(max_bytes) +
                             " bytes");
        }
    }
    return bytes;
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

// Makes a rename last. The new file is in place either way, and some file systems can't do this.
void flush_folder(const fs::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

constexpr std::string_view draft_prefix = ".interleave-";
constexpr std::string_view draft_suffix = ".part";

void remove_abandoned_drafts(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with(draft_prefix) && name.ends_with(draft_suffix)) remove_if_abandoned(entry->path().string());
    }
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), &std::fclose);
    if (!file) fail_on_file("read", path);
    return read_all(file.get(), path, max_bytes);
}

std::string read_standard_input(std::size_t max_bytes) {
    return read_all(stdin, "<stdin>", max_bytes);
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
    std::error_code error;
    const fs::file_status old = fs::status(path_, error);
    if (!fs::exists(old) || fs::is_regular_file(old)) {
        target_ = fs::exists(old) ? fs::canonical(path_, error).string() : path_;
        remove_abandoned_drafts(folder_of(target_));
        while (!draft_) begin_draft();
    }
    stream_.open(draft_ ? draft_->path() : path_, std::ios::binary);
    if (!stream_) fail_on_file("write", path_);
    if (fs::is_regular_file(old)) fs::permissions(draft_->path(), old.permissions(), error);
}

// Leaves no draft if another process took the new one for abandoned before it was locked.
void AtomicFile::begin_draft() {
    const std::string name =
        std::string(draft_prefix).append(std::to_string(std::random_device()())).append(draft_suffix);
    try {
        draft_.emplace((folder_of(target_) / name).string());
    } catch (const std::system_error& error) {
        if (error.code().value() != EWOULDBLOCK) fail_on_file("write", path_, error.code().value());
    }
}

void AtomicFile::commit() {
    stream_.close();
    if (!stream_) fail_on_file("write", path_);
    if (!draft_) return;
    try {
        draft_->keep_as(target_);
    } catch (const std::system_error& error) {
        fail_on_file("write", path_, error.code().value());
    }
    flush_folder(folder_of(target_));
}

void write_file_atomically(const std::string& path, std::string_view bytes) {
    AtomicFile file(path);
    file.stream() << bytes;
    file.commit();
}

}  // namespace interleave
