#include "src/machine/lanes.h"

#include <bit>

namespace interleave {

bool LaneWrites::make_room(std::size_t lanes, std::size_t locations) {
    constexpr std::size_t most_entries = 1 << 17;
    constexpr std::size_t most_tables = 1 << 10;
    if (count_ + lanes > most_entries || table_count_ + locations > most_tables) return false;
    if (count_ + lanes > entries_.size()) entries_.resize(std::bit_ceil(count_ + lanes));
    return true;
}

void LaneWrites::open_table(Location location) {
    if (table_count_ == tables_.size()) tables_.emplace_back();
    Table& table = tables_[table_count_];
    table.location = location;
    table.first_entry = count_;
    table_of_[location] = ++table_count_;
}

void LaneWrites::undo_to(std::uint32_t mark) {
    for (std::uint32_t index = count_; index-- > mark;) {
        const Entry& entry = entries_[index];
        last_[entry.lane] = entry.before;
        tables_[table_of_[entry.location] - 1].newest[entry.lane] = entry.replaced;
        entries_[entry.replaced].is_replaced = false;
    }
    count_ = mark;
    for (; table_count_ > 0 && tables_[table_count_ - 1].first_entry >= mark; --table_count_)
        table_of_[tables_[table_count_ - 1].location] = 0;
}

std::size_t LaneWrites::bytes() const {
    return (entries_.capacity() * sizeof(Entry)) + (tables_.capacity() * sizeof(Table)) +
           (table_of_.size() * sizeof(std::uint16_t));
}

}  // namespace interleave
