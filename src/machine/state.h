// A state of a level, as a plain value.
//
// Each part lists its members once, in fields(), for whatever hashes or stores it.
#pragma once
#include <compare>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include "src/code/ids.h"
#include "src/language/types.h"

namespace interleave {

struct CallFrame {
    std::int32_t call = 0;  // the pc of the caller's Op::call
    std::int32_t base = 0;  // where the callee's frame starts in the stack

    static auto fields(auto& self) { return std::tie(self.call, self.base); }
    auto operator<=>(const CallFrame&) const = default;
};

struct PendingWrite {
    Address address{};
    std::int32_t value = 0;
    bool is_volatile = false;
    bool joins_next = false;  // the low half of a Volatile.Write: both halves are one write

    static auto fields(auto& self) { return std::tie(self.address, self.value, self.is_volatile, self.joins_next); }
    auto operator<=>(const PendingWrite&) const = default;
};

// A variable that a loop reads only once.
struct Hoist {
    std::int32_t loop = 0;  // into Code::loops
    std::int32_t global = 0;

    static auto fields(auto& self) { return std::tie(self.loop, self.global); }
    auto operator<=>(const Hoist&) const = default;
};

// What was read of a hoisted variable. A collection takes several: its count, whether it is busy, and its items.
struct KeptValue {
    Location location{};
    Value value = 0;

    static auto fields(auto& self) { return std::tie(self.location, self.value); }
    auto operator<=>(const KeptValue&) const = default;
};

// Everything that belongs to one thread alone.
struct ThreadState {
    static constexpr std::int32_t ended = -1;
    static constexpr std::int32_t not_started = -2;  // a FINALLY that may not start yet

    std::int32_t pc = ended;
    std::vector<Value> stack;         // locals in scope, and values that unfinished statements need
    std::vector<CallFrame> frames;    // outermost first; the thread's own body has none
    std::vector<PendingWrite> cache;  // oldest first
    std::vector<Hoist> hoists;        // sorted
    std::vector<KeptValue> kept;      // by location

    [[nodiscard]] int base() const { return frames.empty() ? 0 : frames.back().base; }
    // Of the innermost frame.
    [[nodiscard]] Value& at(int slot) { return stack[base() + slot]; }
    [[nodiscard]] Value at(int slot) const { return stack[base() + slot]; }

    static auto fields(auto& self) {
        return std::tie(self.pc, self.stack, self.frames, self.cache, self.hoists, self.kept);
    }
    auto operator<=>(const ThreadState&) const = default;
};

// One shared object. Each kind uses some of the members and leaves the rest as they start.
struct ObjectState {
    static constexpr ThreadId nobody{-1};

    ThreadId owner = nobody;        // who holds a monitor, or a write lock
    int count = 0;                  // a monitor's depth, an event's flag, or the count of anything else
    bool busy = false;              // a Queue or Stack in the middle of an operation
    std::vector<ThreadId> line;     // those that wait on a monitor, longest first
    std::vector<ThreadId> waiting;  // writers that wait, or a barrier's arrivals; sorted
    std::vector<ThreadId> readers;  // sorted
    std::vector<Value> items;       // the scalars of a collection's items, oldest first

    // Calls `visit(thread, role)` wherever a thread is named. Threads that can't be told apart have one role.
    static void for_each_thread(auto& self, const auto& visit) {
        unsigned role = 0;
        if (self.owner != nobody) visit(self.owner, role);
        ++role;
        for (auto& thread : self.readers) visit(thread, role);
        ++role;
        for (auto& thread : self.waiting) visit(thread, role);
        for (auto& thread : self.line) visit(thread, ++role);
    }
    // `new_names` is by the old ones.
    void rename_threads(const std::vector<ThreadId>& new_names);

    static auto fields(auto& self) {
        return std::tie(self.owner, self.count, self.busy, self.line, self.waiting, self.readers, self.items);
    }
    auto operator<=>(const ObjectState&) const = default;
};

// A write that is no longer the newest of its location. Its *age* is the number of newer ones.
struct OldWrite {
    Location location{};
    std::int32_t value = 0;
    bool seals_next = false;     // no write may go between this one and the next
    bool is_unreadable = false;  // it stands for all that were dropped, since a write can still go among those

    static auto fields(auto& self) { return std::tie(self.location, self.value, self.seals_next, self.is_unreadable); }
    auto operator<=>(const OldWrite&) const = default;
};

// Whatever has a view: for each location, the oldest write that may still be read.
struct Viewer {
    enum class Kind : std::uint8_t {
        thread,
        next_fence,  // what the thread's plain reads have brought, which it joins at its next fence
        last_fence,  // the thread's view at its last one
        all_fences,  // the view of the last fence of any thread
        object,
        write,
    };

    Kind kind = Kind::thread;
    std::int32_t owner = 0;  // the thread, the object, or the location of the write
    std::int32_t age = 0;    // of the write

    static auto fields(auto& self) { return std::tie(self.kind, self.owner, self.age); }
    auto operator<=>(const Viewer&) const = default;
};

struct ViewMark {
    Viewer viewer;
    Location location{};
    std::int32_t age = 0;

    static auto fields(auto& self) { return std::tie(self.viewer, self.location, self.age); }
    auto operator<=>(const ViewMark&) const = default;
};

// What one of a thread's frames may still access, as Outlooks numbers it.
struct FrameOutlook {
    ThreadId thread{};
    std::int32_t outlook = 0;

    static auto fields(auto& self) { return std::tie(self.thread, self.outlook); }
    auto operator<=>(const FrameOutlook&) const = default;
};

// The past, under `Memory: relaxed`. The newest write of each location is in State::words or objects.
struct Histories {
    std::vector<OldWrite> writes;          // by location, and then oldest first
    std::vector<ObjectState> collections;  // the values of the last of those writes, whose locations are objects
    std::vector<ViewMark> marks;           // sorted; where a view has none, it is at the oldest write
    std::vector<FrameOutlook> outlooks;    // by thread, outermost first; so a move needs no other thread's state

    static auto fields(auto& self) { return std::tie(self.writes, self.collections, self.marks, self.outlooks); }
    auto operator<=>(const Histories&) const = default;
};

struct State {
    std::vector<ThreadState> threads;
    std::vector<std::int32_t> words;  // shared scalars; a long or double takes two, low half first
    std::vector<ObjectState> objects;
    Histories histories;

    static auto fields(auto& self) { return std::tie(self.threads, self.words, self.objects, self.histories); }
    auto operator<=>(const State&) const = default;
};

// Calls `visit(number)` for each number in a part of a state. A list or an optional gives its length first.
template <class Part, class Visit>
void for_each_number(const Part& part, Visit& visit) {
    if constexpr (std::is_scalar_v<Part>) {
        visit(static_cast<std::int64_t>(part));
    } else if constexpr (std::ranges::range<Part>) {
        visit(static_cast<std::int64_t>(part.size()));
        for (const auto& item : part) for_each_number(item, visit);
    } else if constexpr (requires { part.has_value(); }) {
        visit(part ? 1 : 0);
        if (part) for_each_number(*part, visit);
    } else {
        std::apply([&](const auto&... field) { (for_each_number(field, visit), ...); }, Part::fields(part));
    }
}

struct StateHash {
    [[nodiscard]] std::size_t operator()(const State& state) const;
};

}  // namespace interleave
