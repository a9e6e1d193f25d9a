#include "solver/search/breadth_first.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "solver/search/limited.h"

namespace interleave {

BreadthFirst::BreadthFirst(StateSpace& space, Budget& budget, Wanted wanted, KeepLayers keep)
    : space_(&space),
      budget_(&budget),
      wanted_(wanted),
      keep_(keep),
      start_seconds_(budget.seconds()),
      visited_(budget),
      crew_(budget.workers()),
      keeps_layers_(wanted != Wanted::any_doubt),
      enough_(std::numeric_limits<Cost>::max()) {
    for (unsigned i = 0; i < crew_.size(); ++i) workers_.emplace_back(space);
}

SearchResult BreadthFirst::run() {
    result_.limit = limit_reached_by([&] { explore(); });
    if (result_.limit || !is_settled_before(std::numeric_limits<Cost>::max() - 1)) {
        result_.states = std::min(visited_.size(), budget_->max_states());
        result_.transitions = transitions_;
    }
    for (int code = 0; code < max_win_codes && !result_.limit; ++code) {
        if (const auto cost = cheapest_[code]) result_.wins.push_back({static_cast<WinCode>(code), *cost, {}});
    }
    return std::move(result_);
}

std::vector<Layer> BreadthFirst::last_layers_before(Cost end, std::uint64_t room) {
    enough_ = end;
    room_for_layers_ = room;
    explore();
    return take_layers();
}

void BreadthFirst::explore() {
    for (bool is_open = open_first_layer(); is_open;) {
        expand_layer();
        retire_layer();
        const std::optional<Cost> cost = next_cost();
        is_open = cost && open_layer(*cost);
    }
}

bool BreadthFirst::open_first_layer() {
    const Word first = space_->first();
    distant_[0].emplace_back(*budget_, std::span(&first, 1));
    return open_layer(0);
}

std::optional<Cost> BreadthFirst::next_cost() const {
    if (!next_.empty()) return layer_.cost + 1;
    return distant_.empty() ? std::nullopt : std::optional(distant_.begin()->first);
}

void BreadthFirst::expand_layer() {
    const bool together = layer_.is_worth_sharing() && crew_.size() > 1;
    const std::size_t slices = together ? 1 : slices_worth_making();
    if (slices > 1) {
        expand_in_slices(slices);
    } else {
        crew_.share(layer_.blocks.size(), together, [this, together](unsigned worker, std::size_t block) {
            expand_block(workers_[worker], layer_.blocks[block], together);
        });
    }
    hand_over_all(together || slices > 1);
}

// Handing a slice to a worker that spins takes a microsecond or two.
std::size_t BreadthFirst::slices_worth_making() const {
    constexpr std::uint64_t least_states_so_far = 100'000;
    constexpr std::size_t least_states = 4;
    constexpr double least_seconds = 5e-6;
    const std::size_t most = std::min<std::size_t>(crew_.size(), layer_.width() / least_states);
    if (most < 2 || visited_.size() < least_states_so_far) return 1;
    const double share = static_cast<double>(layer_.width()) / static_cast<double>(visited_.size());
    return std::min(most, static_cast<std::size_t>((budget_->seconds() - start_seconds_) * share / least_seconds));
}

// A slice's successors are in much the same slice of the next layer, so a worker finds their parts in its own caches.
void BreadthFirst::expand_in_slices(std::size_t slices) {
    sliced_.clear();
    for (const Block& block : layer_.blocks) sliced_.insert(sliced_.end(), block.words().begin(), block.words().end());
    crew_.share(slices, true, [&](unsigned /*worker*/, std::size_t slice) {
        const std::size_t begin = sliced_.size() * slice / slices;
        const std::size_t end = sliced_.size() * (slice + 1) / slices;
        expand_states(workers_[slice], std::span(sliced_).subspan(begin, end - begin), true);
    });
}

void BreadthFirst::hand_over_all(bool together) {
    for (Worker& worker : workers_) {
        hand_over(worker.fresh, next_, true);
        hand_over_distant(worker, true);
        if (!together) break;
    }
}

bool BreadthFirst::is_settled_before(Cost cost) const {
    return enough_.load(std::memory_order_relaxed) <= cost;
}

bool BreadthFirst::open_layer(Cost cost) {
    layer_.cost = cost;
    if (is_settled_before(layer_.cost)) return false;
    if (!distant_.empty() && distant_.begin()->first == layer_.cost) {
        std::vector<Word>& fresh = workers_.front().fresh;
        for (Block& candidates : distant_.begin()->second) {
            visited_.insert(std::exchange(candidates, {}).words(), fresh, false);
            hand_over(fresh, next_, false);
            poll();
        }
        hand_over(fresh, next_, true);
        distant_.erase(distant_.begin());
    }
    std::swap(layer_.blocks, next_);
    if (visited_.size() > budget_->max_states()) throw LimitReached(Reason::states);
    visited_.note_layer(layer_.width());
    // Workers stop adding states at some moment in the winning layer. These counts don't depend on when.
    result_.states = visited_.size();
    result_.transitions = transitions_;
    return true;
}

void BreadthFirst::expand_block(Worker& worker, Block& block, bool together) {
    expand_states(worker, block.words(), together);
    if (!keeps_layers_) block = Block();
}

void BreadthFirst::expand_states(Worker& worker, std::span<const Word> states, bool together) {
    Scout& scout = worker.scout;
    while (!states.empty()) {
        if (wanted_ == Wanted::any_doubt && is_settled_before(0)) return;
        states = scout.expand(states);
        transitions_.fetch_add(scout.transitions(), std::memory_order_relaxed);
        if (!scout.wins().empty() || scout.met_cut()) note_findings(scout);
        poll();
        // Past the limit on states the layer is still finished, since a win in it is within the limit.
        if (is_settled_before(layer_.cost + 1) || visited_.size() > budget_->max_states()) continue;

        visited_.insert(scout.targets(), worker.fresh, together);
        hand_over(worker.fresh, next_, false);
        for (const Edge& edge : scout.costly()) worker.distant[layer_.cost + edge.cost].push_back(edge.target);
        hand_over_distant(worker, false);
    }
}

void BreadthFirst::note_findings(const Scout& scout) {
    const std::scoped_lock lock(mutex_);
    if (scout.met_cut() && !result_.first_cut) result_.first_cut = layer_.cost;
    for (const Sighting& sighting : scout.wins()) {
        const LayerSighting seen{sighting, layer_.cost};
        if (!cheapest_sighting_ || seen.cost() < cheapest_sighting_->cost()) cheapest_sighting_ = seen;
        note_win(sighting.win, seen.cost());
    }
    if (wanted_ == Wanted::any_doubt) enough_ = 0;
}

void BreadthFirst::note_win(WinCode win, Cost cost) {
    std::optional<Cost>& cheapest = cheapest_[static_cast<std::uint8_t>(win)];
    cheapest = std::min(cheapest.value_or(cost), cost);
    if (wanted_ == Wanted::one_win) enough_ = std::min(enough_.load(), cost);
}

// Moves full blocks of `words`, or all of them, to a list that the workers share.
void BreadthFirst::hand_over(std::vector<Word>& words, std::vector<Block>& blocks, bool all) {
    std::span<const Word> rest = words;
    while (rest.size() >= (all ? 1 : Block::full)) {
        Block block(*budget_, rest.first(std::min(rest.size(), Block::full)));
        rest = rest.subspan(block.words().size());
        const std::scoped_lock lock(mutex_);
        blocks.push_back(std::move(block));
    }
    words.erase(words.begin(), words.end() - std::ssize(rest));
}

void BreadthFirst::hand_over_distant(Worker& worker, bool all) {
    for (auto& [cost, words] : worker.distant) {
        std::unique_lock lock(mutex_);
        std::vector<Block>& blocks = distant_[cost];
        lock.unlock();
        hand_over(words, blocks, all);
    }
    if (all) worker.distant.clear();
}

void BreadthFirst::retire_layer() {
    constexpr std::uint64_t small_bytes = std::uint64_t{2} << 20;
    if (keeps_layers_) {
        for (const Block& block : layer_.blocks) passed_bytes_ += block.bytes();
        passed_.push_back({layer_.cost, std::move(layer_.blocks)});
        if (room_for_layers_ && passed_bytes_ > *room_for_layers_) drop_early_layers();
        if (keep_ == KeepLayers::while_small && passed_bytes_ > small_bytes && !is_settled_before(layer_.cost + 1)) {
            keeps_layers_ = false;
            passed_ = std::vector<Layer>();
        }
    }
    layer_.blocks.clear();
    if (!is_settled_before(layer_.cost + 1) && visited_.size() > budget_->max_states())
        throw LimitReached(Reason::states);
}

// Frees a quarter of the room, so that the list is seldom shifted.
void BreadthFirst::drop_early_layers() {
    auto kept = passed_.begin();
    for (; passed_bytes_ > *room_for_layers_ / 4 * 3 && kept + 1 != passed_.end(); ++kept) {
        for (const Block& block : kept->blocks) passed_bytes_ -= block.bytes();
    }
    passed_.erase(passed_.begin(), kept);
}

void BreadthFirst::poll() {
    budget_->poll({.phase = keep_ == KeepLayers::always ? "retracing the win" : "searching",
                   .states = std::min(visited_.size(), budget_->max_states()),
                   .transitions = transitions_.load(std::memory_order_relaxed),
                   .depth = layer_.cost % major_cost});
}

}  // namespace interleave
