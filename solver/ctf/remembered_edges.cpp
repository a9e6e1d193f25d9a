// Keeps the edges that another state space gives.
#include "solver/ctf/remembered_edges.h"

namespace interleave::ctf {

class RememberedEdges::Reader final : public Expander {
public:
    explicit Reader(RememberedEdges& memory) : memory_(&memory), source_(memory.space_->expander()) {}

    WinCode edges(Word state, std::vector<Edge>& edges) override {
        if (memory_->recall(state, edges)) return no_win;
        const WinCode win = source_->edges(state, edges);
        memory_->remember(state, edges);
        return win;
    }

private:
    RememberedEdges* memory_;
    std::unique_ptr<Expander> source_;
};

std::unique_ptr<Expander> RememberedEdges::expander() {
    return std::make_unique<Reader>(*this);
}

bool RememberedEdges::recall(Word state, std::vector<Edge>& edges) {
    const std::scoped_lock lock(mutex_);
    if (state >= edges_.size() || edges_[state].empty()) return false;
    edges = edges_[state];
    return true;
}

void RememberedEdges::remember(Word state, const std::vector<Edge>& edges) {
    constexpr std::size_t allocator_overhead = 16;
    const std::scoped_lock lock(mutex_);
    const auto index = static_cast<std::size_t>(state);
    const std::size_t added = index < edges_.size() ? 0 : index + 1 - edges_.size();
    charge_.add(added * sizeof(std::vector<Edge>) + edges.size() * sizeof(Edge) + allocator_overhead);
    edges_.resize(edges_.size() + added);
    edges_[index] = edges;
}

}  // namespace interleave::ctf
