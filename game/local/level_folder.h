// The levels that `play PATH` was given, as they are on the disk now.
#pragma once
#include <string>
#include <vector>

#include "game/core/model/level_files.h"

namespace interleave::game {

class LevelFolder final : public LevelFiles {
public:
    // A folder, with all below it, or one file, with its repair. Throws InputError if there is no level there.
    // Each program gets the companions, which are read again with it, and each file the options.
    explicit LevelFolder(const std::string& path, compiler::Options options = {},
                         std::vector<std::string> companions = {});

    void open_at(api::Moves moves) { opening_moves_ = std::move(moves); }

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] std::vector<std::string> paths() const override;
    [[nodiscard]] std::string read(const std::string& path) const override;
    [[nodiscard]] Script script_of(const std::string& path) const override;
    [[nodiscard]] std::optional<api::Moves> opening_moves() const override { return opening_moves_; }
    [[nodiscard]] std::string stamp() const override;

private:
    [[nodiscard]] std::string place_of(const std::string& path) const;

    std::string folder_;
    std::string file_;  // its name, when only one was given
    compiler::Options options_;
    std::vector<std::string> companions_;
    std::optional<api::Moves> opening_moves_;
};

}  // namespace interleave::game
