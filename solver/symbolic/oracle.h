// Asks the machine what a thread does in all states that agree on a few variables.
#pragma once
#include <exception>
#include <span>
#include <vector>

#include "solver/symbolic/variables.h"
#include "src/machine/mover.h"

namespace interleave::symbolic {

struct Answer {
    ThreadId thread{};
    Standing standing;
    bool wins = false;    // some step does
    bool is_cut = false;  // some move is
    bool ends = false;    // some move ends the program
    bool makes_progress = false;
    bool forgets = false;
    std::uint32_t moves = 0;  // that are not cut
    std::vector<RaceAccess> accesses;
};

struct Reply {
    bool used_all = false;              // of the variables that were given
    Level needs = Variables::constant;  // one that was not given, and then there is no answer
    Answer answer;
    std::vector<Digit> successors;  // for each move to a state, the digits of the given variables after it
};

// A move writes a part that was taken for a constant.
class UnforeseenWrite : public std::exception {
public:
    explicit UnforeseenWrite(Part part) : part_(part) {}
    [[nodiscard]] Part part() const { return part_; }
    [[nodiscard]] const char* what() const noexcept override { return "a constant was written"; }

private:
    Part part_;
};

class Oracle final : private PartReader, private MoveSink {
public:
    // Both must outlive it.
    Oracle(const Machine& machine, Variables& variables);

    // Only `levels` of `state` are looked at. They descend, and the thread's own is among them. The reply lasts until
    // the next call. Throws UnforeseenWrite, and what the machine throws.
    [[nodiscard]] const Reply& ask(ThreadId mover, std::span<const Level> levels, const Digits& state);

private:
    struct Missing {
        Level level = 0;
    };

    // Gives its place in `levels_`.
    std::size_t use(Level level);
    void read(Level level) override { use(level); }
    bool take(Effect& effect) override;

    Variables* variables_;
    Mover mover_;
    std::span<const Level> levels_;
    Digits before_;  // by place in `levels_`
    std::vector<bool> is_used_;
    Reply reply_;
};

}  // namespace interleave::symbolic
