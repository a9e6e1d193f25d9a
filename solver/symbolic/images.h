// Applies events to sets of states: once, or until nothing is new.
#pragma once
#include <optional>
#include <vector>

#include "solver/symbolic/events.h"

namespace interleave::symbolic {

// Going forward, it learns. Going backward, it keeps within a set whose moves have all been learned. These may free
// nodes, so the caller holds its own in Sets.
class Images {
public:
    // Both must outlive it. Saturation leaves out the threads that are held back.
    Images(Forest& forest, Events& events, std::vector<bool> is_held_back, Direction direction);

    // Where one move of the thread leads. `own` is its level.
    [[nodiscard]] Node step(Node set, ThreadId thread, Level own, Node within = anything);
    // The set, and where any number of moves lead. Going forward, it gives nothing as soon as a win is learned.
    [[nodiscard]] std::optional<Node> closure(Node set, Node within = anything);

private:
    struct MetWin {};

    [[nodiscard]] Node saturate(Node node, Node within);
    [[nodiscard]] Node close(Level level, Node within);
    [[nodiscard]] Node fire(Node node, RuleId id, Node within, bool saturates);
    template <class Grown>
    void follow(const Rule& rule, Branch branch, Node within, bool saturates, const Grown& grown);
    [[nodiscard]] const Rule& rule_for(const Event& event, Branch branch);

    Forest* forest_;
    Events* events_;
    std::vector<bool> is_held_back_;
    Direction direction_;
    std::vector<std::vector<bool>> is_waiting_;  // by level and digit
    std::vector<Digits> waiting_;
};

}  // namespace interleave::symbolic
