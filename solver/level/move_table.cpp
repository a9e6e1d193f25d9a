#include "solver/level/move_table.h"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

#include "solver/level/tally.h"

namespace interleave {
namespace {

constexpr std::uint64_t first_trial_bytes = std::uint64_t{2} << 20;

template <class Item>
std::size_t bytes_in(const std::vector<Item>& items) {
    return items.size() * sizeof(Item);
}

}  // namespace

MoveTable::MoveTable(LevelSpace& space)
    : space_(&space),
      goals_(space.machine().rules().goals),
      packer_(space.packing()),
      lesson_(space, packer_),
      trees_(packer_, space.budget()),
      large_steps_(space),
      charge_(space.budget()),
      most_bytes_(cache_limit(space.budget())),
      trial_bytes_(std::min(first_trial_bytes, most_bytes_)),
      roots_(space.machine().thread_count()),
      invariant_roots_(space.machine().program().invariants.size()),
      gatherings_(roots_.size()) {}

// A level whose steps seldom repeat would fill memory with answers that are never asked for again. So a table grows
// only while it saves most lessons, or is small beside the search.
void MoveTable::prepare() {
    packer_.catch_up();
    if (!std::exchange(is_full_, false)) return;
    const Budget& budget = space_->budget();
    const bool is_of_use = 2 * lessons_ < states_ || trial_bytes_ < budget.bytes() / 32 / budget.workers();
    if (is_of_use && trial_bytes_ < most_bytes_) {
        trial_bytes_ = std::min(2 * trial_bytes_, most_bytes_);
        return;
    }
    for (std::vector<Branch>& roots : roots_) roots.clear();
    std::ranges::fill(far_roots_, FarRoot{});
    std::ranges::fill(invariant_roots_, Branch{});
    trees_.clear();
    share_roots_.clear();
    splits_.clear();
    leaves_.clear();
    moves_.clear();
    writes_.clear();
    accesses_.clear();
    states_ = lessons_ = 0;
}

void MoveTable::count_lesson() {
    ++lessons_;
    is_full_ = trees_.bytes() + bytes_in(share_roots_) + bytes_in(leaves_) + bytes_in(moves_) + bytes_in(writes_) +
                   bytes_in(accesses_) >
               trial_bytes_;
}

MoveTable::Branch& MoveTable::far_root(ThreadId thread, PartId own) {
    constexpr PartId near_roots = 1U << 17;
    constexpr std::size_t far_roots = 1U << 15;
    if (std::vector<Branch>& roots = roots_[thread]; own < near_roots) {
        make_room(roots, std::bit_ceil(own + 1) - roots.size(), charge_);
        roots.resize(std::bit_ceil(own + 1));
        return roots[own];
    }
    if (far_roots_.empty()) {
        make_room(far_roots_, far_roots, charge_);
        far_roots_.resize(far_roots);
    }
    FarRoot& far = far_roots_[((std::size_t{own} * roots_.size()) + thread) % far_roots];
    if (far.own != own || far.thread != thread) far = {own, thread};
    return far.root;
}

const MoveTable::Node& MoveTable::find_slowly(ThreadId thread, PartId own, Word state, const Node* split) {
    Gathering& gathering = gatherings_[thread];
    if (split != nullptr && gather(splits_[split->detail], state, gathering)) return gathering.node;

    lesson_.learn(thread, own, state);
    large_steps_.note_lesson(thread, own, lesson_.thread().pc, lesson_.whole().readings.size());
    Branch& root = own < roots_[thread].size() ? roots_[thread][own] : far_root(thread, own);
    const bool is_started_finally =
        space_->machine().program().threads[thread].is_finally && lesson_.thread().pc != ThreadState::not_started;
    if (root.children == 0 && is_worth_splitting()) split = &trees_.attach(root, {}, add_split(is_started_finally));
    const Node* found = &gathering.node;
    if (split == nullptr) {
        const Share whole = lesson_.whole();
        found = &trees_.attach(root, whole.readings, add_leaf(whole, is_started_finally));
    } else {
        const Split& shares = splits_[split->detail];
        attach_shares(shares, state);
        if (!gather(shares, state, gathering)) throw std::logic_error("a share that was learned is not in the table");
    }
    count_lesson();
    return *found;
}

const MoveTable::Node& MoveTable::learn_invariant(int invariant, Word state) {
    const Node end{.tally = lesson_.learn_invariant(invariant, state) ? 0 : 2 * tally::alarm};
    large_steps_.note_invariant_lesson(invariant, lesson_.whole().readings.size());
    const Node& node = trees_.attach(invariant_roots_[invariant], lesson_.whole().readings, end);
    count_lesson();
    return node;
}

// Each share costs a look-up in every state, which pays when they read different things.
bool MoveTable::is_worth_splitting() const {
    constexpr std::size_t most_shares = 4096;
    constexpr std::size_t few_readings = 2;
    const std::size_t readings = lesson_.whole().readings.size();
    if (lesson_.share_count() < 2 || lesson_.share_count() > most_shares || readings <= few_readings) return false;
    for (std::size_t index = 0; index < lesson_.share_count(); ++index) {
        if (lesson_.share(index).readings.size() == readings) return false;
    }
    return true;
}

MoveTable::Node MoveTable::add_split(bool is_started_finally) {
    make_room(splits_, 1, charge_);
    make_room(share_roots_, lesson_.share_count(), charge_);
    splits_.push_back({static_cast<std::uint32_t>(share_roots_.size()),
                       static_cast<std::uint32_t>(lesson_.share_count()), is_started_finally});
    share_roots_.resize(share_roots_.size() + lesson_.share_count());
    return {.count = Node::is_split, .detail = static_cast<std::uint32_t>(splits_.size() - 1)};
}

void MoveTable::attach_shares(const Split& split, Word state) {
    for (std::uint32_t index = 0; index < split.shares; ++index) {
        Branch& root = share_roots_[split.first_root + index];
        if (trees_.find(root, state) != nullptr) continue;
        const Share share = lesson_.share(index);
        trees_.attach(root, share.readings, add_leaf(share, split.is_started_finally));
    }
}

bool MoveTable::gather(const Split& split, Word state, Gathering& gathering) {
    gathering.moves.clear();
    gathering.accesses.clear();
    bool has_step = false;
    for (const Branch& root : std::span(share_roots_).subspan(split.first_root, split.shares)) {
        const Node* node = trees_.find(root, state);
        if (node == nullptr) return false;
        const Share share = leaf(ThreadId{}, node->detail);
        for (const PackedMove& move : share.moves) gathering.moves.push_back(move);
        for (const RaceAccess& access : share.accesses) gathering.accesses.push_back(access);
        has_step = has_step || share.standing.has_step;
        gathering.standing = share.standing;
    }
    gathering.standing.has_step = has_step;
    gathering.node.tally =
        tally::of(goals_, {{}, gathering.moves, gathering.accesses, gathering.standing}, split.is_started_finally);
    return true;
}

MoveTable::Node MoveTable::add_leaf(const Share& share, bool is_started_finally) {
    make_room(leaves_, 1, charge_);
    make_room(moves_, share.moves.size(), charge_);
    make_room(accesses_, share.accesses.size(), charge_);
    Node node{.tally = tally::of(goals_, share, is_started_finally),
              .detail = static_cast<std::uint32_t>(leaves_.size())};
    leaves_.push_back({static_cast<std::uint32_t>(moves_.size()), static_cast<std::uint32_t>(share.moves.size()),
                       static_cast<std::uint32_t>(accesses_.size()), static_cast<std::uint32_t>(share.accesses.size()),
                       share.standing});
    accesses_.insert(accesses_.end(), share.accesses.begin(), share.accesses.end());
    for (const PackedMove& move : share.moves) {
        make_room(writes_, move.write_count, charge_);
        moves_.emplace_back(move).first_write = static_cast<std::uint32_t>(writes_.size());
        for (const FieldPart& write : lesson_.writes(move)) writes_.push_back(write);
        if (node.count < node.flips.size() && move.write_count == 0) {
            node.flips[node.count++] = move.flip;
        } else {
            node.count = Node::see_leaf;
        }
    }
    return node;
}

}  // namespace interleave
