#include "solver/program/program_space.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "solver/program/timer_ticks.h"

namespace interleave::program {
namespace {

constexpr int most_ticks = 100;

WinCode code_of(std::optional<WinKind> win) {
    return win ? static_cast<WinCode>(*win) : no_win;
}

template <class... Flags>
std::uint32_t bits_of(Flags... flags) {
    std::uint32_t bits = 0;
    ((bits = (bits << 1U) | (flags ? 1U : 0U)), ...);
    return bits;
}

template <class Items>
void append_list(Row& key, const Items& items) {
    key.push_back(static_cast<std::uint32_t>(items.size()));
    for (const auto item : items) key.push_back(static_cast<std::uint32_t>(item));
}

template <class... Items>
void append_each(Row& key, Items... items) {
    (key.push_back(static_cast<std::uint32_t>(items)), ...);
}

runtime::State first_state_of(const runtime::Machine& machine) {
    try {
        return runtime::Runner(machine).first_state();
    } catch (const std::runtime_error& fault) {
        throw InputError(fault.what());
    }
}

// Where nothing else can move, the shortest timeouts are not held back, as no progress is possible without them.
int shortest_timeout(std::span<const runtime::Successor> successors) {
    int shortest = std::numeric_limits<int>::max();
    for (const runtime::Successor& each : successors) {
        if (each.is_timeout) shortest = std::min(shortest, each.milliseconds);
    }
    return shortest;
}

}  // namespace

class ProgramSpace::CachingExpander final : public Expander {
public:
    explicit CachingExpander(ProgramSpace& space) : space_(&space) {}

