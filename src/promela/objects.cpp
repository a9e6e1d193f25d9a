// Translates operations on shared objects into uses of the prelude.
#include <utility>

#include "src/promela/process.h"

namespace interleave::promela {
namespace {

std::string about(std::string_view pattern, const std::string& object) {
    std::string text;
    for (const char c : pattern) text += c == '@' ? object : std::string(1, c);
    return text;
}

}  // namespace

std::string Process::object_at(const Type& type, const Term& handle) {
    return join({shared_.pool_of(type).name, "[", as_argument(handle).text, "]"});
}

void Process::operate(const std::string& statement, const std::string& guard) {
    let_others_run();
    atomically([&] {
        if (!guard.empty()) emit(guard);
        emit(statement);
        note_write();
    });
}

Term Process::wait_on(const Expr& object, std::string_view guard, std::string_view action) {
    // In `atomic`, a shared index is read again each time that the thread tries.
    Condition waits;
    if (is_atomic_ && !has_effects(object)) {
        waits = condition([&] { return scalar(object); });
    } else {
        waits.term = repeatable(scalar(object));
    }
    Term handle = std::move(waits.term);
    waits.term = {.text = about(guard, join({shared_.pool_of(object.type).name, "[", handle.text, "]"})),
                  .is_atom = false};
    let_others_run();
    atomically([&] {
        wait_until(waits, object.span);
        if (!action.empty()) emit(about(action, object_at(object.type, handle)));
        note_write();
    });
    return handle;
}

Terms Process::on_object(const Expr& expr) {
    const Expr& object = expr.operands[0];
    switch (expr.builtin) {
        case Builtin::monitor_enter: wait_on(object, "can_enter(@)", "enter(@)"); return {};
        case Builtin::enter_read_lock: wait_on(object, "can_read(@)", "enter_read(@)"); return {};
        case Builtin::semaphore_wait: wait_on(object, "@.count > 0", "@.count--"); return {};
        case Builtin::countdown_wait: wait_on(object, "@.count == 0", ""); return {};
        case Builtin::event_wait:
            wait_on(object, "@.count", object.type.object() == ObjectKind::auto_reset_event ? "@.count = false" : "");
            return {fixed_term("true")};
        default: break;
    }
    const std::vector<Terms> operands = values(expr.operands);
    // In `atomic`, the operation could change what a shared index is made of.
    const Term& handle = operands[0][0];
    const std::string name = object_at(object.type, handle.is_shared ? pinned(handle) : handle);
    switch (expr.builtin) {
        case Builtin::event_is_set:
        case Builtin::current_count: return load({.cells = {name + ".count"}, .is_shared = true});
        case Builtin::monitor_wait:
        case Builtin::monitor_wait_timed: return {monitor_wait(expr, name)};
        case Builtin::enter_write_lock:
            operate(about("join_writers(@)", name));
            operate(about("enter_write(@)", name), about("can_write(@)", name));
            return {};
        case Builtin::barrier_signal_and_wait:
            operate(about("arrive(@)", name));
            operate(about("!@.waits[_pid]", name));
            return {};
        default: break;
    }
    return in_one_step(expr, name, operands.size() > 1 ? as_argument(pinned(operands[1][0])).exact() : "");
}

Terms Process::in_one_step(const Expr& expr, const std::string& object, const std::string& amount) {
    Terms result = temporaries_for(expr.type);
    std::string arguments = object;
    std::string_view name;
    switch (expr.builtin) {
        case Builtin::event_set: operate(object + ".count = true"); return {};
        case Builtin::event_reset: operate(object + ".count = false"); return {};
        case Builtin::monitor_try_enter: name = "try_enter"; break;
        case Builtin::monitor_exit: name = "leave"; break;
        case Builtin::monitor_pulse: name = "pulse"; break;
        case Builtin::monitor_pulse_all: name = "pulse_all"; break;
        case Builtin::exit_read_lock: name = "exit_read"; break;
        case Builtin::exit_write_lock: name = "exit_write"; break;
        case Builtin::semaphore_wait_timed: name = "try_acquire"; break;
        default:
            name = expr.builtin == Builtin::countdown_signal ? "count_down" : "count_up";
            if (expr.builtin == Builtin::semaphore_release) name = "release";
            arguments += ", " + amount;
    }
    if (!result.empty()) arguments += ", " + result[0].text;
    operate(join({name, "(", arguments, ")"}));
    return result;
}

Term Process::monitor_wait(const Expr& expr, const std::string& object) {
    const bool is_timed = expr.builtin == Builtin::monitor_wait_timed;
    const Term held = temporary();
    const Term was_pulsed = temporary();
    operate(join({"begin_wait(", object, ", ", held.text, ")"}));
    let_others_run();
    const std::string pulsed = about("@.place[_pid] == 0", object);
    if (is_timed || program_.headers.rules.allow_spurious_wakeup) {
        // A spurious wakeup does not save a deadlock, so the thread may also commit itself to waiting for a pulse.
        out_.line("if");
        out_.line(join({":: ", is_timed ? "" : "true -> ", pulsed, " -> ", was_pulsed.text, " = true"}));
        out_.line(join({":: atomic { ", object, ".place[_pid] != 0 -> wake(", object, ", ", was_pulsed.text, ") }"}));
        emit("fi");
    } else {
        emit(pulsed);
    }
    operate(join({"end_wait(", object, ", ", held.text, ")"}), object + ".owner == 0");
    return is_timed ? was_pulsed : fixed_term("true");
}

Terms Process::on_collection(const Expr& expr) {
    if (expr.builtin == Builtin::concurrent_try_dequeue) return {try_dequeue(expr)};
    if (expr.builtin == Builtin::collection_add || expr.builtin == Builtin::concurrent_enqueue) {
        add_item(expr);
        return {};
    }
    const Type& type = expr.operands[0].type;
    if (expr.builtin == Builtin::collection_count) {
        return load({.cells = {object_at(type, scalar(expr.operands[0])) + ".count"}, .is_shared = true});
    }
    const std::string object = object_at(type, pinned(scalar(expr.operands[0])));
    const std::string has_item = about("throws_unless(@.count > 0)", object);
    const bool takes_two_steps = expr.builtin == Builtin::collection_take;
    if (takes_two_steps) operate(about("begin_call(@); ", object) + has_item);
    Terms item = temporaries_for(expr.type);
    let_others_run();
    atomically([&] {
        emit(takes_two_steps ? object + ".busy = false" : has_item);
        take_item(expr, object, item);
    });
    return item;
}

void Process::add_item(const Expr& expr) {
    std::vector<Terms> operands = values(expr.operands);
    const Type& type = expr.operands[0].type;
    const std::string object = object_at(type, pinned(operands[0][0]));
    std::string finish = about("make_room(@)", object);
    for (std::size_t i = 0; i < operands[1].size(); ++i) {
        const Term& part = operands[1][i];
        finish += join({"; ", object, ".", shared_.pool_of(type).items[i].name, "[", object,
                        ".count - 1] = ", part.is_shared ? pinned(part).text : part.text});
    }
    if (expr.builtin == Builtin::collection_add) operate(about("begin_call(@)", object));
    operate(finish);
}

void Process::take_item(const Expr& expr, const std::string& object, const Terms& item) {
    const Type& type = expr.operands[0].type;
    const bool is_stack = type.object() == ObjectKind::stack;
    const bool peeks = expr.builtin == Builtin::collection_peek;
    if (!peeks) emit(object + ".count--");
    for (std::size_t i = 0; i < item.size(); ++i) {
        const std::string cells = join({object, ".", shared_.pool_of(type).items[i].name});
        emit(peeks ? join({item[i].text, " = ", cells, "[", is_stack ? object + ".count - 1" : "0", "]"})
                   : join({is_stack ? "take_newest(" : "take_oldest(", cells, ", ", object, ".count, ", item[i].text,
                           ")"}));
    }
    note_write();
}

Term Process::try_dequeue(const Expr& expr) {
    const std::string object = object_at(expr.operands[0].type, pinned(scalar(expr.operands[0])));
    const Place target = place(expr.operands[1], true);
    const Terms item = temporaries_for(expr.operands[1].type);
    Term found = temporary();
    let_others_run();
    atomically([&] {
        emit(join({found.text, " = (", object, ".count > 0)"}));
        Script take = capture([&] { take_item(expr, object, item); });
        out_.if_else(found.text, std::move(take), capture([&] {
                         for (const Term& part : item) emit(part.text + " = 0");
                     }));
    });
    store(target, item);
    return found;
}

}  // namespace interleave::promela
