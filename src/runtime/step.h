// One step of one thread, while it is being made: when it must stop, what it chooses, and how it ends.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "src/runtime/common.h"
#include "src/runtime/hoisting.h"
#include "src/runtime/live_slots.h"
#include "src/runtime/packer.h"
#include "src/runtime/story.h"
#include "src/runtime/tracer.h"

namespace interleave::runtime {

class Teller;

// The ways through a step. Each run of it follows the last up to some fork, and then goes the next way.
class Forks {
public:
    void clear() { forks_.clear(); }
    void rewind() { passed_ = 0; }
    [[nodiscard]] std::size_t passed() const { return passed_; }
    [[nodiscard]] int take(int ways) {
        if (passed_ == forks_.size()) forks_.push_back({0, ways});
        return forks_[passed_++].way;
    }
    void forget_from(std::size_t fork) { forks_.resize(fork); }
    // False if there is no way left.
    bool turn();

private:
    struct Fork {
        int way = 0;
        int ways = 0;
    };
    std::vector<Fork> forks_;
    std::size_t passed_ = 0;
};

// One worker's caches and scratch space.
struct Tools {
    explicit Tools(const Common& common)
        : live(common.image), texts(*common.texts), packer(common, live, texts), loops(common.image) {}

    LiveSlots live;
    TextReader texts;
    Packer packer;
    HoistableLoops loops;
    Tracer tracer;
    Forks forks;
    std::u16string units;
    // Since Mover::begin(), a step has depended on more than its thread and the objects that it used: on all the
    // objects, garbage too, or on another thread's own state.
    bool has_seen_everything = false;
};

enum class Status : std::uint8_t {
    running,
    waits_its_turn,  // it has ended, just before the instruction at hand
    paused,          // it has ended, after the instruction at hand
    blocked,
    overran,     // it should have ended before the `atomic` that it is in, and must be made again
    impossible,  // this way through it does not exist
    over,        // it is cut, or ends the program
};

// A use of a location that can take part in a data race.
struct RaceAccess {
    Location location;
    int thread = 0;
    bool writes = false;
    bool is_plain = false;
};

// A choice, a stale access or a hoist, at a time that a tuned machine and a plain one agree on.
struct Deviation {
    enum class Kind : std::uint8_t { choice, stale, hoist };
    std::uint64_t tick = 0;
    Kind kind = Kind::choice;
    int value = 0;
    bool operator==(const Deviation&) const = default;
};

// What the library has said of its next block.
struct Hint {
    enum class Kind : std::uint8_t { none, completes, awaits };
    Kind kind = Kind::none;
    Value gate;
    Value owner;
    Value waiter;
};

// The awaits that have joined a step before their tasks were complete, and what it had done by the first.
struct EarlyAwaits {
    int first = 0;  // as AtomicBlock::count, or 0 for none
    std::size_t forks_before = 0;
    int starts = 0;
    std::size_t touches = 0;
    Value waiter;                // of the last
    bool is_waited_for = false;  // by the entry, which has nothing else to do
};

struct AtomicBlock {
    enum class Kind : std::uint8_t { none, library, await, level };
    struct Level {
        Value gate;
        bool has_changed = false;
    };
    Kind kind = Kind::none;  // of the outermost
    std::vector<Level> levels;
    std::vector<int> renewed;             // the histories that a level's block has written
    Hint::Kind joins = Hint::Kind::none;  // why it is no step of its own
    std::vector<Touch> touches;           // if so
    bool only_waits = false;
    bool has_ticked = false;
    bool has_started = false;  // a thread
    bool has_turn = false;
    bool follows_an_act = false;
    std::size_t forks_before = 0;
    int count = 0;        // of the outermost blocks that the step has begun
    int stop_before = 0;  // the one that it is known to overrun, if any

