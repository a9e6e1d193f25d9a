// Tries single schedules, for a bug that lies too deep for a breadth-first search. It never proves anything.
#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <random>

#include "solver/program/replay.h"
#include "solver/program/subject.h"
#include "solver/search/budget.h"

namespace interleave::program {

// The schedules are seeded, so they are the same on every run. They find the wins of steps, and deadlocks.
class Hunter {
public:
    // The budget must outlive it.
    Hunter(const Subject& subject, Budget& budget);

    // Goes on until all its hunts together have done this much work, as ProgramSpace counts it. A trace that it gives
    // has few switches, and has not been replayed. Throws LimitReached.
    [[nodiscard]] std::optional<Trace> hunt_until(std::uint64_t work);

private:
    struct Run;
    class Runner;

    [[nodiscard]] Run try_next_schedule();
    [[nodiscard]] Run calmed(Run found);

    std::unique_ptr<runtime::Machine> machine_;
    Budget* budget_;
    std::mt19937 random_;  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    std::uint64_t work_ = 0;
    std::uint64_t runs_ = 0;
    std::size_t usual_length_ = 0;  // of the first run
};

}  // namespace interleave::program
