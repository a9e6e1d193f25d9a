// The catalog's facts about each built-in operation and each kind of object.
#include <algorithm>

#include "src/language/catalog.h"
#include "src/language/program.h"

namespace interleave {
namespace {

using B = Builtin;
using S = Subject;
using W = Waiting;

constexpr auto builtin_rows = std::to_array<BuiltinFacts>({
    {.builtin = B::failure, .is_library_call = false},
    {.builtin = B::critical_section, .is_library_call = false},
    {.builtin = B::noncritical_section, .is_library_call = false},
    {.builtin = B::progress, .is_library_call = false},
    {.builtin = B::business_logic, .is_library_call = false},
    {.builtin = B::debug_assert},
    {.builtin = B::thread_yield},
    {.builtin = B::print},
    {.builtin = B::environment_exit},
    {.builtin = B::memory_barrier},
    {.builtin = B::thread_sleep, .waiting = W::if_endless, .timeout = 0},
    {.builtin = B::random_next, .throws = true},
    {.builtin = B::math_min, .is_arithmetic = true, .is_library_call = false},
    {.builtin = B::math_max, .is_arithmetic = true, .is_library_call = false},
    {.builtin = B::math_abs, .is_arithmetic = true, .is_library_call = false},

    {.builtin = B::volatile_read, .subject = S::variable},
    {.builtin = B::volatile_write, .subject = S::variable},
    {.builtin = B::interlocked_increment, .subject = S::variable},
    {.builtin = B::interlocked_decrement, .subject = S::variable},
    {.builtin = B::interlocked_add, .subject = S::variable},
    {.builtin = B::interlocked_exchange, .subject = S::variable},
    {.builtin = B::interlocked_compare_exchange, .subject = S::variable},
    {.builtin = B::interlocked_read, .subject = S::variable},

    {.builtin = B::monitor_enter, .subject = S::object, .waiting = W::may_block},
    {.builtin = B::monitor_try_enter, .subject = S::object, .waiting = W::if_endless, .timeout = 1},
    {.builtin = B::monitor_exit, .subject = S::object, .throws = true},
    {.builtin = B::monitor_wait,
     .subject = S::object,
     .waiting = W::between_steps,
     .takes_two_steps = true,
     .throws = true},
    {.builtin = B::monitor_wait_timed,
     .subject = S::object,
     .waiting = W::between_steps,
     .takes_two_steps = true,
     .throws = true,
     .timeout = 1},
    {.builtin = B::monitor_pulse, .subject = S::object, .throws = true},
    {.builtin = B::monitor_pulse_all, .subject = S::object, .throws = true},
    {.builtin = B::enter_read_lock, .subject = S::object, .waiting = W::may_block, .throws = true},
    {.builtin = B::exit_read_lock, .subject = S::object, .throws = true},
    {.builtin = B::enter_write_lock,
     .subject = S::object,
     .waiting = W::between_steps,
     .takes_two_steps = true,
     .throws = true},
    {.builtin = B::exit_write_lock, .subject = S::object, .throws = true},
    {.builtin = B::semaphore_wait, .subject = S::object, .waiting = W::may_block},
    {.builtin = B::semaphore_wait_timed, .subject = S::object, .waiting = W::if_endless, .timeout = 1},
    {.builtin = B::semaphore_release, .subject = S::object, .throws = true},
    {.builtin = B::event_set, .subject = S::object},
    {.builtin = B::event_reset, .subject = S::object},
    {.builtin = B::event_wait, .subject = S::object, .waiting = W::may_block},
    {.builtin = B::event_is_set, .subject = S::object},
    {.builtin = B::countdown_signal, .subject = S::object, .throws = true},
    {.builtin = B::countdown_add_count, .subject = S::object, .throws = true},
    {.builtin = B::countdown_wait, .subject = S::object, .waiting = W::may_block},
    {.builtin = B::current_count, .subject = S::object},
    {.builtin = B::barrier_signal_and_wait,
     .subject = S::object,
     .waiting = W::between_steps,
     .takes_two_steps = true,
     .throws = true},
    {.builtin = B::collection_add, .subject = S::object, .takes_two_steps = true},
    {.builtin = B::collection_take, .subject = S::object, .takes_two_steps = true, .throws = true},
    {.builtin = B::collection_peek, .subject = S::object, .throws = true},
    {.builtin = B::collection_count, .subject = S::object},
    {.builtin = B::concurrent_enqueue, .subject = S::object},
    {.builtin = B::concurrent_try_dequeue, .subject = S::object},
    {.builtin = B::concurrent_dequeue, .subject = S::object, .throws = true},
});

constexpr auto object_rows = std::to_array<ObjectFacts>({
    {.kind = ObjectKind::monitor, .name = "object", .names_threads = true, .operated_by = "Monitor"},
    {.kind = ObjectKind::reader_writer_lock, .name = "ReaderWriterLockSlim", .names_threads = true},
    {.kind = ObjectKind::semaphore, .name = "SemaphoreSlim", .constructor = {Operand::int32, Operand::int32}},
    {.kind = ObjectKind::manual_reset_event, .name = "ManualResetEventSlim", .constructor = {Operand::boolean}},
    {.kind = ObjectKind::auto_reset_event, .name = "AutoResetEvent", .constructor = {Operand::boolean}},
    {.kind = ObjectKind::countdown_event, .name = "CountdownEvent", .constructor = {Operand::int32}},
    {.kind = ObjectKind::barrier, .name = "Barrier", .constructor = {Operand::int32}, .names_threads = true},
    {.kind = ObjectKind::queue,
     .name = "Queue",
     .constructor = {Operand::int32},
     .is_collection = true,
     .is_thread_safe = false},
    {.kind = ObjectKind::stack,
     .name = "Stack",
     .constructor = {Operand::int32},
     .is_collection = true,
     .is_thread_safe = false},
    {.kind = ObjectKind::concurrent_queue, .name = "ConcurrentQueue", .is_collection = true},
});

// Puts rows that are written in any order where their keys find them at once.
template <typename Row, std::size_t size, typename Key>
constexpr std::array<Row, size> indexed_by(Key Row::* key, const std::array<Row, size>& rows) {
    std::array<Row, size> indexed{};
    for (const Row& row : rows) indexed.at(static_cast<std::size_t>(row.*key)) = row;
    return indexed;
}

bool timeout_may_be(const Expr& call, bool (*fits)(Value)) {
    const Expr* timeout = timeout_of(call);
    return timeout != nullptr && (timeout->kind != ExprKind::literal || fits(timeout->value));
}

}  // namespace

const BuiltinFacts& facts_of(Builtin builtin) {
    static constexpr auto facts = indexed_by(&BuiltinFacts::builtin, builtin_rows);
    return facts.at(static_cast<std::size_t>(builtin));
}

const ObjectFacts& facts_of(ObjectKind object) {
    static constexpr auto facts = indexed_by(&ObjectFacts::kind, object_rows);
    return facts.at(static_cast<std::size_t>(object));
}

std::string_view name_of(ObjectKind object) {
    return facts_of(object).name;
}

std::optional<ObjectKind> object_named(std::string_view name) {
    const auto found = std::ranges::find(object_rows, name, &ObjectFacts::name);
    return found == object_rows.end() ? std::nullopt : std::optional(found->kind);
}

bool belongs_to(Builtin builtin, ObjectKind object) {
    const ObjectFacts& facts = facts_of(object);
    return entry_of(builtin, object).owner == (facts.operated_by.empty() ? facts.name : facts.operated_by);
}

const Expr* timeout_of(const Expr& call) {
    const std::optional<int> place = facts_of(call.builtin).timeout;
    return place && *place < std::ssize(call.operands) ? &call.operands[*place] : nullptr;
}

bool may_block(const Expr& call) {
    const Waiting waiting = facts_of(call.builtin).waiting;
    if (waiting != Waiting::if_endless) return waiting != Waiting::never;
    return timeout_may_be(call, [](Value timeout) { return timeout == infinite_timeout; });
}

bool may_throw(const Expr& call) {
    return facts_of(call.builtin).throws ||
           timeout_may_be(call, [](Value timeout) { return timeout < infinite_timeout; });
}

}  // namespace interleave
