#include "solver/program/packed_states.h"

#include <algorithm>
#include <string>

#include "solver/program/timer_ticks.h"

namespace interleave::program {
namespace {

constexpr int most_ticks = 100;

// Where nothing else can move, the shortest timeouts are not held back, as no progress is possible without them.
int shortest_timeout(std::span<const runtime::Successor> successors) {
    int shortest = std::numeric_limits<int>::max();
    for (const runtime::Successor& each : successors) {
        if (each.is_timeout) shortest = std::min(shortest, each.milliseconds);
    }
    return shortest;
}

}  // namespace

class PackedStates::CachingExpander final : public Expander {
public:
    explicit CachingExpander(PackedStates& space) : space_(&space) {}

    WinCode edges(Word word, std::vector<Edge>& edges) override {
        std::unique_lock lock(space_->mutex_);
        const Node& node = space_->nodes_[word];
        if (!node.is_expanded) {
            const std::string_view bytes = space_->states_.bytes(static_cast<std::uint32_t>(word));
            lock.unlock();
            const runtime::Expansion& expansion = ask_machine(bytes);
            lock.lock();
            const std::uint64_t work = node.is_expanded ? 0 : space_->record(word, expansion, targets_);
            lock.unlock();
            space_->meter_->add(work);
            lock.lock();
        }
        return space_->list_edges(node, edges);
    }

private:
    const runtime::Expansion& ask_machine(std::string_view bytes) {
        space_->budget_->poll();
        if (!runner_) runner_.emplace(*space_->machine_);
        unpack(bytes, state_);
        const runtime::Expansion& expansion = runner_->expand(state_);
        if (targets_.size() < expansion.successors.size()) targets_.resize(expansion.successors.size());
        for (std::size_t index = 0; index < expansion.successors.size(); ++index) {
            const runtime::Successor& successor = expansion.successors[index];
            if (successor.result == runtime::Result::continues) targets_[index].assign(successor.next);
        }
        return expansion;
    }

    PackedStates* space_;
    std::optional<runtime::Runner> runner_;
    runtime::State state_;
    std::vector<PackedRow> targets_;
};

PackedStates::PackedStates(const runtime::Machine& machine, runtime::StateView first, LabelBook& book, WorkMeter& meter,
                           Budget& budget)
    : machine_(&machine), book_(&book), meter_(&meter), budget_(&budget), charge_(budget), states_(budget) {
    PackedRow packed;
    packed.assign(first);
    nodes_[add_state(packed)].timeouts = 0;
}

std::unique_ptr<Expander> PackedStates::expander() {
    return std::make_unique<CachingExpander>(*this);
}

runtime::State PackedStates::state(Word word) {
    const std::scoped_lock lock(mutex_);
    runtime::State state;
    unpack(states_.bytes(static_cast<std::uint32_t>(word)), state);
    return state;
}

const std::vector<Standing>& PackedStates::standings(Word word) {
    const std::scoped_lock lock(mutex_);
    return book_->standings(nodes_[word].standings);
}

bool PackedStates::is_anyone_owed(Word word) {
    return std::ranges::any_of(standings(word), &Standing::is_owed_progress);
}

std::optional<int> PackedStates::shortest_held(Word word) const {
    const Node& node = nodes_[word];
    std::optional<int> shortest;
    for (std::uint32_t index = 0; index < node.link_count; ++index) {
        const Label& label = *labels_[links_[node.first_link + index].label];
        if (label.is_held && label.milliseconds > node.released)
            shortest = std::min(shortest.value_or(label.milliseconds), label.milliseconds);
    }
    return shortest;
}

std::uint32_t PackedStates::add_state(const PackedRow& state) {
    if (nodes_.size() == states_.size()) {
        charge_.add(sizeof(Node));
        nodes_.emplace_back();
    }
    return states_.insert(state);
}

// Only a breadth-first search knows that there is no way to a state with fewer ticks.
std::optional<runtime::Successor> PackedStates::cut_of_tick(Word word, const runtime::Successor& timeout) const {
    if (nodes_[word].timeouts < most_ticks || timeout.result != runtime::Result::continues ||
        budget_->options().strategy != Strategy::bfs)
        return std::nullopt;
    runtime::State state;
    unpack(states_.bytes(static_cast<std::uint32_t>(word)), state);
    const std::optional<std::uint32_t> place = place_of_tick(*machine_, state, timeout.move);
    if (!place) return std::nullopt;
    runtime::Successor cut = timeout;
    cut.result = runtime::Result::cut;
    cut.cause = "a periodic timer has ticked " + std::to_string(most_ticks) + " times, each time to a new state";
    cut.cut_at = *place;
    return cut;
}

std::uint64_t PackedStates::record(Word word, const runtime::Expansion& expansion, std::span<const PackedRow> targets) {
    const std::span<const runtime::Successor> successors =
        expansion.win ? std::span<const runtime::Successor>() : expansion.successors;
    const auto owed = std::ranges::count_if(expansion.threads, &runtime::Standing::is_owed_progress);
    const int shortest = shortest_timeout(successors);
    const Node node{.first_link = links_.size(),
                    .link_count = static_cast<std::uint32_t>(successors.size()),
                    .standings = book_->add_standings(expansion.threads),
                    .timeouts = nodes_[word].timeouts,
                    .win = code_of(expansion.win),
                    .is_expanded = true};
    std::uint64_t work = 0;
    charge_.add(successors.size() * sizeof(Link));
    for (std::size_t index = 0; index < successors.size(); ++index) {
        const bool is_owed = expansion.threads[successors[index].move.thread].is_owed_progress;
        const bool counts_as_tick = successors[index].is_timeout && !is_owed;
        const std::optional<runtime::Successor> cut =
            counts_as_tick ? cut_of_tick(word, successors[index]) : std::nullopt;
        const runtime::Successor& each = cut ? *cut : successors[index];
        const bool is_held =
            machine_->settings().timeouts_last && each.is_timeout && (each.is_early || each.milliseconds > shortest);
        const bool continues = each.result == runtime::Result::continues;
        const std::uint32_t label = book_->add_label(each, {is_owed, is_owed && owed == 1, is_held});
        while (labels_.size() <= label) labels_.push_back(&book_->label(static_cast<std::uint32_t>(labels_.size())));
        links_.push_back({continues ? add_state(targets[index]) : 0, label});
        if (continues) {
            work += work_of(each.next);
            std::uint16_t& timeouts = nodes_[links_.back().target].timeouts;
            timeouts = static_cast<std::uint16_t>(std::min<int>(timeouts, node.timeouts + (counts_as_tick ? 1 : 0)));
        }
    }
    nodes_[word] = node;
    return work;
}

WinCode PackedStates::list_edges(const Node& node, std::vector<Edge>& edges) const {
    edges.clear();
    for (std::uint32_t index = 0; index < node.link_count; ++index) {
        const Link& link = links_[node.first_link + index];
        const Label& label = *labels_[link.label];
        if (label.is_held && label.milliseconds > node.released) continue;
        edges.emplace_back(edge_of(label, link.label)).target = link.target;
    }
    return node.win;
}

}  // namespace interleave::program
