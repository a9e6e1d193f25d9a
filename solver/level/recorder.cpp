#include "solver/level/recorder.h"

#include <utility>

namespace interleave {

Recorder::Recorder(const Parts& parts, const Packer& packer, Budget& budget)
    : parts_(&parts), packer_(&packer), charge_(budget) {
    charge_.add(parts.field_count() * sizeof(Seen));
    seen_.resize(parts.field_count());
}

void Recorder::start(Word state) {
    state_ = state;
    begin_share();
    start_ = share_;
    readings_.clear();
    share_readings_.clear();
    object_count_ = 0;
}

std::int32_t Recorder::word(Address address) {
    Seen& seen = see(parts_->field_of(address));
    if (!std::exchange(seen.is_unpacked, true)) parts_->read(address, seen.id, seen.value);
    return seen.value;
}

const ObjectState& Recorder::object(ObjectId object) {
    Seen& seen = see(parts_->field_of(object));
    if (!std::exchange(seen.is_unpacked, true)) {
        seen.value = object_count_++;
        if (std::ssize(objects_) < object_count_) objects_.emplace_back();
        parts_->read(object, seen.id, objects_[seen.value]);
    }
    return objects_[seen.value];
}

const Histories& Recorder::histories() {
    Seen& seen = see(parts_->histories_field());
    if (!std::exchange(seen.is_unpacked, true)) parts_->read(seen.id, histories_);
    return histories_;
}

}  // namespace interleave
