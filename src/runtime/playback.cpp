#include "src/runtime/playback.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "src/runtime/cursor.h"
#include "src/runtime/teller.h"

namespace interleave::runtime {

struct Playback::Parts {
    Parts(const Machine& machine, StateView state) : common(machine.common()), runner(machine), cursor(common, state) {
        for (const image::Entry& entry : common.image.entries)
            names.emplace(static_cast<int>(names.size()), entry.name);
    }

    // Makes its step again, to see how far that gets.
    void explain_wait(int place, ThreadSnapshot& thread) {
        Mover& mover = cursor.mover();
        Teller teller(mover.step(), true);
        Successor unused;
        mover.begin(cursor.world(), place);
        static_cast<void>(mover.try_step(unused));
        const Step& step = mover.step();
        const World& world = mover.world();
        if (step.status != Status::blocked) return;
        thread.calls = teller.calls_of(world, world.threads[place], true, true);
        thread.wait = step.wait;
        thread.waits_for = teller.datum_of(world, step.waits_for);
        thread.chain = std::move(teller.chain);
        const Hold::Kind kind =
            step.wait == ThreadSnapshot::Wait::initializer ? Hold::Kind::initializer : Hold::Kind::monitor;
        for (const Hold& hold : world.holds) {
            if (hold.gate == step.waits_for && hold.kind == kind && hold.owner != Hold::nobody &&
                step.wait != ThreadSnapshot::Wait::condition)
                thread.holder = world.threads[hold.owner].serial;
        }
    }

    Cursor& settled() {
        cursor.settle();
        return cursor;
    }

    const Common& common;
    Successor passed;
    Runner runner;
    Cursor cursor;
    std::map<int, std::string> names;  // of threads, by serial
};

Playback::Playback(const Machine& machine) : Playback(machine, Runner(machine).first_state()) {}

Playback::Playback(const Machine& machine, StateView state) : parts_(std::make_unique<Parts>(machine, state)) {}

Playback::~Playback() = default;

Cursor& Playback::cursor() {
    std::ignore = state();
    return parts_->cursor;
}

const State& Playback::state() const {
    return parts_->settled().state();
}

const Expansion& Playback::expand() {
    return parts_->runner.expand(state());
}

std::vector<int> Playback::serials() const {
    std::vector<int> serials;
    for (const Thread& thread : parts_->settled().world().threads) serials.push_back(thread.serial);
    return serials;
}

Snapshot Playback::snapshot() {
    const World& world = parts_->settled().world();
    const Expansion& expansion = expand();
    Snapshot snapshot;
    {
        const Teller teller(parts_->cursor.mover().step(), false);
        for (int place = 0; place < world.threads.size(); ++place) {
            const Thread& thread = world.threads[place];
            snapshot.threads.push_back({thread.serial, parts_->names[thread.serial],
                                        teller.datum_of(world, thread.handle), thread.is_background,
                                        expansion.threads[place], teller.calls_of(world, thread, false, true)});
        }
        for (const Hold& hold : world.holds) {
            if (hold.kind == Hold::Kind::monitor && hold.owner != Hold::nobody)
                snapshot.threads[hold.owner].locks.push_back(teller.datum_of(world, hold.gate));
        }
        for (std::uint32_t number = Value::first_object; number < world.objects.size(); ++number) {
            const Object& object = world.objects[number];
            if (object.type == parts_->common.image.string_class) continue;
            snapshot.objects.push_back({object.serial, object.type, object.is(Object::shared)});
            for (const Value slot : world.slots_of(number))
                snapshot.objects.back().slots.push_back(teller.datum_of(world, slot));
        }
    }
    std::ranges::sort(snapshot.objects, {}, &ObjectSnapshot::serial);
    for (int place = 0; place < world.threads.size(); ++place) {
        const Thread& thread = world.threads[place];
        if (must_wait_for_others(world, thread)) {
            snapshot.threads[place].wait = ThreadSnapshot::Wait::others;
        } else if (!thread.has_ended() && !expansion.threads[place].has_step) {
            parts_->explain_wait(place, snapshot.threads[place]);
        }
    }
    return snapshot;
}

std::optional<Story> Playback::play(const Move& move) {
    Cursor& cursor = parts_->settled();
    const std::span<const Successor> listed =
        parts_->common.settings.timeouts_last ? expand().successors : std::span<const Successor>();
    Teller teller(cursor.mover().step(), false);
    Successor successor;
    if (!cursor.find(move, successor)) return std::nullopt;
    successor.is_early =
        std::ranges::any_of(listed, [&](const Successor& each) { return each.is_early && each.move == move; });

    Story story = std::move(teller.story);
    const World& world = cursor.mover().world();
    const Thread& thread = world.threads[move.thread];
    story.thread = thread.serial;
    story.calls = teller.calls_of(world, thread, cursor.mover().step().status == Status::over, false);
    cursor.follow(successor);
    story.successor = std::move(successor);
    for (const Event& event : story.events) {
        if (event.kind == Event::Kind::start) parts_->names[event.thread] = event.text;
    }
    return story;
}

bool Playback::pass(const Move& move) {
    Cursor& cursor = parts_->cursor;
    Successor& successor = parts_->passed;
    Move placed = move;
    placed.thread = cursor.place_of(move.thread);
    if (!cursor.find(placed, successor) || successor.result != Result::continues) return false;
    if (cursor.mover().step().starts == 0) return cursor.hurry(successor) && successor.result == Result::continues;
    // Only a story has the names of new threads.
    placed.thread = parts_->settled().place_of(move.thread);
    const std::optional<Story> story = play(placed);
    return story && story->successor.result == Result::continues;
}

}  // namespace interleave::runtime
