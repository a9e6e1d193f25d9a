#include "src/machine/retell.h"

#include "src/machine/referee.h"

namespace interleave {

void retell(const Machine& machine, std::span<const Move> moves, std::size_t first, std::span<const Fold> folds,
            const MoveListener& listen) {
    Referee referee(machine);
    Transition last{.next = referee.first_state()};
    FoldWalk walk(folds);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const bool is_told = index >= first && walk.hiding(index) == nullptr;
        if (!is_told && referee.pass(last.next, moves[index])) continue;
        if (referee.advance(last, moves[index])) return;
        if (is_told) listen(index, last, walk.hiding(index + 1));
    }
}

}  // namespace interleave
