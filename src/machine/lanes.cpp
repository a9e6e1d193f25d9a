#include "src/machine/lanes.h"

#include <utility>

namespace interleave {

LaneWrites::Column* LaneWrites::add(Location location) {
    constexpr std::size_t most_columns = 512;
    if (count_ == most_columns) return nullptr;
    if (count_ == columns_.size()) columns_.push_back(std::make_unique<Column>());
    Column& column = *columns_[count_];
    if (const Column* const outer = find(location)) {
        column = *outer;
    } else {
        column.is_written.fill(false);
    }
    column.location = location;
    column.hides = std::exchange(column_of_[location], ++count_);
    return &column;
}

std::uint16_t LaneWrites::begin_way() {
    return std::exchange(before_way_, count_);
}

void LaneWrites::end_way(std::uint16_t outer) {
    for (; count_ > before_way_; --count_) column_of_[columns_[count_ - 1]->location] = columns_[count_ - 1]->hides;
    before_way_ = outer;
}

void LaneWrites::clear() {
    before_way_ = 0;
    end_way(0);
}

std::size_t LaneWrites::bytes() const {
    return (columns_.size() * sizeof(Column)) + (column_of_.size() * sizeof(std::uint16_t));
}

}  // namespace interleave