    WinCode edges(Word word, std::vector<Edge>& edges) override {
        std::unique_lock lock(space_->mutex_);
        const Node& node = space_->nodes_[word];
        if (!node.is_expanded) {
            const std::string_view bytes = space_->states_.bytes(static_cast<std::uint32_t>(word));
            lock.unlock();
            const runtime::Expansion& expansion = ask_machine(bytes);
            lock.lock();
            if (!node.is_expanded) space_->record(word, expansion, targets_);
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

    ProgramSpace* space_;
    std::optional<runtime::Runner> runner_;
    runtime::State state_;
    std::vector<PackedRow> targets_;
};

ProgramSpace::ProgramSpace(const runtime::Machine& machine, Budget& budget, const Setup& setup)
    : machine_(&machine),
      budget_(&budget),
      keeps_output_(setup.keeps_output),
      charge_(budget),
      states_(budget),
      label_keys_(budget),
      standing_keys_(budget) {
    PackedRow packed;
    packed.assign(setup.first ? *setup.first : first_state_of(machine));
    nodes_[add_state(packed)].timeouts = 0;
}

std::unique_ptr<Expander> ProgramSpace::expander() {
    return std::make_unique<CachingExpander>(*this);
}

runtime::State ProgramSpace::state(Word word) const {
    const std::scoped_lock lock(mutex_);
    runtime::State state;
    unpack(states_.bytes(static_cast<std::uint32_t>(word)), state);
    return state;
}

const std::vector<Standing>& ProgramSpace::standings(Word word) const {
    const std::scoped_lock lock(mutex_);
    return standings_[nodes_[word].standings];
}

const Label& ProgramSpace::label(std::uint32_t label) const {
    const std::scoped_lock lock(mutex_);
    return labels_[label];
}

std::optional<int> ProgramSpace::shortest_held(Word word) const {
    const Node& node = nodes_[word];
    std::optional<int> shortest;
    for (std::uint32_t index = 0; index < node.link_count; ++index) {
        const Label& label = labels_[links_[node.first_link + index].label];
        if (label.is_held && label.milliseconds > node.released)
            shortest = std::min(shortest.value_or(label.milliseconds), label.milliseconds);
    }
    return shortest;
}

std::uint32_t ProgramSpace::add_state(const PackedRow& state) {
    if (nodes_.size() == states_.size()) {
        charge_.add(sizeof(Node));
        nodes_.emplace_back();
    }
    return states_.insert(state);
}

std::uint32_t ProgramSpace::add_standings(std::span<const runtime::Standing> threads) {
    key_.clear();
    for (const runtime::Standing& each : threads) {
        key_.push_back(bits_of(each.has_step, each.has_timed_wait, each.has_pending_write, each.is_owed_progress,
                               each.in_critical_section, each.at_noncritical_section));
    }
    const std::uint32_t number = standing_keys_.insert(key_);
    if (number < standings_.size()) return number;
    std::vector<Standing>& added = standings_.emplace_back();
    for (const runtime::Standing& each : threads) added.push_back(standing_of(each));
    charge_.add(sizeof(std::vector<Standing>) + (added.capacity() * sizeof(Standing)));
    return number;
}

std::uint32_t ProgramSpace::add_label(const runtime::Successor& successor, bool is_alone_owed, bool is_owed,
                                      bool is_held) {
    const runtime::Move& move = successor.move;
    const bool makes_progress = successor.makes_progress && is_owed;
    const bool continues = successor.result == runtime::Result::continues;
    const std::span<const int> places = continues ? successor.places : std::span<const int>();
    const std::string_view output = keeps_output_ ? successor.output : std::string_view();
    const int milliseconds = successor.is_timeout ? successor.milliseconds : 0;
    const WinCode win = successor.result == runtime::Result::surprise ? surprise_code : code_of(successor.win);
    key_.clear();
    append_each(key_, move.kind, move.thread, move.stale, static_cast<int>(move.variable) + 1, move.position,
                successor.result, win + 1, bits_of(makes_progress, is_alone_owed, successor.is_timeout, is_held),
                milliseconds, static_cast<int>(successor.stale_at) + 1);
    append_list(key_, move.choice);
    append_list(key_, places);
    append_list(key_, successor.renewed);
    append_list(key_, output);
    const std::uint32_t number = label_keys_.insert(key_);
    if (number < labels_.size()) return number;

    Label& label = labels_.emplace_back(Label{.move = move,
                                              .result = successor.result,
                                              .win = win,
                                              .places = {places.begin(), places.end()},
                                              .output = std::string(output),
                                              .makes_progress = makes_progress,
                                              .is_alone_owed = is_alone_owed,
                                              .is_timeout = successor.is_timeout,
                                              .is_held = is_held,
                                              .milliseconds = milliseconds});
    if (successor.stale_at != runtime::Site::none) label.stale_at = {Location{static_cast<int>(successor.stale_at)}};
    for (const runtime::Site site : successor.renewed) label.renewed.push_back(Location{static_cast<int>(site)});
    charge_.add(sizeof(Label) + (key_.size() * sizeof(int)));
    return number;
}

// Only a breadth-first search knows that there is no way to a state with fewer ticks.
std::optional<runtime::Successor> ProgramSpace::cut_of_tick(Word word, const runtime::Successor& timeout) const {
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

void ProgramSpace::record(Word word, const runtime::Expansion& expansion, std::span<const PackedRow> targets) {
    constexpr std::size_t most_cuts = 20;
    const std::span<const runtime::Successor> successors =
        expansion.win ? std::span<const runtime::Successor>() : expansion.successors;
    const auto owed = std::ranges::count_if(expansion.threads, &runtime::Standing::is_owed_progress);
    const int shortest = shortest_timeout(successors);
    const Node node{.first_link = links_.size(),
                    .link_count = static_cast<std::uint32_t>(successors.size()),
                    .standings = add_standings(expansion.threads),
                    .timeouts = nodes_[word].timeouts,
                    .win = code_of(expansion.win),
                    .is_expanded = true};
    charge_.add(successors.size() * sizeof(Link));
    for (std::size_t index = 0; index < successors.size(); ++index) {
        const bool is_owed = expansion.threads[successors[index].move.thread].is_owed_progress;
        const bool may_tick = successors[index].is_timeout && !is_owed;
        const std::optional<runtime::Successor> cut = may_tick ? cut_of_tick(word, successors[index]) : std::nullopt;
        const runtime::Successor& each = cut ? *cut : successors[index];
        const bool is_held =
            machine_->settings().timeouts_last && each.is_timeout && (each.is_early || each.milliseconds > shortest);
        const bool continues = each.result == runtime::Result::continues;
        links_.push_back(
            {continues ? add_state(targets[index]) : 0, add_label(each, is_owed && owed == 1, is_owed, is_held)});
        if (continues) {
            work_ += work_of(each.next);
            std::uint16_t& timeouts = nodes_[links_.back().target].timeouts;
            timeouts = static_cast<std::uint16_t>(std::min<int>(timeouts, node.timeouts + (may_tick ? 1 : 0)));
        }
        is_surprised_ = is_surprised_ || each.result == runtime::Result::surprise;
        has_forgotten_ = has_forgotten_ || each.forgets;
        has_held_timeouts_ = has_held_timeouts_ || is_held;
        if (each.result == runtime::Result::cut) cuts_.insert({each.cause, each.cut_at});
        if (cuts_.size() > most_cuts) cuts_.erase(std::prev(cuts_.end()));
    }
    nodes_[word] = node;
    if (work_ <= most_work_) return;
    const MoreWork more = std::exchange(more_work_, {});
    const std::optional<std::uint64_t> most = more ? more() : std::nullopt;
    if (!most) throw WorkSpent();
    allow_work(*most, more);
}

WinCode ProgramSpace::list_edges(const Node& node, std::vector<Edge>& edges) const {
    edges.clear();
    for (std::uint32_t index = 0; index < node.link_count; ++index) {
        const Link& link = links_[node.first_link + index];
        const Label& label = labels_[link.label];
        if (label.is_held && label.milliseconds > node.released) continue;
        Edge edge{.target = link.target, .label = link.label, .actor = static_cast<std::uint16_t>(label.move.thread)};
        if (label.result == runtime::Result::cut) {
            edge.kind = EdgeKind::cut;
        } else if (label.result != runtime::Result::continues) {
            edge.kind = EdgeKind::end;
            edge.win = label.win;
        }
        edges.push_back(edge);
    }
    return node.win;
}

std::unique_ptr<runtime::Machine> machine_for(const Subject& subject, bool is_tuned) {
    runtime::Settings settings = subject.settings;
    settings.is_tuned = is_tuned;
    try {
        auto machine = std::make_unique<runtime::Machine>(subject.image, settings);
        std::ignore = first_state_of(*machine);
        return machine;
    } catch (const std::invalid_argument& fault) {
        throw InputError(fault.what());
    }
}

Standing standing_of(const runtime::Standing& thread) {
    return {.has_step = thread.has_step,
            .has_timed_wait = thread.has_timed_wait,
            .has_pending_write = thread.has_pending_write,
            .is_owed_progress = thread.is_owed_progress,
            .in_critical_section = thread.in_critical_section,
            .at_noncritical_section = thread.at_noncritical_section};
}

}  // namespace interleave::program
