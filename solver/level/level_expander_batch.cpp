// The hot loop: the successors of many states.
//
// For each thread it makes two look-ups and writes both of a node's successors, however many are
// real, so the processor has no branch to guess. Whatever is out of the ordinary shows in the tally,
// and that state is done again by the careful path.
#include <algorithm>

#include "solver/level/level_expander.h"

namespace interleave {

void LevelExpander::expand(std::span<const Word> states, Batch& batch) {
    table_.prepare();
    batch.state_count = 0;
    batch.target_count = 0;
    batch.unusual.clear();
    if (is_folded_) {
        expand_folded(states, batch);
    } else if (table_.packer().is_fast()) {
        expand_unfolded<true>(states, batch);
    } else {
        expand_unfolded<false>(states, batch);
    }
}

// Leaves room for what the fast path writes for one more state.
inline void LevelExpander::make_room(Batch& batch, std::size_t more) const {
    const std::size_t needed = batch.target_count + more + (2 * static_cast<std::size_t>(thread_count_));
    if (needed > batch.targets.size()) [[unlikely]]
        batch.targets.resize(2 * needed);
}

template <bool fast_bit_fields>
void LevelExpander::expand_unfolded(std::span<const Word> states, Batch& batch) {
    const Word* const masks = table_.packer().masks();
    const int threads = thread_count_;
    for (const Word state : states) {
        make_room(batch, 0);
        const std::size_t first_target = batch.target_count;
        const MoveTable::Node* nodes = table_.nodes();
        Word* out = batch.targets.data() + first_target;
        std::uint32_t sum = first_tally_;
        for (int thread = 0; thread < threads; ++thread) {
            const std::span<const MoveTable::Branch> roots = table_.roots(thread);
            if (const PartId own = gather_bits(state, masks[thread], fast_bit_fields); own < roots.size()) [[likely]] {
                const MoveTable::Branch& branch = roots[own];
                const PartId seen = gather_bits(state, masks[branch.slot], fast_bit_fields);
                if (const MoveTable::Node& node = nodes[branch.first_child + (seen & branch.child_mask)];
                    node.key == seen) [[likely]] {
                    out[0] = state ^ node.flips[0];
                    out[1] = state ^ node.flips[1];
                    out += node.count;
                    sum += node.tally;
                    continue;
                }
            }
            batch.target_count = out - batch.targets.data();
            sum += add_targets(thread, state, batch);
            out = batch.targets.data() + batch.target_count;
            nodes = table_.nodes();
        }
        batch.target_count = out - batch.targets.data();
        ++batch.state_count;
        if (has_invariants_ || !tally::is_ordinary(sum)) finish_state(state, sum, first_target, batch);
        if (batch.target_count >= Batch::enough_targets || table_.is_full()) return;
    }
}

void LevelExpander::expand_folded(std::span<const Word> states, Batch& batch) {
    writes_.clear();
    for (const Word state : states) {
        make_room(batch, 0);
        const std::size_t first_target = batch.target_count;
        std::uint32_t sum = first_tally_;
        for (int thread = 0; thread < thread_count_; ++thread) sum += add_targets(thread, state, batch);
        ++batch.state_count;
        if (has_invariants_ || !tally::is_ordinary(sum)) finish_state(state, sum, first_target, batch);
        if (batch.target_count >= Batch::enough_targets || table_.is_full()) break;
    }
    table_.packer().write_all(writes_, batch.targets);
}

inline std::uint32_t LevelExpander::add_targets(int thread, Word state, Batch& batch) {
    const MoveTable::Node& node = table_.find(thread, state);
    if (node.count != MoveTable::Node::see_leaf) {
        batch.targets[batch.target_count] = state ^ node.flips[0];
        batch.targets[batch.target_count + 1] = state ^ node.flips[1];
        batch.target_count += node.count;
        return node.tally;
    }
    const std::span<const MoveTable::Outcome> outcomes = table_.outcomes(table_.leaf(node.detail));
    make_room(batch, outcomes.size());
    for (const MoveTable::Outcome& outcome : outcomes) {
        if (outcome.write_count == 1) {
            const auto [slot, id] = table_.first_write(outcome);
            writes_.push_back({batch.target_count, slot, id});
        }
        batch.targets[batch.target_count++] =
            outcome.write_count > 1 ? table_.target(state, outcome) : state ^ outcome.flip;
    }
    return node.tally;
}

void LevelExpander::finish_state(Word state, std::uint32_t sum, std::size_t first_target, Batch& batch) {
    if (has_invariants_) sum += table_.find(thread_count_, state).tally;
    if (tally::is_ordinary(sum)) return;
    batch.target_count = first_target;
    while (!writes_.empty() && writes_.back().state >= first_target) writes_.pop_back();
    const auto leads_on = [](const Edge& edge) { return edge.kind == EdgeKind::next; };
    if (list_edges(state, edges_) != no_win || !std::ranges::all_of(edges_, leads_on)) {
        batch.unusual.push_back(state);
        return;
    }
    make_room(batch, edges_.size());
    for (const Edge& edge : edges_) batch.targets[batch.target_count++] = edge.target;
}

}  // namespace interleave
