// Reads a whole file, and replaces one without ever leaving half of it.
#pragma once
#include <cstddef>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "src/io/held_file.h"

namespace interleave {

// These throw InputError, with the path and the system's reason, and for more than `max_bytes`.
[[nodiscard]] std::string read_file(const std::string& path, std::size_t max_bytes);
[[nodiscard]] std::string read_standard_input(std::size_t max_bytes);

// Output that takes the place of a file only on commit(). It follows links and keeps the old file's permissions.
// A device or a pipe is written directly. It removes the drafts that killed processes left in the folder.
// Throws InputError.
class AtomicFile {
public:
    explicit AtomicFile(std::string path);

    [[nodiscard]] std::ostream& stream() { return stream_; }
    void commit();

private:
    void begin_draft();

    std::string path_;
    std::string target_;             // where the links lead
    std::optional<HeldFile> draft_;  // none for a device or a pipe
    std::ofstream stream_;
};

void write_file_atomically(const std::string& path, std::string_view bytes);

}  // namespace interleave
