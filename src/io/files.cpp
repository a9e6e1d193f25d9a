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

[[noreturn]] void fail_on_file(const std::string& action, const std::string& path) {
    const std::string reason = std::generic_category().message(errno);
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

bool flush_to_disk(const std::string& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool flushed = ::fsync(descriptor) == 0;
    ::close(descriptor);
    return flushed;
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
        const fs::path target = fs::exists(old) ? fs::canonical(path_, error) : fs::path(path_);
        target_ = target.string();
        draft_ = (target.parent_path() / (".interleave-" + std::to_string(std::random_device()()) + ".part")).string();
    }
    stream_.open(draft_.empty() ? path_ : draft_, std::ios::binary);
    if (!stream_) fail();
    if (fs::is_regular_file(old)) fs::permissions(draft_, old.permissions(), error);
}

AtomicFile::~AtomicFile() {
    if (!draft_.empty()) ::unlink(draft_.c_str());
}

void AtomicFile::commit() {
    stream_.close();
    if (!stream_) fail();
    if (draft_.empty()) return;
    if (!flush_to_disk(draft_) || std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
    draft_.clear();
}

void AtomicFile::fail() const {
    fail_on_file("write", path_);
}

void write_file_atomically(const std::string& path, std::string_view bytes) {
    AtomicFile file(path);
    file.stream() << bytes;
    file.commit();
}

}  // namespace interleave
