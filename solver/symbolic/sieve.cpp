#include "solver/symbolic/sieve.h"

namespace interleave::symbolic {
namespace {

struct Sieve {
    const AnswerTest& test;
    Forest& forest;
    Events& events;
    std::uint32_t variant = forest.new_variant();

    Node sift(Node node) {
        if (node == nothing || node == anything) return node;
        return forest.remembered({Operation::sift, variant, node}, [&] {
            const Level level = forest.level(node);
            for (std::uint32_t index = 0; index < forest.width(node); ++index) {
                const Branch branch = forest.branch(node, index);
                Node kept = sift(branch.child);
                events.for_each_at(level, [&](const Event& event) {
                    if (kept == nothing) return;
                    events.learn(event, {branch.digit, kept});
                    kept = reject(kept, events.question(event.question).after(branch.digit));
                });
                forest.add(level, branch.digit, kept);
            }
            return forest.finish(level);
        });
    }

    Node reject(Node node, QuestionId id) {
        const Question& question = events.question(id);
        if (question.level == 0) return question.answer != nullptr && test(*question.answer) ? nothing : node;
        return forest.remembered({Operation::reject, variant, node, nothing, id}, [&] {
            const Level level = forest.level(node);
            for (std::uint32_t index = 0; index < forest.width(node); ++index) {
                const auto [digit, child] = forest.branch(node, index);
                forest.add(level, digit, reject(child, level == question.level ? question.after(digit) : id));
            }
            return forest.finish(level);
        });
    }
};

}  // namespace

Node states_with_no(const AnswerTest& test, Node set, Forest& forest, Events& events) {
    return Sieve{test, forest, events}.sift(set);
}

}  // namespace interleave::symbolic
