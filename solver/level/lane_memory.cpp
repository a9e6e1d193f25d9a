#include "solver/level/lane_memory.h"

#include <numeric>

#include "solver/level/cache_room.h"
#include "solver/level/column_writer.h"
#include "src/code/code.h"

namespace interleave {

LaneMemory::LaneMemory(const Machine& machine, Parts& parts, const Packer& packer, Budget& budget)
    : parts_(&parts),
      packer_(&packer),
      charge_(budget),
      first_field_(parts.field_of(Address{0})),
      word_count_(static_cast<int>(machine.code().layout.first_words().size())) {
    charge_.add(parts.field_count() * (sizeof(Place) + sizeof(Leaves*)));
    places_.resize(machine.code().layout.location_count());
    leaves_by_field_.resize(parts.field_count());
    std::iota(all_lanes_.begin(), all_lanes_.end(), Lane{0});
}

void LaneMemory::start(std::span<const Word> states) {
    states_ = states;
    for (const Location location : in_columns_) places_[location].column = nullptr;
    for (const Field field : in_leaves_) leaves_by_field_[field] = nullptr;
    in_columns_.clear();
    in_leaves_.clear();
}

// What many lanes read is read for all, and kept for the other ways, threads and invariants.
const Value* LaneMemory::read(Location location, Lanes lanes, Value* spare) {
    constexpr std::size_t most_columns = 256;
    Place& place = places_[location];
    if (place.column != nullptr) return place.column;
    Value* values = spare;
    if (3 * lanes.size() >= states_.size() && in_columns_.size() < most_columns) {
        if (in_columns_.size() == columns_.size()) {
            charge_.add(sizeof(LaneValues));
            columns_.emplace_back();
        }
        place.column = values = columns_[in_columns_.size()].data();
        in_columns_.push_back(location);
        lanes = std::span(all_lanes_).first(states_.size());
    }
    read_parts(location, lanes, values);
    if (location >= word_count_) return values;
    std::span<const std::int32_t> known = place.values;
    for (const Lane lane : lanes) {
        const auto id = static_cast<PartId>(values[lane]);
        if (id >= known.size()) [[unlikely]] {
            learn_values(location, id);
            known = place.values;
        }
        values[lane] = known[id];
    }
    return values;
}

void LaneMemory::read_parts(Location location, Lanes lanes, Value* ids) {
    const Field field = field_of(location);
    const Word* const states = states_.data();
    if (packer_->is_direct(field)) {
        const Word mask = packer_->masks()[field];
        const bool is_fast = packer_->is_fast();
        for (const Lane lane : lanes) ids[lane] = gather_bits(states[lane], mask, is_fast);
        return;
    }
    const unsigned place = packer_->place_in_leaf(field);
    const Leaves* const leaves =
        lanes.size() == states_.size() ? leaves_of(field - place) : leaves_by_field_[field - place];
    if (leaves != nullptr) {
        for (const Lane lane : lanes) ids[lane] = (*leaves)[lane].child(place);
    } else {
        for (const Lane lane : lanes) ids[lane] = packer_->leaf(states[lane], field).child(place);
    }
}

const LaneMemory::Leaves* LaneMemory::leaves_of(Field field) {
    constexpr std::size_t most_leaves = 32;
    if (leaves_by_field_[field] != nullptr || in_leaves_.size() == most_leaves) return leaves_by_field_[field];
    if (in_leaves_.size() == leaves_.size()) {
        charge_.add(sizeof(Leaves));
        leaves_.emplace_back();
    }
    Leaves& leaves = leaves_[in_leaves_.size()];
    in_leaves_.push_back(field);
    for (std::size_t lane = 0; lane < states_.size(); ++lane) leaves[lane] = packer_->leaf(states_[lane], field);
    return leaves_by_field_[field] = &leaves;
}

void LaneMemory::read_each(Lanes lanes, Value* locations) {
    for (const Lane lane : lanes) {
        const Location location{static_cast<int>(locations[lane])};
        const Value* const column = places_[location].column;
        locations[lane] =
            column != nullptr ? column[lane] : value_of(location, packer_->get(states_[lane], field_of(location)));
    }
}

void LaneMemory::number_writes(const LaneWrites::Column& column, Lanes lanes, PartId* ids) {
    constexpr std::uint32_t golden_ratio = 0x9E3779B1;
    const Location location = column.location;
    std::array<Lane, most_lanes> written;  // NOLINT(*-member-init): filled before it is read
    std::size_t count = 0;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        ids[index] = ColumnWriter::unchanged;
        written[count] = static_cast<Lane>(index);
        count += column.is_written[lanes[index]] ? 1 : 0;
    }
    const std::uint32_t first_place = (location * golden_ratio) >> 16;
    for (const Lane index : std::span(written).first(count)) {
        const std::int32_t value = column.values[lanes[index]];
        if (location >= word_count_) {
            ids[index] = static_cast<PartId>(value);
            continue;
        }
        KnownId& known = known_ids_[(first_place + static_cast<std::uint32_t>(value)) % known_ids_.size()];
        if (known.location != location || known.value != value) [[unlikely]]
            known = {location, value, parts_->id_of(Address{static_cast<int>(location)}, value, writer_)};
        ids[index] = known.id;
    }
}

// Parts are numbered in order, so all before this one exist.
std::int32_t LaneMemory::learn_values(Location location, PartId id) {
    std::vector<std::int32_t>& values = places_[location].values;
    make_room(values, id + 1 - values.size(), charge_);
    for (auto next = static_cast<PartId>(values.size()); next <= id; ++next)
        parts_->read(Address{static_cast<int>(location)}, next, values.emplace_back());
    return values[id];
}

}  // namespace interleave
