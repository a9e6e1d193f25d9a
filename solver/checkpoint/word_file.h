// A file of 64-bit words that ends in their checksum.
#pragma once
#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace interleave {

// what() names the file and the cause.
class CheckpointError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct FileCloser {
    void operator()(std::FILE* file) const;
};

class Checksum {
public:
    Checksum();
    void add(std::span<const std::uint64_t> words);
    [[nodiscard]] std::uint64_t value() const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

// Every member throws CheckpointError.
class WordWriter {
public:
    explicit WordWriter(std::string path);

    void put(std::uint64_t word) {
        buffer_.push_back(word);
        if (buffer_.size() == buffer_words) flush();
    }
    // Their number, and then the words.
    void put_list(std::span<const std::uint64_t> words);
    // Returns the checksum, once the file is on the disk.
    std::uint64_t finish();

private:
    static constexpr std::size_t buffer_words = std::size_t{1} << 15;

    void flush();

    std::string path_;
    std::unique_ptr<std::FILE, FileCloser> file_;
    std::vector<std::uint64_t> buffer_;
    Checksum checksum_;
};

// Every member throws CheckpointError.
class WordReader {
public:
    // Reads the file through once, so that nothing from a damaged one is ever used.
    explicit WordReader(std::string path);

    [[nodiscard]] std::uint64_t checksum() const { return checksum_; }
    [[nodiscard]] std::uint64_t get();
    [[nodiscard]] std::vector<std::uint64_t> get(std::uint64_t count);
    [[nodiscard]] std::vector<std::uint64_t> get_list() { return get(get()); }

private:
    std::string path_;
    std::unique_ptr<std::FILE, FileCloser> file_;
    std::uint64_t words_left_ = 0;
    std::uint64_t checksum_ = 0;
};

[[nodiscard]] std::uint64_t checksum_of(std::string_view text);

// Throws CheckpointError with the system's cause of the last failure.
[[noreturn]] void throw_file_error(const std::string& doing, const std::string& path);

}  // namespace interleave
