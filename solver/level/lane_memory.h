// The shared memory of a batch of packed states, by location and then by lane.
#pragma once
#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "solver/level/packing.h"
#include "src/machine/lanes.h"

namespace interleave {

// One worker's. The version of an object is its part's number.
class LaneMemory {
public:
    // All four must outlive it.
    LaneMemory(const Machine& machine, Parts& parts, const Packer& packer, Budget& budget);

    // They must outlive the reading.
    void start(std::span<const Word> states);
    // These two are as in LaneHost.
    [[nodiscard]] const Value* read(Location location, Lanes lanes, Value* spare);
    void read_each(Lanes lanes, Value* locations);

    [[nodiscard]] Field field_of(Location location) const { return first_field_ + location; }
    // Gives each of the lanes in turn its part, or ColumnWriter::unchanged.
    void number_writes(const LaneWrites::Column& column, Lanes lanes, PartId* ids);

private:
    using Leaves = std::array<TreeNodes::View, most_lanes>;

    struct Place {
        std::vector<std::int32_t> values;  // by part
        const Value* column = nullptr;     // in this batch
    };

    struct KnownId {
        Location location{-1};
        std::int32_t value = 0;
        PartId id = 0;
    };

    void read_parts(Location location, Lanes lanes, Value* ids);
    [[nodiscard]] Value value_of(Location location, PartId id) {
        if (location >= word_count_) return id;
        const std::vector<std::int32_t>& values = places_[location].values;
        return id < values.size() ? values[id] : learn_values(location, id);
    }
    std::int32_t learn_values(Location location, PartId id);
    // Null if there is no room for them.
    [[nodiscard]] const Leaves* leaves_of(Field field);

    Parts* parts_;
    const Packer* packer_;
    Charge charge_;
    PartWriter writer_;
    Field first_field_;
    int word_count_;
    std::vector<Place> places_;  // by location
    std::array<KnownId, 1 << 13> known_ids_;

    std::span<const Word> states_;
    std::array<Lane, most_lanes> all_lanes_{};
    std::deque<LaneValues> columns_;
    std::vector<Location> in_columns_;
    std::deque<Leaves> leaves_;
    std::vector<Field> in_leaves_;
    std::vector<const Leaves*> leaves_by_field_;  // at the first field of each leaf
};

}  // namespace interleave
