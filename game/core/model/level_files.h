// Where a player's own levels come from.
#pragma once
#include <string>
#include <vector>

namespace interleave::game {

// Called from several threads at once.
class LevelFiles {
public:
    virtual ~LevelFiles() = default;

    // The heading of their chapter in the menu.
    [[nodiscard]] virtual std::string title() const = 0;
    // Relative, with '/', in the menu's order. Each ends in ".level", in any letter case;
    // NAME.fixed.level is the repair of NAME.level.
    [[nodiscard]] virtual std::vector<std::string> paths() const = 0;
    // Only of one of paths(). Throws InputError.
    [[nodiscard]] virtual std::string read(const std::string& path) const = 0;
    // Changes whenever a file does. Empty if none ever will.
    [[nodiscard]] virtual std::string stamp() const { return {}; }
};

}  // namespace interleave::game
