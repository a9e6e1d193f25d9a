#include "solver/why/scripts.h"

#include <algorithm>

namespace interleave::why {

std::vector<Turn> turns_of(const Script& script) {
    std::vector<Turn> turns;
    for (std::size_t at = 0; at < script.size(); at = turns.back().end)
        turns.push_back(next_turn(script, at, script[at].thread));
    return turns;
}

Turn next_turn(const Script& script, std::size_t from, int thread) {
    while (from < script.size() && script[from].thread != thread) ++from;
    Turn turn{from, from};
    while (turn.end < script.size() && script[turn.end].thread == thread) ++turn.end;
    return turn;
}

Script moved(Script script, Turn moves, std::size_t place) {
    const auto at = [&](std::size_t index) { return script.begin() + static_cast<std::ptrdiff_t>(index); };
    if (place <= moves.begin) {
        std::rotate(at(place), at(moves.begin), at(moves.end));
    } else {
        std::rotate(at(moves.begin), at(moves.end), at(place));
    }
    return script;
}

}  // namespace interleave::why
