// Where a player's own levels come from.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "game/core/model/playable.h"

namespace interleave::game {

// Called from several threads at once.
class LevelFiles {
public:
    virtual ~LevelFiles() = default;

    // The heading of their chapter in the menu.
    [[nodiscard]] virtual std::string title() const = 0;
    // Relative, with '/', in the menu's order. Each ends in ".level" or ".cs", in any letter case;
    // NAME.fixed.level is the repair of NAME.level, and NAME.fixed.cs of NAME.cs.
    [[nodiscard]] virtual std::vector<std::string> paths() const = 0;
    // Only of one of paths(). Throws InputError.
    [[nodiscard]] virtual std::string read(const std::string& path) const = 0;
    // The same, with the files that go with it, and options that never change.
    [[nodiscard]] virtual Script script_of(const std::string& path) const { return {{{path, read(path)}}}; }
    // A trace to open the only level at.
    [[nodiscard]] virtual std::optional<api::Moves> opening_moves() const { return std::nullopt; }
    // Changes whenever a file does. Empty if none ever will.
    [[nodiscard]] virtual std::string stamp() const { return {}; }
};

}  // namespace interleave::game
