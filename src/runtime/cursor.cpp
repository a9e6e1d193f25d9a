#include "src/runtime/cursor.h"

#include "src/runtime/unpack.h"

namespace interleave::runtime {

Cursor::Cursor(const Common& common, StateView state)
    : common_(common), mover_(common), state_(state.begin(), state.end()) {
    unpack(common, mover_.tools().live, state_, world_);
    for (std::size_t object = Value::first_object; object < world_.objects.size(); ++object)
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
    unpack(common_, mover_.tools().live, state_, world_);
    const World& moved = mover_.world();
    const Packer& packer = mover_.tools().packer;
    for (std::size_t object = Value::first_object; object < world_.objects.size(); ++object)
        world_.objects[object].serial = moved.objects[packer.objects()[object]].serial;
    for (int thread = 0; thread < moved.threads.size(); ++thread) {
        if (const int place = packer.places()[thread]; place >= 0)
            world_.threads[place].serial = moved.threads[thread].serial;
    }
    world_.next_object_serial = moved.next_object_serial;
    world_.next_thread_serial = moved.next_thread_serial;
}

}  // namespace interleave::runtime
