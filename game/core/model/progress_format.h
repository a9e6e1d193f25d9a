// Progress as a file.
#pragma once
#include <stdexcept>
#include <string>
#include <string_view>

#include "game/core/model/progress.h"

namespace interleave::game {

inline constexpr std::size_t most_progress_bytes = std::size_t{16} << 20;

// what() is a clause that names the fault.
class BadProgress : public std::runtime_error {
public:
    explicit BadProgress(const std::string& fault, bool is_newer = false)
        : std::runtime_error(fault), is_newer_(is_newer) {}
    // It is no damage: a later version of the game wrote it.
    [[nodiscard]] bool is_newer() const { return is_newer_; }

private:
    bool is_newer_;
};

[[nodiscard]] api::ProgressFile progress_file_of(const SavedProgress& progress);
[[nodiscard]] std::string progress_text(const SavedProgress& progress);
// Both throw BadProgress.
[[nodiscard]] SavedProgress read_progress(api::Unread document);
[[nodiscard]] SavedProgress parse_progress(std::string_view bytes);

}  // namespace interleave::game
