// What a player has won and repaired.
#pragma once
#include <cstdint>
#include <map>
#include <mutex>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stdexcept>
#include <string>

namespace interleave::game {

inline constexpr int progress_version = 1;

struct LevelResult {
    std::optional<std::uint32_t> moves;  // the fewest; none for a true claim of safety
    bool hinted = false;                 // every win so far used hints
    bool operator==(const LevelResult&) const = default;
};

struct RepairResult {
    bool hinted = false;
    bool operator==(const RepairResult&) const = default;
};

struct SavedProgress {
    std::map<std::string, LevelResult> levels;
    std::map<std::string, RepairResult> repairs;

    // Keeps the better of each result, so the order of merging never matters.
    void merge(const SavedProgress& other);
    bool operator==(const SavedProgress&) const = default;
};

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

[[nodiscard]] nlohmann::json progress_to_json(const SavedProgress& progress);
// Throws BadProgress.
[[nodiscard]] SavedProgress progress_from_json(const nlohmann::json& document);

// Keeps progress in memory. Safe to share between threads.
class ProgressStore {
public:
    virtual ~ProgressStore() = default;

    [[nodiscard]] SavedProgress load();
    // Whether any of the results was new or better.
    bool merge(const SavedProgress& results);
    // What the player should be told about the storage, once; or nothing.
    [[nodiscard]] std::string take_notice();

protected:
    // Lets a store that lasts merge both ways with what it has. Returns a notice, or nothing.
    virtual std::string synchronize(SavedProgress& /*progress*/) { return {}; }

private:
    void synchronize_and_note();

    std::mutex mutex_;
    SavedProgress progress_;
    std::string notice_;
    std::string last_notice_;
};

}  // namespace interleave::game
