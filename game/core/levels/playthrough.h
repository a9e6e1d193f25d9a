// A position, with every state on the way to it.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "src/machine/replay.h"

namespace interleave {
class PropertyWatch;
}

namespace interleave::game {

// A way back to an earlier state, or the empty one of staying put.
struct Loop {
    std::size_t start = 0;  // the index of its first move
    std::optional<ThreadId> starved;
    bool breaks_property = false;
};

class Playthrough {
public:
    explicit Playthrough(Machine machine);

    // Makes the move, or says in a clause why it can't be made.
    [[nodiscard]] std::optional<std::string> push(const Move& move);
    // `transition` is one of the machine's for state(), and is not cut.
    void push(Transition transition);
    void keep(std::size_t moves);

    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] std::size_t size() const { return transitions_.size(); }
    [[nodiscard]] const Transition& transition(std::size_t index) const { return transitions_[index]; }
    [[nodiscard]] const State& state_after(std::size_t moves) const;
    [[nodiscard]] const State& state() const { return state_after(size()); }
    [[nodiscard]] std::vector<Move> moves() const;

    [[nodiscard]] bool program_ended() const;
    // Any win but `stuck`, which takes a search.
    [[nodiscard]] std::optional<WinKind> win() const;
    // Where a loop can win: one that ends here and starves a thread or breaks a property, else the longest one that
    // ends here.
    [[nodiscard]] std::optional<Loop> loop() const;
    [[nodiscard]] Replay ending() const;

    // Whether the move carries on the statement of the move before it.
    [[nodiscard]] bool continues_statement(std::size_t index) const;
    // The number of moves before the last statement or other action.
    [[nodiscard]] std::size_t last_action() const;

private:
    // The wins after which no move is legal.
    [[nodiscard]] std::optional<WinKind> final_win() const;
    [[nodiscard]] PropertyWatch watched() const;

    Machine machine_;
    State first_;
    std::vector<Transition> transitions_;
};

}  // namespace interleave::game
