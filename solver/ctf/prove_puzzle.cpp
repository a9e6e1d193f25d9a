// Proves that a puzzle can be won, in its par, and can also be lost.
#include "solver/ctf/prove_puzzle.h"

#include "solver/ctf/solve.h"

namespace interleave::ctf {

PuzzleProof prove(const Puzzle& puzzle, const SearchOptions& options) {
    const Rules rules(puzzle.board, puzzle.settings);
    const Solution solution = solve(Match(rules), options);
    PuzzleProof proof{.limit = solution.limit, .states = solution.states};
    if (solution.limit) return proof;
    const std::string goal(name_of(puzzle.goal));
    const auto ending = solution.endings.find(puzzle.goal);
    if (ending == solution.endings.end()) {
        proof.problems.push_back("Goal is " + goal + ", but no schedule ends that way");
        return proof;
    }
    const int rounds = ending->second.round();
    proof.rounds = rounds;
    proof.tries = ending->second.trace().size();
    if (puzzle.par && puzzle.par != rounds) {
        proof.problems.push_back("Par is " + std::to_string(*puzzle.par) + ", but the fewest rounds are " +
                                 std::to_string(rounds));
    }
    if (solution.endings.size() == 1) {
        proof.problems.push_back("Goal is " + goal +
                                 ", and every schedule ends that way, so there is nothing to solve");
    }
    return proof;
}

}  // namespace interleave::ctf
