#include "src/runtime/world.h"

#include <algorithm>
#include <utility>

namespace interleave::runtime {

Stack& Stack::operator=(const Stack& other) {
    if (this == &other) return *this;
    make_room(other.top);
    std::copy_n(other.cells_.data(), other.top, cells_.data());
    top = other.top;
    return *this;
}

void merge_touches(std::vector<Touch>& touches) {
    std::ranges::sort(touches);
    const auto kept = std::unique(touches.rbegin(), touches.rend(), [](const Touch& first, const Touch& second) {
        return first.object == second.object && first.slot == second.slot;
    });
    touches.erase(touches.begin(), kept.base());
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

void Threads::swap(Threads& other) noexcept {
    threads_.swap(other.threads_);
    std::swap(size_, other.size_);
}

void World::swap(World& other) noexcept {
    std::swap(objects, other.objects);
    slots.swap(other.slots);
    free_objects.swap(other.free_objects);
    threads.swap(other.threads);
    holds.swap(other.holds);
    left_open.swap(other.left_open);
    std::swap(has_had_company, other.has_had_company);
    std::swap(histories, other.histories);
    std::swap(next_object_serial, other.next_object_serial);
    std::swap(next_thread_serial, other.next_thread_serial);
}

void World::clear() {
    objects.clear();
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
    objects.note_gate(gate);
    for (Hold& hold : holds) {
        if (hold.gate == gate && hold.kind == kind) return &hold;
    }
    return nullptr;
}

void World::leave_line(Thread& thread, Waiting::Stage stage) {
    objects.note_gate(thread.waiting.gate);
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
