// Progress in a file that several running games share.
#pragma once
#include <string>

#include "game/core/model/progress.h"

namespace interleave::game {

// Whatever goes wrong with the file, play goes on with the results in memory, and a notice says so.
class ProgressFile final : public ProgressStore {
public:
    explicit ProgressFile(std::string path) : path_(std::move(path)) {}

protected:
    Report synchronize(SavedProgress& progress) override;

private:
    std::string path_;
};

// interleave/progress.json under $XDG_DATA_HOME, or under ~/.local/share. Empty if there is no home.
[[nodiscard]] std::string default_progress_path();

}  // namespace interleave::game
