// Spells a graph as tokens, in a form that depends neither on garbage nor on how its nodes are numbered, and reads it
// back.
//
// The tokens are a depth-first walk from the statics and then from each thread. The first visit to an object gives its
// content, and any later one its name: its family, and how many of that family came before it. So a stretch of tokens
// stays the same when objects come and go elsewhere. The marks and a flag come last.
#pragma once
#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/heap/graph.h"

namespace interleave::heap {

// Its views last until the speller's next call. RowTable::slack words can be read past the tokens.
struct Spelling {
    Words tokens;
    Words seams;  // the places where it is best cut, in order; with `top_bit`, where it must be
    bool is_anyone_owed = false;
};

// For one worker.
class Speller {
public:
    [[nodiscard]] Spelling spell(Graph& graph);
    // For each thread of the last graph that was spelled, its new place or -1.
    [[nodiscard]] std::span<const int> places() const { return places_; }

    void read(Words tokens, Graph& graph);

private:
    struct Ranked {
        std::uint64_t rank = 0;
        NodeId thread = 0;
        auto operator<=>(const Ranked&) const = default;
    };
    struct Pairing {
        std::uint64_t left = 0;
        std::uint64_t right = 0;
    };

    void begin(Graph& graph);
    void reset_names(const Graph& graph);
    void spell_from(Graph& graph, NodeId root);
    void spell_thread(Graph& graph, NodeId thread);
    void spell_ranked_threads(Graph& graph);
    [[nodiscard]] bool comes_before(const Graph& graph, NodeId first, NodeId second);
    void spell_marks(const Graph& graph);
    [[nodiscard]] const std::uint32_t* read_from(const std::uint32_t* token, Graph& graph, NodeId root);

    std::vector<std::uint32_t> tokens_;
    std::vector<std::uint32_t> seams_;
    std::vector<std::uint32_t> stack_;
    std::uint32_t token_count_ = 0;
    std::uint32_t seam_count_ = 0;
    std::uint32_t visit_ = 0;
    std::uint32_t thread_traits_ = 0;
    int placed_ = 0;
    std::array<std::uint32_t, trait::families> next_names_{};
    std::vector<NodeId> by_name_;
    std::vector<int> places_;
    std::vector<Ranked> ranked_;
    std::vector<Mark> marks_;
    std::vector<std::pair<NodeId, NodeId>> pairs_;
    std::vector<Pairing> pairings_;  // by node: when comes_before() met it on each side
    std::uint64_t pairs_met_ = 0;
};

}  // namespace interleave::heap
