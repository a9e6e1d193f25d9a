// Translates operations on synchronisation objects into uses of the prelude.
#include "src/promela/objects.h"

#include <utility>

#include "src/language/catalog.h"
#include "src/promela/expressions.h"
#include "src/promela/places.h"
#include "src/promela/timeout.h"

namespace interleave::promela {
namespace {

Terms in_one_step(Process& process, const Expr& expr, const std::string& object, const std::string& amount) {
    Terms result = temporaries_for(process, expr.type);
    std::string arguments = object;
    std::string_view name;
    switch (expr.builtin) {
        case Builtin::event_set: operate(process, object + ".count = true"); return {};
        case Builtin::event_reset: operate(process, object + ".count = false"); return {};
        case Builtin::monitor_exit: name = "leave"; break;
        case Builtin::monitor_pulse: name = "pulse"; break;
        case Builtin::monitor_pulse_all: name = "pulse_all"; break;
        case Builtin::exit_read_lock: name = "exit_read"; break;
        case Builtin::exit_write_lock: name = "exit_write"; break;
        default:
            name = expr.builtin == Builtin::countdown_signal ? "count_down" : "count_up";
            if (expr.builtin == Builtin::semaphore_release) name = "release";
            arguments += ", " + amount;
    }
    if (!result.empty()) arguments += ", " + result[0].text;
    operate(process, join({name, "(", arguments, ")"}));
    return result;
}

// `can_succeed` is a pattern, and `action` an inline that says whether it succeeded.
Term attempt(Process& process, const Expr& expr, const Timeout& timeout, const std::string& object,
             std::string_view can_succeed, std::string_view action) {
    Term result = process.out.temporary();
    process.out.let_others_run();
    process.out.atomically([&] {
        if (may_block(expr)) {
            process.out.wait_until(
                {.term = infix(timeout.is_finite(), "||", {.text = about(can_succeed, object), .is_atom = false})},
                expr.span);
        }
        if (const auto test = timeout.is_valid()) process.out.check(WinKind::exception, *test);
        process.out.emit(join({action, "(", object, ", ", result.text, ")"}));
        process.out.note_write();
    });
    return result;
}

void wait_for_pulse(Process& process, const std::string& object, bool is_timed, const Term& result) {
    const std::string pulsed = about("@.place[_pid] == 0", object);
    const std::string wakes =
        join({":: atomic { ", object, ".place[_pid] != 0 -> wake(", object, ", ", result.text, ") }"});
    if (is_timed) {
        // The time may run out just as the pulse comes, and then the pulse is used up.
        process.out.script().line("if");
        process.out.script().line(join({":: atomic { ", pulsed, " -> ", result.text, " = true }"}));
        process.out.script().line(join({":: atomic { ", pulsed, " -> ", result.text, " = false }"}));
        process.out.script().line(wakes);
        process.out.emit("fi");
        return;
    }
    if (process.program.headers.rules.allow_spurious_wakeup) {
        // A spurious wakeup does not save a deadlock, so the thread may also commit itself to waiting for a pulse.
        process.out.script().line("if");
        process.out.script().line(":: true -> " + pulsed);
        process.out.script().line(wakes);
        process.out.emit("fi");
    } else {
        process.out.emit(pulsed);
    }
    process.out.emit(result.text + " = true");
}

Term monitor_wait(Process& process, const Expr& expr, const Timeout& timeout, const std::string& object) {
    const Term held = process.out.temporary();
    Term result = process.out.temporary();
    process.out.let_others_run();
    process.out.atomically([&] {
        if (const auto test = timeout.is_valid()) process.out.check(WinKind::exception, *test);
        operate(process, join({"begin_wait(", object, ", ", held.text, ")"}));
    });
    process.out.let_others_run();
    const Term is_timed = expr.builtin == Builtin::monitor_wait ? fixed_term("false") : timeout.is_finite();
    if (is_timed.text == "true" || is_timed.text == "false") {
        wait_for_pulse(process, object, is_timed.text == "true", result);
    } else {
        Script timed = process.out.capture([&] { wait_for_pulse(process, object, true, result); });
        process.out.script().if_else(is_timed.text, std::move(timed),
                                     process.out.capture([&] { wait_for_pulse(process, object, false, result); }));
    }
    operate(process, join({"end_wait(", object, ", ", held.text, ")"}), object + ".owner == 0");
    return result;
}

}  // namespace

std::string about(std::string_view pattern, const std::string& object) {
    std::string text;
    for (const char c : pattern) text += c == '@' ? object : std::string(1, c);
    return text;
}

std::string object_at(Process& process, const Type& type, const Term& handle) {
    return join({process.shared.pool_of(type).name, "[", process.out.as_argument(handle).text, "]"});
}

void operate(Process& process, const std::string& statement, const std::string& guard) {
    process.out.let_others_run();
    process.out.atomically([&] {
        if (!guard.empty()) process.out.emit(guard);
        process.out.emit(statement);
        process.out.note_write();
    });
}

Term wait_on(Process& process, const Expr& object, std::string_view guard, std::string_view action) {
    // In `atomic`, a shared index is read again each time that the thread tries.
    Condition waits;
    if (process.out.is_atomic() && !has_effects(object)) {
        waits = process.out.condition([&] { return scalar_of(process, object); });
    } else {
        waits.term = process.out.repeatable(scalar_of(process, object));
    }
    Term handle = std::move(waits.term);
    waits.term = {.text = about(guard, join({process.shared.pool_of(object.type).name, "[", handle.text, "]"})),
                  .is_atom = false};
    process.out.let_others_run();
    process.out.atomically([&] {
        process.out.wait_until(waits, object.span);
        if (!action.empty()) process.out.emit(about(action, object_at(process, object.type, handle)));
        process.out.note_write();
    });
    return handle;
}

Terms on_object(Process& process, const Expr& expr) {
    const Expr& object = expr.operands[0];
    // With a timeout of -1 written out, a try is the plain wait.
    const Expr* timeout = timeout_of(expr);
    const bool is_endless =
        timeout != nullptr && timeout->kind == ExprKind::literal && timeout->value == infinite_timeout;
    switch (expr.builtin) {
        case Builtin::monitor_try_enter:
            if (!is_endless) break;
            [[fallthrough]];
        case Builtin::monitor_enter: wait_on(process, object, "can_enter(@)", "enter(@)"); return {fixed_term("true")};
        case Builtin::enter_read_lock: wait_on(process, object, "can_read(@)", "enter_read(@)"); return {};
        case Builtin::semaphore_wait_timed:
            if (!is_endless) break;
            [[fallthrough]];
        case Builtin::semaphore_wait: wait_on(process, object, "@.count > 0", "@.count--"); return {fixed_term("true")};
        case Builtin::countdown_wait: wait_on(process, object, "@.count == 0", ""); return {};
        case Builtin::event_wait:
            wait_on(process, object, "@.count",
                    object.type.object() == ObjectKind::auto_reset_event ? "@.count = false" : "");
            return {fixed_term("true")};
        default: break;
    }
    const std::vector<Terms> operands = values_of(process, expr.operands);
    // In `atomic`, the operation could change what a shared index is made of.
    const Term& handle = operands[0][0];
    const std::string name = object_at(process, object.type, handle.is_shared ? process.out.pinned(handle) : handle);
    const auto given_timeout = [&] {
        return timeout == nullptr ? Timeout() : Timeout(expr, process.out.pinned(operands[1][0]));
    };
    switch (expr.builtin) {
        case Builtin::monitor_try_enter:
            return {attempt(process, expr, given_timeout(), name, "can_enter(@)", "try_enter")};
        case Builtin::semaphore_wait_timed:
            return {attempt(process, expr, given_timeout(), name, "@.count > 0", "try_acquire")};
        case Builtin::event_is_set:
        case Builtin::current_count: return load(process, {.cells = {name + ".count"}, .is_shared = true});
        case Builtin::monitor_wait:
        case Builtin::monitor_wait_timed: return {monitor_wait(process, expr, given_timeout(), name)};
        case Builtin::enter_write_lock:
            operate(process, about("join_writers(@)", name));
            operate(process, about("enter_write(@)", name), about("can_write(@)", name));
            return {};
        case Builtin::barrier_signal_and_wait:
            operate(process, about("arrive(@)", name));
            operate(process, about("!@.waits[_pid]", name));
            return {};
        default: break;
    }
    return in_one_step(process, expr, name,
                       operands.size() > 1 ? process.out.as_argument(process.out.pinned(operands[1][0])).exact() : "");
}

}  // namespace interleave::promela
