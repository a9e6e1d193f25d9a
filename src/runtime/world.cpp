#include "src/runtime/world.h"

#include <algorithm>

namespace interleave::runtime {

Stack& Stack::operator=(const Stack& other) {
    if (this == &other) return *this;
    make_room(other.top);
    std::copy_n(other.cells_.data(), other.top, cells_.data());
    top = other.top;
    return *this;
}

void Thread::clear() {
    stack.top = 0;
    frames.clear();
    hoists.clear();
    kept.clear();
    cache.clear();
    footprint.clear();
    handle = {};
    waiting = {};
    view = last_fence = next_fence = View::empty;
    entry = -1;
    is_background = awaits_others = is_crashing = false;
}

Threads& Threads::operator=(const Threads& other) {
    if (this == &other) return *this;
    if (std::ssize(threads_) < other.size_) threads_.resize(other.size_);
    std::copy(other.begin(), other.end(), threads_.begin());
    size_ = other.size_;
    return *this;
}

Thread& Threads::add() {
    if (std::ssize(threads_) == size_) threads_.emplace_back();
    Thread& thread = threads_[size_++];
    thread.clear();
    return thread;
}

void World::clear() {
    objects.assign(Value::first_object, {});
    slots.clear();
    free_objects.clear();
    threads.clear();
    holds.clear();
    left_open.clear();
    has_had_company = false;
    histories.clear();
}

Value World::allocate(image::ClassId type, std::size_t size) {
    const Object object{.type = type,
                        .first = static_cast<std::uint32_t>(slots.size()),
                        .size = static_cast<std::uint32_t>(size),
                        .serial = next_object_serial++};
    slots.resize(slots.size() + size);
    if (free_objects.empty()) {
        objects.push_back(object);
        return {0, static_cast<std::uint32_t>(objects.size() - 1)};
    }
    const std::uint32_t number = free_objects.back();
    free_objects.pop_back();
    objects[number] = object;
    return {0, number};
}

Hold* World::hold_on(Value gate, Hold::Kind kind) {
    for (Hold& hold : holds) {
        if (hold.gate == gate && hold.kind == kind) return &hold;
    }
    return nullptr;
}

void World::leave_line(Thread& thread, Waiting::Stage stage) {
    for (Thread& other : threads) {
        Waiting& behind = other.waiting;
        if (behind.stage == Waiting::Stage::in_line && behind.gate == thread.waiting.gate &&
            behind.ahead > thread.waiting.ahead)
            --behind.ahead;
    }
    thread.waiting.stage = stage;
    thread.waiting.ahead = 0;
}

}  // namespace interleave::runtime
