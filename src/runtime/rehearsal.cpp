#include "src/runtime/rehearsal.h"

#include <random>

#include "src/runtime/expander.h"

namespace interleave::runtime {

bool rehearse(const Common& common) {
    constexpr int most_runs = 24;
    constexpr int longest_run = 200;
    constexpr std::uint64_t most_rounds = 400'000;
    Expander expander(common);
    std::minstd_rand random;  // NOLINT(cert-msc51-cpp): a search must give the same answer each time
    bool has_learned = false;
    const State first = expander.first_state();
    for (int run = 0; run < most_runs; ++run) {
        State state = first;
        for (int length = 0; length < longest_run && expander.rounds() < most_rounds; ++length) {
            const std::span<const Successor> successors = expander.expand(state).successors;
            const bool is_news = common.guesses->learn();
            has_learned = has_learned || is_news;
            if (is_news || successors.empty()) break;
            const Successor& successor = successors[random() % successors.size()];
            if (successor.result != Result::continues) break;
            state = successor.next;
        }
    }
    return has_learned;
}

}  // namespace interleave::runtime
