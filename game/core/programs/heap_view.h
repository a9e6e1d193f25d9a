// The values of a snapshot as variables and boxes.
#pragma once
#include <map>
#include <set>
#include <string>
#include <vector>

#include "game/api/board.h"
#include "game/core/model/manual.h"
#include "game/core/programs/heap.h"
#include "game/core/programs/scene.h"

namespace interleave::game {

// A thread's step that uses an older write of the slot at `address`.
struct StalePick {
    runtime::Datum address;
    int age = 0;
    api::Pick pick;
};

// The boxes are those of the user's objects, and of all that the variables which were asked for refer to.
class HeapView {
public:
    // The inspection is of the scene, or of an earlier moment of it. All must outlive the view.
    HeapView(const Scene& scene, const runtime::Inspection& inspection, std::span<const StalePick> picks = {});

    [[nodiscard]] const Heap& heap() const { return heap_; }
    // Of the innermost call of the user's. One that will not be read again is left out, as no state holds it.
    [[nodiscard]] std::vector<api::Variable> locals(int thread);
    // The static fields, and the captured variables that another thread can reach.
    [[nodiscard]] std::vector<api::SharedVariable> shared(const Manual& manual);
    // Gives the id of the object's box, if it has one.
    api::Omissible<int> show(const runtime::Datum& reference);
    [[nodiscard]] api::NamedValue own_value(const runtime::OwnValue& own);
    // Ask for these last.
    [[nodiscard]] std::vector<api::Box> boxes();

private:
    using Object = runtime::ObjectSnapshot;

    [[nodiscard]] bool has_box(const Object& object) const;
    [[nodiscard]] std::string text_of(const runtime::Datum& value, const image::Slot* layout) const;
    [[nodiscard]] std::string text_of(const HeapSlots& slots) const;
    [[nodiscard]] std::string text_of_delegate(const Object& delegate) const;
    [[nodiscard]] std::vector<api::KeptWrite> history_of(const Object* holder, int slot, const image::Slot* layout);
    [[nodiscard]] api::BoxField field_of(std::string name, const HeapSlots& slots, const Object* holder);
    [[nodiscard]] std::vector<api::BoxField> fields_of(const HeapSlots& slots, const Object* holder);
    void add_locals(const HeapSlots& slots, std::vector<api::Variable>& views);
    void add_items(const Object& object, const std::vector<CollectionItem>& items, api::Box& box);
    [[nodiscard]] std::string summary_of(const Object& object) const;
    [[nodiscard]] api::Box box_of(const Object& object);

    const Scene* scene_;
    const runtime::Inspection* inspection_;
    std::span<const StalePick> picks_;
    Heap heap_;
    std::vector<const Object*> shown_;  // in the order in which they were met
    std::set<int> is_shown_;
};

}  // namespace interleave::game
