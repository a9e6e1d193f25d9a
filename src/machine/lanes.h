// What a step that runs in many states at once is made of. Each state is a *lane*.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "src/code/ids.h"
#include "src/language/types.h"

namespace interleave {

inline constexpr std::size_t most_lanes = 512;
using Lane = std::uint16_t;
using Lanes = std::span<const Lane>;
using LaneValues = std::array<Value, most_lanes>;

// What each lane has written so far. An object's value is a *version*, whose meaning the LaneHost knows.
class LaneWrites {
public:
    explicit LaneWrites(int locations) : entries_(1), table_of_(locations) {}

    // Whether there is room for one more write in so many lanes, to so many locations.
    [[nodiscard]] bool make_room(std::size_t lanes, std::size_t locations);
    void add(Lane lane, Location location, std::int32_t value) {
        if (table_of_[location] == 0) open_table(location);
        std::uint32_t& newest = tables_[table_of_[location] - 1].newest[lane];
        entries_[newest].is_replaced = true;
        entries_[count_] = {location, value, last_[lane], newest, lane, false};
        last_[lane] = newest = count_++;
    }

    // That any lane has written.
    [[nodiscard]] std::size_t location_count() const { return table_count_; }
    [[nodiscard]] bool may_have(Location location) const { return table_of_[location] != 0; }
    // Of a location that it may have.
    [[nodiscard]] Value value_or(Lane lane, Location location, Value otherwise) const {
        const std::uint32_t newest = tables_[table_of_[location] - 1].newest[lane];
        return newest != 0 ? entries_[newest].value : otherwise;
    }
    // Calls `visit(location, value)` once for each location that the lane has written, the latest first.
    template <class Visit>
    void for_each(Lane lane, const Visit& visit) const {
        for (std::uint32_t index = last_[lane]; index != 0; index = entries_[index].before) {
            if (const Entry& entry = entries_[index]; !entry.is_replaced) visit(entry.location, entry.value);
        }
    }

    [[nodiscard]] std::uint32_t mark() const { return count_; }
    void undo_to(std::uint32_t mark);
    void clear() { undo_to(1); }
    [[nodiscard]] std::size_t bytes() const;

private:
    // Entry 0 stands for none.
    struct Entry {
        Location location{};
        std::int32_t value = 0;
        std::uint32_t before = 0;    // the lane's last one
        std::uint32_t replaced = 0;  // the lane's last one for this location
        Lane lane = 0;
        bool is_replaced = false;
    };

    struct Table {
        Location location{};
        std::uint32_t first_entry = 0;
        std::array<std::uint32_t, most_lanes> newest{};
    };

    void open_table(Location location);

    std::vector<Entry> entries_;
    std::uint32_t count_ = 1;
    std::array<std::uint32_t, most_lanes> last_{};
    std::vector<Table> tables_;
    std::uint16_t table_count_ = 0;
    std::vector<std::uint16_t> table_of_;  // by location, plus 1; 0 if no lane has written it
};

}  // namespace interleave
