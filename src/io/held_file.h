// A file that exists for the sake of one process, and tells others whether that process still lives.
#pragma once
#include <string>

namespace interleave {

// It is locked while this lives, and removed afterwards. One that a killed process left is no longer locked.
// Where a file system has no locks, nobody is kept out and nothing counts as abandoned.
class HeldFile {
public:
    // Makes the file if need be. Throws std::system_error, with EWOULDBLOCK if another holds it.
    explicit HeldFile(std::string path);
    HeldFile(const HeldFile&) = delete;
    HeldFile& operator=(const HeldFile&) = delete;
    ~HeldFile();

    [[nodiscard]] const std::string& path() const { return path_; }

    // Flushes it to the disk, and renames it, so that it stays. Throws std::system_error.
    void keep_as(const std::string& path);

private:
    std::string path_;  // empty once it is kept
    int descriptor_ = -1;
};

void remove_if_abandoned(const std::string& path);

}  // namespace interleave
