// Starts FINALLY in sets of states. That looks at every thread, so no event does it.
//
// A move that should start it leads instead to a *due* state, which is none of the game's.
#pragma once
#include "solver/symbolic/variables.h"
#include "src/machine/machine.h"

namespace interleave::symbolic {

class Finale {
public:
    // All three must outlive it.
    Finale(const Machine& machine, Variables& variables, Forest& forest);

    // With FINALLY started in the due states.
    [[nodiscard]] Node settled(Node set);
    // With the due states too that would settle as one of these.
    [[nodiscard]] Node unsettled(Node set);
    // Whether a move of the thread could make a due state no longer so. It must then be made from settled ones only.
    [[nodiscard]] bool can_be_put_off_by(ThreadId thread) const;

private:
    // The states in which no other thread delays FINALLY and its digit is `from`, with `to` instead.
    [[nodiscard]] Node shift(Node node, Digit from, Digit to);
    [[nodiscard]] bool delays(Level level, Digit digit);

    const Machine* machine_;
    const Variables* variables_;
    Forest* forest_;
    State scratch_;
    Level level_ = 0;  // if there is one
    Digit waiting_ = 0;
    Digit started_ = 0;
};

}  // namespace interleave::symbolic
