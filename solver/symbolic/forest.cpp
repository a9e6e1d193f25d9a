#include "solver/symbolic/forest.h"

#include <algorithm>
#include <limits>

namespace interleave::symbolic {
namespace {

constexpr std::size_t first_table_size = 1 << 10;
constexpr std::uint64_t usual_crowd = 1 << 20;
constexpr std::uint64_t bytes_for_each_of_a_crowd = 512;
constexpr std::uint64_t results_between_polls = 4096;
constexpr std::uint32_t last_variant = (1 << 24) - 1;

}  // namespace

Forest::Forest(Level height, Budget& budget)
    : budget_(&budget),
      charge_(budget),
      nodes_(2),
      slots_(first_table_size),
      memos_(first_table_size),
      drafts_(height + 1),
      crowd_(std::min(usual_crowd, budget.max_bytes() / bytes_for_each_of_a_crowd)) {}

template <class Item>
void Forest::reserve(std::vector<Item>& items, std::size_t count) {
    if (count <= items.capacity()) return;
    if (count > std::numeric_limits<std::uint32_t>::max()) throw LimitReached(Reason::memory);
    count = std::max(count, items.capacity() * 3 / 2);
    charge_.add(count * sizeof(Item));
    items.reserve(count);
    charge_.clear();
    charge_.add((nodes_.capacity() * sizeof(Record)) + (branches_.capacity() * sizeof(Branch)) +
                ((slots_.capacity() + free_.capacity()) * sizeof(Node)) + (memos_.capacity() * sizeof(Memo)));
}

Node Forest::child(Node node, Digit digit) const {
    if (node == anything) return anything;
    const std::span<const Branch> branches = branches_of(node);
    const auto found = std::ranges::lower_bound(branches, digit, {}, &Branch::digit);
    return found != branches.end() && found->digit == digit ? found->child : nothing;
}

Node Forest::combine(Operation operation, Node left, Node right) {
    const bool keeps_left = operation != Operation::intersect;
    const bool keeps_right = operation == Operation::unite;
    if (left == nothing) return keeps_right ? right : nothing;
    if (right == nothing) return keeps_left ? left : nothing;
    if (left == right || right == anything) return operation == Operation::subtract ? nothing : left;
    if (operation != Operation::subtract && left > right) std::swap(left, right);
    return remembered({.operation = operation, .first = left, .second = right}, [&] {
        constexpr Branch past_the_end{std::numeric_limits<Digit>::max()};
        const std::size_t start = pending_.size();
        for (std::uint32_t i = 0, j = 0; i < width(left) || j < width(right);) {
            const Branch one = i < width(left) ? branch(left, i) : past_the_end;
            const Branch other = j < width(right) ? branch(right, j) : past_the_end;
            const Digit digit = std::min(one.digit, other.digit);
            i += one.digit == digit ? 1 : 0;
            j += other.digit == digit ? 1 : 0;
            const Node both = combine(operation, one.digit == digit ? one.child : nothing,
                                      other.digit == digit ? other.child : nothing);
            if (both != nothing) pending_.push_back({digit, both});
        }
        return make(level(left), start);
    });
}

Node Forest::only(const Digits& state) {
    Node node = anything;
    for (Level at = 1; at < state.size(); ++at) {
        pending_.push_back({state[at], node});
        node = make(at, pending_.size() - 1);
    }
    return node;
}

Digits Forest::first_in(Node set) const {
    Digits state(drafts_.size());
    for (; set != anything; set = branch(set, 0).child) state[level(set)] = branch(set, 0).digit;
    return state;
}

bool Forest::contains(Node set, const Digits& state) const {
    while (set != nothing && set != anything) set = child(set, state[level(set)]);
    return set == anything;
}

bool Forest::add(Level level, Digit digit, Node child) {
    if (child == nothing) return false;
    Draft& draft = drafts_[level];
    if (digit >= draft.children.size()) draft.children.resize(digit + 1);
    const Node before = draft.children[digit];
    draft.children[digit] = unite(before, child);
    if (before == nothing) draft.digits.push_back(digit);
    return draft.children[digit] != before;
}

Node Forest::finish(Level level) {
    Draft& draft = drafts_[level];
    const std::size_t start = pending_.size();
    std::ranges::sort(draft.digits);
    for (const Digit digit : draft.digits) pending_.push_back({digit, std::exchange(draft.children[digit], nothing)});
    draft.digits.clear();
    return make(level, start);
}

void Forest::drop_drafts() {
    std::ranges::fill(drafts_, Draft{});
    pending_.clear();
}

Node Forest::make(Level level, std::size_t start) {
    const std::span<const Branch> branches = std::span(pending_).subspan(start);
    if (branches.empty()) return nothing;
    if (2 * node_count() >= slots_.size()) list_nodes(2 * slots_.size());
    Node& slot = slot_for(level, branches);
    if (slot == nothing) {
        reserve(branches_, branches_.size() + branches.size());
        if (free_.empty()) {
            reserve(nodes_, nodes_.size() + 1);
            free_.push_back(static_cast<Node>(nodes_.size()));
            nodes_.emplace_back();
        }
        slot = free_.back();
        free_.pop_back();
        nodes_[slot] = {static_cast<std::uint32_t>(branches_.size()), static_cast<std::uint32_t>(branches.size()),
                        level};
        branches_.insert(branches_.end(), branches.begin(), branches.end());
    }
    pending_.resize(start);
    return slot;
}

// A node's children tell its level.
Node& Forest::slot_for(Level level, std::span<const Branch> branches) {
    std::uint64_t hash = level;
    for (const auto& [digit, below] : branches) {
        hash = (hash ^ ((std::uint64_t{digit} << 32) | below)) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    for (;; ++hash) {
        Node& slot = slots_[hash & (slots_.size() - 1)];
        if (slot == nothing || std::ranges::equal(branches_of(slot), branches)) return slot;
    }
}

void Forest::list_nodes(std::size_t slots) {
    reserve(slots_, slots);
    slots_.assign(slots, nothing);
    for (Node node = anything + 1; node < nodes_.size(); ++node) {
        if (width(node) > 0) slot_for(level(node), branches_of(node)) = node;
    }
}

void Forest::remember(Memo key, Node result) {
    key.result = result;
    memos_[place_of(key)] = key;
    if (++results_ % results_between_polls == 0) budget_->poll({.phase = "saturating", .nodes = node_count()});
    // Work is done again where a result is lost, so the table grows with the work, as far as memory and the nodes
    // warrant.
    const std::size_t size = memos_.size();
    if (results_ - results_at_growth_ < size / 2 || size >= 4 * slots_.size()) return;
    if (8 * size * sizeof(Memo) > budget_->max_bytes()) return;
    results_at_growth_ = results_;
    reserve(memos_, 2 * size);
    memos_.resize(2 * size);
    std::copy_n(memos_.data(), size, memos_.data() + size);
}

void Forest::forget_results() {
    std::ranges::fill(memos_, Memo{});
}

std::uint32_t Forest::new_variant() {
    if (variant_ == last_variant) forget_results();
    return variant_ = (variant_ % last_variant) + 1;
}

void Forest::mark(Node node, std::vector<bool>& is_live) const {
    if (is_live[node]) return;
    is_live[node] = true;
    for (const Branch& each : branches_of(node)) mark(each.child, is_live);
}

void Forest::collect() {
    std::vector<bool> is_live(nodes_.size());
    for (Node node = 0; node < nodes_.size(); ++node) {
        if (node <= anything || nodes_[node].holders > 0) mark(node, is_live);
    }
    for (const Draft& draft : drafts_) {
        for (const Digit digit : draft.digits) mark(draft.children[digit], is_live);
    }
    // What was worked out for live nodes is likely to be asked for again.
    const std::vector<bool> is_held = is_live;
    for (const Memo& memo : memos_) {
        if (is_held[memo.first] && is_held[memo.second]) mark(memo.result, is_live);
    }
    for (Memo& memo : memos_) {
        if (!is_live[memo.first] || !is_live[memo.second] || !is_live[memo.result]) memo = {};
    }

    // The hash table is made anew below, so meanwhile it lists the live nodes in the order of their branches.
    reserve(free_, nodes_.size());
    free_.clear();
    auto end = slots_.begin();
    for (auto node = static_cast<Node>(nodes_.size() - 1); node > anything; --node) {
        if (is_live[node]) {
            *end++ = node;
        } else {
            nodes_[node] = {};
            free_.push_back(node);
        }
    }
    const std::span<Node> live(slots_.begin(), end);
    std::ranges::sort(live, {}, [&](Node node) { return nodes_[node].first; });
    std::uint32_t kept = 0;
    for (const Node node : live) {
        Record& record = nodes_[node];
        if (record.first != kept) std::ranges::copy(branches_of(node), branches_.begin() + kept);
        record.first = std::exchange(kept, kept + record.width);
    }
    branches_.resize(kept);
    list_nodes(slots_.size());
    crowd_ = std::max(crowd_, 2 * node_count());
}

}  // namespace interleave::symbolic
