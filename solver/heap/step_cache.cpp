#include "solver/heap/step_cache.h"

#include <vector>

namespace interleave::heap {

// If another worker takes the same fork first, this key is left for its next miss.
void StepCache::add(const Graph& graph, Words key, Words effects) {
    Walk walk(forks_, graph);
    while (!key.empty() && walk(key.front())) key = key.subspan(1);
    if (key.empty()) return;
    const Fork fork = walk.fork_for(key.front());
    std::vector<std::uint32_t> tail(key.begin() + 1, key.end());
    tail.insert(tail.end(), effects.begin(), effects.end());
    forks_.insert(fork, hash_of(fork), tail);
}

}  // namespace interleave::heap
