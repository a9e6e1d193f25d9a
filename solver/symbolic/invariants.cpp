// The machine runs the condition on a whole set. The set is split by each variable that is read, and the pieces join
// again where the runs have come to the same point with the same locals. So a loop over all threads costs a few sets a
// round, where its states are past counting.
#include "solver/symbolic/invariants.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "src/code/code.h"

namespace interleave::symbolic {
namespace {

class Splitter {
public:
    Splitter(Forest& forest, Level level) : forest_(forest), level_(level) {}

    std::set<Digit> digits_in(Node set) {
        std::set<Digit> digits;
        add_digits(set, forest_.new_variant(), digits);
        return digits;
    }

    Node only_with(Digit digit, Node node) {
        return forest_.remembered({Operation::split, level_, node, nothing, digit}, [&] {
            const Level level = forest_.level(node);
            if (level == level_) forest_.add(level, digit, forest_.child(node, digit));
            for (std::uint32_t index = 0; level > level_ && index < forest_.width(node); ++index) {
                const Branch branch = forest_.branch(node, index);
                forest_.add(level, branch.digit, only_with(digit, branch.child));
            }
            return forest_.finish(level);
        });
    }

private:
    void add_digits(Node node, std::uint32_t variant, std::set<Digit>& digits) {
        forest_.remembered({Operation::sift, variant, node}, [&] {
            for (std::uint32_t index = 0; index < forest_.width(node); ++index) {
                const Branch branch = forest_.branch(node, index);
                if (forest_.level(node) == level_) {
                    digits.insert(branch.digit);
                } else {
                    add_digits(branch.child, variant, digits);
                }
            }
            return nothing;
        });
    }

    Forest& forest_;
    Level level_;
};

class Evaluation final : public PartReader {
public:
    Evaluation(Space& space, std::size_t invariant)
        : PartReader(space.variables()),
          space_(space),
          condition_(space.machine().program().invariants[invariant]),
          function_(space.machine().code().invariants[invariant]),
          mover_(space.machine(), Narration::none) {}

    Set broken_in(const Set& set) && {
        add({.pc = space_.machine().code().entry_of(function_)}, 0, set);
        for (std::uint64_t pieces = 1; !queue_.empty(); ++pieces) {
            const auto [statements, point] = *queue_.begin();
            queue_.erase(queue_.begin());
            const Set piece = waiting_.extract(point).mapped();
            // The machine refuses a loop that never ends, but here it sees no more than a round at a time.
            if (std::has_single_bit(pieces))
                std::ignore =
                    space_.machine().broken_invariant(space_.variables().state_of(space_.forest().first_in(piece)));
            if (Set broken = run(point, statements, piece); broken != nothing) return broken;
            space_.forest().tidy();
        }
        return space_.hold(nothing);
    }

private:
    struct Unknown {
        Level level = 0;
    };

    // Those that have run least go first, so that the others are still there to be joined.
    void add(const ThreadState& point, std::int64_t statements, const Set& set) {
        const auto [entry, is_new] = waiting_.try_emplace(point, set);
        if (is_new) queue_.emplace(statements, point);
        entry->second = space_.forest().unite(entry->second, set);
    }

    Set run(const ThreadState& point, std::int64_t statements, const Set& set) {
        Level wanted = 0;
        try {
            return space_.hold(mover_.holds(point, condition_, *this) ? nothing : static_cast<Node>(set));
        } catch (const Unknown& unknown) {
            wanted = unknown.level;
        }
        if (const Mover::Pause pause = mover_.pause(); pause.point != point) {
            add(pause.point, statements + pause.statements, set);
            return space_.hold(nothing);
        }
        Splitter splitter(space_.forest(), wanted);
        Set broken = space_.hold(nothing);
        known_.push_back(wanted);
        for (const Digit digit : splitter.digits_in(set)) {
            show(wanted, digit);
            if (broken == nothing) broken = run(point, statements, space_.hold(splitter.only_with(digit, set)));
        }
        known_.pop_back();
        return broken;
    }

    void read(Level level) override {
        if (std::ranges::find(known_, level) == known_.end()) throw Unknown{level};
    }

    Space& space_;
    const Expr& condition_;
    int function_;
    Mover mover_;
    std::vector<Level> known_;
    std::map<ThreadState, Set> waiting_;
    std::set<std::pair<std::int64_t, ThreadState>> queue_;
};

}  // namespace

Set broken_invariants_in(const Set& set, Space& space) {
    const std::size_t count = space.machine().program().invariants.size();
    for (std::size_t invariant = 0; invariant < count && space.machine().rules().goals.has(WinKind::invariant);
         ++invariant) {
        if (Set broken = Evaluation(space, invariant).broken_in(set); broken != nothing) return broken;
    }
    return space.hold(nothing);
}

}  // namespace interleave::symbolic
