// Saturation (Ciardo, Lüttgen and Siminiceanu): a node is closed under all events that lie at or below its level before
// any node above uses it. A union of closed nodes is closed.
#include "solver/symbolic/images.h"

namespace interleave::symbolic {

Images::Images(Forest& forest, Events& events, std::vector<bool> is_held_back, Direction direction)
    : forest_(&forest), events_(&events), is_held_back_(std::move(is_held_back)), direction_(direction) {}

const Rule& Images::rule_for(const Event& event, Branch branch) {
    if (direction_ == Direction::backward) return events_->rule(event.backward);
    events_->learn(event, branch);
    return events_->rule(event.forward);
}

// Adds what the rule makes of a branch to its level's draft.
template <class Grown>
void Images::follow(const Rule& rule, Branch branch, Node within, bool saturates, const Grown& grown) {
    for (const Rule::Link& link : rule.from(branch.digit)) {
        const Node below = fire(branch.child, link.next, forest_->child(within, link.to), saturates);
        if (forest_->add(rule.level, link.to, below)) grown(link.to);
    }
}

Node Images::fire(Node node, RuleId id, Node within, bool saturates) {
    if (within == nothing) return nothing;
    if (id == Rule::done) {
        if (within == anything) return node;
        const Set allowed(*forest_, forest_->intersect(node, within));
        return saturates ? saturate(allowed, within) : static_cast<Node>(allowed);
    }
    return forest_->remembered({Operation::fire, saturates ? 1U : 0U, node, within, id}, [&] {
        const Level level = forest_->level(node);
        const Rule& rule = events_->rule(id);
        for (std::uint32_t index = 0; index < forest_->width(node); ++index) {
            const Branch branch = forest_->branch(node, index);
            if (level == rule.level) {
                follow(rule, branch, within, saturates, [](Digit /*grown*/) {});
            } else {
                forest_->add(level, branch.digit,
                             fire(branch.child, id, forest_->child(within, branch.digit), saturates));
            }
        }
        return saturates ? close(level, within) : forest_->finish(level);
    });
}

Node Images::step(Node set, ThreadId thread, Level own, Node within) {
    const Level level = forest_->level(set);
    if (level < own || within == nothing) return nothing;
    const Task task{Operation::image, static_cast<std::uint32_t>(direction_), set, within, own};
    return forest_->remembered(task, [&] {
        for (std::uint32_t index = 0; index < forest_->width(set); ++index) {
            const Branch branch = forest_->branch(set, index);
            forest_->add(level, branch.digit, step(branch.child, thread, own, forest_->child(within, branch.digit)));
            events_->for_each_at(level, [&](const Event& event) {
                if (event.thread == thread)
                    follow(rule_for(event, branch), branch, within, false, [](Digit /*grown*/) {});
            });
        }
        return forest_->finish(level);
    });
}

std::optional<Node> Images::closure(Node set, Node within) {
    const Set held(*forest_, set);
    is_waiting_.assign(forest_->level(set) + 1, {});
    waiting_.assign(forest_->level(set) + 1, {});
    try {
        return saturate(set, within);
    } catch (const MetWin&) {
        forest_->drop_drafts();
        return std::nullopt;
    }
}

Node Images::saturate(Node node, Node within) {
    if (node == nothing || node == anything) return node;
    return forest_->remembered({Operation::saturate, static_cast<std::uint32_t>(direction_), node, within}, [&] {
        const Level level = forest_->level(node);
        for (std::uint32_t index = 0; index < forest_->width(node); ++index) {
            const auto [digit, child] = forest_->branch(node, index);
            forest_->add(level, digit, saturate(child, forest_->child(within, digit)));
        }
        return close(level, within);
    });
}

// Fires the level's events on its draft, whose children are closed, until they add nothing.
Node Images::close(Level level, Node within) {
    Digits& waiting = waiting_[level];
    std::vector<bool>& is_waiting = is_waiting_[level];
    const auto wait = [&](Digit digit) {
        if (digit >= is_waiting.size()) is_waiting.resize(2 * std::size_t{digit});
        if (!is_waiting[digit]) waiting.push_back(digit);
        is_waiting[digit] = true;
    };
    for (const Digit digit : forest_->added_digits(level)) wait(digit);
    for (std::size_t next = 0; next < waiting.size(); ++next) {  // NOLINT(modernize-loop-convert)
        const Digit digit = waiting[next];
        is_waiting[digit] = false;
        const Set below(*forest_, forest_->added(level, digit));
        forest_->tidy();
        events_->for_each_at(level, [&](const Event& event) {
            if (!is_held_back_[event.thread])
                follow(rule_for(event, {digit, below}), {digit, below}, within, true, wait);
        });
        if (events_->has_met_a_win()) throw MetWin{};
    }
    waiting.clear();
    return forest_->finish(level);
}

}  // namespace interleave::symbolic
