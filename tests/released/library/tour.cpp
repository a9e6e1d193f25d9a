#include <interleave/graph.h>
#include <interleave/level.h>

#include <iostream>

namespace il = interleave::v1;

int main() {
    const il::Level level = il::Level::from_text(R"(
GLOBAL:
int counter;

WORKER[2]:
counter++;

FINALLY:
Debug.Assert(counter == 2);
)");

    const il::Solution solution = il::solve(level, {.timeout = 10});
    std::cout << solution.win << " in " << solution.trace.size() << " moves\n";

    il::Position position = level.start();
    for (const il::Move& move : solution.trace) {
        position = position.after(move);
        std::cout << level.thread_names()[move.thread] << ": counter is " << position.variables()[0].value << '\n';
    }

    int hopeless = 0;
    il::visit_graph(level, [&](const il::GraphState& state) { hopeless += state.has_no_win_left ? 1 : 0; });
    std::cout << hopeless << " states have no win left\n";
}
