// What a step that runs in many states at once is made of. Each state is a *lane*.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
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
    struct Column {
        Location location{};
        std::uint16_t hides = 0;  // the column that the location had before this way began, plus 1
        std::array<bool, most_lanes> is_written{};
        std::array<std::int32_t, most_lanes> values{};

        void write(Lane lane, std::int32_t value) {
            is_written[lane] = true;
            values[lane] = value;
        }
        [[nodiscard]] Value value_or(Lane lane, Value otherwise) const {
            const Value written = values[lane];
            return is_written[lane] ? written : otherwise;
        }
    };

    explicit LaneWrites(int locations) : column_of_(locations) {}

    // Null if no lane has written there.
    [[nodiscard]] const Column* find(Location location) const {
        return column_of_[location] == 0 ? nullptr : columns_[column_of_[location] - 1].get();
    }
    // Null if there is no room for one more.
    [[nodiscard]] Column* open(Location location) {
        return column_of_[location] > before_way_ ? columns_[column_of_[location] - 1].get() : add(location);
    }
    template <class Visit>
    void for_each_column(const Visit& visit) const {
        for (std::size_t index = 0; index < count_; ++index) {
            if (column_of_[columns_[index]->location] == index + 1) visit(*columns_[index]);
        }
    }

    // end_way() takes the result, and undoes what was written in between.
    [[nodiscard]] std::uint16_t begin_way();
    void end_way(std::uint16_t outer);
    void clear();
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] Column* add(Location location);

    std::vector<std::unique_ptr<Column>> columns_;
    std::uint16_t count_ = 0;
    std::uint16_t before_way_ = 0;          // the count when the present way began
    std::vector<std::uint16_t> column_of_;  // by location, plus 1
};

}  // namespace interleave
