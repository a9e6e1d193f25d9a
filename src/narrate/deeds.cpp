#include "src/narrate/deeds.h"

#include "src/io/terminal_text.h"
#include "src/narrate/values.h"

namespace interleave::narrate {

using runtime::Datum;
using runtime::Event;

// If it is the bug, the conclusion has all of it.
constexpr std::size_t longest_message = 56;

DeedTeller::DeedTeller(const Film& film, const Names& names, bool shows_all_steps)
    : film_(&film), names_(&names), shows_all_steps_(shows_all_steps) {
    for (const image::Function& function : film.image().functions) {
        for (const image::Instruction& instruction : function.code) {
            if (instruction.access == image::Access::low_half) torn_places_.insert(instruction.place);
        }
    }
    for (const runtime::Story& story : film.stories) {
        for (const Event& event : story.events) {
            if (event.is_shared && (event.kind == Event::Kind::write || event.kind == Event::Kind::update)) {
                changing_.emplace(event.target.object, event.target.slot);
            }
        }
    }
}

std::string DeedTeller::library_call(const Event& event) const {
    if (event.library_call == image::FunctionId::none) return {};
    return without_type_arguments(film_->function(event.library_call).name);
}

bool DeedTeller::is_users_variable(const Event& event) const {
    if (slot_of(film_->image(), event.target) == nullptr) return false;
    const image::Class& holder = film_->class_of(event.target.type);
    if (holder.shape == image::Shape::closure) return false;
    if (holder.shape != image::Shape::array) return !holder.is_library;
    const bool is_own_access =
        event.function != image::FunctionId::none && event.library_call == image::FunctionId::none;
    return is_own_access || names_->has_name(event.target);
}

// The way to an object is no news if it never changes.
bool DeedTeller::is_worth_telling(const Event& event) const {
    if (shows_all_steps_ || event.stale > 0 || event.is_kept) return true;
    if (!event.is_shared) return false;
    if (event.kind != Event::Kind::read || changing_.contains({event.target.object, event.target.slot})) return true;
    return event.value.kind != Datum::Kind::object && !slot_of(film_->image(), event.target)->is_readonly;
}

std::string DeedTeller::access(const Event& event) const {
    const image::Slot* slot = slot_of(film_->image(), event.target);
    const std::string name = names_->variable(event.target);
    const std::string value = names_->value(event.value, slot);
    switch (event.kind) {
        case Event::Kind::hoist: return "hoists " + name + " out of the loop";
        case Event::Kind::write_through: return name + " = " + value + " reaches memory";
        case Event::Kind::update: {
            const std::string old = names_->value(event.old, slot);
            return old == value ? "finds " + name + " = " + old + ", and leaves it"
                                : "changes " + name + " from " + old + " to " + value + ", atomically";
        }
        case Event::Kind::write:
            return "writes " + name + " = " + value +
                   (event.stale > 0 ? " (ordered before " + counted(event.stale, "write") + " made earlier)" : "");
        default: break;
    }
    const std::string read = "reads " + name + " = " + value;
    if (event.is_kept) return read + " (hoisted)";
    return event.stale > 0 ? read + " (stale: the newest value is " + names_->value(event.old, slot) + ')' : read;
}

// A decimal is copied in three steps, of which the last tells of all. Nothing if the access is to no decimal.
std::optional<std::string> DeedTeller::access_to_decimal(const Event& event, int thread) {
    constexpr std::array<std::string_view, 3> parts = {"flags", "high", "low"};
    const auto is_part = [&](int offset, std::size_t part) {
        Datum address = event.target;
        address.slot += offset;
        const image::Slot* slot = address.slot >= 0 ? slot_of(film_->image(), address) : nullptr;
        return slot != nullptr && ('.' + slot->path).ends_with('.' + std::string(parts[part]));
    };
    for (std::size_t part = 0; part < parts.size() && !shows_all_steps_; ++part) {
        const int first = -static_cast<int>(part);
        if (!is_part(first, 0) || !is_part(first + 1, 1) || !is_part(first + 2, 2)) continue;
        std::array<std::uint64_t, 3>& copied = decimals_[thread];
        copied[part] = event.value.bits;
        if (event.stale > 0) break;
        if (part + 1 < parts.size() || !event.is_shared) return "";
        const std::string name = names_->variable(event.target);
        return (event.kind == Event::Kind::read ? "reads " : "writes ") + name.substr(0, name.rfind('.')) + " = " +
               decimal_text(copied[0], copied[1], copied[2]) +
               (note_on_overwriting(event, thread).empty() ? "" : ", over what was written after this thread's read");
    }
    return std::nullopt;
}

std::string DeedTeller::monitor(const Event& event) const {
    const std::string gate = names_->object(event.target);
    switch (event.kind) {
        case Event::Kind::lock: return "locks " + gate;
        case Event::Kind::lock_failed: return "fails to lock " + gate;
        case Event::Kind::unlock: return "unlocks " + gate;
        case Event::Kind::wait: return "unlocks " + gate + ", and waits for a pulse";
        case Event::Kind::pulse: return "pulses " + gate;
        default: return (event.value.bits != 0 ? "wakes, and locks " : "wakes with no pulse, and locks ") + gate;
    }
}

std::string DeedTeller::inside_library(const Event& event) const {
    const std::string call = library_call(event);
    if (!event.is_shared || call.empty() || event.function == image::FunctionId::none) return {};
    const std::string owner = call.substr(0, call.find('.'));
    const std::string method = call.substr(call.find_last_of('.') + 1);
    const bool is_plumbing = owner.find("Awaiter") != std::string::npos || owner.starts_with("Async") ||
                             owner == "Delegate" || owner == "Parallel";
    if (is_plumbing && !shows_all_steps_) return {};
    const std::string staleness = event.stale > 0 ? ", and sees stale contents" : "";
    const bool is_named = names_->has_name(event.target);
    if (method.starts_with("MoveNext")) {
        return "asks " + (is_named ? names_->object(event.target) + ' ' : "") + "for the next item" + staleness;
    }
    // Only some of a call's events are on its receiver.
    const bool has_receiver = film_->function(event.library_call).has_receiver;
    const bool is_receiver =
        has_receiver && is_named && without_type_arguments(film_->class_of(event.target.type).name) == owner;
    if (method.starts_with("this[")) return "indexes " + (is_named ? names_->object(event.target) : owner) + staleness;
    return "calls " +
           (is_receiver    ? names_->object(event.target) + '.' + method
            : has_receiver ? method
                           : call) +
           staleness;
}

// A `finally` or a `throw;` sends an exception on, which is no news. A task brings it to another place.
std::string DeedTeller::thrown(const Event& event, int thread) {
    if (event.value.kind != Datum::Kind::object || event.function == image::FunctionId::none) return {};
    const std::string& type = film_->class_of(event.value.type).name;
    const std::pair place(thread, line_at(film_->image(), event.place));
    const auto [last, is_new] = throws_.try_emplace(event.value.object, place);
    if (is_new) return "throws " + type + (event.text.empty() ? "" : ": " + string_text(event.text, longest_message));
    const bool is_elsewhere = std::exchange(last->second, place) != place;
    return is_elsewhere && event.library_call != image::FunctionId::none ? "throws that " + type + " again" : "";
}

std::string DeedTeller::note_on_overwriting(const Event& event, int thread) {
    Usage& usage = usages_[{event.target.object, event.target.slot}];
    const bool was_read = usage.readers.contains(thread);
    const bool is_lost = event.kind == Event::Kind::write && was_read && usage.readers[thread] != usage.writes;
    const int loser = usage.writer;
    if (event.kind == Event::Kind::read) {
        usage.readers[thread] = usage.writes - event.stale;
    } else if (event.kind == Event::Kind::write || event.old.bits != event.value.bits ||
               event.old.object != event.value.object) {
        usage.readers.erase(thread);
        usage.writer = thread;
        ++usage.writes;
    }
    if (!is_lost || loser == thread || event.stale > 0) return {};
    return ", over the " + names_->value(event.old, slot_of(film_->image(), event.target)) + " that " +
           names_->thread(loser) + " wrote after this thread's read";
}

std::string DeedTeller::tell(const Event& event, int thread) {
    const std::string call = library_call(event);
    const bool is_users = event.function != image::FunctionId::none;
    switch (event.kind) {
        case Event::Kind::statement:
        case Event::Kind::local: return {};
        case Event::Kind::read:
        case Event::Kind::write:
        case Event::Kind::update:
            if (!is_users_variable(event)) return inside_library(event);
            if (std::optional<std::string> deed = access_to_decimal(event, thread)) return *std::move(deed);
            if (!is_worth_telling(event)) return {};
            if (torn_places_.contains(event.place)) return access(event) + " (by halves of 32 bits)";
            return access(event) + note_on_overwriting(event, thread);
        case Event::Kind::hoist: return access(event);
        case Event::Kind::write_through: return is_users_variable(event) ? access(event) : std::string();
        case Event::Kind::fence: return call.ends_with("MemoryBarrier") ? "fence" : "";
        case Event::Kind::lock:
        case Event::Kind::lock_failed:
        case Event::Kind::unlock:
        case Event::Kind::wait:
        case Event::Kind::resume:
        case Event::Kind::pulse:
            if (is_users && (call.empty() || call.starts_with("Monitor.") || call.starts_with("Lock."))) {
                return event.is_shared || shows_all_steps_ ? monitor(event) : std::string();
            }
            return inside_library(event);
        case Event::Kind::atomic: return inside_library(event);
        case Event::Kind::start: return is_users || shows_all_steps_ ? "starts " + names_->thread(event.thread) : "";
        case Event::Kind::end: return names_->is_librarys_thread(thread) && !shows_all_steps_ ? "" : "ends";
        case Event::Kind::choice:
            if (!call.starts_with("Random.") && !shows_all_steps_) return {};
            return "picks choice " + std::to_string(event.value.bits + 1) + " of " + std::to_string(event.old.bits);
        case Event::Kind::timeout: return !is_users ? "" : call == "Thread.Sleep" ? "sleeps" : "times out";
        case Event::Kind::print:
            return "prints " + string_text(std::string_view(event.text)
                                               .substr(0, event.text.size() - (event.text.ends_with('\n') ? 1 : 0)));
        case Event::Kind::suspended:
        case Event::Kind::resumed:
            if (event.target.kind != Datum::Kind::object ||
                !film_->class_of(event.target.type).name.starts_with("AsyncDriver"))
                return {};
            return event.kind == Event::Kind::suspended ? "suspends" : "resumes";
        case Event::Kind::remark: return event.text;
        case Event::Kind::thrown: return thrown(event, thread);
    }
    return {};
}

}  // namespace interleave::narrate
