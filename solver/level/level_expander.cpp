#include "solver/level/level_expander.h"

#include <algorithm>

#include "solver/level/lane_expander.h"
#include "solver/level/tally.h"

namespace interleave {
namespace {

// A thread's moves, if one look at the state finds them.
[[gnu::always_inline]] inline const MoveTable::Node* node_at_root(std::span<const MoveTable::Branch> roots, PartId own,
                                                                  const MoveTable::Node* nodes, const Word* masks,
                                                                  Word state, bool fast_bit_fields) {
    if (own >= roots.size()) [[unlikely]]
        return nullptr;
    const MoveTable::Branch& branch = roots[own];
    const PartId seen = gather_bits(state, masks[branch.field], fast_bit_fields);
    const MoveTable::Node& node = nodes[branch.first_child + (seen & branch.child_mask)];
    if (node.key != seen) [[unlikely]]
        return nullptr;
    return &node;
}

}  // namespace

LevelExpander::LevelExpander(LevelSpace& space)
    : space_(&space),
      table_(space),
      thread_count_(space.machine().thread_count()),
      invariant_count_(space.machine().rules().goals.has(WinKind::invariant)
                           ? static_cast<int>(space.machine().program().invariants.size())
                           : 0),
      has_folded_threads_(!table_.packer().is_direct(0)),
      first_tally_(tally::holds_finally),
      leaves_(thread_count_),
      standings_(thread_count_) {
    for (const ThreadId thread : space.machine().threads()) {
        if (!space.machine().program().threads[thread].is_finally) continue;
        PartWriter writer;
        finally_ = thread;
        finally_waiting_ = space.parts().id_of(thread, {.pc = ThreadState::not_started}, writer);
        finally_started_ = space.parts().id_of(thread, Mover(space.machine(), Narration::none).started(thread), writer);
        first_tally_ = 0;
    }
}

LevelExpander::~LevelExpander() = default;

template <bool has_lanes>
bool LevelExpander::invariants_hold(Word state, std::size_t index) {
    for (int invariant = 0; invariant < invariant_count_; ++invariant) {
        if (!(has_lanes && lanes_->is_known_to_hold(invariant, index)) && !table_.holds(invariant, state)) return false;
    }
    return true;
}

WinCode LevelExpander::edges(Word state, std::vector<Edge>& edges) {
    table_.prepare();
    table_.count_states(1);
    return list_edges(state, edges);
}

std::span<const Standing> LevelExpander::standings(Word state) {
    table_.prepare();
    table_.count_states(1);
    find_leaves(state);
    return last_standings();
}

std::span<const Standing> LevelExpander::last_standings() {
    read_leaves();
    return standings_;
}

std::uint32_t LevelExpander::find_leaves(Word state) {
    const Word* const masks = table_.packer().masks();
    const bool is_quick = table_.packer().is_fast() && !has_folded_threads_;
    std::uint32_t sum = first_tally_;
    for (const ThreadId thread : ids_below<ThreadId>(thread_count_)) {
        const MoveTable::Node* near = is_quick
                                          ? node_at_root(table_.roots(thread), gather_bits(state, masks[thread], true),
                                                         table_.nodes(), masks, state, true)
                                          : nullptr;
        const MoveTable::Node& node = near != nullptr ? *near : table_.find(thread, state);
        sum += node.tally;
        leaves_[thread] = node.detail;
    }
    return sum;
}

void LevelExpander::read_leaves() {
    accesses_.clear();
    for (const ThreadId thread : ids_below<ThreadId>(thread_count_)) {
        const Share leaf = table_.leaf(thread, leaves_[thread]);
        standings_[thread] = leaf.standing;
        for (const RaceAccess& access : leaf.accesses) accesses_.push_back(access);
    }
}

WinCode LevelExpander::list_edges(Word state, std::vector<Edge>& edges) {
    edges.clear();
    const bool invariant_is_broken = !invariants_hold<false>(state, 0);
    const std::uint32_t sum = find_leaves(state);
    if (invariant_is_broken || !tally::is_ordinary(sum)) {
        read_leaves();
        const Goals goals = space_->machine().rules().goals;
        if (const auto win = state_win(goals, {invariant_is_broken, standings_, accesses_}))
            return static_cast<WinCode>(*win);
    }
    const bool finally_may_start =
        sum < tally::holds_finally && table_.packer().get(state, finally_) == finally_waiting_;
    for (const ThreadId thread : ids_below<ThreadId>(thread_count_)) {
        for (const PackedMove& move : table_.leaf(thread, leaves_[thread]).moves) {
            if (move.forgets) space_->note_forgetting();
            Word target = table_.target(state, move);
            if (finally_may_start && move.kind == EdgeKind::next && finally_starts(standings_, thread, move.moved))
                target = table_.packer().with(target, finally_, finally_started_);
            // Built in place: a copy would read whole words just after they were written byte by byte, which stalls.
            Edge& edge = edges.emplace_back();
            edge.target = target;
            edge.label = move.label;
            edge.actor = static_cast<std::uint16_t>(thread);
            edge.kind = move.kind;
            edge.win = move.win;
        }
    }
    return no_win;
}

void LevelExpander::expand(std::span<const Word> states, Batch& batch) {
    table_.prepare();
    batch.state_count = 0;
    batch.target_count = 0;
    batch.unusual.clear();
    const std::span<const Word> lanes =
        states.first(std::min(states.size(), lanes_ ? lanes_->most_states() : most_lanes));
    const bool has_lanes = expand_in_lanes(lanes);
    Packer& packer = table_.packer();
    packer.cancel_writes(0);
    if (packer.has_trees()) {
        for (const Word state : lanes) packer.prefetch_roots(state);
    }
    if (has_lanes) {
        packer.is_fast() ? expand_each<true, true>(lanes, batch) : expand_each<false, true>(lanes, batch);
        lanes_->add_targets(batch);
    } else {
        packer.is_fast() ? expand_each<true, false>(states, batch) : expand_each<false, false>(states, batch);
    }
    packer.make_writes(batch.targets);
    table_.count_states(batch.state_count);
}

// Never for one state alone, whose new parts must be numbered in the same order whatever has been cached.
bool LevelExpander::expand_in_lanes(std::span<const Word> states) {
    LargeSteps& plans = table_.large_steps();
    plans.note_states(states.size());
    if (!plans.is_any_in_use() || states.size() < plans.least_lanes()) return false;
    if (!lanes_) lanes_ = std::make_unique<LaneExpander>(*space_, table_.packer(), plans);
    try {
        lanes_->expand(states);
    } catch (const UnknownWord&) {
        return false;  // perhaps of an object in the middle of a step, which no state needs
    }
    return true;
}

// Leaves room for what the fast path writes for one more state.
inline void LevelExpander::make_room(Batch& batch, std::size_t more) const {
    const std::size_t needed = batch.target_count + more + (2 * static_cast<std::size_t>(thread_count_));
    if (needed > batch.targets.size()) [[unlikely]]
        batch.targets.resize(2 * needed);
}

// The hot loop. For each thread it makes two look-ups and writes both of a node's successors, however many are real, so
// the processor has no branch to guess. Whatever is out of the ordinary shows in the tally, and that state is done
// again by the careful path.
template <bool fast_bit_fields, bool has_lanes>
void LevelExpander::expand_each(std::span<const Word> states, Batch& batch) {
    const Word* const masks = table_.packer().masks();
    const int threads = thread_count_;
    // A folded thread has no bits of its own, and this keeps it from any root.
    const PartId out_of_reach = has_folded_threads_ ? ~PartId{0} : 0;
    for (const Word state : states) {
        make_room(batch, 0);
        const std::size_t index = batch.state_count++;
        const std::size_t first_target = batch.target_count;
        const MoveTable::Node* nodes = table_.nodes();
        Word* out = batch.targets.data() + first_target;
        std::uint32_t sum = first_tally_;
        for (const ThreadId thread : ids_below<ThreadId>(threads)) {
            if (has_lanes && lanes_->tally(thread, index) != LaneExpander::left_out) {
                sum += lanes_->tally(thread, index);
                continue;
            }
            const PartId own = gather_bits(state, masks[thread], fast_bit_fields) | out_of_reach;
            if (const auto* node = node_at_root(table_.roots(thread), own, nodes, masks, state, fast_bit_fields))
                [[likely]] {
                out[0] = state ^ node->flips[0];
                out[1] = state ^ node->flips[1];
                out += node->count;
                sum += node->tally;
                continue;
            }
            batch.target_count = out - batch.targets.data();
            sum += add_targets(thread, state, batch);
            out = batch.targets.data() + batch.target_count;
            nodes = table_.nodes();
        }
        batch.target_count = out - batch.targets.data();
        if (!tally::is_ordinary(sum) || !invariants_hold<has_lanes>(state, index)) {
            if (has_lanes) lanes_->drop_moves(index);
            expand_carefully(state, first_target, batch);
        }
        if (batch.target_count >= Batch::enough_targets || table_.is_full()) return;
    }
}

inline std::uint32_t LevelExpander::add_targets(ThreadId thread, Word state, Batch& batch) {
    const MoveTable::Node& node = table_.find(thread, state);
    if (node.count != MoveTable::Node::see_leaf) {
        batch.targets[batch.target_count] = state ^ node.flips[0];
        batch.targets[batch.target_count + 1] = state ^ node.flips[1];
        batch.target_count += node.count;
        return node.tally;
    }
    const std::span<const PackedMove> moves = table_.leaf(thread, node.detail).moves;
    make_room(batch, moves.size());
    for (const PackedMove& move : moves) {
        if (move.write_count > 0) table_.packer().write_later(batch.target_count, table_.writes(move));
        batch.targets[batch.target_count++] = state ^ move.flip;
    }
    return node.tally;
}

void LevelExpander::expand_carefully(Word state, std::size_t first_target, Batch& batch) {
    batch.target_count = first_target;
    table_.packer().cancel_writes(first_target);
    const auto leads_on = [](const Edge& edge) { return edge.kind == EdgeKind::next; };
    if (list_edges(state, edges_) != no_win || !std::ranges::all_of(edges_, leads_on)) {
        batch.unusual.push_back(state);
        return;
    }
    make_room(batch, edges_.size());
    for (const Edge& edge : edges_) batch.targets[batch.target_count++] = edge.target;
}

}  // namespace interleave
