// Plays one schedule.
#pragma once
#include <cstdint>
#include <limits>
#include <random>
#include <span>
#include <vector>

#include "solver/hunt/terrain.h"
#include "solver/search/budget.h"

namespace interleave::hunt {

// A script, then a bold part in some style, and then calm: a thread runs until it blocks or goes round in circles.
struct Schedule {
    static constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

    enum class Style : std::uint8_t {
        preempt,     // calm, but for a switch at each of the points
        priorities,  // the first thread of a random order that can move does, and goes last at each of the points
        lockstep,    // a move each in turn, though a main thread goes first while it can
        random,      // any thread, after about `patience` moves
    };

    std::span<const Turn> script;  // what can't be done of it is left out
    Style style = Style::preempt;
    std::uint64_t bold_moves = 0;       // this and the points count only moves that have rivals
    std::vector<std::uint64_t> points;  // descending
    std::uint32_t rival = 0;            // which other thread is switched to at the first point
    std::uint32_t patience = 1;
    std::uint32_t oddity = 0;  // one bold move in so many is picked at random; 0 for none

    std::uint64_t most_moves = endless;
    std::uint64_t most_turns = endless;
    std::uint64_t most_calm_switches = endless;
    std::uint64_t most_cost = endless;
};

struct Run {
    Script script;
    Ending ending = Ending::none;
    std::uint64_t moves = 0;
    std::uint64_t rivalled_moves = 0;
    std::uint64_t switches = 0;
    std::size_t most_threads = 0;

    // How hard it is to follow.
    [[nodiscard]] std::uint64_t cost() const { return moves + (4 * switches); }
};

// Its random numbers are the same on every machine.
class Player {
public:
    // Both must outlive it.
    Player(Terrain& terrain, Budget& budget, std::uint64_t seed)
        : terrain_(&terrain), budget_(&budget), random_(seed) {}

    // Its moves are then reported as progress, and count as states for the budget's limit.
    void count_moves_as_states(bool counts) { counts_states_ = counts; }

    // Leaves the terrain at the run's end. Throws LimitReached.
    [[nodiscard]] Run play(const Schedule& schedule);

    [[nodiscard]] Terrain& terrain() const { return *terrain_; }
    [[nodiscard]] std::uint64_t below(std::uint64_t count) { return count > 1 ? random_() % count : 0; }
    // How many moves it has tried in all its runs, and how many it has made.
    [[nodiscard]] std::uint64_t work() const { return work_; }
    [[nodiscard]] std::uint64_t moves() const { return moves_; }

private:
    class Outing;

    void poll();

    Terrain* terrain_;
    Budget* budget_;
    std::mt19937_64 random_;
    bool counts_states_ = false;
    std::uint64_t work_ = 0;
    std::uint64_t moves_ = 0;
};

}  // namespace interleave::hunt
