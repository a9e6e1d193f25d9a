#include "solver/program/loop_watch.h"

#include <algorithm>

#include "solver/program/program_space.h"

namespace interleave::program {

MoveKind kind_in_levels(runtime::MoveKind kind) {
    switch (kind) {
        case runtime::MoveKind::step: return MoveKind::step;
        case runtime::MoveKind::wake: return MoveKind::wake;
        case runtime::MoveKind::write_through: return MoveKind::write_through;
        case runtime::MoveKind::hoist: return MoveKind::hoist;
    }
    return MoveKind::step;
}

LoopWatch::LoopWatch(runtime::Playback& playback) : start_(playback.state()), serials_(playback.serials()) {
    for (const int serial : serials_) records_[serial] = {};
    see_state(playback);
}

void LoopWatch::see(const runtime::Story& story, runtime::Playback& playback) {
    const runtime::Successor& made = story.successor;
    if (const auto mover = records_.find(story.thread); mover != records_.end())
        mover->second.see(kind_in_levels(made.move.kind), made.makes_progress);
    std::vector<Location> stale_at;
    std::vector<Location> renewed;
    if (made.stale_at != runtime::Site::none) stale_at.push_back(Location{static_cast<int>(made.stale_at)});
    for (const runtime::Site site : made.renewed) renewed.push_back(Location{static_cast<int>(site)});
    staleness_.see(stale_at, renewed);
    see_state(playback);
}

void LoopWatch::see_state(runtime::Playback& playback) {
    const std::vector<int> serials = playback.serials();
    const std::span<const runtime::Standing> threads = playback.expand().threads;
    std::erase_if(records_, [&](const auto& record) { return std::ranges::count(serials, record.first) == 0; });
    for (auto& [serial, record] : records_)
        record.see(standing_of(threads[std::ranges::find(serials, serial) - serials.begin()]));
}

LoopWatch::Judgement LoopWatch::judge(const runtime::Machine& machine, const runtime::Playback& playback) const {
    const std::vector<int> serials = playback.serials();
    bool is_back = playback.state() == start_;
    for (std::size_t place = 0; is_back && place < serials.size(); ++place)
        is_back = !records_.contains(serials[place]) || serials[place] == serials_[place];
    if (!is_back) return {.fault = "the loop does not come back to the state where it began", .comes_back = false};

    for (const auto& [serial, record] : records_) {
        const std::string name = "thread " + std::to_string(serial);
        if (record.is_passed_over()) return {.fault = name + " could move all the way round, and never does"};
        if (record.cache_is_passed_over())
            return {.fault = "the cache of " + name + " is never empty, and never writes through"};
    }
    if (const std::optional<Location> location = staleness_.never_renewed()) {
        return {.fault = "the loop uses `" + machine.name_of(runtime::Site{*location}) +
                         "` stale, and never gives it a new write, so the last one would arrive in the end"};
    }
    for (const auto& [serial, record] : records_) {
        if (record.starves()) return {.starved = serial, .is_fair = true};
    }
    return {.fault = "each thread that is owed progress makes some, or is resting", .is_fair = true};
}

}  // namespace interleave::program
