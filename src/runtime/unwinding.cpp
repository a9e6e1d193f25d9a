#include "src/runtime/unwinding.h"

#include "src/runtime/coroutines.h"
#include "src/runtime/teller.h"

namespace interleave::runtime {
namespace {

// A handler of a frame. A filter's frame stands for that filter's saying no.
struct Catcher {
    std::size_t frame = 0;
    std::size_t handler = 0;
};

constexpr std::uint64_t unknown_handler = ~std::uint64_t{0};

// Counts from the top frame, so that it does not depend on what is under a coroutine.
Value value_of(const Thread& thread, Catcher catcher) {
    return {std::uint64_t{thread.frames.size() - 1 - catcher.frame} << 32 | catcher.handler, Value::handler};
}

Catcher catcher_of(const Thread& thread, Value value) {
    return {thread.frames.size() - 1 - static_cast<std::size_t>(value.bits >> 32),
            static_cast<std::uint32_t>(value.bits)};
}

bool covers(const image::Handler& handler, const Frame& frame) {
    return handler.begin < frame.pc && frame.pc <= handler.end;
}

void go_to_handler(Step& step, const image::Handler& handler, Value exception) {
    Thread& thread = *step.thread;
    Frame& frame = thread.frames.back();
    frame.pc = handler.target;
    thread.stack.top = frame.base + step.common.function(frame.function).frame_slots;
    thread.stack.push(exception);
    if (!thread.hoists.empty()) leave_loops(step.common, *step.world, thread, frame.pc);
}

void find_catcher(Step& step, Value exception, Catcher from);

void finish_filter(Step& step, bool accepts);

void unwind(Step& step, Value exception, Catcher catcher) {
    Thread& thread = *step.thread;
    while (true) {
        const Frame frame = thread.frames.back();
        if (frame.kind == Frame::Kind::filter) {
            finish_filter(step, false);
            return;
        }
        const bool is_last = catcher.frame + 1 == thread.frames.size();
        const std::vector<image::Handler>& handlers = step.common.function(frame.function).handlers;
        for (std::size_t index = 0; index < handlers.size(); ++index) {
            const bool catches = is_last && index == catcher.handler;
            if (!catches && !(handlers[index].is_finally && covers(handlers[index], frame))) continue;
            go_to_handler(step, handlers[index], exception);
            if (!catches) thread.stack.push(value_of(thread, catcher));
            return;
        }
        if (frame.kind == Frame::Kind::coroutine) finish_coroutine(step, frame);
        thread.stack.top = frame.start;
        thread.frames.pop_back();
    }
}

void finish_filter(Step& step, bool accepts) {
    Thread& thread = *step.thread;
    thread.stack.top = thread.frames.back().start;
    thread.frames.pop_back();
    const Catcher catcher = catcher_of(thread, thread.stack.pop());
    const Value exception = thread.stack.pop();
    if (accepts) {
        unwind(step, exception, catcher);
    } else {
        find_catcher(step, exception, {catcher.frame, catcher.handler + 1});
    }
}

void run_filter(Step& step, Value exception, Catcher catcher, int filter) {
    Thread& thread = *step.thread;
    const Frame owner = thread.frames[catcher.frame];
    thread.stack.push(exception);
    thread.stack.push(value_of(thread, catcher));
    thread.frames.push_back({owner.function, filter, owner.base, thread.stack.top, Frame::Kind::filter});
    thread.stack.push(exception);
}

void find_catcher(Step& step, Value exception, Catcher from) {
    Thread& thread = *step.thread;
    const image::ClassId type = step.common.class_of(*step.world, exception);
    for (std::size_t depth = from.frame + 1; depth-- > 0; from.handler = 0) {
        const Frame& frame = thread.frames[depth];
        if (frame.kind == Frame::Kind::filter) {
            unwind(step, exception, {depth});
            return;
        }
        const std::vector<image::Handler>& handlers = step.common.function(frame.function).handlers;
        for (std::size_t index = from.handler; index < handlers.size(); ++index) {
            const image::Handler& handler = handlers[index];
            if (handler.is_finally || !covers(handler, frame)) continue;
            if (handler.test >= 0 && !step.common.passes(type, handler.test)) continue;
            if (handler.filter >= 0) {
                run_filter(step, exception, {depth, index}, handler.filter);
            } else {
                unwind(step, exception, {depth, index});
            }
            return;
        }
    }
    thread.stack.push(exception);
    thread.is_crashing = true;
    crash(step);
}

}  // namespace

void throw_value(Step& step) {
    const Value exception = step.thread->stack.pop();
    if (exception.is_zero()) {
        step.fault(image::Fault::null_reference);
        return;
    }
    if (step.teller != nullptr) step.teller->tell_throw(exception);
    find_catcher(step, exception, {step.thread->frames.size() - 1});
}

void end_filter(Step& step) {
    finish_filter(step, !step.thread->stack.pop().is_zero());
}

void end_finally(Step& step) {
    const Value handler = step.thread->stack.pop();
    const Value exception = step.thread->stack.pop();
    if (handler.bits == unknown_handler) {
        find_catcher(step, exception, {step.thread->frames.size() - 1});
    } else {
        unwind(step, exception, catcher_of(*step.thread, handler));
    }
}

// In a level, it counts the step that throws.
void crash(Step& step) {
    if (!step.common.settings.is_level && !step.take_turn()) {
        if (step.status == Status::waits_its_turn) step.status = Status::paused;
        return;
    }
    step.end(Result::exception);
    if (step.teller != nullptr) step.teller->blame_exception(step.thread->stack.peek());
}

Value detached_handler(Value handler) {
    return handler.bits >> 32 == 0 ? handler : Value{unknown_handler, Value::handler};
}

}  // namespace interleave::runtime
