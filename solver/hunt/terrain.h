// What a hunter needs of a machine: one state, in which it makes moves.
#pragma once
#include <cstdint>
#include <vector>

namespace interleave::hunt {

// Which of a thread's moves, counting from 1.
using Pick = std::uint32_t;
// The move that a thread makes if nothing odd happens: no timeout, no stale read, and the first of any choices.
inline constexpr Pick usual = 0;

// Some moves of one thread in a row.
struct Turn {
    static constexpr int last_resort = -1;

    int thread = 0;
    Pick pick = usual;
    std::uint32_t count = 1;
};
using Script = std::vector<Turn>;

enum class Ending : std::uint8_t { none, won, lost };

class Terrain {
public:
    virtual ~Terrain() = default;

    virtual void restart() = 0;
    [[nodiscard]] virtual Ending ending() const = 0;
    // Those that there are now, ascending. A thread keeps its number.
    [[nodiscard]] virtual const std::vector<int>& threads() = 0;
    // Whether thread 0 starts the others.
    [[nodiscard]] virtual bool has_main() const = 0;
    [[nodiscard]] virtual std::uint64_t fingerprint() = 0;

    [[nodiscard]] virtual Pick move_count(int thread) = 0;
    // False if the thread has no such move.
    virtual bool make(int thread, Pick pick) = 0;
    // For when no thread has a usual move. It makes another, such as a timeout, or else the run ends.
    virtual void make_last_resort() = 0;

    // Sets aside the moves since the restart, as the best win so far.
    virtual void keep() = 0;
};

// The moves of a run, with repeats stored once.
template <class Move>
class MoveLog {
public:
    void clear() { runs_.clear(); }
    void add(const Move& move) {
        if (runs_.empty() || runs_.back().move != move) runs_.push_back({move});
        ++runs_.back().count;
    }
    [[nodiscard]] std::vector<Move> moves() const {
        std::size_t total = 0;
        for (const Run& run : runs_) total += run.count;
        std::vector<Move> all;
        all.reserve(total);
        for (const Run& run : runs_) all.insert(all.end(), run.count, run.move);
        return all;
    }

private:
    struct Run {
        Move move;
        std::size_t count = 0;
    };
    std::vector<Run> runs_;
};

}  // namespace interleave::hunt
