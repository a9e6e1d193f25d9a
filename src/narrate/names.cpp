#include "src/narrate/names.h"

#include <algorithm>

#include "src/narrate/values.h"

namespace interleave::narrate {

using runtime::Datum;
using runtime::Event;

std::string stem_of(const image::Class& type) {
    const std::string plain = without_type_arguments(type.name);
    return plain.substr(plain.find_last_of('.') + 1);
}

Names::Names(const Film& film, Foresight foresight) : film_(&film), foresight_(std::move(foresight)) {
    for (const runtime::Story& story : film.stories) {
        for (const Event& event : story.events) learn_from(event);
    }
    learn_from(film.last);
    for (const auto& [serial, origin] : origins_) ++namesakes_[origin.local];
    name_threads();
}

void Names::meet(const Datum& datum) {
    if (datum.kind == Datum::Kind::object) instances_[datum.type].insert(datum.object);
}

void Names::offer(const Datum& value, Origin origin) {
    if (value.kind != Datum::Kind::object || origin.local == "this") return;
    if (origin.local.empty()) {
        if (slot_of(film_->image(), origin.address) == nullptr) return;
        const image::Class& holder = film_->class_of(origin.address.type);
        if (holder.shape == image::Shape::closure || (holder.is_library && holder.shape != image::Shape::array)) return;
    } else if (value.slot != 0 || film_->class_of(value.type).shape == image::Shape::cell) {
        return;
    }
    const auto [known, is_new] = origins_.try_emplace(value.object, origin);
    if (!is_new && known->second.is_parameter && !origin.is_parameter) known->second = std::move(origin);
}

void Names::learn_from(const Event& event) {
    meet(event.target);
    meet(event.value);
    if (event.function == image::FunctionId::none) return;
    if (event.kind == Event::Kind::local && !event.text.empty()) {
        const image::Function& function = film_->function(event.function);
        const auto local = std::ranges::find(function.locals, event.text, &image::Local::name);
        const bool is_parameter = local != function.locals.end() && local->first < function.argument_slots;
        offer(event.value, {.local = event.text, .is_parameter = is_parameter});
    }
    const bool is_access =
        event.kind == Event::Kind::write || event.kind == Event::Kind::update || event.kind == Event::Kind::read;
    if (!is_access || event.target.kind != Datum::Kind::object) return;
    const bool is_array = film_->class_of(event.target.type).shape == image::Shape::array;
    if (!is_array || event.library_call == image::FunctionId::none) offer(event.value, {.address = event.target});
}

void Names::learn_from(const runtime::Snapshot& snapshot) {
    for (const runtime::ObjectSnapshot& each : snapshot.objects) {
        Datum address{.kind = Datum::Kind::object, .type = each.type, .object = each.serial};
        meet(address);
        if (film_->class_of(each.type).shape == image::Shape::array) continue;
        for (const Datum& held : each.slots) {
            if (!origins_.contains(held.object)) offer(held, {.address = address});
            if (film_->class_of(each.type).name == "Lock" && held.kind == Datum::Kind::object)
                gate_owners_[held.object] = address;
            ++address.slot;
        }
    }
    for (const runtime::ThreadSnapshot& each : snapshot.threads) {
        for (const runtime::Call& call : each.calls) {
            const image::Function& function = film_->function(call.function);
            for (const image::Local& local : function.locals) {
                const auto first = static_cast<std::size_t>(local.first);
                if (function.is_library || local.name.empty() || local.slots.size() != 1) continue;
                if (first >= call.slots.size() || call.pc < local.begin || call.pc >= local.end) continue;
                offer(call.slots[first], {.local = local.name, .is_parameter = true});
            }
        }
    }
}

// Empty if it is a lambda, or the thread has not begun.
std::string Names::first_method_of(int thread) const {
    const auto name_of = [&](image::FunctionId function) {
        const std::string name = without_type_arguments(film_->function(function).name);
        return name.find(' ') == std::string::npos ? name.substr(name.find_last_of('.') + 1) : std::string();
    };
    for (const runtime::Story& story : film_->stories) {
        for (const Event& event : story.events) {
            if (story.thread == thread && event.function != image::FunctionId::none) return name_of(event.function);
        }
    }
    const auto foreseen = foresight_.first_methods.find(thread);
    return foreseen == foresight_.first_methods.end() ? std::string() : name_of(foreseen->second);
}

void Names::name_threads() {
    std::map<std::string, int> counts;
    const auto name = [&](int serial, std::string text, const Datum& handle) {
        if (threads_.contains(serial)) return;
        if (handle.kind == Datum::Kind::object) handles_[handle.object] = serial;
        if (text == "pool" || text == "timer" || text == "waiter") librarys_threads_.insert(serial);
        if (text.empty()) text = has_name(handle) ? object(handle) : first_method_of(serial);
        const bool is_numbered = is_librarys_thread(serial) || text.empty();
        if (text.empty()) text = "thread";
        const int count = ++counts[text];
        threads_[serial] = is_numbered || count > 1 ? text + ' ' + std::to_string(count) : text;
    };
    if (!film_->stories.empty()) {
        int serial = 0;
        for (const image::Entry& entry : film_->image().entries) name(serial++, entry.name, {});
    }
    for (const runtime::Story& story : film_->stories) {
        for (const Event& event : story.events) {
            if (event.kind == Event::Kind::start) name(event.thread, event.text, event.target);
        }
    }
    for (const runtime::ThreadSnapshot& each : film_->last.threads) {
        const int entry = each.standing.entry;
        name(each.serial, entry < 0 ? each.name : film_->image().entries[static_cast<std::size_t>(entry)].name,
             each.handle);
        if (each.handle.kind == Datum::Kind::object) handles_[each.handle.object] = each.serial;
    }
}

std::string Names::thread(int serial) const {
    const auto found = threads_.find(serial);
    return found != threads_.end() ? found->second : "thread #" + std::to_string(serial);
}

std::string Names::thread_in_prose(int serial) const {
    const std::string name = thread(serial);
    const bool is_entry = serial < static_cast<int>(film_->image().entries.size());
    return is_entry || name.find(' ') != std::string::npos ? name : "thread `" + name + '`';
}

int Names::thread_of(const Datum& handle) const {
    const auto found = handle.kind == Datum::Kind::object ? handles_.find(handle.object) : handles_.end();
    return found != handles_.end() ? found->second : -1;
}

bool Names::has_name(const Datum& object) const {
    return object.kind == Datum::Kind::object && origins_.contains(object.object);
}

std::string Names::unique(const std::string& name) const {
    const int count = ++uses_[name];
    return count == 1 ? name : name + '#' + std::to_string(count);
}

std::string Names::object(const Datum& object) const {
    constexpr std::size_t longest_path = 40;
    if (object.kind == Datum::Kind::text) return string_text(object.text);
    if (object.type == image::ClassId::none) return "an object";
    const std::string& type = film_->class_of(object.type).name;
    if (object.kind == Datum::Kind::type) return "typeof(" + type + ')';
    if (const auto owner = gate_owners_.find(object.object); owner != gate_owners_.end())
        return this->object(owner->second);
    // The class stands in while the name is worked out, since objects may hold each other.
    const auto [given, is_new] = given_.try_emplace(object.object, type);
    if (!is_new) return given->second;
    const auto origin = origins_.find(object.object);
    std::string name;
    if (origin != origins_.end()) {
        name = origin->second.local.empty() ? variable(origin->second.address) : origin->second.local;
    }
    // After a field that has come to hold other objects, `_head = _head` would be a riddle.
    const image::Slot* slot = origin != origins_.end() ? slot_of(film_->image(), origin->second.address) : nullptr;
    const image::Class& own_class = film_->class_of(object.type);
    const bool is_node = slot != nullptr && !slot->is_readonly &&
                         (!own_class.is_library || own_class.shape == image::Shape::delegate) &&
                         film_->class_of(origin->second.address.type).shape != image::Shape::cell &&
                         film_->class_of(origin->second.address.type).shape != image::Shape::array;
    const bool is_one_of_many = origin != origins_.end() && !origin->second.local.empty() &&
                                !film_->class_of(object.type).is_library && namesakes_.at(origin->second.local) > 1;
    if (name.empty() || is_node || is_one_of_many || name.size() > longest_path) {
        const std::string stem = stem_of(film_->class_of(object.type));
        if (!foresight_.numbers.empty()) {
            const auto number = foresight_.numbers.find(object.object);
            return given->second =
                       number == foresight_.numbers.end() ? stem : stem + '#' + std::to_string(number->second);
        }
        return given->second = stem + '#' + std::to_string(++uses_[stem + '#']);
    }
    return given->second = unique(name);
}

std::string Names::variable(const Datum& address) const {
    const std::string suffix = suffix_of(film_->image(), address);
    if (suffix.empty()) return address.kind == Datum::Kind::local ? "a local" : object(address);
    const image::Shape shape = film_->class_of(address.type).shape;
    const auto instances = instances_.find(address.type);
    const bool is_alone = instances == instances_.end() || instances->second.size() < 2;
    const bool needs_no_owner =
        shape == image::Shape::statics || shape == image::Shape::cell || (shape != image::Shape::array && is_alone);
    return needs_no_owner ? suffix.substr(1) : object(address) + suffix;
}

std::string Names::value(const Datum& value, const image::Slot* slot) const {
    if (value.kind == Datum::Kind::number) return number_text(film_->image(), value.bits, slot);
    if (value.kind == Datum::Kind::local) return "a reference";
    return object(value);
}

}  // namespace interleave::narrate
