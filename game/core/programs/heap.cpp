#include "game/core/programs/heap.h"

#include <algorithm>
#include <array>
#include <limits>

#include "src/narrate/names.h"

namespace interleave::game {
namespace {

// The field that leads from a collection towards its items.
struct ContentsRow {
    std::string_view type;
    std::string_view field;
};

constexpr auto contents_rows = std::to_array<ContentsRow>({{"List", "contents"},
                                                           {"Queue", "contents"},
                                                           {"Stack", "contents"},
                                                           {"LinkedList", "contents"},
                                                           {"PriorityQueue", "contents"},
                                                           {"SortedSet", "contents"},
                                                           {"SortedDictionary", "contents"},
                                                           {"Dictionary", "contents"},
                                                           {"ConcurrentQueue", "items"},
                                                           {"ConcurrentStack", "items"},
                                                           {"Pile", "items"},
                                                           {"QueueChannel", "items"},
                                                           {"BlockingCollection", "inner"}});

struct FactRow {
    std::string_view type;
    std::string_view field;
    std::string_view shown;
    bool is_shown_when_zero = true;
};

constexpr auto fact_rows = std::to_array<FactRow>({
    {"TaskCompletionSource", "task", "Task"},
    {"SemaphoreSlim", "count", "CurrentCount"},
    {"Semaphore", "count", "Count"},
    {"ManualResetEventSlim", "isSet", "IsSet"},
    {"ManualResetEvent", "isSet", "IsSet"},
    {"AutoResetEvent", "isSet", "IsSet"},
    {"EventWaitHandle", "isSet", "IsSet"},
    {"Mutex", "owner", "Owner"},
    {"CountdownEvent", "count", "CurrentCount"},
    {"Barrier", "participants", "ParticipantCount"},
    {"Barrier", "arrived", "Arrived"},
    {"Barrier", "phaseNumber", "CurrentPhaseNumber"},
    {"ReaderWriterLockSlim", "readers", "CurrentReadCount"},
    {"ReaderWriterLockSlim", "writer", "Writer"},
    {"ReaderWriterLockSlim", "upgrader", "Upgrader", false},
    {"CancellationTokenSource", "isCanceled", "IsCancellationRequested"},
    {"CancellationTokenSource", "isDisposed", "Disposed", false},
    {"Timer", "running", "Running callbacks"},
    {"Timer", "isDisposed", "Disposed", false},
    {"Lazy", "isCreated", "IsValueCreated"},
    {"Lazy", "value", "Value", false},
    {"BlockingCollection", "isAddingCompleted", "IsAddingCompleted"},
    {"QueueChannel", "isClosed", "Closed"},
    {"ReadingEnd", "channel", "Channel"},
    {"WritingEnd", "channel", "Channel"},
    {"LinkedListNode", "Value", "Value"},
});

HeapSlots within(const HeapSlots& slots, std::string_view name) {
    HeapSlots found;
    for (const HeapSlot& slot : slots) {
        if (!slot.path.starts_with(name) || (slot.path.size() > name.size() && slot.path[name.size()] != '.')) continue;
        found.push_back(slot);
        found.back().path.erase(0, name.size() + 1);
    }
    return found;
}

void add_named(HeapSlots& facts, const HeapSlots& slots, std::string_view name) {
    for (const HeapSlot& slot : slots)
        facts.emplace_back(slot).path = std::string(name) + (slot.path.empty() ? "" : "." + slot.path);
}

bool is_zero(const HeapSlot& slot) {
    return slot.value.kind == runtime::Datum::Kind::number && slot.value.bits == 0;
}

}  // namespace

HeapSlots slots_in(std::span<const image::Slot> layout, std::span<const runtime::Datum> values, int first) {
    HeapSlots slots;
    for (const image::Slot& slot : layout) {
        if (first >= std::ssize(values)) break;
        slots.push_back({slot.path, values[first], &slot, first});
        ++first;
    }
    return slots;
}

const Heap::Object* Heap::object(const runtime::Datum& reference) const {
    if (reference.kind != runtime::Datum::Kind::object) return nullptr;
    const auto found = std::ranges::lower_bound(snapshot_->objects, reference.object, {}, &Object::serial);
    return found != snapshot_->objects.end() && found->serial == reference.object ? &*found : nullptr;
}

const runtime::Datum* Heap::field(const Object* object, std::string_view name) const {
    if (object == nullptr) return nullptr;
    const std::vector<image::Slot>& layout = class_of(*object).slots;
    const auto at = static_cast<std::size_t>(std::ranges::find(layout, name, &image::Slot::path) - layout.begin());
    return at < std::min(layout.size(), object->slots.size()) ? &object->slots[at] : nullptr;
}

const Heap::Object* Heap::follow(const Object* object, std::string_view name) const {
    const runtime::Datum* reference = field(object, name);
    return reference == nullptr ? nullptr : this->object(*reference);
}

std::int64_t Heap::number(const Object* object, std::string_view name) const {
    const runtime::Datum* value = field(object, name);
    return value == nullptr ? 0 : static_cast<std::int64_t>(value->bits);
}

HeapSlots Heap::slots(const Object& object) const {
    return slots_in(class_of(object).slots, object.slots);
}

HeapSlots Heap::slots(const Object& object, std::string_view name) const {
    return within(slots(object), name);
}

std::vector<CollectionItem> Heap::elements(const Object* array, std::int64_t first, std::int64_t count) const {
    std::vector<CollectionItem> found;
    if (array == nullptr || class_of(*array).slots.empty()) return found;
    const image::Class& type = class_of(*array);
    const std::int64_t width = std::ssize(type.slots);
    for (std::int64_t at = type.rank + (first * width); at < std::ssize(array->slots) && count-- > 0; at += width)
        found.push_back({.value = slots_in(type.slots, array->slots, static_cast<int>(at))});
    return found;
}

std::vector<CollectionItem> Heap::links(const Object* chain) const {
    std::vector<CollectionItem> found;
    for (; chain != nullptr; chain = follow(chain, "Rest")) found.push_back({.value = slots(*chain, "First")});
    return found;
}

std::vector<CollectionItem> Heap::entries(const Object* table, bool has_values) const {
    std::vector<CollectionItem> found;
    for (const CollectionItem& entry : elements(follow(table, "entries"), 0, number(table, "end"))) {
        if (std::ranges::all_of(within(entry.value, "IsUsed"), is_zero)) continue;
        const HeapSlots key = within(entry.value, "Key");
        found.push_back(has_values ? CollectionItem{key, within(entry.value, "Value")} : CollectionItem{.value = key});
    }
    return found;
}

std::vector<CollectionItem> Heap::concurrent_entries(const Object* table) const {
    std::vector<CollectionItem> found;
    for (const CollectionItem& link : links(follow(table, "entries"))) {
        const Object* entry = object(link.value.front().value);
        const Object* key = follow(entry, "slot");
        if (key != nullptr) found.push_back({slots(*key, "key"), slots(*entry, "value")});
    }
    return found;
}

std::vector<CollectionItem> Heap::items_behind(const Object& object, std::string_view name) const {
    const Object* contents = follow(&object, name);
    return contents == nullptr ? std::vector<CollectionItem>()
                               : items(*contents).value_or(std::vector<CollectionItem>());
}

std::optional<std::vector<CollectionItem>> Heap::items(const Object& object) const {
    const image::Class& type = class_of(object);
    if (type.shape == image::Shape::array) return elements(&object, 0, std::numeric_limits<std::int64_t>::max());
    if (!type.is_library) return std::nullopt;
    const std::string stem = narrate::stem_of(type);
    if (stem == "Items") return elements(follow(&object, "slots"), number(&object, "first"), number(&object, "Count"));
    if (stem == "Chain") return links(&object);
    if (stem == "Table") return entries(&object, true);
    if (stem == "HashSet") return entries(follow(&object, "contents"), false);
    if (stem == "ConcurrentDictionary") return concurrent_entries(follow(&object, "table"));
    if (stem == "ConcurrentBag") {
        std::vector<CollectionItem> all;
        for (const CollectionItem& link : links(follow(&object, "piles"))) {
            const Object* pile = this->object(link.value.front().value);
            if (pile != nullptr) std::ranges::move(items_behind(*pile, "items"), std::back_inserter(all));
        }
        return all;
    }
    const auto row = std::ranges::find(contents_rows, stem, &ContentsRow::type);
    if (row == contents_rows.end()) return std::nullopt;
    std::vector<CollectionItem> found = items_behind(object, row->field);
    if (stem == "Stack") std::ranges::reverse(found);
    for (CollectionItem& item : found) {
        if (stem == "SortedDictionary") item = {within(item.value, "Key"), within(item.value, "Value")};
        const Object* node = stem == "LinkedList" ? this->object(item.value.front().value) : nullptr;
        if (node != nullptr) item.value = slots(*node, "Value");
    }
    return found;
}

HeapSlots Heap::facts(const Object& object) const {
    HeapSlots found;
    const std::string stem = narrate::stem_of(class_of(object));
    for (const FactRow& row : fact_rows) {
        if (row.type != stem) continue;
        const HeapSlots fact = slots(object, row.field);
        if (row.is_shown_when_zero || !std::ranges::all_of(fact, is_zero)) add_named(found, fact, row.shown);
    }
    if (stem.ends_with("Exception")) add_named(found, slots(object, "message"), "Message");
    if (stem == "Tuple") return slots(object);
    if (field(&object, "isBornComplete") == nullptr) return found;

    constexpr std::int64_t ran_to_completion = 5;  // TaskStatus
    const std::string_view status = number(&object, "isBornComplete") != 0 ? "outcome" : "status";
    add_named(found, slots(object, status), "Status");
    if (number(&object, status) == ran_to_completion) add_named(found, slots(object, "result"), "Result");
    if (const Object* faults = follow(&object, "faults")) add_named(found, slots(*faults, "First"), "Exception");
    return found;
}

}  // namespace interleave::game
