// A state, unpacked so that a step can change it. Copying one into another reuses the buffers.
#pragma once
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "src/image/image.h"
#include "src/runtime/histories.h"
#include "src/runtime/move.h"
#include "src/runtime/value.h"

namespace interleave::runtime {

namespace limit {
inline constexpr int threads = 256;
inline constexpr std::size_t frames = 1'000;
inline constexpr std::size_t objects = 100'000;
inline constexpr std::size_t slots = std::size_t{1} << 23;
inline constexpr int choices = 256;
}  // namespace limit

struct Object {
    static constexpr std::uint8_t shared = 1;  // another thread could reach it, now or at some time
    static constexpr std::uint8_t sealed = 2;
    static constexpr std::uint8_t initialized = 4;
    static constexpr std::uint8_t has_history = 8;

    image::ClassId type = image::ClassId::none;  // none while its number is free
    std::uint32_t first = 0;                     // in World::slots
    std::uint32_t size = 0;
    std::uint32_t hash = 0;  // 0 until it is asked for
    int serial = 0;          // in no state
    std::uint8_t flags = 0;

    [[nodiscard]] bool is(std::uint8_t flag) const { return (flags & flag) != 0; }
};

// The objects that steps have used, each once, in the order of their first uses.
struct UseLog {
    // Stands for all the strings and types, which are no objects but can be locked.
    static constexpr std::uint32_t constants = 0;

    std::vector<std::uint8_t> is_used;  // by object; those past its end are new, and are not logged
    std::vector<std::uint32_t> order;
};

// Every use of an object goes through here, so that none can escape the log.
class Objects {
public:
    [[nodiscard]] Object& operator[](std::uint32_t number) {
        note(number);
        return objects_[number];
    }
    [[nodiscard]] const Object& operator[](std::uint32_t number) const {
        note(number);
        return objects_[number];
    }
    void note(std::uint32_t number) const {
        if (log == nullptr || number >= log->is_used.size() || log->is_used[number] != 0) return;
        log->is_used[number] = 1;
        log->order.push_back(number);
    }
    // For a use of what threads hold of it, or wait for.
    void note_gate(Value gate) const { note(gate.is_object() ? gate.base : UseLog::constants); }

    [[nodiscard]] std::size_t size() const { return objects_.size(); }
    void push_back(const Object& object) { objects_.push_back(object); }
    void clear() { objects_.assign(Value::first_object, {}); }

    UseLog* log = nullptr;

private:
    std::vector<Object> objects_;
};

struct Frame {
    // A coroutine's object lies just under its frame. So do a filter's exception, and the handler that it is for.
    enum class Kind : std::uint8_t { call, coroutine, filter };
    image::FunctionId function = image::FunctionId::none;
    std::int32_t pc = 0;      // of the next instruction
    std::uint32_t base = 0;   // of its locals; a filter has those of another frame
    std::uint32_t start = 0;  // of its own part of the stack
    Kind kind = Kind::call;
};

// Has room beyond its top, so that the interpreter can push with no check. Only what is in use is copied.
class Stack {
public:
    Stack() = default;
    Stack(const Stack& other) { *this = other; }
    Stack& operator=(const Stack& other);
    ~Stack() = default;

    void make_room(std::size_t size) {
        if (cells_.size() < size) cells_.resize(size + size / 2);
    }
    [[nodiscard]] std::size_t room() const { return cells_.size(); }
    [[nodiscard]] Value* data() { return cells_.data(); }
    [[nodiscard]] Value& operator[](std::size_t index) { return cells_[index]; }
    [[nodiscard]] const Value& operator[](std::size_t index) const { return cells_[index]; }
    [[nodiscard]] std::span<const Value> used() const { return {cells_.data(), top}; }
    [[nodiscard]] Value& peek(std::uint32_t below = 0) { return cells_[top - 1 - below]; }
    Value pop() { return cells_[--top]; }
    void push(Value value) {
        make_room(top + 1);
        cells_[top++] = value;
    }

