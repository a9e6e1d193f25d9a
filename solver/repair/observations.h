// What can be seen in each state of a level's graph: the shared values, and where the threads stand.
#pragma once
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/level/level_graph.h"

namespace interleave::repair {

// A shared variable, a collection, a semaphore or an event; or one element of an array of them.
struct Cell {
    enum class Kind : std::uint8_t { variable, collection, signal };

    Kind kind = Kind::variable;
    std::string variable;  // "balance"
    std::string name;      // "balance[1]"
    bool can_tear = false;
};

struct Reading {
    std::string text;             // of a collection, only how many items it holds
    std::optional<Value> number;  // a whole number, or an object's count
    std::string newest_item;
    auto operator<=>(const Reading&) const = default;
};

struct Pose {
    std::optional<Span> statement;  // empty if the thread has ended or may not start yet
    bool has_ended = false;
    bool has_pending_write = false;
    auto operator<=>(const Pose&) const = default;
};

// States with the same readings share a snapshot.
enum class SnapshotId : std::uint32_t {};

class Observations {
public:
    // Throws LimitReached.
    Observations(const LevelGraph& level, Budget& budget);

    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
    [[nodiscard]] SnapshotId snapshot(StateIndex state) const { return snapshot_of_[state]; }
    [[nodiscard]] const Reading& reading(SnapshotId snapshot, std::size_t cell) const {
        return readings_[snapshots_[(static_cast<std::size_t>(snapshot) * cells_.size()) + cell]];
    }
    [[nodiscard]] const Pose& pose(StateIndex state, int thread) const {
        return poses_[pose_of_[(state * threads_) + thread]];
    }

private:
    Charge charge_;
    std::size_t threads_;
    std::vector<Cell> cells_;
    std::vector<Reading> readings_;
    std::vector<std::uint32_t> snapshots_;  // into readings_, by snapshot and cell
    std::vector<SnapshotId> snapshot_of_;
    std::vector<Pose> poses_;
    std::vector<std::uint32_t> pose_of_;  // by state and thread
};

}  // namespace interleave::repair
