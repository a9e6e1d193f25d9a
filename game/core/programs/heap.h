// Reads the objects of a snapshot, and knows what those of the library mean.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/runtime/story.h"

namespace interleave::game {

// One slot of a variable. A struct has several.
struct HeapSlot {
    std::string path;
    runtime::Datum value;
    const image::Slot* layout = nullptr;
    int index = 0;  // within its object or frame
};

using HeapSlots = std::vector<HeapSlot>;

struct CollectionItem {
    HeapSlots key;  // empty but in a dictionary
    HeapSlots value;
};

// `values` from `first` on.
[[nodiscard]] HeapSlots slots_in(std::span<const image::Slot> layout, std::span<const runtime::Datum> values,
                                 int first = 0);

class Heap {
public:
    using Object = runtime::ObjectSnapshot;

    // Both must outlive it.
    Heap(const image::Image& image, const runtime::Snapshot& snapshot) : image_(&image), snapshot_(&snapshot) {}

    [[nodiscard]] const image::Class& class_of(const Object& object) const {
        return image_->classes[static_cast<std::size_t>(object.type)];
    }
    // These three give null for what is not there, and take it too.
    [[nodiscard]] const Object* object(const runtime::Datum& reference) const;
    [[nodiscard]] const runtime::Datum* field(const Object* object, std::string_view name) const;
    [[nodiscard]] const Object* follow(const Object* object, std::string_view name) const;
    // 0 if there is no such field.
    [[nodiscard]] std::int64_t number(const Object* object, std::string_view name) const;
    [[nodiscard]] HeapSlots slots(const Object& object) const;
    // Those of one field, which may be a struct.
    [[nodiscard]] HeapSlots slots(const Object& object, std::string_view name) const;

    // Of an array, a collection of the library's, or the contents of one. Nothing for any other object.
    [[nodiscard]] std::optional<std::vector<CollectionItem>> items(const Object& object) const;
    // The facts that one of the library's objects is known by, under their public names.
    [[nodiscard]] HeapSlots facts(const Object& object) const;

private:
    [[nodiscard]] std::vector<CollectionItem> elements(const Object* array, std::int64_t first,
                                                       std::int64_t count) const;
    [[nodiscard]] std::vector<CollectionItem> links(const Object* chain) const;
    [[nodiscard]] std::vector<CollectionItem> entries(const Object* table, bool has_values) const;
    [[nodiscard]] std::vector<CollectionItem> concurrent_entries(const Object* table) const;
    [[nodiscard]] std::vector<CollectionItem> items_behind(const Object& object, std::string_view name) const;

    const image::Image* image_;
    const runtime::Snapshot* snapshot_;
};

}  // namespace interleave::game
