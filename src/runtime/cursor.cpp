#include "src/runtime/cursor.h"

#include "src/runtime/unpack.h"

namespace interleave::runtime {

Cursor::Cursor(const Common& common, StateView state)
    : common_(common), mover_(common), state_(state.begin(), state.end()) {
    unpack(common, mover_.tools().live, state_, world_);
    for (std::uint32_t object = Value::first_object; object < world_.objects.size(); ++object)
        world_.objects[object].serial = world_.next_object_serial++;
    world_.next_thread_serial = static_cast<int>(common.image.entries.size());
    for (Thread& thread : world_.threads)
        thread.serial = thread.entry >= 0 ? thread.entry : world_.next_thread_serial++;
}

int Cursor::place_of(int serial) const {
    for (int place = 0; place < world_.threads.size(); ++place) {
        if (world_.threads[place].serial == serial) return place;
    }
    return -1;
}

Bookmark Cursor::bookmark() const {
    Bookmark made{.state = state_, .next_object = world_.next_object_serial, .next_thread = world_.next_thread_serial};
    for (std::uint32_t object = Value::first_object; object < world_.objects.size(); ++object)
        made.objects.push_back({world_.objects[object].serial, world_.objects[object].type});
    for (const Thread& thread : world_.threads) made.threads.push_back(thread.serial);
    return made;
}

void Cursor::go_to(const Bookmark& bookmark) {
    state_ = bookmark.state;
    unpack(common_, mover_.tools().live, state_, world_);
    for (std::uint32_t object = Value::first_object; object < world_.objects.size(); ++object)
        world_.objects[object].serial = bookmark.objects[object - Value::first_object].serial;
    for (int place = 0; place < world_.threads.size(); ++place) world_.threads[place].serial = bookmark.threads[place];
    world_.next_object_serial = bookmark.next_object;
    world_.next_thread_serial = bookmark.next_thread;
}

bool Cursor::find(const Move& move, Successor& successor) {
    if (move.thread < 0 || move.thread >= world_.threads.size()) return false;
    mover_.begin(world_, move.thread);
    while (mover_.next(successor)) {
        if (successor.move == move) return true;
    }
    return false;
}

void Cursor::follow(Successor& successor) {
    mover_.pack(successor);
    if (successor.result != Result::continues) return;
    state_ = successor.next;
    take_packed(mover_.world());
}

bool Cursor::hurry(Successor& successor) {
    if (mover_.tools().has_seen_everything && !is_settled_) {
        Move move = successor.move;
        const int serial = world_.threads[move.thread].serial;
        settle();
        move.thread = place_of(serial);
        if (!find(move, successor)) return false;
    }
    const World& moved = mover_.world();
    // Packing is what drops ended threads and old writes, and sorts footprints.
    if (successor.result != Result::continues || mover_.step().thread->has_ended() || common_.settings.is_tuned ||
        common_.settings.rules.memory == MemoryModel::relaxed || moved.objects.size() > limit::objects ||
        moved.objects.size() + moved.slots.size() > most_size_) {
        follow(successor);
    } else {
        mover_.hand_over(world_);
        is_settled_ = false;
    }
    return true;
}

void Cursor::settle() {
    if (is_settled_) return;
    mover_.tools().packer.pack(world_, state_);
    mover_.hand_over(world_);
    take_packed(mover_.world());
}

void Cursor::take_packed(const World& packed) {
    constexpr std::size_t least_garbage = 64;
    unpack(common_, mover_.tools().live, state_, world_);
    const Packer& packer = mover_.tools().packer;
    for (std::uint32_t object = Value::first_object; object < world_.objects.size(); ++object)
        world_.objects[object].serial = packed.objects[packer.objects()[object]].serial;
    for (int thread = 0; thread < packed.threads.size(); ++thread) {
        if (const int place = packer.places()[thread]; place >= 0)
            world_.threads[place].serial = packed.threads[thread].serial;
    }
    world_.next_object_serial = packed.next_object_serial;
    world_.next_thread_serial = packed.next_thread_serial;
    most_size_ = (2 * (world_.objects.size() + world_.slots.size())) + least_garbage;
    is_settled_ = true;
}

}  // namespace interleave::runtime
