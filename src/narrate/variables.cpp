#include "src/narrate/variables.h"

#include <algorithm>
#include <map>

#include "src/narrate/values.h"

namespace interleave::narrate {
namespace {

std::string nameless_text(const image::Image& image, const runtime::Datum& value, const image::Slot& slot) {
    if (value.kind == runtime::Datum::Kind::number) return number_text(image, value.bits, &slot);
    if (value.kind == runtime::Datum::Kind::text) return string_text(value.text);
    if (value.kind != runtime::Datum::Kind::object) return "a reference";
    return image.classes[static_cast<std::size_t>(value.type)].name + '#' + std::to_string(value.object);
}

bool has_users_variables(const image::Class& type) {
    using image::Shape;
    return !type.is_library &&
           (type.shape == Shape::object || type.shape == Shape::statics || type.shape == Shape::cell);
}

std::string variable_name(const image::Class& type, const image::Slot& slot) {
    return type.shape == image::Shape::cell ? slot.path : type.name + '.' + slot.path;
}

}  // namespace

Variables variables_in(const image::Image& image, const runtime::Snapshot& snapshot) {
    std::map<std::string, std::string> values;
    for (const image::Class& type : image.classes) {
        if (!has_users_variables(type)) continue;
        for (const image::Slot& slot : type.slots) values.try_emplace(variable_name(type, slot));
    }
    for (const runtime::ObjectSnapshot& object : snapshot.objects) {
        const image::Class& type = image.classes[static_cast<std::size_t>(object.type)];
        if (!has_users_variables(type)) continue;
        for (std::size_t at = 0; at < std::min(type.slots.size(), object.slots.size()); ++at) {
            std::string& text = values[variable_name(type, type.slots[at])];
            text += (text.empty() ? "" : ", ") + nameless_text(image, object.slots[at], type.slots[at]);
        }
    }
    return {values.begin(), values.end()};
}

Variables locals_in(const image::Image& image, const runtime::ThreadSnapshot& thread) {
    Variables locals;
    for (auto call = thread.calls.rbegin(); call != thread.calls.rend(); ++call) {
        const image::Function& function = image.functions[static_cast<std::size_t>(call->function)];
        if (function.is_library) continue;
        for (const image::Local& local : function.locals) {
            if (local.name.empty() || call->pc < local.begin || call->pc >= local.end) continue;
            auto at = static_cast<std::size_t>(local.first);
            for (const image::Slot& slot : local.slots) {
                if (at >= call->slots.size()) break;
                const runtime::Datum& value = call->slots[at++];
                const bool is_cell = value.kind == runtime::Datum::Kind::object &&
                                     image.classes[static_cast<std::size_t>(value.type)].shape == image::Shape::cell;
                if (is_cell) continue;
                locals.emplace_back(local.slots.size() > 1 ? local.name + '.' + slot.path : local.name,
                                    nameless_text(image, value, slot));
            }
        }
        break;
    }
    return locals;
}

}  // namespace interleave::narrate
