// Remembers the effects of a thread's moves, keyed on just the nodes that they used.
//
// A step is deterministic, so what it has seen so far decides which node it uses next. The keys thus form a tree. A row
// of the table is a fork: a place in the tree and a word. Its tail is the rest of one key, and then that key's effects.
#pragma once
#include <array>
#include <cstdint>

#include "solver/heap/local_names.h"
#include "solver/heap/recorder.h"

namespace interleave::heap {

// Safe to use from all workers.
class StepCache {
public:
    explicit StepCache(Budget& budget) : forks_(budget) {}

    // Null if they are not known. Otherwise the names are those that the effects use.
    [[nodiscard]] const std::uint32_t* find(const Graph& graph, NodeId thread, LocalNames& names) const {
        Walk walk(forks_, graph);
        names.begin_thread(thread);
        for (NodeId node = thread; names.describe(node, walk);) {
            const std::uint32_t name = *walk.next++;
            if (name == Recorder::end_of_key) return walk.next;
            node = names.node(name);
        }
        return nullptr;
    }
    void add(const Graph& graph, Words key, Words effects);

    [[nodiscard]] std::uint64_t bytes() const { return forks_.bytes(); }

private:
    using Fork = std::array<std::uint32_t, 2>;

    struct Walk {
        // No word of a key is this, so a walk starts with a fork.
        static constexpr std::uint32_t no_word = ~0U;

        // Besides its key, a step knows whether it is alone, and whether it always was.
        Walk(const RowTable& table, const Graph& graph)
            : forks(&table),
              first_place(top_bit | (graph.thread_count == 1 ? 1 : 0) | (graph.has_had_company ? 2 : 0)) {}

        [[nodiscard]] Fork fork_for(std::uint32_t word) const {
            return {first_place + static_cast<std::uint32_t>(next - first), word};
        }
        [[gnu::always_inline]] bool operator()(std::uint32_t word) {
            if (*next == word) [[likely]] {
                ++next;
                return true;
            }
            const Fork fork = fork_for(word);
            const RowId id = forks->find(fork, hash_of(fork));
            if (id == 0) return false;
            first_place = id;
            first = next = forks->at(id) + fork.size();
            return true;
        }

        const RowTable* forks;
        std::uint32_t first_place;
        const std::uint32_t* first = &no_word;  // of the tail that it is in
        const std::uint32_t* next = &no_word;
    };

    RowTable forks_;
};

}  // namespace interleave::heap
