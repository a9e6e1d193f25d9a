#include "game/core/programs/heap_view.h"

#include <algorithm>

#include "game/core/model/pieces.h"
#include "src/io/terminal_text.h"
#include "src/narrate/values.h"

namespace interleave::game {
namespace {

constexpr std::size_t most_boxes = 40;
constexpr std::size_t most_fields_in_a_box = 12;
constexpr std::size_t most_shared_variables = 64;

std::string_view last_name_in(std::string_view path) {
    return path.substr(path.rfind('.') + 1);
}

// How many slots from here on are one value: a decimal has three, and a Nullable of one slot two.
std::size_t width_at(std::span<const HeapSlot> slots) {
    const auto is = [&](std::size_t at, std::string_view name) {
        return at < slots.size() && last_name_in(slots[at].path) == name;
    };
    if (is(0, "flags") && is(1, "high") && is(2, "low")) return 3;
    return is(0, "hasValue") && is(1, "value") ? 2 : 1;
}

// The image keeps no more of a number's type than how it looks.
std::string type_looking_like(image::Look look) {
    switch (look) {
        case image::Look::boolean: return "bool";
        case image::Look::character: return "char";
        case image::Look::single: return "float";
        case image::Look::real: return "double";
        default: return {};
    }
}

runtime::Datum reference_to_object(const runtime::ObjectSnapshot& object) {
    return {.kind = runtime::Datum::Kind::object, .type = object.type, .object = object.serial};
}

bool is_boxed_number(const image::Class& type) {
    return type.is_library && type.slots.size() == 1 && type.shape == image::Shape::object &&
           type.slots.front().look != image::Look::address && type.slots.front().path.empty();
}

// A state drops `this` after its last read, though the statement may still be using the object. The story has it,
// unless a deeper call of the method may have told it last.
runtime::Datum receiver_in(const narrate::Film& film, int thread, image::FunctionId id) {
    const bool may_recur = std::ranges::any_of(film.function(id).code, [&](const image::Instruction& each) {
        return each.op == image::Op::call_virtual || each.op == image::Op::call_delegate ||
               (each.op == image::Op::call && !film.function(image::FunctionId{each.a}).is_library) ||
               each.op == image::Op::suspend;
    });
    runtime::Datum last;
    for (const runtime::Story& story : film.stories) {
        for (const runtime::Event& event : story.events) {
            if (story.thread != thread || event.kind != runtime::Event::Kind::local || event.function != id ||
                event.text != "this")
                continue;
            if (may_recur && last.object >= 0 && last.object != event.value.object) return {};
            last = event.value;
        }
    }
    return last;
}

}  // namespace

HeapView::HeapView(const Scene& scene, const runtime::Inspection& inspection, std::span<const StalePick> picks)
    : scene_(&scene), inspection_(&inspection), picks_(picks), heap_(scene.image(), inspection.snapshot) {}

bool HeapView::has_box(const Object& object) const {
    const image::Class& type = heap_.class_of(object);
    if (type.shape != image::Shape::object) return type.shape == image::Shape::array;
    return !is_boxed_number(type) && !(type.is_library && type.name == "Thread");
}

api::Omissible<int> HeapView::show(const runtime::Datum& reference) {
    const Object* object = heap_.object(reference);
    if (object == nullptr || !has_box(*object)) return std::nullopt;
    if (!is_shown_.contains(object->serial)) {
        if (shown_.size() == most_boxes) return std::nullopt;
        is_shown_.insert(object->serial);
        shown_.push_back(object);
    }
    return object->serial;
}

std::string HeapView::text_of_delegate(const Object& delegate) const {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> methods;
    for (const Object* entry = &delegate; entry != nullptr; entry = heap_.follow(entry, "previous")) {
        const auto function = static_cast<image::FunctionId>(entry->slots.at(1).bits);
        methods.insert(methods.begin(), narrate::without_type_arguments(scene_->film.function(function).name));
    }
    return methods.size() > most_named ? counted(methods.size(), "method") : list_or_none(methods);
}

std::string HeapView::text_of(const runtime::Datum& value, const image::Slot* layout) const {
    const Object* object = heap_.object(value);
    if (value.kind != runtime::Datum::Kind::object) return scene_->names.value(value, layout);
    if (object == nullptr) return scene_->label_of(value);
    const image::Class& type = heap_.class_of(*object);
    if (type.shape == image::Shape::delegate) return text_of_delegate(*object);
    if (is_boxed_number(type)) return text_of(object->slots.front(), &type.slots.front());
    if (const int thread = scene_->names.thread_of(value); thread >= 0) return "thread " + scene_->names.thread(thread);
    if (type.is_library && type.name == "Thread") return "a thread";
    const bool is_a_variable =
        value.slot != 0 || type.shape == image::Shape::statics || type.shape == image::Shape::cell;
    return is_a_variable ? "ref " + scene_->names.variable(value) : scene_->label_of(value);
}

std::string HeapView::text_of(const HeapSlots& slots) const {
    std::vector<std::string> parts;
    for (std::span<const HeapSlot> rest = slots; !rest.empty(); rest = rest.subspan(width_at(rest))) {
        const HeapSlot& last = rest[width_at(rest) - 1];
        if (width_at(rest) == 3) {
            parts.push_back(narrate::decimal_text(rest[0].value.bits, rest[1].value.bits, last.value.bits));
        } else {
            parts.push_back(width_at(rest) == 2 && rest[0].value.bits == 0 ? "null" : text_of(last.value, last.layout));
        }
    }
    return parts.size() == 1 ? parts.front() : "(" + list_or_none(parts) + ")";
}

std::vector<api::KeptWrite> HeapView::history_of(const Object* holder, int slot, const image::Slot* layout) {
    const auto is_here = [&](const runtime::Datum& address) {
        return holder != nullptr && address.object == holder->serial && address.slot == slot;
    };
    const auto history = std::ranges::find_if(inspection_->histories, is_here, &runtime::HistorySnapshot::address);
    if (history == inspection_->histories.end()) return {};
    std::vector<api::KeptWrite> writes;
    for (const runtime::HistorySnapshot::Write& write : history->writes) {
        const Object* contents = heap_.class_of(*holder).is_library ? heap_.object(write.value) : nullptr;
        const auto items = contents == nullptr || layout != nullptr ? std::nullopt : heap_.items(*contents);
        if (!items) show(write.value);
        writes.push_back({items ? counted(items->size(), "item") : text_of(write.value, layout), write.readers});
    }
    for (const StalePick& each : picks_) {
        if (is_here(each.address))
            writes[writes.size() - 1 - std::min<std::size_t>(each.age, writes.size() - 1)].picks.push_back(each.pick);
    }
    return writes;
}

api::BoxField HeapView::field_of(std::string name, const HeapSlots& slots, const Object* holder) {
    api::BoxField field{{.name = std::move(name), .value = text_of(slots)}};
    for (const HeapSlot& slot : slots) {
        const api::Omissible<int> target = show(slot.value);
        if (!field.target) field.target = target;
        if (field.history.empty()) field.history = history_of(holder, slot.index, slot.layout);
    }
    if (slots.size() != 1) return field;
    const HeapSlot& only = slots.front();
    if (only.value.kind == runtime::Datum::Kind::number) field.type = type_looking_like(only.layout->look);
    if (only.value.kind == runtime::Datum::Kind::text) field.type = "string";
    return field;
}

std::vector<api::BoxField> HeapView::fields_of(const HeapSlots& slots, const Object* holder) {
    std::vector<api::BoxField> fields;
    for (std::span<const HeapSlot> rest = slots; !rest.empty(); rest = rest.subspan(width_at(rest))) {
        const std::string& path = rest.front().path;
        // The compiler's own slots have names that C# can't spell.
        if (path.starts_with('<')) continue;
        const std::span<const HeapSlot> own = rest.first(width_at(rest));
        fields.push_back(
            field_of(own.size() == 1 ? path : path.substr(0, path.rfind('.')), {own.begin(), own.end()}, holder));
    }
    return fields;
}

// A captured variable that other threads can reach is among the shared ones. Here it only says which copy it is.
void HeapView::add_locals(const HeapSlots& slots, std::vector<api::Variable>& views) {
    HeapSlots own;
    for (const HeapSlot& slot : slots) {
        const Object* held = heap_.object(slot.value);
        const image::Shape shape = held == nullptr ? image::Shape::object : heap_.class_of(*held).shape;
        if (shape == image::Shape::closure) {
            add_locals(heap_.slots(*held), views);
        } else if (shape != image::Shape::cell) {
            if (!slot.path.empty()) own.push_back(slot);
        } else if (const std::string name = scene_->cell_name(*held);
                   !held->is_shared || name != heap_.class_of(*held).name) {
            for (HeapSlot& inner : heap_.slots(*held))
                own.emplace_back(inner).path.replace(0, heap_.class_of(*held).name.size(), name);
        }
    }
    for (const api::BoxField& field : fields_of(own, nullptr)) {
        if (std::ranges::count(views, field.name, &api::Variable::name) == 0) views.push_back(field);
    }
}

std::vector<api::Variable> HeapView::locals(int thread) {
    std::vector<api::Variable> views;
    const auto own = std::ranges::find(inspection_->snapshot.threads, thread, &runtime::ThreadSnapshot::serial);
    if (own == inspection_->snapshot.threads.end()) return views;
    const auto call = std::find_if(own->calls.rbegin(), own->calls.rend(), [&](const runtime::Call& each) {
        return !scene_->film.function(each.function).is_library;
    });
    if (call == own->calls.rend()) return views;
    for (const image::Local& local : scene_->film.function(call->function).locals) {
        if (local.name.empty() || call->pc < local.begin || call->pc >= local.end) continue;
        HeapSlots slots = slots_in(local.slots, call->slots, local.first);
        if (local.name == "this" && slots.size() == 1 && slots[0].value.kind == runtime::Datum::Kind::number) {
            const runtime::Datum last = receiver_in(scene_->film, thread, call->function);
            if (heap_.object(last) != nullptr) slots[0].value = last;
        }
        std::erase_if(slots, [&](const HeapSlot& slot) {
            const bool is_empty = slot.value.kind == runtime::Datum::Kind::number && slot.value.bits == 0;
            return (is_empty || local.name == "args") && !scene_->stage.is_live(*call, slot.index);
        });
        for (HeapSlot& slot : slots) {
            if (!slot.path.starts_with(local.name)) slot.path = local.name + (slot.path.empty() ? "" : "." + slot.path);
        }
        add_locals(slots, views);
    }
    return views;
}

std::vector<api::SharedVariable> HeapView::shared(const Manual& manual) {
    std::vector<api::SharedVariable> views;
    for (const Object& object : inspection_->snapshot.objects) {
        const image::Class& type = heap_.class_of(object);
        const bool is_cell = type.shape == image::Shape::cell && object.is_shared;
        if (type.is_library || (!is_cell && type.shape != image::Shape::statics)) continue;
        for (api::BoxField& field : fields_of(heap_.slots(object), &object)) {
            if (views.size() == most_shared_variables) return views;
            if (is_cell) field.name.replace(0, type.name.size(), scene_->cell_name(object));
            if (std::ranges::count(views, field.name, &api::Variable::name) > 0) field.name.insert(0, type.name + ".");
            views.push_back({field, api::SharedKind::variable, tooltip_view(manual.tooltip("shared-memory")),
                             std::move(field.history)});
        }
    }
    return views;
}

api::NamedValue HeapView::own_value(const runtime::OwnValue& own) {
    const Object* holder = heap_.object(own.address);
    const Object* contents = heap_.object(own.value);
    if (holder != nullptr && contents != nullptr && heap_.field(holder, "contents") != nullptr &&
        heap_.class_of(*holder).is_library) {
        if (const auto items = heap_.items(*contents))
            return {scene_->label_of(own.address), counted(items->size(), "item")};
    }
    return {scene_->names.variable(own.address), text_of(own.value, narrate::slot_of(scene_->image(), own.address))};
}

void HeapView::add_items(const Object& object, const std::vector<CollectionItem>& items, api::Box& box) {
    const bool is_array = heap_.class_of(object).shape == image::Shape::array;
    box.kind = api::BoxKind::collection;
    // A collection that is not thread-safe is one location, so it has one history.
    if (const HeapSlots contents = heap_.slots(object, "contents"); !is_array && !contents.empty()) {
        api::BoxField count{{.name = "Count", .value = std::to_string(items.size())},
                            history_of(&object, contents.front().index, nullptr)};
        if (!count.history.empty()) box.fields_.push_back(std::move(count));
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
        const CollectionItem& item = items[index];
        const bool has_history =
            is_array && !history_of(&object, item.value.front().index, item.value.front().layout).empty();
        if (index >= most_fields_in_a_box && !has_history) continue;
        box.fields_.push_back(field_of("[" + (item.key.empty() ? std::to_string(index) : text_of(item.key)) + "]",
                                       item.value, is_array ? &object : nullptr));
    }
    if (items.size() > box.fields_.size())
        box.fields_.push_back({{.name = "...", .value = grouped(items.size() - box.fields_.size()) + " more"}});
}

std::string HeapView::summary_of(const Object& object) const {
    std::vector<std::string> facts;
    const runtime::Datum reference = reference_to_object(object);
    const narrate::Names& names = scene_->names;
    if (const std::string name = names.has_name(reference) ? names.object(reference) : "";
        !name.empty() && name != scene_->label_of(reference)) {
        facts.push_back("called " + name);
    }
    const Object* gate = heap_.class_of(object).name == "Lock" ? heap_.follow(&object, "gate") : &object;
    for (const runtime::ThreadSnapshot& thread : inspection_->snapshot.threads) {
        if (gate != nullptr && std::ranges::count(thread.locks, gate->serial, &runtime::Datum::object) > 0)
            facts.push_back("locked by " + names.thread(thread.serial));
    }
    for (const runtime::OwnValue& change : inspection_->changing) {
        if (change.address.object == object.serial) facts.push_back(names.thread(change.thread) + " is changing it");
    }
    return facts.empty() ? "" : list_or_none(facts);
}

api::Box HeapView::box_of(const Object& object) {
    const image::Class& type = heap_.class_of(object);
    api::Box box{.id = object.serial,
                 .type = type.name,
                 .label = scene_->label_of(reference_to_object(object)),
                 .summary = summary_of(object)};
    if (!type.is_library && type.shape == image::Shape::object) {
        box.fields_ = fields_of(heap_.slots(object), &object);
        return box;
    }
    box.kind = heap_.field(&object, "isBornComplete") != nullptr ? api::BoxKind::task : api::BoxKind::library;
    if (const auto items = heap_.items(object)) {
        add_items(object, *items, box);
        const char* order = narrate::stem_of(type).ends_with("Stack") && items->size() > 1 ? ", top first" : "";
        box.summary += (box.summary.empty() ? "" : ", ") + counted(items->size(), "item") + order;
    }
    std::ranges::move(fields_of(heap_.facts(object), nullptr), std::back_inserter(box.fields_));
    return box;
}

std::vector<api::Box> HeapView::boxes() {
    std::vector<api::Box> views;
    const auto add_those_met = [&] {
        while (views.size() < shown_.size()) views.push_back(box_of(*shown_[views.size()]));
    };
    add_those_met();
    for (const Object& object : inspection_->snapshot.objects) {
        const image::Class& type = heap_.class_of(object);
        if (type.is_library || type.shape != image::Shape::object) continue;
        show(reference_to_object(object));
        add_those_met();
    }
    std::ranges::sort(views, {}, &api::Box::id);
    return views;
}

}  // namespace interleave::game
