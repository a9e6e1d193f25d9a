// What a player has won and repaired.
#pragma once
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "game/api/menu.h"

namespace interleave::game {

struct SavedProgress {
    std::map<std::string, api::Result> levels;
    std::map<std::string, api::RepairResult> repairs;

    // Keeps the better of each result, so the order of merging never matters.
    void merge(const SavedProgress& other);
    bool operator==(const SavedProgress&) const = default;
};

// Keeps progress in memory. Safe to share between threads.
class ProgressStore {
public:
    virtual ~ProgressStore() = default;

    [[nodiscard]] SavedProgress load();
    // Whether any of the results was new or better.
    bool merge(const SavedProgress& results);
    // Says why some results would be lost if the game ended now, if any would.
    [[nodiscard]] std::optional<std::string> save();
    // Saves, if the last try failed.
    void retry();
    // What the player should be told about the storage, once; or nothing.
    [[nodiscard]] std::string take_notice();

protected:
    struct Report {
        bool is_saved = true;
        std::string notice;
    };

    // Lets a store that lasts merge both ways with what it has.
    virtual Report synchronize(SavedProgress& /*progress*/) { return {}; }

private:
    void synchronize_and_note();

    std::mutex mutex_;
    SavedProgress progress_;
    Report last_report_;
    std::string notice_;
};

}  // namespace interleave::game
