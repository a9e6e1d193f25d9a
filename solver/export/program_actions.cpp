// Takes the actions of a program's move from the events of its story.
#include <algorithm>
#include <utility>

#include "solver/export/actions.h"
#include "src/narrate/values.h"

namespace interleave {
namespace {

using runtime::Datum;
using runtime::Event;

// An object's serial depends on the state, so it goes by the variable that holds it, or else by its type.
class ProgramActions {
public:
    ProgramActions(const image::Image& image, runtime::Snapshot before, int place, Shown shown)
        : image_(image), before_(std::move(before)), shown_(shown) {
        const int entry = before_.threads[place].standing.entry;
        thread_ = entry >= 0 ? image.entries[entry].name : "thread";
    }

    std::vector<Action> of(const runtime::Story& story) && {
        for (const Event& event : story.events) add(event);
        if (shown_ == Shown::accesses && story.successor.move.kind == runtime::MoveKind::wake) add("wake", {});
        return std::move(actions_);
    }

private:
    void add(const Event& event) {
        using Kind = Event::Kind;
        if (event.kind == Kind::print) add_lines(event.text);
        if (shown_ == Shown::output) return;
        if (event.kind == Kind::fence) add("fence", {});
        if (event.kind == Kind::start) add("start", {});
        if (event.kind == Kind::write_through) add_access("flush", event, event.value);
        if (!event.is_shared || event.is_kept) return;
        switch (event.kind) {
            case Kind::read: add_access("read", event, event.value); break;
            case Kind::write: add_access("write", event, event.value); break;
            case Kind::update:
                add_access("read", event, event.old);
                if (add_access("write", event, event.value)) actions_.back().comes_later = false;
                break;
            case Kind::lock:
            case Kind::resume: add("lock", {name_of_object(event.target)}); break;
            case Kind::lock_failed: add("miss", {name_of_object(event.target)}); break;
            case Kind::unlock: add("unlock", {name_of_object(event.target)}); break;
            case Kind::wait: add("wait", {name_of_object(event.target)}); break;
            case Kind::pulse: add("pulse", {name_of_object(event.target)}); break;
            case Kind::atomic: add_library_call(event); break;
            default: break;
        }
    }

    void add(std::string name, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), thread_);
        actions_.push_back({std::move(name), std::move(arguments), true});
    }

    void add_lines(const std::string& text) {
        for (std::size_t begin = 0; begin < text.size();) {
            const std::size_t end = std::min(text.find('\n', begin), text.size() - 1) + 1;
            actions_.emplace_back(action_of_printing(text.substr(begin, end - begin))).comes_later = true;
            begin = end;
        }
    }

    // False if the library hides it.
    bool add_access(std::string name, const Event& event, const Datum& value) {
        const image::Class& type = class_of(event.target);
        const image::Slot* slot = narrate::slot_of(image_, event.target);
        const bool is_array = type.shape == image::Shape::array;
        if (slot == nullptr || (type.is_library && !is_array && event.library_call != image::FunctionId::none)) {
            add_library_call(event);
            return false;
        }
        add(std::move(name), {is_array ? name_of_object(event.target) + narrate::suffix_of(image_, event.target)
                                       : name_of_slot(type, *slot),
                              text_of(value, slot)});
        return true;
    }

    // All that a step does within one call of the library is one action.
    void add_library_call(const Event& event) {
        if (event.library_call == image::FunctionId::none ||
            std::exchange(last_call_, event.library_call) == event.library_call)
            return;
        add("use",
            {name_of_object(event.target),
             narrate::without_type_arguments(image_.functions[static_cast<std::size_t>(event.library_call)].name)});
    }

    [[nodiscard]] const image::Class& class_of(const Datum& object) const {
        return image_.classes[static_cast<std::size_t>(object.type)];
    }

    [[nodiscard]] std::string name_of_slot(const image::Class& type, const image::Slot& slot) const {
        const bool is_own_name = type.shape == image::Shape::cell || type.shape == image::Shape::closure;
        return is_own_name ? slot.path : type.name + '.' + slot.path;
    }

    [[nodiscard]] std::string name_of_object(const Datum& object) const {
        if (object.kind != Datum::Kind::object) return text_of(object, nullptr);
        std::vector<std::string> holders;
        for (const runtime::ObjectSnapshot& holder : before_.objects) {
            const image::Class& type = image_.classes[static_cast<std::size_t>(holder.type)];
            if (type.is_library || type.shape == image::Shape::array) continue;
            for (std::size_t at = 0; at < std::min(type.slots.size(), holder.slots.size()); ++at) {
                if (holder.slots[at].object == object.object && !type.slots[at].path.empty())
                    holders.push_back(name_of_slot(type, type.slots[at]));
            }
        }
        return holders.empty() ? class_of(object).name : std::ranges::min(holders);
    }

    [[nodiscard]] std::string text_of(const Datum& value, const image::Slot* slot) const {
        switch (value.kind) {
            case Datum::Kind::number: return narrate::number_text(image_, value.bits, slot);
            case Datum::Kind::text: return "'" + value.text + "'";
            case Datum::Kind::local: return "ref";
            default: return class_of(value).name;
        }
    }

    const image::Image& image_;
    runtime::Snapshot before_;
    Shown shown_;
    std::string thread_;
    image::FunctionId last_call_ = image::FunctionId::none;
    std::vector<Action> actions_;
};

}  // namespace

ActionsOf actions_in(const program::ProgramGraph& program, Shown shown) {
    return [&program, shown](StateIndex from, std::size_t arc) {
        const runtime::Move& move = program.move(program.graph().arcs[arc].label);
        runtime::Playback playback(program.machine(), program.state(from));
        ProgramActions actions(program.machine().image(), playback.snapshot(), move.thread, shown);
        return std::move(actions).of(playback.play(move).value_or(runtime::Story{}));
    };
}

}  // namespace interleave
