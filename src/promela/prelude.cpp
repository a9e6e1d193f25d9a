// The shared objects, written in Promela. A thread is known by its _pid, from 1, and `k` is its scratch counter.
#include "src/promela/prelude.h"

#include <algorithm>
#include <array>

namespace interleave::promela {
namespace {

constexpr std::string_view monitor_definitions = R"(
/* `place` is each thread's place in the waiting line, or 0. */
typedef Monitor { int depth; byte owner; byte waiting; byte place[PIDS] };
#define can_enter(m) (m.owner == 0 || m.owner == _pid)
inline enter(o) { o.owner = _pid; o.depth++ }
inline try_enter(o, result) { result = can_enter(o); o.owner = (result -> _pid : o.owner); o.depth = o.depth + result }
inline leave(o) { throws_unless(o.owner == _pid); o.depth--; o.owner = (o.depth == 0 -> 0 : _pid) }
inline begin_wait(o, held) {
    throws_unless(o.owner == _pid);
    held = o.depth; o.depth = 0; o.owner = 0;
    o.waiting++; o.place[_pid] = o.waiting
}
inline end_wait(o, held) { o.owner = _pid; o.depth = held; held = 0 }
inline close_line(m, from) {
    do
    :: k < PIDS -> m.place[k] = (m.place[k] > from -> m.place[k] - 1 : m.place[k]); k++
    :: else -> k = 0; break
    od;
    m.waiting = (m.waiting > 0 -> m.waiting - 1 : 0)
}
inline wake(o, result) { result = o.place[_pid]; o.place[_pid] = 0; close_line(o, result); result = 0 }
inline pulse(o) { throws_unless(o.owner == _pid); close_line(o, 0) }
inline pulse_all(o) {
    throws_unless(o.owner == _pid);
    do
    :: o.waiting > 0 -> close_line(o, 0)
    :: else -> break
    od;
    skip
}
)";

constexpr std::string_view reader_writer_definitions = R"(
typedef RwLock { byte writer; byte waiting; byte readers; bool reads[PIDS] };
#define holds(l) (l.writer == _pid || l.reads[_pid])
#define can_read(l) (holds(l) || (l.writer == 0 && l.waiting == 0))
#define can_write(l) (l.writer == 0 && l.readers == 0)
inline enter_read(o) { throws_unless(!holds(o)); o.reads[_pid] = true; o.readers++ }
inline exit_read(o) { throws_unless(o.reads[_pid]); o.reads[_pid] = false; o.readers-- }
inline join_writers(o) { throws_unless(!holds(o)); o.waiting++ }
inline enter_write(o) { o.waiting--; o.writer = _pid }
inline exit_write(o) { throws_unless(o.writer == _pid); o.writer = 0 }
)";

constexpr std::string_view semaphore_definitions = R"(
typedef Semaphore { int count; int maximum };
inline try_acquire(o, result) { result = (o.count > 0); o.count = o.count - result }
inline release(o, amount, result) {
    throws_unless(amount > 0 && amount <= o.maximum - o.count);
    result = o.count; o.count = o.count + amount
}
)";

constexpr std::string_view countdown_definitions = R"(
typedef Countdown { int count };
inline count_down(o, amount, result) {
    throws_unless(amount > 0 && amount <= o.count);
    o.count = o.count - amount; result = (o.count == 0)
}
inline count_up(o, amount) {
    throws_unless(o.count > 0 && amount > 0 && amount <= 2147483647 - o.count);
    o.count = o.count + amount
}
)";

constexpr std::string_view barrier_definitions = R"(
/* `count` is the number of participants. */
typedef Barrier { int count; byte arrived; bool waits[PIDS] };
inline arrive(o) {
    o.waits[_pid] = true; o.arrived++;
    do
    :: o.arrived == o.count && k < PIDS -> o.waits[k] = false; k++
    :: else -> k = 0; break
    od;
    o.arrived = o.arrived % o.count
}
)";

constexpr std::string_view collection_definitions = R"(
inline begin_call(o) { unsafe_unless(!o.busy); o.busy = true }
inline make_room(o) { cut_unless(o.count < CAPACITY); o.count++; o.busy = false }
/* These are macros, since an inline can't be given an array in a typedef. */
#define take_newest(cells, left, result) result = cells[left]; cells[left] = 0
#define take_oldest(cells, left, result) result = cells[0]; \
    do :: k < left -> cells[k] = cells[k + 1]; k++ :: else -> k = 0; break od; cells[left] = 0
)";

struct Record {
    ObjectKind object;
    std::string_view name;
    std::string_view definitions;
};

constexpr auto records = std::to_array<Record>({
    {ObjectKind::monitor, "Monitor", monitor_definitions},
    {ObjectKind::reader_writer_lock, "RwLock", reader_writer_definitions},
    {ObjectKind::semaphore, "Semaphore", semaphore_definitions},
    {ObjectKind::manual_reset_event, "ManualEvent", "\ntypedef ManualEvent { bool count };\n"},
    {ObjectKind::auto_reset_event, "AutoEvent", "\ntypedef AutoEvent { bool count };\n"},
    {ObjectKind::countdown_event, "Countdown", countdown_definitions},
    {ObjectKind::barrier, "Barrier", barrier_definitions},
    {ObjectKind::queue, "Queue", collection_definitions},
    {ObjectKind::stack, "Stack", collection_definitions},
    {ObjectKind::concurrent_queue, "Queue", collection_definitions},
});

}  // namespace

std::string_view record_of(ObjectKind object) {
    return std::ranges::find(records, object, &Record::object)->name;
}

std::string_view definitions_of(ObjectKind object) {
    return std::ranges::find(records, object, &Record::object)->definitions;
}

}  // namespace interleave::promela
