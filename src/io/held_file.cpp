#include "src/io/held_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace interleave {
namespace {

[[noreturn]] void throw_system_error(int code = errno) {
    throw std::system_error(code, std::generic_category());
}

bool has_a_name(int descriptor) {
    struct stat status{};
    return ::fstat(descriptor, &status) != 0 || status.st_nlink > 0;
}

}  // namespace

HeldFile::HeldFile(std::string path) : path_(std::move(path)) {
    constexpr mode_t mode = 0666;
    while (true) {
        // NFS gives an exclusive lock only on a file that is open for writing.
        descriptor_ = ::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, mode);
        if (descriptor_ < 0) throw_system_error();
        const bool is_taken = ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        // Another process may have removed it before we had the lock.
        if (!is_taken && has_a_name(descriptor_)) return;
        ::close(descriptor_);
        if (is_taken) throw_system_error(EWOULDBLOCK);
    }
}

HeldFile::~HeldFile() {
    if (!path_.empty()) ::unlink(path_.c_str());
    ::close(descriptor_);
}

void HeldFile::keep_as(const std::string& path) {
    if (::fsync(descriptor_) != 0 || std::rename(path_.c_str(), path.c_str()) != 0) throw_system_error();
    path_.clear();
}

void remove_if_abandoned(const std::string& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return;
    if (::flock(descriptor, LOCK_SH | LOCK_NB) == 0) ::unlink(path.c_str());
    ::close(descriptor);
}

}  // namespace interleave
