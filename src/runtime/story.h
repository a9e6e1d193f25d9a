// What happened in a move, and what a state holds, for a person to read.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "src/image/image.h"
#include "src/runtime/move.h"

namespace interleave::runtime {

// Threads and objects have serials, which count from 0 in the order of their making and last through a Playback.
// The entries are the first threads.

// What a slot holds.
struct Datum {
    enum class Kind : std::uint8_t { number, text, type, object, local };
    Kind kind = Kind::number;  // null is the number 0
    std::uint64_t bits = 0;
    std::string text;                            // of a string, as UTF-8
    image::ClassId type = image::ClassId::none;  // of an object, or that a System.Type stands for
    int object = -1;                             // its serial
    int slot = 0;                                // within it; an array's elements come after its lengths
};

struct Call {
    image::FunctionId function = image::FunctionId::none;
    int pc = 0;
    std::uint32_t place = 0;   // in Image::places
    std::vector<Datum> slots;  // only in a Snapshot. A local that will not be read again is 0
};

struct Event {
    enum class Kind : std::uint8_t {
        statement,  // one of the user's starts
        read,       // `target` gave `value`
        write,      // `target` got `value`, and had `old`
        update,     // an Interlocked call: `target` had `old`, and has `value`
        local,      // the user's local or parameter `text` got the object `value`
        fence,
        lock,  // the monitor `target`, as are the next five
        lock_failed,
        unlock,
        wait,
        resume,  // from a wait; `value` says whether it was pulsed
        pulse,
        atomic,  // a block of the library on `target`
        start,   // of `thread`, with the name `text` and the handle `target`
        end,     // of this thread
        choice,  // `value`, out of `old`
        timeout,
        hoist,          // of `target`
        write_through,  // `target` got `value`
        print,          // `text`
        remark,         // `text`
        thrown,         // `value`, with the message `text`
        suspended,      // a coroutine of the user's, whose driver is `target`
        resumed,        // the same, but not at its start
    };
    Kind kind = Kind::statement;
    // The innermost call of the user's, and the library's function that it has called, if it is in one.
    image::FunctionId function = image::FunctionId::none;
    image::FunctionId library_call = image::FunctionId::none;
    std::uint32_t place = 0;  // of `function`; with none, of the library
    Datum target;
    Datum value;
    Datum old;  // of a stale read: the newest value
    std::string text;
    int thread = -1;  // a serial
    int stale = 0;
    bool is_shared = false;  // another thread could reach the target
    bool is_volatile = false;
    bool is_kept = false;  // a read of a hoisted variable
};

struct Story {
    int thread = 0;  // a serial
    Successor successor;
    // Accesses to private objects are told only in the user's own code. After 20,000 events, only prints, starts and
    // the last throw are.
    std::vector<Event> events;
    std::string message;      // of a failure or an exception
    Datum culprit;            // the exception, or the collection of an unsafe call
    std::vector<Call> calls;  // where the thread stood when the move ended, outermost first
};

// One link of the chain of what a blocked thread waits for, as Primitive.WaitsFor gives it.
struct Link {
    std::string text;  // "{0}" stands for the subject
    Datum subject;
};

struct ThreadSnapshot {
    enum class Wait : std::uint8_t { none, lock, pulse, condition, initializer, others };
    int serial = 0;
    std::string name;  // may be empty
    Datum handle;
    bool is_background = false;
    Standing standing;
    std::vector<Call> calls;  // outermost first; if it is blocked, as far as its step gets
    Wait wait = Wait::none;
    Datum waits_for;  // the monitor, the object of the `atomic` block, or the statics
    int holder = -1;  // the serial of the thread that has it; -1 if none does, or it has ended
    std::vector<Link> chain;
    std::vector<Datum> locks;
};

struct ObjectSnapshot {
    int serial = 0;
    image::ClassId type = image::ClassId::none;
    bool is_shared = false;
    std::vector<Datum> slots;  // of a coroutine: its function, its pc, and then its frame
};

struct Snapshot {
    std::vector<ThreadSnapshot> threads;  // as Move::thread counts them
    std::vector<ObjectSnapshot> objects;  // by rising serial; the statics too
};

}  // namespace interleave::runtime
