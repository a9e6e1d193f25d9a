#include "src/runtime/looks.h"

#include <algorithm>

namespace interleave::runtime {
namespace {

// The library may fill a cache as it reads, and a class may be initialised by its first use.
bool has_changed(const Common& common, const World& before, const World& after) {
    for (std::uint32_t number = Value::first_object; number < before.objects.size(); ++number) {
        const Object& object = before.objects[number];
        if (object.type == image::ClassId::none) continue;
        const image::Class& type = common.type(object.type);
        const bool may_change = (type.is_library && type.shape != image::Shape::array) ||
                                object.is(Object::initialized) != after.objects[number].is(Object::initialized);
        if (!may_change && !std::ranges::equal(before.slots_of(number), after.slots_of(number))) return true;
    }
    return false;
}

}  // namespace

Value look_at(const World& world, image::FunctionId function, Span place, Mover& mover, World& scratch) {
    const Common& common = mover.step().common;
    scratch = world;
    Successor outcome;
    const Thread& reader = mover.run_alone(scratch, function, true, outcome);
    const Source& level = *common.image.files.front();
    if (!reader.has_ended() || !outcome.move.choice.empty())
        throw InputError(level, place, "this can't be worked out in one look: it waits, chooses or does not end");
    if (has_changed(common, world, scratch))
        throw InputError(level, place, "this may only read, but a method that it calls changes a variable");
    return reader.stack.used().back();
}

}  // namespace interleave::runtime