    std::uint32_t top = 0;

private:
    std::vector<Value> cells_;
};

struct Waiting {
    enum class Stage : std::uint8_t { none, in_line, pulsed, woken };
    Value gate;
    Stage stage = Stage::none;
    int milliseconds = -1;
    std::uint32_t ahead = 0;  // how many have waited longer
};

struct Hoist {
    std::uint32_t frame = 0;
    std::uint32_t loop = 0;
    Site variable = Site::none;
    auto operator<=>(const Hoist&) const = default;
};

// A write in a cache, or a read that was hoisted.
struct HeldValue {
    Location location;
    Value value;
    bool is_volatile = false;
};

// An access that a tuned machine made no step of. It stays open until its thread's next step that is one.
struct Touch {
    std::uint32_t object = 0;
    std::uint32_t slot = 0;
    bool writes = false;
    std::uint32_t completion = 0;  // the key of the one that made it, or 0 for an access outside of a block
    auto operator<=>(const Touch&) const = default;
};

// Sorts them, and keeps one for each location: a write if there is one.
void merge_touches(std::vector<Touch>& touches);

struct Thread {
    Stack stack;
    std::vector<Frame> frames;  // none once it has ended
    Value handle;
    Waiting waiting;
    std::vector<Hoist> hoists;
    std::vector<HeldValue> kept;
    std::vector<HeldValue> cache;
    std::vector<Touch> footprint;  // sorted, but during its own step
    View view = View::empty;
    View last_fence = View::empty;
    View next_fence = View::empty;
    int entry = -1;
    bool is_background = false;
    bool awaits_others = false;  // a FINALLY that has not begun
    bool is_crashing = false;    // nothing catches the exception on top of its stack
    int serial = 0;              // in no state

    [[nodiscard]] bool has_ended() const { return frames.empty(); }
    [[nodiscard]] bool is_gone() const { return frames.empty() && cache.empty(); }
    void clear();
};

// What one thread has to itself.
struct Hold {
    enum class Kind : std::uint8_t { monitor, initializer, change };
    static constexpr int nobody = -1;  // its thread has ended
    Value gate;
    Kind kind = Kind::monitor;
    int owner = nobody;
    std::uint32_t levels = 1;
};

// Keeps the buffers of threads that are gone, and never moves a thread.
class Threads {
public:
    Threads() { threads_.reserve(limit::threads + 2); }
    Threads(const Threads&) = delete;
    Threads& operator=(const Threads& other);
    ~Threads() = default;

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Thread& operator[](int index) { return threads_[index]; }
    [[nodiscard]] const Thread& operator[](int index) const { return threads_[index]; }
    [[nodiscard]] Thread* begin() { return threads_.data(); }
    [[nodiscard]] Thread* end() { return threads_.data() + size_; }
    [[nodiscard]] const Thread* begin() const { return threads_.data(); }
    [[nodiscard]] const Thread* end() const { return threads_.data() + size_; }
    Thread& add();
    void clear() { size_ = 0; }
    void swap(Threads& other) noexcept;

private:
    std::vector<Thread> threads_;
    int size_ = 0;
};

struct World {
    Objects objects;  // by Value::base; the statics come first
    std::vector<Value> slots;
    std::vector<std::uint32_t> free_objects;
    Threads threads;
    std::vector<Hold> holds;
    std::vector<Touch> left_open;  // by threads that have ended; sorted
    bool has_had_company = false;  // a thread has been started; only a tuned machine keeps this in a state
    Histories histories;
    int next_object_serial = 0;  // these two are in no state
    int next_thread_serial = 0;

    void clear();
    void swap(World& other) noexcept;
    [[nodiscard]] std::span<Value> slots_of(std::uint32_t object) {
        return {slots.data() + objects[object].first, objects[object].size};
    }
    [[nodiscard]] std::span<const Value> slots_of(std::uint32_t object) const {
        return {slots.data() + objects[object].first, objects[object].size};
    }
    [[nodiscard]] Value& at(Location location) { return slots[objects[location.object].first + location.slot]; }
    [[nodiscard]] std::size_t object_count() const { return objects.size() - free_objects.size(); }
    // A constant is, too.
    [[nodiscard]] bool is_shared(Value reference) const {
        return !reference.is_object() || objects[reference.base].is(Object::shared);
    }

    // All zeros.
    Value allocate(image::ClassId type, std::size_t size);
    [[nodiscard]] Hold* hold_on(Value gate, Hold::Kind kind);
    [[nodiscard]] bool is_owned(const Hold& hold) const {
        return hold.owner != Hold::nobody && !threads[hold.owner].has_ended();
    }
    void drop(const Hold& hold) { holds.erase(holds.begin() + (&hold - holds.data())); }
    // Takes a thread out of its waiting line.
    void leave_line(Thread& thread, Waiting::Stage stage);
};

}  // namespace interleave::runtime
