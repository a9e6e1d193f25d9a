// Writes and verifies files of words.
#include "solver/checkpoint/word_file.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <tuple>
#include <utility>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace interleave {

struct Checksum::State {
    XXH3_state_t hash;
};

void throw_file_error(const std::string& doing, const std::string& path) {
    throw CheckpointError("can't " + doing + " " + path + ": " + std::generic_category().message(errno));
}

void FileCloser::operator()(std::FILE* file) const {
    std::ignore = std::fclose(file);
}

Checksum::Checksum() : state_(std::make_shared<State>()) {
    XXH3_64bits_reset(&state_->hash);
}

void Checksum::add(std::span<const std::uint64_t> words) {
    XXH3_64bits_update(&state_->hash, words.data(), words.size_bytes());
}

std::uint64_t Checksum::value() const {
    return XXH3_64bits_digest(&state_->hash);
}

std::uint64_t checksum_of(std::string_view text) {
    return XXH3_64bits(text.data(), text.size());
}

WordWriter::WordWriter(std::string path) : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wb")) {
    if (!file_) throw_file_error("write", path_);
}

void WordWriter::put_list(std::span<const std::uint64_t> words) {
    put(words.size());
    for (const std::uint64_t word : words) put(word);
}

void WordWriter::flush() {
    checksum_.add(buffer_);
    if (buffer_.empty()) return;
    if (std::fwrite(buffer_.data(), sizeof(std::uint64_t), buffer_.size(), file_.get()) != buffer_.size()) {
        throw_file_error("write", path_);
    }
    buffer_.clear();
}

std::uint64_t WordWriter::finish() {
    flush();
    const std::uint64_t checksum = checksum_.value();
    put(checksum);
    flush();
    if (std::fflush(file_.get()) != 0 || fsync(fileno(file_.get())) != 0) throw_file_error("write", path_);
    return checksum;
}

WordReader::WordReader(std::string path) : path_(std::move(path)), file_(std::fopen(path_.c_str(), "rb")) {
    constexpr std::uint64_t words_at_once = 1 << 15;
    struct stat status{};
    if (!file_ || fstat(fileno(file_.get()), &status) != 0) throw_file_error("read", path_);
    const std::uint64_t words = static_cast<std::uint64_t>(status.st_size) / sizeof(std::uint64_t);
    Checksum found;
    for (words_left_ = words; words_left_ > 1;) found.add(get(std::min(words_left_ - 1, words_at_once)));
    checksum_ = get();
    if (checksum_ != found.value() || std::fgetc(file_.get()) != EOF) {
        throw CheckpointError(path_ + " is damaged: its checksum is wrong");
    }
    if (std::fseek(file_.get(), 0, SEEK_SET) != 0) throw_file_error("read", path_);
    words_left_ = words - 1;
}

std::uint64_t WordReader::get() {
    return get(1).front();
}

std::vector<std::uint64_t> WordReader::get(std::uint64_t count) {
    if (count > words_left_) throw CheckpointError(path_ + " is damaged: it ends too soon");
    std::vector<std::uint64_t> words(count);
    if (count > 0 && std::fread(words.data(), sizeof(std::uint64_t), count, file_.get()) != count) {
        throw_file_error("read", path_);
    }
    words_left_ -= count;
    return words;
}

}  // namespace interleave
