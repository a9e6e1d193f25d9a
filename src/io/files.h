// Reads a whole file, and replaces one without ever leaving half of it.
#pragma once
#include <cstddef>
#include <fstream>
#include <string>
#include <string_view>

namespace interleave {

// These throw InputError, with the path and the system's reason, and for more than `max_bytes`.
[[nodiscard]] std::string read_file(const std::string& path, std::size_t max_bytes);
[[nodiscard]] std::string read_standard_input(std::size_t max_bytes);

// Output that takes the place of a file only on commit(). It follows links and keeps the old file's permissions.
// A device or a pipe is written directly. Throws InputError.
class AtomicFile {
public:
    explicit AtomicFile(std::string path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    [[nodiscard]] std::ostream& stream() { return stream_; }
    void commit();

private:
    [[noreturn]] void fail() const;

    std::string path_;
    std::string target_;  // where the links lead
    std::string draft_;   // empty when there is nothing to rename or remove
    std::ofstream stream_;
};

void write_file_atomically(const std::string& path, std::string_view bytes);

}  // namespace interleave
