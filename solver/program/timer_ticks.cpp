#include "solver/program/timer_ticks.h"

#include <algorithm>

#include "src/runtime/playback.h"

namespace interleave::program {

std::optional<std::uint32_t> place_of_tick(const runtime::Machine& machine, runtime::StateView state,
                                           const runtime::Move& timeout) {
    runtime::Playback playback(machine, state);
    const image::FunctionId waiter = playback.snapshot().threads[timeout.thread].calls.front().function;
    const runtime::Story story = playback.play(timeout).value();
    const auto start = std::ranges::find(story.events, runtime::Event::Kind::start, &runtime::Event::kind);
    if (start == story.events.end() || start->function != image::FunctionId::none) return std::nullopt;
    const bool is_like_itself =
        std::ranges::any_of(playback.snapshot().threads, [&](const runtime::ThreadSnapshot& each) {
            return each.serial == start->thread && !each.calls.empty() && each.calls.front().function == waiter;
        });
    if (!is_like_itself) return std::nullopt;
    const auto users = std::find_if(start, story.events.end(), [](const runtime::Event& event) {
        return event.function != image::FunctionId::none;
    });
    if (users != story.events.end()) return users->place;
    for (const runtime::Call& call : story.calls) {
        if (!machine.image().functions[static_cast<std::size_t>(call.function)].is_library) return call.place;
    }
    return start->place;
}

bool may_tick(const image::Image& image) {
    return std::ranges::any_of(image.classes, [](const image::Class& each) {
        return each.is_library &&
               (each.name == "Timer" || each.name == "PeriodicTimer" || each.name == "RegisteredWaitHandle");
    });
}

}  // namespace interleave::program
