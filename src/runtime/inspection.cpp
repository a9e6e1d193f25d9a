#include "src/runtime/inspection.h"

#include <algorithm>

#include "src/runtime/cursor.h"
#include "src/runtime/teller.h"

namespace interleave::runtime {
namespace {

Value value_written(const World& world, int history, int time) {
    const Location location = world.histories.list[history].location;
    if (time < world.histories.newest(history)) return world.histories.writes_of(history)[time].value;
    return part_of(world.slots_of(location.object)[location.slot], location.part);
}

// Where values can tear, each half has its own history. The two are shown as one, by the age of their writes.
void add_histories(const World& world, const Teller& teller, Inspection& inspection) {
    const Histories& histories = world.histories;
    for (int history = 0; history < histories.size(); ++history) {
        const Location location = histories.list[history].location;
        const int other =
            location.part == Part::whole
                ? Histories::none
                : histories.find({location.object, location.slot, location.part == Part::low ? Part::high : Part::low});
        const int newest = histories.newest(history);
        const int others_newest = other == Histories::none ? -1 : histories.newest(other);
        if (newest == 0 || others_newest > newest || (others_newest == newest && location.part == Part::high)) continue;
        HistorySnapshot& shown = inspection.histories.emplace_back();
        shown.address = teller.datum_of(world, location.address());
        for (int time = 0; time <= newest; ++time) {
            Value value = world.slots_of(location.object)[location.slot];
            if (other != Histories::none) {
                value = with_part(value, histories.list[other].location.part,
                                  value_written(world, other, std::max(others_newest - newest + time, 0)));
            }
            value = with_part(value, location.part, value_written(world, history, time));
            shown.writes.push_back({teller.datum_of(world, value)});
            for (const Thread& thread : world.threads) {
                if (!thread.has_ended() && histories.time_in(thread.view, history) <= time)
                    shown.writes.back().readers.push_back(thread.serial);
            }
            std::ranges::sort(shown.writes.back().readers);
        }
    }
}

void add_own_values(const World& world, const Teller& teller, Inspection& inspection) {
    for (const Thread& thread : world.threads) {
        const auto own = [&](const HeldValue& held) {
            return OwnValue{thread.serial, teller.datum_of(world, held.location.address()),
                            teller.datum_of(world, held.value)};
        };
        for (const HeldValue& held : thread.cache) inspection.cached.push_back(own(held));
        for (const HeldValue& held : thread.kept) inspection.hoisted.push_back(own(held));
    }
    for (const Hold& hold : world.holds) {
        if (hold.kind == Hold::Kind::change && hold.owner != Hold::nobody)
            inspection.changing.push_back({world.threads[hold.owner].serial, teller.datum_of(world, hold.gate)});
    }
}

void show_last_move(const World& world, const Step& step, const Teller& teller, Snapshot& snapshot) {
    snapshot.objects.clear();
    for (std::uint32_t number = Value::first_object; number < world.objects.size(); ++number) {
        const Object& object = world.objects[number];
        if (object.type == image::ClassId::none || object.type == step.common.image.string_class) continue;
        snapshot.objects.push_back({object.serial, object.type, object.is(Object::shared)});
        for (const Value slot : world.slots_of(number))
            snapshot.objects.back().slots.push_back(teller.datum_of(world, slot));
    }
    std::ranges::sort(snapshot.objects, {}, &ObjectSnapshot::serial);
    for (int place = static_cast<int>(snapshot.threads.size()); place < world.threads.size(); ++place) {
        const Thread& started = world.threads[place];
        snapshot.threads.push_back({started.serial, "", teller.datum_of(world, started.handle), started.is_background});
        snapshot.threads.back().calls = teller.calls_of(world, started, false, true);
    }
    ThreadSnapshot& mover = snapshot.threads[step.me];
    mover.calls = teller.calls_of(world, world.threads[step.me], step.status == Status::over, true);
    mover.wait = ThreadSnapshot::Wait::none;
}

}  // namespace

Bookmark bookmark_of(Playback& playback) {
    return playback.cursor().bookmark();
}

void go_to(Playback& playback, const Bookmark& bookmark) {
    playback.cursor().go_to(bookmark);
}

Inspection inspect(Playback& playback, const std::optional<Move>& last_move) {
    Inspection inspection{playback.snapshot()};
    Cursor& cursor = playback.cursor();
    Step& step = cursor.mover().step();
    const Teller teller(step, false);
    const auto look_at = [&](const World& world) {
        add_histories(world, teller, inspection);
        add_own_values(world, teller, inspection);
    };
    Successor unused;
    if (!last_move || !cursor.find(*last_move, unused)) {
        look_at(cursor.world());
        return inspection;
    }
    World world;
    world = cursor.mover().world();
    cursor.mover().tools().tracer.collect(world, step.common.static_classes.size(), {});
    show_last_move(world, step, teller, inspection.snapshot);
    look_at(world);
    std::erase_if(inspection.histories,
                  [](const HistorySnapshot& history) { return history.address.type == image::ClassId::none; });
    return inspection;
}

bool is_live(Playback& playback, const Call& call, int slot) {
    return playback.cursor().mover().tools().live.at(call.function, call.pc).has(static_cast<std::size_t>(slot));
}

}  // namespace interleave::runtime
