#include "src/machine/histories.h"

#include <algorithm>

namespace interleave {
namespace {

// Where a location's old writes lie in Histories::writes.
Range places_of(const Histories& histories, Location location) {
    const auto writes = std::ranges::equal_range(histories.writes, location, {}, &OldWrite::location);
    return {static_cast<int>(writes.begin() - histories.writes.begin()), static_cast<int>(writes.size())};
}

std::ptrdiff_t collection_place(const Histories& histories, int write_place) {
    return write_place - (std::ssize(histories.writes) - std::ssize(histories.collections));
}

// The mark, or the one before which it would go.
auto find_mark(auto& marks, Viewer viewer, Location location) {
    return std::ranges::lower_bound(marks, std::pair(viewer, location), {},
                                    [](const ViewMark& mark) { return std::pair(mark.viewer, mark.location); });
}

bool is_write_of(Viewer viewer, Location location) {
    return viewer.kind == Viewer::Kind::write && viewer.owner == location;
}

}  // namespace

std::span<const OldWrite> old_writes(const Histories& histories, Location location) {
    const Range places = places_of(histories, location);
    return std::span(histories.writes).subspan(places.first, places.count);
}

const OldWrite& old_write(const Histories& histories, Location location, int age) {
    return histories.writes[places_of(histories, location).end() - age];
}

const ObjectState& old_collection(const Histories& histories, Location location, int age) {
    return histories.collections[collection_place(histories, places_of(histories, location).end() - age)];
}

int age_in_view(const Histories& histories, Viewer viewer, Location location) {
    const auto mark = find_mark(histories.marks, viewer, location);
    const bool is_marked = mark != histories.marks.end() && mark->viewer == viewer && mark->location == location;
    return is_marked ? mark->age : places_of(histories, location).count;
}

int readable_age(const Histories& histories, Location location, int age) {
    return age > 0 && old_write(histories, location, age).is_unreadable ? age - 1 : age;
}

void advance_view(Histories& histories, Viewer viewer, Location location, int age) {
    if (is_write_of(viewer, location)) return;  // reading a write moves the view to it anyway
    const auto mark = find_mark(histories.marks, viewer, location);
    if (mark != histories.marks.end() && mark->viewer == viewer && mark->location == location) {
        mark->age = std::min(mark->age, age);
    } else if (age < places_of(histories, location).count) {
        histories.marks.insert(mark, {viewer, location, age});
    }
}

void join_views(Histories& histories, Viewer into, Viewer from) {
    for (Location next{0};;) {
        const auto mark = find_mark(histories.marks, from, next);
        if (mark == histories.marks.end() || mark->viewer != from) return;
        next = Location{mark->location + 1};
        advance_view(histories, into, mark->location, mark->age);
    }
}

void insert_write(Histories& histories, Location location, int age, std::int32_t value, bool is_sealed) {
    const int end = places_of(histories, location).end();
    histories.writes.insert(histories.writes.begin() + end - std::max(age - 1, 0), {location, value});
    histories.writes[end - age].seals_next = is_sealed;
    for (ViewMark& mark : histories.marks) {
        if (mark.location == location && mark.age >= age) ++mark.age;
        if (is_write_of(mark.viewer, location) && mark.viewer.age >= age) ++mark.viewer.age;
    }
}

void renew_collection(Histories& histories, Location location, const ObjectState& old) {
    const std::ptrdiff_t place = collection_place(histories, places_of(histories, location).end());
    histories.collections.insert(histories.collections.begin() + place, old);
    insert_write(histories, location, 0, 0, false);
}

void drop_older(Histories& histories, Location location, bool is_collection, int age, int writable_age) {
    const Range places = places_of(histories, location);
    if (places.count <= age) return;
    int open_age = age + 1;  // of the newest dropped write that another may follow
    while (open_age <= places.count && histories.writes[places.end() - open_age].seals_next) ++open_age;
    const bool keeps_a_gap = open_age <= writable_age;

    std::erase_if(histories.marks, [&](const ViewMark& mark) {
        if (is_write_of(mark.viewer, location)) return mark.viewer.age > age;
        return mark.location == location && mark.age >= (keeps_a_gap ? open_age : age);
    });
    for (ViewMark& mark : histories.marks) {
        if (mark.location == location) mark.age = std::min(mark.age, age);
    }
    const int dropped = places.count - age - (keeps_a_gap ? 1 : 0);
    if (is_collection) {
        const auto first = histories.collections.begin() + collection_place(histories, places.first);
        histories.collections.erase(first, first + dropped);
    }
    const auto first = histories.writes.begin() + places.first;
    const auto rest = histories.writes.erase(first, first + dropped);
    if (keeps_a_gap) *rest = {.location = location, .is_unreadable = true};
}

}  // namespace interleave
