// A farmer must row a wolf, a goat and a cabbage over a river, with room for one of them in the boat.
#include <interleave/model.h>

#include <array>
#include <iostream>
#include <string>

namespace {

struct River {
    using State = unsigned;  // a bit for each who is on the far bank
    using Move = std::string;
    static constexpr State farmer = 1, wolf = 2, goat = 4, cabbage = 8;

    static bool are_together(State state, State group) { return (state & group) == 0 || (state & group) == group; }

    static bool is_anyone_eaten(State state) {
        return !are_together(state, farmer | goat) &&
               (are_together(state, wolf | goat) || are_together(state, goat | cabbage));
    }

    static State first() { return 0; }
    static bool is_win(State state) { return state == (farmer | wolf | goat | cabbage); }
    static std::size_t hash(State state) { return state; }

    static std::vector<std::pair<Move, State>> moves(State state) {
        const std::array<std::pair<State, Move>, 4> loads = {
            {{0, "alone"}, {wolf, "with the wolf"}, {goat, "with the goat"}, {cabbage, "with the cabbage"}}};
        std::vector<std::pair<Move, State>> moves;
        for (const auto& [load, words] : loads) {
            const State next = state ^ (farmer | load);
            if (!are_together(state, farmer | load) || is_anyone_eaten(next)) continue;
            moves.emplace_back(((state & farmer) == 0 ? "Row over " : "Row back ") + words, next);
        }
        return moves;
    }
};

}  // namespace

int main() {
    const auto solution = interleave::v1::search(River{});
    if (solution.verdict != interleave::v1::Verdict::winnable) {
        std::cout << "There is no way over.\n";
        return 1;
    }
    for (const River::Move& move : solution.trace) std::cout << move << ".\n";
    std::cout << "All are over, in " << solution.trace.size() << " crossings.\n";
}
