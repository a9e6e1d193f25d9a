// The levels that `play PATH` was given, as they are on the disk now.
#pragma once
#include <string>
#include <vector>

#include "game/core/model/level_files.h"

namespace interleave::game {

class LevelFolder final : public LevelFiles {
public:
    // A folder, with all below it, or one file, with its repair. Throws InputError if there is no level there.
    explicit LevelFolder(const std::string& path);

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] std::vector<std::string> paths() const override;
    [[nodiscard]] std::string read(const std::string& path) const override;
    [[nodiscard]] std::string stamp() const override;

private:
    [[nodiscard]] std::string place_of(const std::string& path) const;

    std::string folder_;
    std::string file_;  // its name, when only one was given
};

}  // namespace interleave::game
