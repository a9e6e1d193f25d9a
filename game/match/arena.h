// The memory that the game master and both teams share.
#pragma once
#include <array>
#include <boost/interprocess/mapped_region.hpp>
#include <boost/interprocess/sync/interprocess_mutex.hpp>
#include <boost/interprocess/sync/interprocess_semaphore.hpp>
#include <cstddef>
#include <span>

#include "src/ctf/rules.h"

namespace interleave::ctf {

struct Semaphore : boost::interprocess::interprocess_semaphore {
    Semaphore() : interprocess_semaphore(0) {}
};

struct Cell {
    boost::interprocess::interprocess_mutex mutex;
    bool has_player = false;
};

// The master writes here only between turns, and a team only in its own.
struct TurnDesk {
    // Each player has its own, so that a turn wakes only those who play in it.
    PerTeam<std::array<Semaphore, max_players>> go;
    PerTeam<Semaphore> done;
    bool is_whole_team = false;  // then it answers once; otherwise there is an answer for each call
    bool is_dismissed = false;
    std::array<Share, max_players> shares{};
    Rotation rotation;

    boost::interprocess::interprocess_mutex log_mutex;  // guards the log, the rotation and these two
    std::size_t log_length = 0;
    bool is_won = false;
};

// The mapping has no name and is inherited by fork(), so it ends with the last process that has it.
class Arena {
public:
    explicit Arena(const Rules& rules);

    [[nodiscard]] TurnDesk& desk() { return *desk_; }
    [[nodiscard]] Cell& cell(Square square) { return cells_[square.y * width_ + square.x]; }
    [[nodiscard]] std::span<Try> log() { return log_; }  // room for the tries of one turn

private:
    std::size_t width_;
    boost::interprocess::mapped_region region_;
    TurnDesk* desk_ = nullptr;
    std::span<Cell> cells_;
    std::span<Try> log_;
};

}  // namespace interleave::ctf
