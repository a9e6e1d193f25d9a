#include "tests/programs/tool/raw_story.h"

#include <algorithm>
#include <span>

namespace interleave::program {
namespace {

using Kind = runtime::Event::Kind;

std::string raw_datum(const image::Image& image, const runtime::Datum& datum) {
    if (datum.kind == runtime::Datum::Kind::text) return '"' + datum.text + '"';
    if (datum.type == image::ClassId::none) return std::to_string(static_cast<std::int64_t>(datum.bits));
    return image.classes[static_cast<std::size_t>(datum.type)].name + "#" + std::to_string(datum.object);
}

std::string raw_variable(const image::Image& image, const runtime::Datum& target) {
    if (target.type == image::ClassId::none) return "?";
    const image::Class& type = image.classes[static_cast<std::size_t>(target.type)];
    const bool has_name = type.shape != image::Shape::array && target.slot < std::ssize(type.slots);
    return raw_datum(image, target) + "." + (has_name ? type.slots[target.slot].path : std::to_string(target.slot));
}

std::string name_of_function(const image::Image& image, image::FunctionId function) {
    return function == image::FunctionId::none ? "" : image.functions[static_cast<std::size_t>(function)].name;
}

std::string raw_calls(const image::Image& image, std::span<const runtime::Call> calls) {
    std::string text;
    for (auto call = calls.rbegin(); call != calls.rend(); ++call)
        text += "    at " + name_of_function(image, call->function) + " " + raw_place(image, call->place) + "\n";
    return text;
}

std::string raw_event(const image::Image& image, const runtime::Event& event) {
    const std::string value = raw_datum(image, event.value);
    const std::string target = raw_datum(image, event.target);
    const auto access = [&](const char* verb) {
        return event.is_shared ? verb + raw_variable(image, event.target) + " = " + value : std::string();
    };
    switch (event.kind) {
        case Kind::statement:
        case Kind::local: return {};
        case Kind::read: return access("read ");
        case Kind::write: return access("write ");
        case Kind::update: return access("update ");
        case Kind::write_through: return access("write through ");
        case Kind::hoist: return "hoist " + raw_variable(image, event.target);
        case Kind::fence: return "fence";
        case Kind::lock: return "lock " + target;
        case Kind::lock_failed: return "fail to lock " + target;
        case Kind::unlock: return "unlock " + target;
        case Kind::wait: return "wait on " + target;
        case Kind::resume: return "resume on " + target;
        case Kind::pulse: return "pulse " + target;
        case Kind::atomic: return "atomic " + target;
        case Kind::start: return "start thread " + std::to_string(event.thread);
        case Kind::suspended: return "suspend";
        case Kind::resumed: return "go on";
        case Kind::end: return "end";
        case Kind::choice: return "choose " + value;
        case Kind::timeout: return "time out";
        case Kind::print: return "print " + event.text.substr(0, event.text.find('\n'));
        case Kind::remark: return "remark " + event.text;
        case Kind::thrown: return "throw " + value + " " + event.text;
    }
    return {};
}

}  // namespace

std::string raw_place(const image::Image& image, std::uint32_t place) {
    if (place >= image.places.size()) return "?";
    const image::Location& at = image.places[place];
    return image.files[at.file]->name() + ":" + std::to_string(at.line);
}

std::string raw_move(const image::Image& image, const runtime::Story& story) {
    const int stale = story.successor.move.stale;
    std::string text = "thread " + std::to_string(story.thread) + (stale > 0 ? " stale" : "") + "\n";
    for (const runtime::Event& event : story.events) {
        const std::string what = raw_event(image, event);
        if (what.empty()) continue;
        text += "    " + what + "    " + raw_place(image, event.place) + " " +
                name_of_function(image, event.library_call) + "\n";
    }
    return text;
}

std::string raw_ending(const image::Image& image, const runtime::Story& story) {
    std::string text;
    switch (story.successor.result) {
        case runtime::Result::exception: text = "unhandled " + raw_datum(image, story.culprit); break;
        case runtime::Result::unsafe_call: text = "unsafe call on " + raw_datum(image, story.culprit); break;
        case runtime::Result::failure: text = "failure"; break;
        case runtime::Result::exits: text = "exit"; break;
        default: text = "cut, as " + story.successor.cause;
    }
    return text + ": " + story.message + "\n" + raw_calls(image, story.calls);
}

std::string raw_threads(const image::Image& image, const runtime::Snapshot& snapshot) {
    std::string text;
    for (const runtime::ThreadSnapshot& thread : snapshot.threads) {
        const bool waits = thread.wait != runtime::ThreadSnapshot::Wait::none;
        text += "thread " + std::to_string(thread.serial) + " " + thread.name +
                (waits ? " waits for " + raw_datum(image, thread.waits_for) : "") + "\n" +
                raw_calls(image, thread.calls);
    }
    return text;
}

}  // namespace interleave::program