    [[nodiscard]] bool is_open() const { return kind != Kind::none; }
};

// What a step has done so far. All of it starts afresh with each run.
struct StepFacts {
    Status status = Status::running;
    bool is_alone = false;
    bool has_acted = false;    // it has done what another thread or the search can notice
    bool has_turn = false;     // it has made its shared access
    bool has_guessed = false;  // it has made an access that a tuned machine takes for no step
    bool has_used_data = false;
    bool has_begun = false;  // a statement, in a level
    bool has_deviated = false;
    bool is_surprised = false;
    bool is_moot = false;
    bool at_critical_section = false;
    bool at_noncritical_section = false;
    int chances = 0;  // to deviate, that it has passed up while alone
    int starts = 0;
    int joined_blocks = 0;
    Hint hint;
    EarlyAwaits early_awaits;
    image::FunctionId last_coroutine = image::FunctionId::none;  // that has finished
    std::uint32_t last_hash = 0;                                 // that it has given out
    std::int64_t ways = 1;                                       // the product of its choices' counts
    std::uint64_t rounds = 0;                                    // of loops, and calls
    std::uint64_t ticks = 0;      // accesses that are steps of a plain machine, and choices
    std::size_t old_touches = 0;  // how much of the thread's footprint is from earlier steps
    std::size_t collect_at_objects = 0;
    std::size_t collect_at_slots = 0;
    ThreadSnapshot::Wait wait = ThreadSnapshot::Wait::none;  // if it is blocked
    Value waits_for;
};

class Step : public StepFacts {
public:
    Step(const Common& shared, Tools& own) : common(shared), tools(own) {}

    void begin(World& in, int thread_index, Successor& successor);

    // Before a shared access. False if the step ends instead.
    [[nodiscard]] bool take_turn();
    // The same, for what a block that has joined the step may do too.
    [[nodiscard]] bool take_turn_or_join();
    void block(ThreadSnapshot::Wait how, Value on);
    // Ends the step before the instruction at hand, or before the `atomic` block that it is in.
    void stop_short();
    [[nodiscard]] bool has_acted_before() const { return atomic.is_open() ? atomic.follows_an_act : has_acted; }
    // False if the step ends instead.
    [[nodiscard]] bool time_out(int milliseconds);

    // A choice of the move's.
    [[nodiscard]] int choose(int count);
    // How many writes are newer than the one that an access uses.
    [[nodiscard]] int choose_age(int oldest, Location location);
    void deviate(Deviation::Kind kind, int value);

    void end(Result result);
    void cut(std::string cause);
    // Each cuts the step, and gives null, if there is no room. What the step still needs must be on its stack.
    [[nodiscard]] Value allocate(image::ClassId type, std::size_t size);
    [[nodiscard]] Value intern(std::u16string_view units);
    // A string that is made at run time is an object of its own, as a lock can tell. Its one slot has the text.
    [[nodiscard]] Value new_string(std::u16string_view units);
    // Both are empty for null.
    [[nodiscard]] std::u16string_view units_of(Value string) const;
    [[nodiscard]] std::string utf8_of(Value string) const;

    // The arguments are on top of the stack. False if the step is cut.
    bool enter(image::FunctionId function, Frame::Kind kind = Frame::Kind::call);
    void fault(image::Fault fault);

    const Common& common;
    Tools& tools;
    Teller* teller = nullptr;
    std::vector<RaceAccess>* accesses = nullptr;
    std::vector<Deviation>* deviations = nullptr;
    World* world = nullptr;
    Thread* thread = nullptr;
    Successor* out = nullptr;
    int me = 0;
    AtomicBlock atomic;
    std::vector<std::uint32_t> hashes;  // those in use when it gave out its first, sorted

private:
    std::vector<Value> roots_;
};

void reset(Successor& successor, MoveKind kind, int thread);
// The innermost frame of the user's, or else null.
[[nodiscard]] const Frame* users_frame(const Common& common, const Thread& thread);
// Of the instruction that a frame is in the middle of.
[[nodiscard]] std::uint32_t place_of(const Common& common, const Frame& frame);
[[nodiscard]] Whereabouts whereabouts_of(const Common& common, const Thread& thread);

}  // namespace interleave::runtime
