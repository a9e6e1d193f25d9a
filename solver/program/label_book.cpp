#include "solver/program/label_book.h"

#include <iterator>
#include <string_view>

namespace interleave::program {
namespace {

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

}  // namespace

Edge edge_of(const Label& label, std::uint32_t number) {
    Edge edge{.label = number, .actor = static_cast<std::uint16_t>(label.move.thread)};
    if (label.result == runtime::Result::cut) {
        edge.kind = EdgeKind::cut;
    } else if (label.result != runtime::Result::continues) {
        edge.kind = EdgeKind::end;
        edge.win = label.win;
    }
    return edge;
}

Standing standing_of(const runtime::Standing& thread) {
    return {.has_step = thread.has_step,
            .has_timed_wait = thread.has_timed_wait,
            .has_pending_write = thread.has_pending_write,
            .is_owed_progress = thread.is_owed_progress,
            .in_critical_section = thread.in_critical_section,
            .at_noncritical_section = thread.at_noncritical_section};
}

const Label& LabelBook::label(std::uint32_t number) const {
    const std::scoped_lock lock(mutex_);
    return labels_[number];
}

const std::vector<Standing>& LabelBook::standings(std::uint32_t number) const {
    const std::scoped_lock lock(mutex_);
    return standings_[number];
}

std::uint32_t LabelBook::add_standings(std::span<const runtime::Standing> threads) {
    const std::scoped_lock lock(mutex_);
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

void LabelBook::note(const runtime::Successor& successor, Setting setting) {
    constexpr std::size_t most_cuts = 20;
    is_surprised_ = is_surprised_ || successor.result == runtime::Result::surprise;
    has_forgotten_ = has_forgotten_ || successor.forgets;
    has_held_timeouts_ = has_held_timeouts_ || setting.is_held;
    if (successor.result == runtime::Result::cut) cuts_.insert({successor.cause, successor.cut_at});
    if (cuts_.size() > most_cuts) cuts_.erase(std::prev(cuts_.end()));
}

std::uint32_t LabelBook::add_label(const runtime::Successor& successor, Setting setting) {
    const runtime::Move& move = successor.move;
    const bool makes_progress = successor.makes_progress && setting.is_owed;
    const bool continues = successor.result == runtime::Result::continues;
    const std::span<const int> places = continues ? successor.places : std::span<const int>();
    const std::string_view output = keeps_output_ ? successor.output : std::string_view();
    const std::span<const int> printed = keeps_output_ ? successor.printed : std::span<const int>();
    const int milliseconds = successor.is_timeout ? successor.milliseconds : 0;
    const WinCode win = successor.result == runtime::Result::surprise ? surprise_code : code_of(successor.win);
    const std::scoped_lock lock(mutex_);
    note(successor, setting);
    key_.clear();
    append_each(key_, move.kind, move.thread, move.stale, static_cast<int>(move.variable) + 1, move.position,
                successor.result, win + 1,
                bits_of(makes_progress, setting.is_alone_owed, successor.is_timeout, setting.is_held), milliseconds,
                static_cast<int>(successor.stale_at) + 1);
    append_list(key_, move.choice);
    append_list(key_, places);
    append_list(key_, successor.renewed);
    append_list(key_, output);
    append_list(key_, printed);
    const std::uint32_t number = label_keys_.insert(key_);
    if (number < labels_.size()) return number;

    Label& label = labels_.emplace_back(Label{.move = move,
                                              .result = successor.result,
                                              .win = win,
                                              .places = {places.begin(), places.end()},
                                              .output = std::string(output),
                                              .printed = {printed.begin(), printed.end()},
                                              .makes_progress = makes_progress,
                                              .is_alone_owed = setting.is_alone_owed,
                                              .is_timeout = successor.is_timeout,
                                              .is_held = setting.is_held,
                                              .milliseconds = milliseconds});
    if (successor.stale_at != runtime::Site::none) label.stale_at = {Location{static_cast<int>(successor.stale_at)}};
    for (const runtime::Site site : successor.renewed) label.renewed.push_back(Location{static_cast<int>(site)});
    charge_.add(sizeof(Label) + (key_.size() * sizeof(int)));
    return number;
}

}  // namespace interleave::program
