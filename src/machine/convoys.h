// Lanes that are at the same instruction travel together, part at a branch, and join again behind it.
#pragma once
#include <cstddef>
#include <deque>
#include <memory>
#include <vector>

#include "src/machine/lanes.h"
#include "src/machine/state.h"

namespace interleave {

// A value in each lane.
struct Cell {
    const Value* by_lane = nullptr;  // null if it is the same in all
    Value value = 0;

    [[nodiscard]] bool varies() const { return by_lane != nullptr; }
};

struct Convoy {
    int pc = 0;
    int height = 0;      // of the stack, while it waits
    int statements = 0;  // the most that any of its lanes has begun
    std::vector<CallFrame> frames;
    std::vector<Cell> stack;  // a slot that varies is in its own column, or in one that never changes
    std::size_t lane_count = 0;
    std::array<Lane, most_lanes> lane_list{};

    [[nodiscard]] Lanes lanes() const { return {lane_list.data(), lane_count}; }
    [[nodiscard]] int base() const { return frames.empty() ? 0 : frames.back().base; }
};

// The convoys of one step. They have no lane in common, so all keep a slot's values in one column.
class Convoys {
public:
    static constexpr int most_slots = 256;

    void clear();
    // With no lanes.
    [[nodiscard]] Convoy& make();
    // With the place and the stack of the other, but no lanes.
    [[nodiscard]] Convoy& make_like(const Convoy& other);
    void release(Convoy& convoy) { spare_.push_back(&convoy); }

    [[nodiscard]] Value* column(int slot) {
        if (!columns_[slot]) add_column(slot);
        return columns_[slot]->data();
    }
    // Puts a slot's values in its own column.
    Value* spread(Convoy& convoy, int slot);

    // Leaves the convoy to be taken later, as one with any other at its place.
    void park(Convoy& convoy);
    // The one that is furthest behind, so that it may catch up with the others; null if none waits.
    [[nodiscard]] Convoy* take();
    [[nodiscard]] bool is_any_waiting() const { return waiting_.size() > hidden_; }
    [[nodiscard]] bool is_last(const Convoy& convoy) const { return order(convoy, *waiting_.back()) < 0; }

    // Hides those that wait now, until show() is given the result.
    [[nodiscard]] std::size_t hide();
    void show(std::size_t hidden) { hidden_ = hidden; }
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] static int order(const Convoy& one, const Convoy& other);
    void add_column(int slot);
    void join(Convoy& into, Convoy& other);

    std::deque<Convoy> all_;
    std::vector<Convoy*> spare_;
    std::vector<Convoy*> waiting_;  // the furthest behind is last
    std::size_t hidden_ = 0;
    std::array<std::unique_ptr<LaneValues>, most_slots> columns_;
    std::size_t column_count_ = 0;
};

}  // namespace interleave
