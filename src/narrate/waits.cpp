#include "src/narrate/waits.h"

#include <algorithm>

#include "src/narrate/values.h"

namespace interleave::narrate {
namespace {

runtime::Datum reference_to(const runtime::ObjectSnapshot& object) {
    return {.kind = runtime::Datum::Kind::object, .type = object.type, .object = object.serial};
}

std::string in_backticks(const std::string& name) {
    return '`' + name + '`';
}

}  // namespace

Waits::Waits(const Film& film, const Names& names) : film_(&film), names_(&names) {
    for (const Object& object : film.last.objects) {
        for (const runtime::Datum& held : object.slots) {
            if (held.kind == runtime::Datum::Kind::object) referrers_[held.object].push_back(&object);
        }
    }
}

const Waits::Object* Waits::field(const Object& object, std::string_view name) const {
    const image::Class& type = film_->class_of(object.type);
    if (!type.is_library || type.shape != image::Shape::object) return nullptr;
    for (std::size_t at = 0; at < std::min(type.slots.size(), object.slots.size()); ++at) {
        if (type.slots[at].path == name && object.slots[at].kind == runtime::Datum::Kind::object) {
            return film_->object(object.slots[at].object);
        }
    }
    return nullptr;
}

const Waits::Object* Waits::source_of(int task) const {
    const auto found = referrers_.find(task);
    if (found == referrers_.end()) return nullptr;
    const auto source = std::ranges::find_if(found->second, [&](const Object* each) {
        return film_->class_of(each->type).name.starts_with("TaskCompletionSource") &&
               field(*each, "task") == film_->object(task);
    });
    return source != found->second.end() ? *source : nullptr;
}

// The nearest object of the library that has a name and leads to this one, such as a queue.
const Waits::Object* Waits::container_of(int object) const {
    std::vector<int> queue{object};
    std::set<int> seen{object};
    for (std::size_t at = 0; at < queue.size(); ++at) {
        const auto found = referrers_.find(queue[at]);
        if (found == referrers_.end()) continue;
        for (const Object* each : found->second) {
            const image::Class& type = film_->class_of(each->type);
            if (!seen.insert(each->serial).second || type.shape == image::Shape::coroutine) continue;
            if (type.is_library && type.shape == image::Shape::object && names_->has_name(reference_to(*each)))
                return each;
            queue.push_back(each->serial);
        }
    }
    return nullptr;
}

bool Waits::is_running(const Object& driver) const {
    const auto is_drivers = [&](const runtime::Call& call) {
        return !call.slots.empty() && call.slots[0].kind == runtime::Datum::Kind::object &&
               call.slots[0].object == driver.serial;
    };
    return std::ranges::any_of(film_->last.threads, [&](const runtime::ThreadSnapshot& thread) {
        return std::ranges::any_of(thread.calls, is_drivers);
    });
}

runtime::Call Waits::call_in(const Object& coroutine) const {
    if (coroutine.slots.size() < 2 || coroutine.slots[0].bits >= film_->image().functions.size()) return {};
    const auto function = static_cast<image::FunctionId>(coroutine.slots[0].bits);
    const std::vector<image::Instruction>& code = film_->function(function).code;
    const auto pc = static_cast<std::size_t>(coroutine.slots[1].bits);
    if (pc == 0 || pc > code.size() || code[pc - 1].op != image::Op::suspend) return {.function = function, .pc = -1};
    return {.function = function, .pc = static_cast<int>(pc), .place = code[pc - 1].place};
}

std::string Waits::subject_text(const runtime::Datum& subject) const {
    if (const int thread = names_->thread_of(subject); thread >= 0) return names_->thread_in_prose(thread);
    if (subject.kind != runtime::Datum::Kind::object) return "another thread";
    const Object* object = film_->object(subject.object);
    const image::Class& type = film_->class_of(subject.type);
    if (type.shape == image::Shape::coroutine && object != nullptr &&
        call_in(*object).function != image::FunctionId::none) {
        return in_backticks(film_->function(call_in(*object).function).name);
    }
    if (names_->has_name(subject) || !type.is_library) return in_backticks(names_->object(subject));
    if (const Object* source = source_of(subject.object)) {
        return in_backticks(names_->object(reference_to(*source)) + ".Task");
    }
    const bool is_task = without_type_arguments(type.name) == "Task";
    const Object* container = is_task ? nullptr : container_of(subject.object);
    if (container != nullptr) return in_backticks(names_->object(reference_to(*container)));
    return is_task ? "a task" : in_backticks(names_->object(subject));
}

// A thread that is in a loop that names the queue in which the source lies is the one that should come to it.
void Waits::follow_source(const Object& source, Need& need) const {
    const Object* container = container_of(source.serial);
    if (container == nullptr) return;
    const std::string name = names_->object(reference_to(*container));
    const std::string word = name.substr(name.find_last_of('.') + 1);
    const auto names_it = [&](const image::Instruction& instruction) {
        return line_at(film_->image(), instruction.place).text().find(word) != std::string::npos;
    };
    need.sequel = in_backticks(names_->object(reference_to(source))) + " lies in " + in_backticks(name);
    for (const runtime::ThreadSnapshot& thread : film_->last.threads) {
        for (const runtime::Call& call : thread.calls) {
            const image::Function& function = film_->function(call.function);
            const auto serves = [&](const image::Loop& loop) {
                return loop.begin <= call.pc && call.pc < loop.end &&
                       std::any_of(function.code.begin() + loop.begin, function.code.begin() + loop.end, names_it);
            };
            if (function.is_library || std::ranges::none_of(function.loops, serves)) continue;
            need.thread = thread.serial;
            need.sequel +=
                ", which " + names_->thread_in_prose(thread.serial) + " serves in " + in_backticks(function.name);
            return;
        }
    }
}

Need Waits::need_in_library(const runtime::ThreadSnapshot& thread) const {
    Need need;
    int last_object = -1;
    for (const runtime::Link& link : thread.chain) {
        std::string text = link.text;
        if (const std::size_t at = text.find("{0}"); at != std::string::npos)
            text.replace(at, 3, subject_text(link.subject));
        need.what += (need.what.empty() ? "for " : ", ") + text;
        if (const int other = names_->thread_of(link.subject); other >= 0) need.thread = other;
        if (link.subject.kind == runtime::Datum::Kind::object) last_object = link.subject.object;
    }
    if (const Object* source = source_of(last_object); source != nullptr && need.thread < 0)
        follow_source(*source, need);
    if (!need.what.empty()) return need;

    const auto is_users = [&](const runtime::Call& call) { return !film_->function(call.function).is_library; };
    const auto outermost = std::find_if(thread.calls.rbegin(), thread.calls.rend(), is_users).base();
    if (outermost == thread.calls.end()) return {.what = "for its condition"};
    return {.what = "in " + in_backticks(without_type_arguments(film_->function(outermost->function).name))};
}

Need Waits::need_of(const runtime::ThreadSnapshot& thread) const {
    using Wait = runtime::ThreadSnapshot::Wait;
    const std::string holder = thread.holder >= 0 ? names_->thread_in_prose(thread.holder) : "a thread that has ended";
    switch (thread.wait) {
        case Wait::none: break;
        case Wait::lock:
            return {.what = "for the lock on " + in_backticks(names_->object(thread.waits_for)) + ", which " + holder +
                            " holds",
                    .thread = thread.holder};
        case Wait::pulse: return {.what = "for a pulse on " + in_backticks(names_->object(thread.waits_for))};
        case Wait::initializer:
            return {.what = "for a static constructor, which " + holder + " is running", .thread = thread.holder};
        case Wait::others: return {.what = "for the other threads to end"};
        case Wait::condition: return need_in_library(thread);
    }
    return {};
}

std::vector<Suspension> Waits::suspensions() const {
    std::vector<Suspension> all;
    for (const Object& driver : film_->last.objects) {
        const Object* coroutine = field(driver, "coroutine");
        if (coroutine == nullptr || !film_->class_of(driver.type).name.starts_with("Async")) continue;
        const runtime::Call call = call_in(*coroutine);
        if (call.pc > 0 && !film_->function(call.function).is_library && !is_running(driver))
            all.push_back({call, &driver});
    }
    return all;
}

std::vector<runtime::Call> Waits::suspended_calls() const {
    std::vector<runtime::Call> calls;
    for (const Suspension& each : suspensions()) calls.push_back(each.call);
    return calls;
}

}  // namespace interleave::narrate
