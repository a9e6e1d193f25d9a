// Finds levels: the campaign's, the Manual's, the generated ones, the player's own, and those given as text.
#pragma once
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "game/core/model/endless.h"
#include "game/core/model/level_files.h"
#include "game/core/model/manual.h"
#include "game/core/model/playable.h"
#include "game/core/model/vetting.h"

namespace interleave::game {

// A level as the menu lists it.
struct LevelEntry {
    std::string id;  // empty for a level given as text
    std::string label;
    std::string title;
    std::string chapter;
    std::string progress_key;  // empty if its results are not kept
    std::optional<int> par;
    bool offers_claim = true;
    bool offers_repair = true;
    std::string error;  // why it can't be played
};

// As the menu lists it, before it is made.
[[nodiscard]] LevelEntry entry_of(const EndlessPuzzle& puzzle);

struct Chapter {
    std::string id;
    std::string title;
    std::string summary;
    std::vector<LevelEntry> levels;
};

struct Level {
    LevelEntry entry;
    std::shared_ptr<const Playable> playable;
    std::optional<std::string> fixed;  // the bytes of its repair, which may be faulty
    bool is_attempt = false;           // a player's repair, under attack

    [[nodiscard]] const Headers& headers() const { return playable->headers(); }
    // Changes when its text does.
    [[nodiscard]] std::string revision() const;
    // Of its repair, if it has one that is text.
    [[nodiscard]] std::optional<Listing> fixed_listing() const;
};

// Safe to share between threads. The members that give a level throw InputError for a bad one.
class Library {
public:
    using Loader = std::shared_ptr<const Playable> (*)(const Script&, const Manual&);

    Library(Loader load, const LevelFiles* own_levels);

    [[nodiscard]] const Manual& manual() const { return manual_; }
    [[nodiscard]] const std::vector<Chapter>& campaign() const { return campaign_; }
    [[nodiscard]] std::optional<Chapter> own_chapter() const;
    [[nodiscard]] std::string stamp() const;
    [[nodiscard]] std::optional<api::Moves> opening_moves() const;

    [[nodiscard]] std::optional<Level> find(const std::string& id) const;
    // A file's text, whether it is a valid level or not.
    [[nodiscard]] std::optional<std::string> text_of(const std::string& id) const;
    // ".level" or ".cs".
    [[nodiscard]] std::string suffix_of(const std::string& id) const;
    [[nodiscard]] Level from_script(const Script& script) const;
    [[nodiscard]] Level from_text(const std::string& name, const std::string& text) const;
    [[nodiscard]] Level attempt_at(const Level& original, const std::string& text) const;
    // The one after it in the menu.
    [[nodiscard]] std::optional<LevelEntry> next_after(const LevelEntry& entry) const;

    // The level must have a repair.
    [[nodiscard]] RepairCheck check_repair(const Level& level) const;
    // Whether the level with this key for its results is known to have a win.
    [[nodiscard]] bool can_be_won(const std::string& progress_key) const;

private:
    struct OwnFiles;

    [[nodiscard]] std::optional<std::string> own_path(const std::string& id) const;
    [[nodiscard]] Level own_level(const std::string& path, const OwnFiles& files) const;
    [[nodiscard]] std::shared_ptr<const Playable> cached(
        const std::string& key, const std::function<std::shared_ptr<const Playable>()>& make) const;

    Loader load_;
    const LevelFiles* own_;
    Manual manual_;
    std::vector<Chapter> campaign_;
    RepairChecker repairs_;
    PuzzleShelf puzzles_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, std::shared_ptr<const Playable>> playables_;
    mutable std::size_t cached_bytes_ = 0;
};

}  // namespace interleave::game
